# Model-written, as a bot's author would write them.
examples:
- act: suggest_tub(tub="Lagoon"; people=6; lights=true)
  text: You'll love the Lagoon! It seats 6 people and has underwater lights.
- act: suggest_tub(tub="Nordic Barrel"; heating="wood_burner"; steps=true)
  text: The Nordic Barrel is wood-fired and comes with steps.
- act: suggest_tub(tub="Little Soak"; weekend_rate="£130"; gazebo=false)
  text: The Little Soak is £130 for the weekend, though it doesn't come with a gazebo.
- act: suggest_tub(tub="Riviera"; cover=true; gazebo=true)
  text: You'll love the Riviera! It comes with an insulated cover and a gazebo.
- act: suggest_tub(tub="Fjord"; heating="wood_burner"; people=8; lights=false)
  text: The Fjord is wood-fired and seats 8 people, but it doesn't have underwater lights.
- act: suggest_tub(tub="Bubble Nest"; heating="mains"; weekend_rate="£155")
  text: The Bubble Nest is electrically heated, and it's yours at £155 for the weekend.
- act: suggest_tub(tub="Puddle"; cover=false; steps=false)
  text: The Puddle doesn't come with an insulated cover or steps.
- act: suggest_tub(tub="Grand Geyser"; people=7; lights=true; steps=true; gazebo=true; weekend_rate="£295")
  text: The Grand Geyser seats 7 people and has underwater lights. It comes with steps and a gazebo, and it's £295 for the weekend.
- act: suggest_tub(tub="Harbour"; heating="mains"; cover=true; steps=false)
  text: The Harbour is electrically heated. It comes with an insulated cover, but it doesn't come with steps.
- act: suggest_tub(tub="Snug"; people=4; cover=false)
  text: The Snug seats 4 people, though it doesn't come with an insulated cover.
- act: suggest_tub(tub="Driftwood Spa"; lights=false)
  text: The Driftwood Spa doesn't have underwater lights.
- act: none_free(date="14 June")
  text: I'm so sorry, our hot tubs are all booked on 14 June.
- act: none_free(lights=true; gazebo=true; date="5 July")
  text: I'm so sorry, our hot tubs with underwater lights and a gazebo are all booked on 5 July.
- act: none_free(lights=false)
  text: I'm so sorry, our hot tubs without underwater lights are all booked.
- act: tubs_free(total=4; date="9 May")
  text: Good news, there are 4 hot tubs free on 9 May!
- act: tubs_free(total=1; steps=true; gazebo=true)
  text: Good news, there is 1 hot tub free with steps and a gazebo!
- act: tubs_free(total=3; gazebo=false; date="30 May")
  text: Good news, there are 3 hot tubs free without a gazebo on 30 May!
- act: confirm_hire(tub="Lagoon"; date="12 September"; nights=3)
  text: Lovely! Shall I book you the Lagoon for 3 nights, arriving on 12 September?
- act: confirm_hire(tub="Snug"; nights=1; gazebo=true)
  text: Lovely! Shall I book you the Snug with a gazebo for 1 night?
- act: confirm_hire(tub="Fjord"; gazebo=false)
  text: Lovely! Shall I book you the Fjord without a gazebo?
- act: request(date)
  text: When would you like us to bring your hot tub?
- act: request(people)
  text: How many of you will be hopping in?
- act: request(postcode)
  text: Could I have your postcode, please?
