# Model-written, as a bot's author would write them.
examples:
- act: inform_event(event="The Siege of Corfe"; venue="Corfe Castle")
  text: The Siege of Corfe is staged at Corfe Castle.
- act: inform_event(event="Eagles on the Wall"; era="roman_britain"; performers=180)
  text: Eagles on the Wall brings the Roman legions to life with 180 re-enactors.
- act: inform_event(event="Raven Banner"; era="norse"; date="6 July"; venue="Saltfleet Sands")
  text: Raven Banner brings the Viking raids to life at Saltfleet Sands on 6 July.
- act: inform_event(event="Pike and Shot"; cavalry=true; cannon=true)
  text: Pike and Shot features a cavalry charge and live cannon fire.
- act: inform_event(event="Longship Landing"; admission="£9"; cavalry=false; cannon=false)
  text: Longship Landing does not feature a cavalry charge or live cannon fire. Admission is £9.
- act: inform_event(event="The Road to Naseby"; era="seventeenth_century"; date="14 June"; admission="£16.50")
  text: On 14 June, The Road to Naseby brings the Civil War to life. Admission is £16.50.
- act: inform_event(event="Boudica Rising"; venue="Fenwick Park"; performers=320; cavalry=true; cannon=false)
  text: Boudica Rising is staged at Fenwick Park with 320 re-enactors. It features a cavalry charge but no live cannon fire.
- act: inform_event(event="Crown and Commons"; date="25 August"; cannon=true)
  text: Crown and Commons is staged on 25 August and features live cannon fire.
- act: inform_event(event="Shield Wall"; era="norse"; venue="Ryedale Showground"; performers=75; admission="£12"; cavalry=false)
  text: Shield Wall brings the Viking raids to life at Ryedale Showground with 75 re-enactors. It does not feature a cavalry charge, and admission is £12.
- act: inform_event(event="The Last Garrison"; admission="£7.50")
  text: Admission to The Last Garrison is £7.50.
- act: inform_event(event="Roundhead Muster"; era="seventeenth_century"; performers=600; cannon=true)
  text: With 600 re-enactors, Roundhead Muster brings the Civil War to life and features live cannon fire.
- act: inform_count(matches=4; era="roman_britain")
  text: Our calendar shows 4 events devoted to the Roman legions.
- act: inform_count(matches=1; date="3 May"; cavalry=true)
  text: Our calendar shows 1 event with a cavalry charge on 3 May.
- act: inform_count(matches=2; era="seventeenth_century"; venue="Basing House")
  text: Our calendar shows 2 events devoted to the Civil War at Basing House.
- act: confirm_booking(event="Raven Banner"; tickets=4)
  text: Your booking for Raven Banner is confirmed, with 4 tickets.
- act: confirm_booking(event="Pike and Shot"; tickets=1; date="20 September")
  text: Your booking for Pike and Shot on 20 September is confirmed, with 1 ticket.
- act: confirm_booking(event="Shield Wall"; reference="HX-2291")
  text: Your booking for Shield Wall is confirmed. Please quote HX-2291 at the gate.
- act: confirm_booking(event="Boudica Rising"; tickets=2; reference="HX-5040")
  text: Your booking for Boudica Rising is confirmed, with 2 tickets. Please quote HX-5040 at the gate.
- act: request(era)
  text: Which period of history interests you most?
- act: request(date)
  text: On which date would you like to attend?
- act: request(tickets)
  text: How many tickets will your party require?
