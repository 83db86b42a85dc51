# What the bot can say is learnt from these model-written sentences.
examples:
# Restaurants
- act: recommend(restaurant="Forno Rosso"; food="Italian"; area="Old Town"; price_range=moderate)
  text: I'd recommend Forno Rosso, a moderately priced Italian restaurant in Old Town.
- act: recommend(restaurant="Night Market"; food="Thai"; area="Millbrook"; price_range=cheap)
  text: How about Night Market? It's an inexpensive Thai place in Millbrook.
- act: recommend(restaurant="Kumo"; food="Japanese"; area="Harbourside"; price_range=expensive)
  text: You could try Kumo, an upmarket Japanese restaurant in Harbourside.
- act: recommend(restaurant="Noodle Yard"; food="Japanese"; area="Westgate"; price_range=cheap; terrace=true)
  text: You could try Noodle Yard, an inexpensive Japanese place in Westgate. It has a terrace.
- act: recommend(restaurant="Saffron Court"; food="Indian"; area="Old Town"; price_range=moderate; vegan=true)
  text: How about Saffron Court? It's a moderately priced Indian restaurant in Old Town, and it has vegan dishes.
- act: inform(restaurant="Chez Odile"; food="French"; area="Old Town"; price_range=expensive; rating=4.7)
  text: Chez Odile is an upmarket French restaurant in Old Town. It's rated 4.7 stars.
- act: inform(restaurant="Lime Leaf"; address="5 Ferry Lane")
  text: You'll find Lime Leaf at 5 Ferry Lane.
- act: inform(restaurant="Tiffin Box"; phone="555-0154")
  text: You can call Tiffin Box on 555-0154.
- act: inform(restaurant="El Faro"; address="22 Net Walk"; phone="555-0119")
  text: El Faro is at 22 Net Walk, and you can call them on 555-0119.
- act: inform(restaurant="Casa Nopal"; terrace=true)
  text: Casa Nopal has a terrace.
- act: inform(restaurant="Kumo"; terrace=false)
  text: Kumo doesn't have a terrace.
- act: inform(restaurant="La Lanterna"; vegan=false)
  text: La Lanterna doesn't have vegan dishes.
- act: inform(restaurant="Nonna Pia"; address="88 Tram Street"; terrace=false; vegan=true)
  text: Nonna Pia is at 88 Tram Street. It has vegan dishes, but it doesn't have a terrace.
- act: inform(restaurant="Salt & Sail"; address="2 Lighthouse Pier"; terrace=true; vegan=false)
  text: Salt & Sail is at 2 Lighthouse Pier. It has a terrace, but it doesn't have vegan dishes.
- act: inform(restaurant="Lime Leaf"; closes="10 pm")
  text: Lime Leaf is open until 10 pm.
- act: inform(restaurant="Nonna Pia"; rating=4.2; closes="9:30 pm")
  text: Nonna Pia is rated 4.2 stars and is open until 9:30 pm.
- act: inform(restaurant="Tiffin Box"; price_range=cheap)
  text: Tiffin Box is inexpensive.
- act: inform(restaurant="El Faro"; food="Mexican")
  text: El Faro serves Mexican food.
- act: compare(restaurant="Forno Rosso"; price_range=moderate; rating=4.6; restaurant="La Lanterna"; price_range=expensive; rating=4.4)
  text: Forno Rosso is moderately priced and rated 4.6 stars, while La Lanterna is upmarket and rated 4.4 stars.
- act: compare(restaurant="Kumo"; price_range=expensive; rating=4.8; restaurant="Noodle Yard"; price_range=cheap; rating=4.3)
  text: Kumo is upmarket and rated 4.8 stars, while Noodle Yard is inexpensive and rated 4.3 stars.
- act: count(restaurants=13)
  text: I know 13 restaurants.
- act: count(restaurants=2; food="Italian"; area="Old Town")
  text: I know 2 Italian restaurants in Old Town.
- act: count(restaurants=3; price_range=cheap; terrace=true)
  text: I found 3 inexpensive restaurants with a terrace.
- act: count(restaurants=1; food="Thai"; vegan=true)
  text: I found 1 Thai restaurant with vegan dishes.
- act: count(restaurants=2; terrace=false; vegan=false)
  text: I know 2 restaurants without a terrace and without vegan dishes.
- act: no_restaurant(food="Greek")
  text: Sorry, I don't know any Greek restaurants.
- act: no_restaurant(food="French"; area="Westgate"; price_range=cheap)
  text: Sorry, I couldn't find any inexpensive French restaurants in Westgate.
- act: no_restaurant(area="Millbrook"; price_range=expensive; vegan=true)
  text: I'm afraid I don't know any upmarket restaurants in Millbrook with vegan dishes.
- act: no_restaurant(food="Indian"; terrace=true)
  text: I'm afraid I couldn't find any Indian restaurants with a terrace.
