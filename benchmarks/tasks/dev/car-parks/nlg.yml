# Model-written. Plain statements that lead with the name, with a count that can be one.
examples:
- act: offer(car_park="Corn Exchange"; spaces=42)
  text: Corn Exchange has 42 spaces left.
- act: offer(car_park="Mill Lane"; type="multi-storey"; price="£2.20")
  text: Mill Lane is a multi-storey car park and charges £2.20 an hour.
- act: offer(car_park="Quayside"; type="open-air"; street="Dock Road")
  text: Quayside is an open-air car park on Dock Road.
- act: offer(car_park="Abbey Gate"; spaces=1; chargers=true)
  text: Abbey Gate has 1 space left and has EV chargers.
- act: offer(car_park="Westfield Yard"; staffed=true; overnight=true)
  text: Westfield Yard is staffed and allows overnight parking.
- act: offer(car_park="The Maltings"; price="£1.50"; overnight=false)
  text: The Maltings charges £1.50 an hour but does not allow overnight parking.
- act: offer(car_park="Civic Centre"; street="King Street"; staffed=false)
  text: Civic Centre is on King Street. It is not staffed.
- act: offer(car_park="Friary"; chargers=false)
  text: Friary has no EV chargers.
- act: offer(car_park="Market Hall"; type="rooftop"; street="Sheep Street"; spaces=17; price="£3")
  text: Market Hall is a rooftop car park on Sheep Street with 17 spaces left. It charges £3 an hour.
- act: offer(car_park="Canal Basin"; chargers=true; overnight=true; staffed=false)
  text: Canal Basin has EV chargers and allows overnight parking, but it is not staffed.
- act: offer(car_park="Old Brewery"; type="long-stay"; chargers=true; staffed=true)
  text: Old Brewery is a long-stay car park with EV chargers. It is staffed.
- act: offer(car_park="Tannery"; street="Bridge Road"; spaces=230; chargers=false; overnight=false)
  text: Tannery is on Bridge Road and has 230 spaces left. It has no EV chargers and does not allow overnight parking.
- act: offer(car_park="Northgate"; spaces=1; price="£4.10"; staffed=true)
  text: Northgate has 1 space left. It is staffed and charges £4.10 an hour.
- act: no_match(type="multi-storey"; street="Castle Hill")
  text: I could not find a multi-storey car park on Castle Hill.
- act: no_match(street="Ferry Lane"; price="£1")
  text: I could not find a car park on Ferry Lane for £1 an hour.
- act: no_match(type="open-air"; price="£2")
  text: I could not find an open-air car park for £2 an hour.
- act: booked(car_park="Mill Lane"; day="Friday"; time="9:30")
  text: Your bay at Mill Lane is booked for Friday from 9:30.
- act: booked(car_park="Quayside"; time="18:00")
  text: Your bay at Quayside is booked from 18:00.
- act: request(street)
  text: Which street are you heading for?
- act: request(chargers)
  text: Will you need to plug your car in?
