# Model-written, as a bot's author would write them.
examples:
- act: show_shoe(shoe="Swift Lite"; grams=190)
  text: The Swift Lite weighs just 190 grams.
- act: show_shoe(shoe="Ridge Pro"; surface="offroad"; cost="$150")
  text: Made for muddy trails, the Ridge Pro costs $150.
- act: show_shoe(shoe="Tempo Elite"; plate=true; surface="road_use")
  text: The Tempo Elite is made for tarmac and has a carbon plate.
- act: show_shoe(shoe="Cloud Step"; wide_fit=true; plate=false)
  text: The Cloud Step has a wide toe box but no carbon plate.
- act: show_shoe(shoe="Oval Dash"; surface="athletics"; grams=145; colourways=1)
  text: Made for the track, the Oval Dash weighs just 145 grams. It comes in 1 colour.
- act: show_shoe(shoe="Daily Mile"; colourways=8; cost="$95")
  text: The Daily Mile comes in 8 colours and costs $95.
- act: show_shoe(shoe="Base Run"; plate=false; wide_fit=false)
  text: The Base Run doesn't have a carbon plate or a wide toe box.
- act: show_shoe(shoe="Apex Fly"; plate=true; wide_fit=true; grams=205; colourways=3; cost="$240")
  text: The Apex Fly has a carbon plate and a wide toe box. It weighs just 205 grams, comes in 3 colours and costs $240.
- act: show_shoe(shoe="City Glide"; surface="road_use"; wide_fit=false; cost="$110")
  text: Made for tarmac, the City Glide costs $110. It doesn't have a wide toe box.
- act: results(hits=12; surface="offroad")
  text: I found 12 pairs for muddy trails.
- act: results(hits=1; plate=true; cost="$180")
  text: I found 1 pair with a carbon plate at $180.
- act: results(hits=4; surface="athletics"; plate=false)
  text: I found 4 pairs for the track without a carbon plate.
- act: results(hits=7; wide_fit=true; surface="road_use"; cost="$120")
  text: I found 7 pairs for tarmac with a wide toe box at $120.
- act: results(hits=9; wide_fit=false)
  text: I found 9 pairs without a wide toe box.
- act: sold_out(shoe="Ridge Pro"; size="9.5")
  text: Ouch, the Ridge Pro is sold out in size 9.5.
- act: sold_out(shoe="Swift Lite"; shade="lime")
  text: Ouch, the Swift Lite is sold out in lime.
- act: sold_out(shoe="Apex Fly"; shade="navy"; size="7.5")
  text: Ouch, the Apex Fly in navy is sold out in size 7.5.
- act: request(size)
  text: What size do you run in?
- act: request(surface)
  text: Where do you log most of your miles?
- act: request(cost)
  text: What's your budget?
