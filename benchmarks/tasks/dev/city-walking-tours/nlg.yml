# Model-written, as a bot's author would write them.
examples:
- act: propose_tour(tour="Merchants and Monks"; guide="Helena Marsh")
  text: I would suggest the Merchants and Monks tour, which is led by Helena Marsh.
- act: propose_tour(tour="Old Harbour"; hours=2; fee="€28")
  text: The Old Harbour tour lasts 2 hours, and the fee is €28 per person.
- act: propose_tour(tour="Lantern Lanes"; start_point="Corn Exchange")
  text: The Lantern Lanes tour departs from the Corn Exchange.
- act: propose_tour(tour="Royal Quarter"; step_free=true; hours=1)
  text: The Royal Quarter tour lasts 1 hour and is suitable for wheelchair users.
- act: propose_tour(tour="Ramparts"; pace="demanding"; step_free=false)
  text: The Ramparts tour involves several steep climbs and is not suitable for wheelchair users.
- act: propose_tour(tour="Painters' Mile"; admissions=true; fee="€46")
  text: The fee for the Painters' Mile tour is €46 per person, which includes admission charges.
- act: propose_tour(tour="Three Bridges"; admissions=false; guide="Tomas Weil")
  text: The Three Bridges tour is led by Tomas Weil. Please note that it does not include admission charges.
- act: propose_tour(tour="Garden Squares"; pace="relaxed"; step_free=true; start_point="Botanic Gate")
  text: The Garden Squares tour departs from the Botanic Gate and proceeds at a leisurely pace. It is suitable for wheelchair users.
- act: propose_tour(tour="Guildhalls"; guide="Amira Sayed"; hours=3; start_point="Clock Tower"; fee="€35"; admissions=true)
  text: Led by Amira Sayed, the Guildhalls tour departs from the Clock Tower and lasts 3 hours. The fee is €35 per person and includes admission charges.
- act: propose_tour(tour="Seven Hills"; pace="demanding"; hours=5; admissions=false)
  text: The Seven Hills tour lasts 5 hours and involves several steep climbs. It does not include admission charges.
- act: propose_tour(tour="Cellars and Crypts"; pace="relaxed"; step_free=false; fee="€22")
  text: The Cellars and Crypts tour proceeds at a leisurely pace, but it is not suitable for wheelchair users. The fee is €22 per person.
- act: verify_request(guests=2; day="Friday")
  text: Shall I make a reservation for 2 guests on Friday?
- act: verify_request(guests=1; spoken_language="Italian")
  text: Shall I make a reservation for 1 guest, with commentary in Italian?
- act: verify_request(day="Sunday"; spoken_language="French")
  text: Shall I make a reservation on Sunday, with commentary in French?
- act: verify_request(guests=6; day="Monday"; spoken_language="German")
  text: Shall I make a reservation for 6 guests on Monday, with commentary in German?
- act: fully_booked(tour="Old Harbour"; day="Saturday")
  text: I regret that the Old Harbour tour is fully booked on Saturday.
- act: fully_booked(tour="Ramparts"; day="Tuesday"; next_free="12 May")
  text: I regret that the Ramparts tour is fully booked on Tuesday. The next available date is 12 May.
- act: fully_booked(tour="Guildhalls"; next_free="3 June")
  text: I regret that the Guildhalls tour is fully booked. The next available date is 3 June.
- act: request(day)
  text: On which day would you care to join a tour?
- act: request(guests)
  text: How many guests will there be in your party?
- act: request(spoken_language)
  text: In which language would you prefer the commentary?
