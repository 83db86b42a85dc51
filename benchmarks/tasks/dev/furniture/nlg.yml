# Model-written, as a bot's author would write them.
examples:
- act: product_details(product="Arden chest"; material="oak")
  text: The Arden chest is crafted from oak.
- act: product_details(product="Linnet desk"; width="120 cm"; drawers=1)
  text: Measuring 120 cm wide, the Linnet desk features 1 drawer.
- act: product_details(product="Harlow sideboard"; price="£549"; in_stock=true)
  text: The Harlow sideboard is priced at £549 and is in stock.
- act: product_details(product="Bramley dresser"; assembled=true)
  text: Our Bramley dresser arrives fully assembled.
- act: product_details(product="Cove cabinet"; material="walnut"; drawers=3; assembled=false)
  text: Crafted from walnut, the Cove cabinet features 3 drawers. It arrives flat-packed.
- act: product_details(product="Tansy console"; in_stock=false)
  text: The Tansy console is currently out of stock.
- act: product_details(product="Fenwick wardrobe"; width="150 cm"; price="£799"; assembled=false; in_stock=true)
  text: Our Fenwick wardrobe is 150 cm wide and priced at £799. It's in stock and arrives flat-packed.
- act: product_details(product="Isla nightstand"; material="ash"; drawers=1; price="£129"; assembled=true; in_stock=false)
  text: The Isla nightstand is crafted from ash, features 1 drawer and arrives fully assembled. It's priced at £129 but is currently out of stock.
- act: product_details(product="Porter tallboy"; width="60 cm")
  text: The Porter tallboy measures 60 cm wide.
- act: delivery_scheduled(product="Arden chest"; delivery_date="Friday")
  text: We'll deliver your Arden chest on Friday.
- act: delivery_scheduled(product="Cove cabinet"; town="Ludlow"; cutoff="noon")
  text: We'll deliver your Cove cabinet to Ludlow before noon.
- act: delivery_scheduled(product="Linnet desk"; floor="UP")
  text: We'll deliver your Linnet desk and carry it upstairs.
- act: delivery_scheduled(product="Harlow sideboard"; town="Kendal"; delivery_date="9 April"; cutoff="1pm"; floor="GF")
  text: We'll deliver your Harlow sideboard to Kendal on 9 April before 1pm and leave it on the ground floor.
- act: delivery_scheduled(product="Fenwick wardrobe"; town="Truro"; floor="UP")
  text: We'll deliver your Fenwick wardrobe to Truro and carry it upstairs.
- act: search_empty(material="teak")
  text: Sorry, our range has nothing in teak.
- act: search_empty(drawers=6; max_price="£200")
  text: Sorry, our range has nothing with 6 drawers under £200.
- act: search_empty(material="pine"; max_price="£50")
  text: Sorry, our range has nothing in pine under £50.
- act: request(room)
  text: Which room are you furnishing?
- act: request(width)
  text: How wide is the space you have in mind?
- act: request(max_price)
  text: What budget are you working with?
- act: request(delivery_date)
  text: Which day is best for your delivery?
