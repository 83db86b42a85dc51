# Model-written, as a bot's author would write them.
examples:
- act: confirm_journey(to="Market Square")
  text: Are you after a bus to Market Square?
- act: confirm_journey(from="Elm Road"; to="City Hospital")
  text: Are you after a bus from Elm Road to City Hospital?
- act: confirm_journey(to="Harbour Gate"; leave="08:15")
  text: Are you after a bus to Harbour Gate at 08:15?
- act: confirm_journey(from="Mill Lane"; days="mon_fri")
  text: Are you after a bus from Mill Lane on weekdays?
- act: confirm_journey(service="express"; to="Northfield")
  text: Are you after an express bus to Northfield?
- act: confirm_journey(service="local"; from="Abbey Green"; via="Kings Cross")
  text: Are you after a local bus from Abbey Green via Kings Cross?
- act: confirm_journey(from="Park Street"; leave="dontcare")
  text: Are you after a bus from Park Street at any time?
- act: confirm_journey(to="Westbury"; via="Oak Hill"; days="sat_sun"; leave="dontcare")
  text: Are you after a bus to Westbury via Oak Hill on weekends at any time?
- act: confirm_journey(ramp=true; to="Town Hall")
  text: Are you after a bus with a wheelchair ramp to Town Hall?
- act: confirm_journey(service="direct"; from="Southgate"; to="Riverside"; days="mon_fri"; leave="17:40")
  text: Are you after a direct bus from Southgate to Riverside on weekdays at 17:40?
- act: confirm_journey(service="overnight"; days="sat_sun")
  text: Are you after an overnight bus on weekends?
- act: confirm_journey(ramp="dontcare"; from="Elm Road"; leave="12:05")
  text: Are you after a bus from Elm Road at 12:05, with or without a ramp?
- act: confirm_journey(ramp=true; via="Mill Lane")
  text: Are you after a bus with a wheelchair ramp via Mill Lane?
- act: no_service(to="Westbury"; days="sat_sun")
  text: Sorry, no buses run to Westbury on weekends.
- act: no_service(from="Oak Hill")
  text: Sorry, no buses run from Oak Hill.
- act: departures(count=3; from="Town Hall"; to="Riverside")
  text: There are 3 buses from Town Hall to Riverside.
- act: departures(count=1; to="Southgate")
  text: There is 1 bus to Southgate.
- act: departures(count=5; leave="07:30")
  text: There are 5 buses at 07:30.
- act: request(from)
  text: Which stop are you starting from?
- act: request(to)
  text: Where are you headed?
- act: request(leave)
  text: When do you want to set off?
