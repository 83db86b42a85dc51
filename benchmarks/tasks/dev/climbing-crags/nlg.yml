# Model-written, as a bot's author would write them.
examples:
- act: describe_crag(crag="Raven Scar"; rock="limestone"; area="Wharfedale")
  text: Raven Scar is a limestone crag in Wharfedale.
- act: describe_crag(crag="Hob Edge"; routes=64; aspect="east_facing")
  text: Hob Edge has 64 routes and gets the morning sun.
- act: describe_crag(crag="Gull Stack"; routes=1; bird_ban=true)
  text: Gull Stack has 1 route. There's a nesting ban in spring.
- act: describe_crag(crag="Millers Quarry"; approach_min=1; bolted=true)
  text: Millers Quarry is bolted, and it's 1 minute from the road.
- act: describe_crag(crag="Black Tor"; bolted=false)
  text: Black Tor isn't bolted.
- act: describe_crag(crag="Furnace Wall"; rock="ironstone"; routes=22; aspect="north_facing")
  text: Furnace Wall is an ironstone crag with 22 routes. It stays in the shade all day.
- act: describe_crag(crag="Heron Buttress"; area="Borrowdale"; approach_min=35)
  text: Heron Buttress is in Borrowdale, 35 minutes from the road.
- act: describe_crag(crag="Kestrel Slabs"; aspect="west_facing"; bird_ban=false)
  text: Kestrel Slabs gets the evening sun and has no nesting ban.
- act: describe_crag(crag="Long Nab"; rock="gritstone"; area="Nidderdale"; routes=110; bolted=false; approach_min=20)
  text: Long Nab is a gritstone crag in Nidderdale with 110 routes. It's 20 minutes from the road and isn't bolted.
- act: describe_crag(crag="Chapel Cove"; bolted=true; bird_ban=true; aspect="west_facing")
  text: Chapel Cove is bolted and gets the evening sun, but it has a nesting ban in spring.
- act: describe_crag(crag="Wether Crag"; approach_min=50; aspect="north_facing")
  text: Wether Crag is 50 minutes from the road and stays in the shade all day.
- act: describe_crag(crag="Tinkers Rocks"; rock="sandstone"; aspect="east_facing"; routes=17; bird_ban=false)
  text: Tinkers Rocks is a sandstone crag that gets the morning sun. It has 17 routes, and there's no nesting ban.
- act: describe_crag(crag="Pike Howe"; area="Langdale")
  text: Pike Howe is in Langdale.
- act: nothing_found(area="Norfolk")
  text: No crags listed in Norfolk. Try a wider search.
- act: nothing_found(rock="slate"; area="Dorset")
  text: No slate crags listed in Dorset. Try a wider search.
- act: nothing_found(rock="chalk"; approach_min=5)
  text: No chalk crags listed within 5 minutes of the road. Try a wider search.
- act: result_count(matches=9; area="Snowdonia")
  text: 9 crags found in Snowdonia.
- act: result_count(matches=1; rock="basalt"; area="Fife")
  text: 1 basalt crag found in Fife.
- act: result_count(matches=4; rock="slate")
  text: 4 slate crags found.
- act: request(area)
  text: Where are you climbing?
- act: request(bolted)
  text: Sport or trad?
- act: request(approach_min)
  text: How long a walk-in can you face?
