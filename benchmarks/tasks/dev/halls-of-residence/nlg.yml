# Model-written, as a bot's author would write them.
examples:
- act: describe_hall(hall="Maple Court"; rent="£142")
  text: A room in Maple Court is £142 a week.
- act: describe_hall(hall="Brunel House"; walk_minutes=12; catered=true)
  text: Brunel House is catered, and it's just 12 minutes from campus on foot.
- act: describe_hall(hall="Orchard Hall"; flatmates=5; bathroom="ensuite")
  text: At Orchard Hall you'd live with 5 other students and have your own bathroom.
- act: describe_hall(hall="Kestrel Lodge"; bike_store=true; laundry=true)
  text: Kestrel Lodge has a bike store and a laundry room.
- act: describe_hall(hall="Weavers Yard"; rent="£118"; catered=false; bathroom="corridor")
  text: Weavers Yard is self-catered and costs £118 a week. You'd use the showers down the corridor.
- act: describe_hall(hall="Ashgrove"; walk_minutes=1; bike_store=false)
  text: Ashgrove is just 1 minute from campus on foot. It doesn't have a bike store.
- act: describe_hall(hall="Canal Wharf"; flatmates=1; laundry=false; rent="£165")
  text: At Canal Wharf you'd live with 1 other student and pay £165 a week. There's no laundry room, though.
- act: describe_hall(hall="Darwin Tower"; bathroom="jack_and_jill")
  text: At Darwin Tower you'd share a bathroom with the room next door.
- act: describe_hall(hall="Priory Gate"; catered=true; laundry=true; bike_store=false; bathroom="ensuite")
  text: Priory Gate is catered, and you'd have your own bathroom. It has a laundry room but no bike store.
- act: describe_hall(hall="Foundry Place"; catered=false; walk_minutes=9; bike_store=true; flatmates=7; rent="£126")
  text: Foundry Place is self-catered and has a bike store. It's 9 minutes from campus on foot. You'd live with 7 other students and pay £126 a week.
- act: describe_hall(hall="Linden Row"; laundry=false; bike_store=false)
  text: Linden Row doesn't have a laundry room or a bike store, I'm afraid.
- act: describe_hall(hall="Hartley Hall"; flatmates=3; bathroom="jack_and_jill"; walk_minutes=6)
  text: Hartley Hall is 6 minutes from campus on foot. You'd live with 3 other students and share a bathroom with the room next door.
- act: describe_hall(hall="Old Quad"; bathroom="corridor"; laundry=true)
  text: Old Quad has a laundry room. You'd use the showers down the corridor.
- act: all_taken(rent="£95")
  text: I'm so sorry, all our rooms at £95 a week have been taken.
- act: all_taken(catered=true; bike_store=true)
  text: I'm so sorry, all our catered rooms in halls with a bike store have been taken.
- act: all_taken(catered=false; rent="£110"; bike_store=false)
  text: I'm so sorry, all our self-catered rooms at £110 a week in halls without a bike store have been taken.
- act: confirm_application(hall="Maple Court"; move_in="14 September")
  text: Shall I send off your application for Maple Court, moving in on 14 September?
- act: confirm_application(hall="Ashgrove"; contract_weeks=40; rent="£150")
  text: Shall I send off your application for Ashgrove for 40 weeks at £150 a week?
- act: confirm_application(hall="Old Quad"; contract_weeks=51; move_in="2 October")
  text: Shall I send off your application for Old Quad for 51 weeks, moving in on 2 October?
- act: request(rent)
  text: How much could you comfortably spend on rent each week?
- act: request(catered)
  text: Would you like your meals provided, or do you fancy cooking for yourself?
- act: request(move_in)
  text: When are you hoping to move in?
