# Model-written, as a bot's author would write them.
examples:
- act: order_placed(pizza="Margherita"; size="LG")
  text: Awesome, your large Margherita is in the oven!
- act: order_placed(pizza="Pepperoni"; crust="THIN"; eta_minutes=25)
  text: Your Pepperoni on a thin crust is in the oven! It'll be with you in 25 minutes.
- act: order_placed(pizza="Veggie Supreme"; extra_cheese=true; total="$16.50")
  text: Your Veggie Supreme with extra cheese is in the oven! That comes to $16.50.
- act: order_placed(pizza="Hawaiian"; size="SM"; address="14 Elm Street")
  text: Awesome, we're sending your small Hawaiian to 14 Elm Street!
- act: order_placed(pizza="BBQ Chicken"; eta_minutes=1)
  text: Your BBQ Chicken will be with you in 1 minute!
- act: order_placed(pizza="Marinara"; size="MD"; extra_cheese=false; total="$12")
  text: Your medium Marinara without extra cheese is in the oven! Your total is $12.
- act: order_placed(pizza="Pepperoni"; size="LG"; crust="STUFFED"; address="9 Harbor Lane"; eta_minutes=30)
  text: We're sending your large Pepperoni on a stuffed crust to 9 Harbor Lane. It'll be with you in 30 minutes!
- act: order_placed(pizza="Funghi"; address="70 Park Avenue"; total="$14.25")
  text: We're sending your Funghi to 70 Park Avenue. That comes to $14.25.
- act: read_back(pizza="Margherita"; size="MD")
  text: So you want a medium Margherita, yeah?
- act: read_back(pizza="Hawaiian"; crust="STUFFED"; extra_cheese=true)
  text: So you want a Hawaiian on a stuffed crust with extra cheese, yeah?
- act: read_back(pizza="Funghi"; address="5 Maple Court"; deliver_by="7 pm")
  text: Should we get a Funghi to 5 Maple Court by 7 pm?
- act: read_back(pizza="Pepperoni"; size="SM"; crust="THIN"; extra_cheese=false)
  text: So you want a small Pepperoni on a thin crust without extra cheese, yeah?
- act: read_back(pizza="Marinara"; deliver_by="6:15 pm")
  text: So you want a Marinara by 6:15 pm, yeah?
- act: read_back(pizza="BBQ Chicken"; size="LG"; extra_cheese=true; address="32 Cedar Drive"; deliver_by="9 pm")
  text: Should we get a large BBQ Chicken with extra cheese to 32 Cedar Drive by 9 pm?
- act: store_closed(branch="Midtown")
  text: Bummer, our kitchen in Midtown is closed.
- act: store_closed(reopens="noon")
  text: Bummer, our kitchen is closed until noon.
- act: store_closed(branch="Astoria"; reopens="5 pm")
  text: Bummer, our kitchen in Astoria is closed until 5 pm.
- act: request(pizza)
  text: What are you hungry for?
- act: request(size)
  text: Small, medium or large?
- act: request(address)
  text: Where are we bringing it?
- act: request(extra_cheese)
  text: Want extra cheese on that?
