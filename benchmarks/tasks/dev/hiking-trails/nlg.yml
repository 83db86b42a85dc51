# Model-written. A ranger's voice: longer sentences, relative clauses and "although".
examples:
- act: describe(trail="Heron Way"; difficulty="moderate")
  text: Heron Way is a moderate hike.
- act: describe(trail="Raven Crag"; difficulty="strenuous"; miles=9; start="Fell Gate")
  text: Raven Crag is a strenuous hike that starts at Fell Gate and runs for 9 miles.
- act: describe(trail="Otter Path"; miles=1; dogs=true)
  text: Otter Path runs for 1 mile, and dogs are welcome.
- act: describe(trail="Larch Ridge"; signposted=true; shade=false)
  text: Larch Ridge is signposted, although there is no shade.
- act: describe(trail="Miners' Track"; dogs=false)
  text: Dogs are not allowed on Miners' Track.
- act: describe(trail="Fern Hollow"; difficulty="easy"; shade=true; water=true)
  text: Fern Hollow is an easy hike, and there is shade and drinking water along the way.
- act: describe(trail="Black Tarn"; start="Shepherd's Bridge"; signposted=false)
  text: Black Tarn, which starts at Shepherd's Bridge, is not signposted.
- act: describe(trail="Beacon Climb"; miles=6; shade=false; water=false)
  text: Beacon Climb runs for 6 miles, and there is no shade or drinking water along the way.
- act: describe(trail="Alder Brook"; difficulty="gentle"; signposted=true; dogs=false)
  text: Alder Brook is a gentle hike that is signposted, although dogs are not allowed.
- act: describe(trail="Three Falls"; water=true)
  text: There is drinking water on Three Falls.
- act: describe(trail="Drovers Road"; start="Kirk Green"; miles=12; dogs=true; water=false)
  text: Drovers Road starts at Kirk Green and runs for 12 miles. Dogs are welcome, although there is no drinking water.
- act: describe(trail="Pine Saddle"; difficulty="tough"; miles=8; signposted=false; shade=true; dogs=true)
  text: Pine Saddle, which runs for 8 miles, is a tough hike and is not signposted. There is shade along the way, and dogs are welcome.
- act: closed(trail="Otter Path"; reason="flooding")
  text: Please note that Otter Path is closed because of flooding.
- act: closed(trail="Raven Crag"; until="Friday"; alternative="Heron Way")
  text: Please note that Raven Crag is closed until Friday, so try Heron Way instead.
- act: closed(trail="Larch Ridge"; reason="tree felling"; until="October")
  text: Please note that Larch Ridge is closed until October because of tree felling.
- act: no_match(difficulty="gentle"; start="Fell Gate")
  text: I'm afraid I don't know of a gentle hike that starts at Fell Gate.
- act: no_match(miles=15)
  text: I'm afraid I don't know of a hike that runs for 15 miles.
- act: request(miles)
  text: How far would you like to walk?
- act: request(dogs)
  text: Will a dog be coming with you?
- act: request(start)
  text: Where would you like to set off from?
