# Model-written, as a bot's author would write them.
examples:
- act: show_scooter(scooter="Zip 204"; street="Mill Road")
  text: Zip 204 is parked on Mill Road.
- act: show_scooter(scooter="Bolt 77"; walk_minutes=3; range_km=22)
  text: Bolt 77 is 3 minutes away and has 22 km of charge left.
- act: show_scooter(scooter="Swift 12"; rate="€0.19")
  text: Swift 12 costs €0.19 a minute.
- act: show_scooter(scooter="Zip 310"; helmet=true; phone_holder=true)
  text: Zip 310 comes with a helmet and a phone holder.
- act: show_scooter(scooter="Comet 9"; walk_minutes=1; helmet=false)
  text: Comet 9 is 1 minute away. It has no helmet.
- act: show_scooter(scooter="Bolt 41"; street="Canal Street"; walk_minutes=6; rate="€0.22")
  text: Bolt 41 is parked on Canal Street, 6 minutes away. It costs €0.22 a minute.
- act: show_scooter(scooter="Swift 85"; range_km=14; phone_holder=false)
  text: Swift 85 has 14 km of charge left. It doesn't come with a phone holder.
- act: show_scooter(scooter="Comet 63"; helmet=true; phone_holder=false; rate="€0.25")
  text: Comet 63 has a helmet but no phone holder. It costs €0.25 a minute.
- act: show_scooter(scooter="Zip 118"; street="Harbour Way"; range_km=30; helmet=false; phone_holder=true)
  text: Zip 118 is parked on Harbour Way with 30 km of charge left. It has a phone holder but no helmet.
- act: show_scooter(scooter="Bolt 95"; range_km=5)
  text: Bolt 95 has 5 km of charge left.
- act: confirm_ride(start_dock="Town Hall"; end_dock="North Campus")
  text: Book a ride from Town Hall to North Campus?
- act: confirm_ride(start_time="08:30")
  text: Book a ride at 08:30?
- act: confirm_ride(scooters=2; start_dock="Ferry Terminal"; start_time="17:45")
  text: Book a ride for 2 scooters from Ferry Terminal at 17:45?
- act: confirm_ride(scooters=1; end_dock="Old Market")
  text: Book a ride for 1 scooter to Old Market?
- act: confirm_ride(start_dock="Riverside"; end_dock="Town Hall"; start_time="12:10")
  text: Book a ride from Riverside to Town Hall at 12:10?
- act: ride_summary(ride_minutes=18; total="€4.40")
  text: Ride over. You rode for 18 minutes and paid €4.40.
- act: ride_summary(end_dock="Old Market"; total="€2.90")
  text: Ride over. You docked at Old Market and paid €2.90.
- act: ride_summary(ride_minutes=1; end_dock="Riverside")
  text: Ride over. You rode for 1 minute and docked at Riverside.
- act: request(start_dock)
  text: Where are you starting?
- act: request(end_dock)
  text: Where to?
- act: request(scooters)
  text: How many scooters?
