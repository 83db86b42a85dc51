# Model-written, as a bot's author would write them.
examples:
- act: charter_option(boat="Sea Holly"; boat_type="catamaran"; cabins=4)
  text: Sea Holly is a catamaran with 4 cabins.
- act: charter_option(boat="Aurora"; marina="Split")
  text: You'll find Aurora moored in Split.
- act: charter_option(boat="Meltemi"; weekly_price="€2,900"; skipper=true)
  text: Meltemi is yours for €2,900 a week, and she comes with a skipper.
- act: charter_option(boat="Little Tern"; boat_type="sloop"; cabins=1; dinghy=false)
  text: Little Tern is a sloop with 1 cabin. She doesn't come with a dinghy.
- act: charter_option(boat="Calypso"; skipper=true; dinghy=true)
  text: Calypso comes with a skipper and a dinghy.
- act: charter_option(boat="Borealis"; boat_type="expedition yacht"; marina="Bergen"; weekly_price="€7,200")
  text: Moored in Bergen, Borealis is an expedition yacht. She's yours for €7,200 a week.
- act: charter_option(boat="Kestrel"; skipper=false)
  text: Kestrel doesn't come with a skipper.
- act: charter_option(boat="Blue Hour"; cabins=3; marina="Palma"; weekly_price="€3,100"; skipper=false; dinghy=true)
  text: Blue Hour has 3 cabins and is moored in Palma. She's yours for €3,100 a week and comes with a dinghy but no skipper.
- act: charter_option(boat="Sandpiper"; cabins=1; skipper=false; dinghy=false)
  text: Sandpiper has 1 cabin and comes without a skipper or a dinghy.
- act: verify_trip(embark="Split"; disembark="Dubrovnik")
  text: You'd like to sail from Split to Dubrovnik, correct?
- act: verify_trip(start="6 June"; nights=7)
  text: You'd like to sail on 6 June for 7 nights, correct?
- act: verify_trip(embark="Athens"; guests=4)
  text: Have I got it right that you're sailing from Athens with 4 guests?
- act: verify_trip(disembark="Ibiza"; nights=1; guests=1)
  text: Have I got it right that you're sailing to Ibiza for 1 night with 1 guest?
- act: verify_trip(embark="Corfu"; disembark="Lefkada"; start="2 August"; nights=10; guests=6)
  text: You'd like to sail from Corfu to Lefkada on 2 August for 10 nights with 6 guests, correct?
- act: fully_booked(marina="Palma"; start="14 July")
  text: Alas, every boat in Palma is taken on 14 July.
- act: fully_booked(guests=12)
  text: Alas, every boat for 12 guests is taken.
- act: fully_booked(marina="Kos"; guests=8)
  text: Alas, every boat for 8 guests in Kos is taken.
- act: request(embark)
  text: Where would you like to come aboard?
- act: request(guests)
  text: How many guests will be joining you?
- act: request(skipper)
  text: Will you take the helm yourself, or would you like a skipper?
- act: request(start)
  text: When would you like to cast off?
