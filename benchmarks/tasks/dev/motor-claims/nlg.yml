# Model-written, as a bot's author would write them.
examples:
- act: claim_update(claim_ref="MC-40817"; decision="accepted_in_full")
  text: We've approved claim MC-40817.
- act: claim_update(claim_ref="MC-39265"; decision="with_assessor"; handler="Nadia")
  text: We're still reviewing claim MC-39265. Nadia is handling it for you.
- act: claim_update(claim_ref="MC-41102"; excess="£250"; courtesy_car=true)
  text: On claim MC-41102, your excess is £250 and you get a courtesy car.
- act: claim_update(claim_ref="MC-38754"; repairer="Ashby Coachworks"; repair_days=5)
  text: On claim MC-38754, the repair is with Ashby Coachworks and should take 5 working days.
- act: claim_update(claim_ref="MC-42390"; decision="on_hold"; courtesy_car=false)
  text: We've had to pause claim MC-42390. You don't get a courtesy car.
- act: claim_update(claim_ref="MC-40036"; bonus_kept=true; decision="accepted_in_full"; excess="£100")
  text: We've approved claim MC-40036. Your excess is £100, and you keep your safe-driver discount.
- act: claim_update(claim_ref="MC-41578"; repair_days=1; courtesy_car=false)
  text: On claim MC-41578, the repair should take 1 working day. You don't get a courtesy car.
- act: claim_update(claim_ref="MC-37941"; bonus_kept=false; handler="Owen")
  text: Owen is handling claim MC-37941 for you. Unfortunately, you lose your safe-driver discount.
- act: claim_update(claim_ref="MC-42815"; decision="accepted_in_full"; repairer="Northside Bodyshop"; repair_days=8; courtesy_car=true; bonus_kept=true)
  text: We've approved claim MC-42815. The repair is with Northside Bodyshop and should take 8 working days. You get a courtesy car and keep your safe-driver discount.
- act: claim_update(claim_ref="MC-39688"; decision="with_assessor"; excess="£400"; repairer="Dent Masters")
  text: We're still reviewing claim MC-39688. The repair is with Dent Masters, and your excess is £400.
- act: claim_update(claim_ref="MC-40453"; courtesy_car=true; bonus_kept=false; excess="£350")
  text: On claim MC-40453, your excess is £350. You get a courtesy car, but you lose your safe-driver discount.
- act: claim_update(claim_ref="MC-43027"; decision="on_hold"; handler="Farah")
  text: We've had to pause claim MC-43027. Farah is handling it for you.
- act: check_incident(incident_date="Sunday"; place="Mill Street")
  text: Just so we have it right, did the accident happen on Sunday in Mill Street?
- act: check_incident(other_vehicles=1; incident_date="4 February")
  text: Just so we have it right, did the accident happen on 4 February and involve 1 other vehicle?
- act: check_incident(other_vehicles=2)
  text: Just so we have it right, did the accident involve 2 other vehicles?
- act: check_incident(place="Harrogate"; other_vehicles=3)
  text: Just so we have it right, did the accident happen in Harrogate and involve 3 other vehicles?
- act: photos_received(photos=4; claim_ref="MC-41102")
  text: Thank you, we've added 4 photos to claim MC-41102.
- act: photos_received(photos=1; handler="Owen")
  text: Thank you, we've added 1 photo to your file. Owen is handling your case.
- act: photos_received(photos=6; claim_ref="MC-39265"; handler="Nadia")
  text: Thank you, we've added 6 photos to claim MC-39265. Nadia is handling your case.
- act: request(injuries)
  text: First things first, is everyone all right?
- act: request(claim_ref)
  text: Do you have your claim reference to hand?
- act: request(incident_date)
  text: When did it happen?
