# Model-written, as a bot's author would write them.
examples:
- act: viewing_booked(property="14 Elm Grove"; day="Tuesday")
  text: You're viewing 14 Elm Grove on Tuesday.
- act: viewing_booked(property="The Old Forge"; day="Friday"; time="2pm")
  text: You're viewing The Old Forge on Friday at 2pm.
- act: viewing_booked(property="7 Canal Wharf"; negotiator="Karen"; format="onsite")
  text: You're viewing 7 Canal Wharf in person with Karen.
- act: viewing_booked(property="31 Birch Lane"; time="10am"; minutes=20; format="remote")
  text: You're viewing 31 Birch Lane by video call at 10am for 20 minutes.
- act: viewing_booked(property="Hillcrest"; day="Saturday"; owners_in=true)
  text: You're viewing Hillcrest on Saturday while the owners are at home.
- act: viewing_booked(property="9 Tenter Row"; time="4:30pm"; negotiator="Imran"; owners_in=false)
  text: You're viewing 9 Tenter Row with Imran at 4:30pm, while the owners are away.
- act: viewing_booked(property="56 Park Crescent"; day="3 June"; time="1pm"; negotiator="Beth"; minutes=45; format="onsite")
  text: You're viewing 56 Park Crescent in person with Beth on 3 June at 1pm for 45 minutes.
- act: viewing_booked(property="2 Mill Yard"; format="remote"; owners_in=false)
  text: You're viewing 2 Mill Yard by video call while the owners are away.
- act: viewing_booked(property="Rowan House"; minutes=30; owners_in=true)
  text: You're viewing Rowan House for 30 minutes while the owners are at home.
- act: check_search(area="Headingley"; day="Saturday")
  text: Shall I look for homes to view in Headingley on Saturday?
- act: check_search(bedrooms=3; budget="£300,000")
  text: Shall I look for homes with 3 bedrooms under £300,000?
- act: check_search(area=dontcare; earliest="5pm")
  text: Shall I look for homes to view in any part of town after 5pm?
- act: check_search(bedrooms=1; area="Horsforth"; budget=dontcare)
  text: Shall I look for homes with 1 bedroom in Horsforth at any price?
- act: check_search(bedrooms=2; day="Monday"; earliest=dontcare)
  text: Shall I look for homes with 2 bedrooms to view on Monday at any time of day?
- act: nothing_to_view(area="Roundhay"; budget="£180,000")
  text: There's nothing to view in Roundhay under £180,000.
- act: nothing_to_view(day="Thursday"; earliest="7pm"; area=dontcare)
  text: There's nothing to view on Thursday after 7pm in any part of town.
- act: nothing_to_view(area="Meanwood"; budget=dontcare)
  text: There's nothing to view in Meanwood at any price.
- act: nothing_to_view(day="Wednesday"; earliest=dontcare)
  text: There's nothing to view on Wednesday at any time of day.
- act: request(day)
  text: Which day suits you?
- act: request(area)
  text: Which part of town are you looking in?
- act: request(budget)
  text: What's your top price?
