# Model-written, as a bot's author would write them.
examples:
- act: visit_details(date="Tuesday 6 May"; fitter="Gareth")
  text: Your meter is being fitted on Tuesday 6 May, and Gareth will be looking after you.
- act: visit_details(date="Friday"; window="am_slot")
  text: Your meter is being fitted on Friday, in the morning.
- act: visit_details(date="19 June"; hours_off=2; be_home=true)
  text: Your meter is being fitted on 19 June. You'll need to be home, and your water will be off for about 2 hours.
- act: visit_details(date="Monday"; position="boundary_box"; be_home=false)
  text: Your meter is being fitted on Monday. It'll go under the pavement, and you won't need to be home.
- act: visit_details(date="3 April"; window="pm_slot"; position="internal_sink"; fitter="Shona")
  text: Your meter is being fitted on 3 April, in the afternoon. Shona will be looking after you, and the meter will go under your kitchen sink.
- act: visit_details(date="Wednesday"; digging=true; hours_off=1)
  text: Your meter is being fitted on Wednesday. We'll have to dig, and your water will be off for about 1 hour.
- act: visit_details(date="28 August"; digging=false; position="wall_box")
  text: Your meter is being fitted on 28 August. It'll go on your outside wall, and we won't have to dig.
- act: visit_details(date="Thursday"; window="am_slot"; be_home=false; digging=true; position="boundary_box")
  text: Your meter is being fitted on Thursday, in the morning. It'll go under the pavement and we'll have to dig, but you won't need to be home.
- act: visit_details(date="11 March"; fitter="Imran"; hours_off=3; digging=false)
  text: Your meter is being fitted on 11 March, and Imran will be looking after you. We won't have to dig, but your water will be off for about 3 hours.
- act: visit_details(date="Saturday"; window="pm_slot"; be_home=true)
  text: Your meter is being fitted on Saturday, in the afternoon, and you'll need to be home.
- act: visit_details(date="7 October"; position="internal_sink")
  text: Your meter is being fitted on 7 October and will go under your kitchen sink.
- act: savings_estimate(saving="£120"; occupants=2)
  text: Good news! With 2 people at home, you could save around £120 a year.
- act: savings_estimate(saving="£210"; occupants=1; tariff="Everyday")
  text: Good news! With 1 person at home, you could save around £210 a year on our Everyday tariff.
- act: savings_estimate(saving="£45"; sprinkler=true)
  text: Good news! You could save around £45 a year, even with a garden sprinkler.
- act: savings_estimate(saving="£160"; sprinkler=false; tariff="Low User")
  text: Good news! You could save around £160 a year on our Low User tariff, as you don't have a garden sprinkler.
- act: savings_estimate(saving="£30"; occupants=4; sprinkler=false)
  text: Good news! With 4 people at home, you could save around £30 a year, as you don't have a garden sprinkler.
- act: fully_booked(date="Monday"; window="am_slot")
  text: I'm so sorry, we're fully booked on Monday in the morning.
- act: fully_booked(town="Ludlow"; date="5 June")
  text: I'm so sorry, we're fully booked in Ludlow on 5 June.
- act: fully_booked(town="Tenbury"; window="pm_slot")
  text: I'm so sorry, we're fully booked in Tenbury in the afternoon.
- act: request(postcode)
  text: Could you pop in your postcode for me?
- act: request(occupants)
  text: How many of you live there?
- act: request(window)
  text: Would a morning or an afternoon suit you better?
- act: request(date)
  text: Which day works best for you?