- act: no_restaurant(food="Thai"; terrace=false; vegan=false)
  text: Sorry, I don't know any Thai restaurants without a terrace and without vegan dishes.
- act: no_other_restaurant()
  text: I don't know another restaurant like that, I'm afraid.
- act: request(food)
  text: What kind of food are you in the mood for?
- act: request(food)
  text: What kind of food would you like?
- act: request(restaurant)
  text: Which restaurant shall I book?
- act: request(people)
  text: How many people is the table for?
- act: request(people)
  text: How many people are coming?
- act: request(time)
  text: What time would you like the table?
- act: request(time)
  text: What time suits you?
- act: booked(restaurant="Lime Leaf"; people=4; time="7:30 pm")
  text: Your table for 4 at Lime Leaf is booked for 7:30 pm.
- act: booked(restaurant="Chez Odile"; people=2; time="8 pm")
  text: Done! I've booked a table for 2 at Chez Odile for 8 pm.

# Laptops
- act: recommend(laptop="Wren Air"; purpose="travel"; price=949)
  text: For travel, I'd recommend the Wren Air. It costs $949.
- act: recommend(laptop="Basalt Core"; purpose="gaming"; price=1199)
  text: How about the Basalt Core? It's great for gaming and costs $1,199.
- act: recommend(laptop="Pika Plus"; purpose="study"; price=599; touchscreen=true)
  text: The Pika Plus is great for study. It costs $599 and has a touchscreen.
- act: recommend(laptop="Wren Pro"; purpose="work"; price=1499; touchscreen=false)
  text: For work, I'd recommend the Wren Pro. It costs $1,499 and doesn't have a touchscreen.
- act: recommend(laptop="Pika Go"; purpose="study"; price=429; weight=1.2)
  text: How about the Pika Go? It's great for study, weighs 1.2 kg and costs $429.
- act: inform(laptop="Oxbow Studio"; purpose="design"; price=1899; rating=4.5)
  text: The Oxbow Studio is great for design. It costs $1,899 and is rated 4.5 stars.
- act: inform(laptop="Marlin Desk"; price=899)
  text: The Marlin Desk costs $899.
- act: inform(laptop="Basalt X"; weight=2.7)
  text: The Basalt X weighs 2.7 kg.
- act: inform(laptop="Wren Air"; battery=18)
  text: The Wren Air runs for 18 hours on a charge.
- act: inform(laptop="Wren Pro"; memory=32)
  text: The Wren Pro has 32 GB of memory.
- act: inform(laptop="Tern Flip"; touchscreen=true)
  text: The Tern Flip has a touchscreen.
- act: inform(laptop="Pika Go"; touchscreen=false)
  text: The Pika Go doesn't have a touchscreen.
- act: inform(laptop="Tern Flip"; weight=1.3; battery=12; memory=8)
  text: The Tern Flip weighs 1.3 kg, has 8 GB of memory and runs for 12 hours on a charge.
- act: inform(laptop="Basalt Core"; memory=16; rating=4.2)
  text: The Basalt Core has 16 GB of memory and is rated 4.2 stars.
- act: compare(laptop="Wren Air"; price=949; weight=1.1; battery=18; laptop="Tern Flip"; price=799; weight=1.3; battery=12)
  text: The Wren Air costs $949, weighs 1.1 kg and runs for 18 hours, while the Tern Flip costs $799, weighs 1.3 kg and runs for 12 hours.
- act: compare(laptop="Basalt X"; price=2199; laptop="Basalt Core"; price=1199)
  text: The Basalt X costs $2,199, while the Basalt Core costs $1,199.
- act: compare(laptop="Pika Go"; weight=1.2; laptop="Marlin Desk"; weight=1.8)
  text: The Pika Go weighs 1.2 kg, and the Marlin Desk weighs 1.8 kg.
- act: count(laptops=9)
  text: I have 9 laptops.
- act: count(laptops=2; purpose="gaming")
  text: I have 2 laptops for gaming.
- act: count(laptops=3; budget=900; touchscreen=true)
  text: I found 3 laptops with a touchscreen for $900 or less.
- act: count(laptops=1; purpose="study"; budget=500)
  text: I found 1 laptop for study for $500 or less.
- act: count(laptops=5; touchscreen=false)
  text: I have 5 laptops without a touchscreen.
- act: no_laptop(purpose="gaming"; budget=800)
  text: Sorry, I don't have any laptops for gaming for $800 or less.
- act: no_laptop(budget=300)
  text: I'm afraid I couldn't find any laptops for $300 or less.
- act: no_laptop(purpose="gaming"; touchscreen=true)
  text: Sorry, I couldn't find any laptops for gaming with a touchscreen.
- act: no_laptop(purpose="design"; touchscreen=false)
  text: I'm afraid I don't have any laptops for design without a touchscreen.
- act: no_other_laptop()
  text: I don't have another laptop like that, I'm afraid.
- act: request(purpose)
  text: What will you mainly use it for?
- act: request(purpose)
  text: What will you use the laptop for?
