# Model-written, as a bot's author would write them.
examples:
- act: describe_kettle(product="Brindle Aqua"; price="£34.99")
  text: The Brindle Aqua sells for £34.99.
- act: describe_kettle(product="Norvik Swift"; capacity="1.7 litres"; body="steel")
  text: The Norvik Swift is made of steel and holds 1.7 litres.
- act: describe_kettle(product="Halden Mini"; warranty_years=1; price="£18")
  text: Priced at £18, the Halden Mini is covered by a warranty for 1 year.
- act: describe_kettle(product="Tessaro Pour"; keep_warm=true; scale_filter=true)
  text: The Tessaro Pour has a keep-warm mode and a limescale filter.
- act: describe_kettle(product="Ketley Basic"; keep_warm=false; body="plastic")
  text: The Ketley Basic is made of plastic. It has no keep-warm mode.
- act: describe_kettle(product="Orla Clear"; body="glass"; noise="low"; warranty_years=3)
  text: Made of glass, the Orla Clear boils quietly. It's covered by a warranty for 3 years.
- act: describe_kettle(product="Norvik Turbo"; noise="high"; capacity="2 litres"; scale_filter=true)
  text: The Norvik Turbo holds 2 litres and has a limescale filter, but it is loud at the boil.
- act: describe_kettle(product="Brindle Go"; scale_filter=false; capacity="0.6 litres")
  text: The Brindle Go holds 0.6 litres but doesn't have a limescale filter.
- act: describe_kettle(product="Ashby Dome"; keep_warm=true; scale_filter=false; noise="low"; price="£59")
  text: The Ashby Dome boils quietly and sells for £59. It has a keep-warm mode but no limescale filter.
- act: describe_kettle(product="Halden Office"; noise="high"; keep_warm=false)
  text: The Halden Office is loud at the boil and has no keep-warm mode.
- act: describe_kettle(product="Tessaro Grand"; body="steel"; capacity="1.5 litres"; keep_warm=true; warranty_years=2; price="£89")
  text: The Tessaro Grand is made of steel, holds 1.5 litres and has a keep-warm mode. It sells for £89 and is covered by a warranty for 2 years.
- act: search_empty(body="glass"; max_price="£15")
  text: Nothing in stock is made of glass and costs under £15.
- act: search_empty(capacity="3 litres")
  text: Nothing in stock holds 3 litres.
- act: search_empty(keep_warm_wanted=true; max_price="£25"; capacity="2 litres")
  text: Nothing in stock holds 2 litres, keeps water hot and costs under £25.
- act: added_to_basket(quantity=1; product="Orla Clear")
  text: Done. I've added 1 unit of the Orla Clear to your basket.
- act: added_to_basket(quantity=2; product="Ashby Dome"; total="£118"; delivery_day="Friday")
  text: Done. I've added 2 units of the Ashby Dome to your basket. The total is £118, with delivery on Friday.
- act: added_to_basket(quantity=3; product="Halden Mini"; delivery_day="Monday")
  text: Done. I've added 3 units of the Halden Mini to your basket, with delivery on Monday.
- act: added_to_basket(quantity=1; product="Brindle Aqua"; total="£34.99")
  text: Done. I've added 1 unit of the Brindle Aqua to your basket. The total is £34.99.
- act: request(capacity)
  text: How much water do you boil at a time?
- act: request(max_price)
  text: What's your top price?
- act: request(body)
  text: Which material do you want?
