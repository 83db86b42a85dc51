# Model-written, as a bot's author would write them.
examples:
- act: ride_booked(pickup="Larch Close"; hospital="Kingsmead Hospital"; day="Tuesday")
  text: We'll take you from Larch Close to Kingsmead Hospital on Tuesday.
- act: ride_booked(hospital="Fernhill Eye Clinic"; time="9:15")
  text: We'll take you to Fernhill Eye Clinic at 9:15.
- act: ride_booked(pickup="Rosewood Care Home"; day="Friday"; time="8:40")
  text: We'll collect you from Rosewood Care Home on Friday at 8:40.
- act: ride_booked(day="Monday")
  text: Your ride is booked for Monday.
- act: ride_booked(pickup="Tanner's Row")
  text: We'll collect you from Tanner's Row.
- act: ride_booked(hospital="Northgate Infirmary"; companions=1)
  text: We'll take you and 1 companion to Northgate Infirmary.
- act: ride_booked(companions=2; ramp=true)
  text: There's room for 2 companions, and the vehicle has a wheelchair ramp.
- act: ride_booked(pickup="Beacon Way"; hospital="Ashby Renal Unit"; day="Thursday"; time="7:30"; ride_home=true)
  text: We'll take you from Beacon Way to Ashby Renal Unit on Thursday at 7:30. Your booking includes the journey home.
- act: ride_booked(time="13:20"; ramp=false)
  text: We'll collect you at 13:20. Just so you know, the vehicle doesn't have a wheelchair ramp.
- act: ride_booked(hospital="Kingsmead Hospital"; day="Saturday"; ride_home=false)
  text: Your ride to Kingsmead Hospital is booked for Saturday, but it doesn't include the journey home.
- act: ride_booked(ramp=true; ride_home=true)
  text: The vehicle has a wheelchair ramp, and your booking includes the journey home.
- act: ride_booked(pickup="Orchard Lane"; hospital="Fernhill Eye Clinic"; companions=2; ramp=false)
  text: We'll take you and 2 companions from Orchard Lane to Fernhill Eye Clinic. The vehicle has no wheelchair ramp.
- act: ride_booked(companions=1; ride_home=false)
  text: There's room for 1 companion. Your booking doesn't include the journey home.
- act: check_ride(pickup="Larch Close"; hospital="Northgate Infirmary"; day="Monday")
  text: Would you like a ride from Larch Close to Northgate Infirmary on Monday?
- act: check_ride(hospital="Ashby Renal Unit"; time="10:45")
  text: Would you like a ride to Ashby Renal Unit at 10:45?
- act: check_ride(pickup="Beacon Way"; day="Friday"; time="14:00")
  text: Shall we collect you from Beacon Way on Friday at 14:00?
- act: check_ride(day="Thursday")
  text: Would you like a ride on Thursday?
- act: request(pickup)
  text: Where shall we collect you from?
- act: request(hospital)
  text: Which hospital or clinic are you going to?
- act: request(day)
  text: What day is your appointment?
- act: request(companions)
  text: Will anyone be coming along with you?
