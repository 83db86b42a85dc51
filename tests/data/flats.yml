# Model-written examples for the tests.
examples:
- act: offer(name="Maple Court"; rent="£950")
  text: Maple Court costs £950 a month.
- act: offer(name="Dock House"; bedrooms=3)
  text: Dock House has 3 bedrooms.
- act: offer(name="Elm Lodge"; bedrooms=1; rent="£700")
  text: Elm Lodge has 1 bedroom and costs £700 a month.
- act: offer(name="Kiln Yard"; district="Hackney")
  text: Kiln Yard is in Hackney.
- act: offer(name="Rope Walk"; district="Camden"; pets=true)
  text: Rope Walk is in Camden and allows pets.
- act: offer(name="Mill Row"; pets=false)
  text: Mill Row does not allow pets.
- act: offer(name="Swan Wharf"; pets=true)
  text: Swan Wharf allows pets.
- act: offer(name="Vine Mews"; parking=true; bedrooms=2; rent="£1,400")
  text: Vine Mews has 2 bedrooms, comes with a parking space, and costs £1,400 a month.
- act: offer(name="Ash Grove"; parking=false; district="Bow"; pets=false)
  text: Ash Grove is in Bow. It has no parking and does not allow pets.
- act: offer(name="Lime Point"; parking=true)
  text: Lime Point comes with a parking space.
- act: offer(name="Fern Bank"; parking=false; rent="£820")
  text: Fern Bank has no parking. It costs £820 a month.
- act: offer(name="Oak Hall"; style="Edwardian"; bedrooms=4)
  text: Oak Hall is an Edwardian flat with 4 bedrooms.
- act: offer(name="Tide Mill"; style="modern")
  text: Tide Mill is a modern flat.
- act: offer(name="Bell Gate"; near=["the park", "the canal"]; heating=gas)
  text: Bell Gate is close to the park and the canal. It is heated by a boiler.
- act: offer(name="Pear Tree"; heating=electric; near=["the station"])
  text: Pear Tree has storage heaters and is close to the station.
- act: offer(name="Reed Lane"; heating=gas)
  text: Reed Lane is heated by a boiler.
- act: offer(name="Fox Hill"; heating=electric)
  text: Fox Hill has storage heaters.
- act: compare(name="Maple Court"; rent="£950"; name="Elm Lodge"; rent="£700")
  text: Maple Court costs £950 a month, while Elm Lodge costs £700 a month.
- act: compare(name="Dock House"; bedrooms=3; pets=true; name="Mill Row"; bedrooms=2; pets=false)
  text: Dock House has 3 bedrooms and allows pets, while Mill Row has 2 bedrooms and does not allow pets.
- act: count(count=12; district="Hackney")
  text: There are 12 flats in Hackney.
- act: count(count=1; bedrooms=5; district="Bow")
  text: There is 1 flat with 5 bedrooms in Bow.
- act: count(count=40; district=dontcare)
  text: There are 40 flats across the whole city.
- act: no_match(district="Soho"; rent="£500")
  text: Sorry, I found nothing in Soho for £500 a month.
- act: no_match(bedrooms=9)
  text: Sorry, I found nothing with 9 bedrooms.
- act: request(district)
  text: Which part of town would you like?
- act: request(date)
  text: When do you want to move in?
- act: goodbye()
  text: Good luck with the move!
