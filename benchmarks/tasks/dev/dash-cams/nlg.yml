# Model-written, as a bot's author would write them.
examples:
- act: describe(model="Vigil S2"; price="£59")
  text: The Vigil S2 costs £59.
- act: describe(model="Roadwren Pro"; gps=true; night_vision=true)
  text: The Roadwren Pro has GPS and night vision.
- act: describe(model="Tarmac Mini"; gps=false; price="£39.99")
  text: The Tarmac Mini costs £39.99. It has no GPS.
- act: describe(model="Lanewatch 5"; rear_camera=true; memory_card=true)
  text: The Lanewatch 5 comes with a rear camera and a memory card.
- act: describe(model="Vigil S4"; parking_mode=true; rear_camera=false)
  text: The Vigil S4 has parking mode but no rear camera.
- act: describe(model="Beacon Go"; night_vision=false; parking_mode=false)
  text: The Beacon Go has no night vision or parking mode.
- act: describe(model="Halden Dual"; warranty_years=2; memory_card=false)
  text: The Halden Dual carries 2 years of warranty. It doesn't come with a memory card.
- act: describe(model="Roadwren Lite"; price="£72"; warranty_years=1; night_vision=true)
  text: The Roadwren Lite has night vision, costs £72 and carries 1 year of warranty.
- act: describe(model="Halden Max"; gps=true; parking_mode=true; rear_camera=true; price="£189"; warranty_years=3)
  text: The Halden Max has GPS, parking mode and a rear camera. It costs £189 and carries 3 years of warranty.
- act: describe(model="Tarmac Plus"; memory_card=true; gps=false; night_vision=false)
  text: The Tarmac Plus comes with a memory card, but it has no GPS or night vision.
- act: describe(model="Lanewatch 3"; rear_camera=false; memory_card=false; price="£45")
  text: The Lanewatch 3 costs £45 and doesn't come with a rear camera or a memory card.
- act: no_results(max_price="£25")
  text: No dash cams under £25, sorry.
- act: no_results(gps=true; rear_camera=true; max_price="£50")
  text: No dash cams with GPS and a rear camera under £50, sorry.
- act: no_results(gps=false; rear_camera=true)
  text: No dash cams with a rear camera and without GPS, sorry.
- act: result_count(n=8; night_vision=true)
  text: We have 8 dash cams with night vision in stock.
- act: result_count(n=1; parking_mode=true; max_price="£80")
  text: We have 1 dash cam with parking mode in stock under £80.
- act: result_count(n=5; parking_mode=false)
  text: We have 5 dash cams without parking mode in stock.
- act: check_filters(gps=true; max_price="£120")
  text: A dash cam with GPS under £120, correct?
- act: check_filters(gps=false; parking_mode=true)
  text: A dash cam with parking mode and without GPS, correct?
- act: request(max_price)
  text: What's your budget?
- act: request(rear_camera)
  text: Do you need a rear camera?
- act: request(parking_mode)
  text: Should it record while you're parked?
