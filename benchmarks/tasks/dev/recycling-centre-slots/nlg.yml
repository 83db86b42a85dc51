# Model-written, as a bot's author would write them.
examples:
- act: slot_confirmed(reference="RC-1042"; site="Mill Road")
  text: Booking RC-1042 covers a drop-off at Mill Road.
- act: slot_confirmed(reference="RC-2290"; date="4 April"; arrive_by="10:30")
  text: Booking RC-2290 covers a drop-off on 4 April before 10:30.
- act: slot_confirmed(reference="RC-3175"; vehicle="M1"; trailer=true)
  text: Booking RC-3175 covers a drop-off by car with a trailer.
- act: slot_confirmed(reference="RC-4408"; site="Quarry Way"; vehicle="N1"; rubble_bags=6)
  text: Booking RC-4408 covers a drop-off at Quarry Way by van with 6 bags of rubble.
- act: slot_confirmed(reference="RC-5563"; site=dontcare; date="Saturday"; trailer=false)
  text: Booking RC-5563 covers a drop-off at any centre on Saturday without a trailer.
- act: slot_confirmed(reference="RC-6720"; date=dontcare; rubble_bags=1)
  text: Booking RC-6720 covers a drop-off on any open day with 1 bag of rubble.
- act: slot_confirmed(reference="RC-7836"; site="Station Yard"; date="17 June"; arrive_by=dontcare; trailer=true; rubble_bags=4)
  text: Booking RC-7836 covers a drop-off at Station Yard on 17 June at any time, with a trailer and 4 bags of rubble.
- act: slot_confirmed(reference="RC-8951"; arrive_by="14:00"; vehicle=dontcare)
  text: Booking RC-8951 covers a drop-off before 14:00 in any vehicle.
- act: check_details(site="Quarry Way"; date="Monday")
  text: Do you want a slot at Quarry Way on Monday?
- act: check_details(vehicle="N1"; arrive_by="12:00")
  text: Do you want to come by van before 12:00?
- act: check_details(site=dontcare; date="9 July"; arrive_by=dontcare)
  text: Do you want a slot at any centre on 9 July at any time?
- act: check_details(vehicle="M1"; trailer=false; date=dontcare)
  text: Do you want to come by car without a trailer on any open day?
- act: check_details(trailer=true; site="Mill Road")
  text: Do you want a slot at Mill Road with a trailer?
- act: check_details(vehicle=dontcare; date="Friday")
  text: Do you want to come on Friday in any vehicle?
- act: no_slots(site="Station Yard"; date="Saturday")
  text: No slots are left at Station Yard on Saturday.
- act: no_slots(site=dontcare; arrive_by="09:00")
  text: No slots are left at any centre before 09:00.
- act: no_slots(site="Mill Road"; date=dontcare)
  text: No slots are left at Mill Road on any open day.
- act: no_slots(date="26 December"; arrive_by=dontcare)
  text: No slots are left on 26 December at any time.
- act: request(site)
  text: Which recycling centre do you want to use?
- act: request(vehicle)
  text: Are you coming by car or by van?
- act: request(trailer)
  text: Are you bringing a trailer?
- act: request(rubble_bags)
  text: How many bags of rubble do you have?
