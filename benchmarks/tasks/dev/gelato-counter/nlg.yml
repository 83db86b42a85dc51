# Model-written, as a bot's author would write them.
examples:
- act: present_flavour(flavour="Sicilian Pistachio"; contains_nuts=true; scoop_price="£3.60")
  text: Our Sicilian Pistachio is £3.60 a scoop. Just so you know, it contains nuts.
- act: present_flavour(flavour="Amalfi Lemon"; base="sorbet_base")
  text: We make our Amalfi Lemon with just fruit, sugar and water.
- act: present_flavour(flavour="Fior di Latte"; base="dairy_base"; contains_egg=false)
  text: We make our Fior di Latte with whole Jersey milk, and it doesn't contain egg.
- act: present_flavour(flavour="Salted Caramel"; pairing="Dark Chocolate")
  text: Our Salted Caramel is lovely next to a scoop of Dark Chocolate.
- act: present_flavour(flavour="Zabaione"; contains_egg=true; tubs_left=1)
  text: Our Zabaione contains egg. We have 1 take-home tub left.
- act: present_flavour(flavour="Mocha Swirl"; base="oat_base"; scoop_price="£3.40"; contains_nuts=false)
  text: Our Mocha Swirl is made with oat milk and doesn't contain nuts. It's £3.40 a scoop.
- act: present_flavour(flavour="Gianduja"; contains_nuts=true; contains_egg=true; pairing="Espresso")
  text: Our Gianduja contains nuts and egg. It's lovely next to a scoop of Espresso.
- act: present_flavour(flavour="Wild Strawberry"; base="sorbet_base"; contains_nuts=false; contains_egg=false; tubs_left=8)
  text: Our Wild Strawberry is made with just fruit, sugar and water, and it doesn't contain nuts or egg. We have 8 take-home tubs left.
- act: present_flavour(flavour="Stracciatella"; base="dairy_base"; scoop_price="£3.20"; pairing="Black Cherry"; tubs_left=5)
  text: Our Stracciatella is made with whole Jersey milk and is lovely next to a scoop of Black Cherry. It's £3.20 a scoop, and we have 5 take-home tubs left.
- act: present_flavour(flavour="Toasted Coconut"; base="oat_base"; tubs_left=3)
  text: We make our Toasted Coconut with oat milk, and we have 3 take-home tubs left.
- act: present_flavour(flavour="Peach Melba"; scoop_price="£2.90")
  text: Our Peach Melba is £2.90 a scoop.
- act: check_order(flavour="Espresso"; scoops=2; serving="CONE")
  text: So that's 2 scoops of Espresso in a waffle cone. Have I got that right?
- act: check_order(flavour="Black Cherry"; scoops=1; serving="CUP"; cream=true)
  text: So that's 1 scoop of Black Cherry in a paper cup with whipped cream. Have I got that right?
- act: check_order(flavour="Gianduja"; sauce="fudge"; cream=false)
  text: So that's Gianduja with fudge sauce and no whipped cream. Have I got that right?
- act: check_order(flavour="Fior di Latte"; serving="CUP"; sauce="raspberry"; cream=true)
  text: So that's Fior di Latte in a paper cup with raspberry sauce and whipped cream. Have I got that right?
- act: check_order(flavour="Amalfi Lemon"; scoops=3; serving="CONE"; cream=false)
  text: So that's 3 scoops of Amalfi Lemon in a waffle cone with no whipped cream. Have I got that right?
- act: order_placed(ticket="A17"; wait_minutes=6)
  text: Thank you! Order A17 will be ready in 6 minutes.
- act: order_placed(ticket="C40"; wait_minutes=1; total="£7.20")
  text: Thank you! Order C40 comes to £7.20 and will be ready in 1 minute.
- act: order_placed(ticket="D12"; total="£3.40")
  text: Thank you! Order D12 comes to £3.40.
- act: request(flavour)
  text: Which flavour has caught your eye today?
- act: request(scoops)
  text: How many scoops can I get you?
- act: request(serving)
  text: Would you like that in a cone or a cup?
