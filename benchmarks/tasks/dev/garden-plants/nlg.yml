# Model-written, as a bot's author would write them.
examples:
- act: recommend(plant="Lavender"; light="full_sun")
  text: Lavender is a plant for sunny borders.
- act: recommend(plant="Holly"; habit="evergreen"; height="4 m")
  text: Holly is an evergreen plant that grows to 4 m.
- act: recommend(plant="Clematis"; habit="climbing"; flower="purple")
  text: Clematis is a climbing plant with purple flowers.
- act: recommend(plant="Astilbe"; light="deep_shade"; hardy=true)
  text: Astilbe is a plant for shady corners. It survives frost.
- act: recommend(plant="Fuchsia"; flower="pink"; hardy=false)
  text: Fuchsia has pink flowers but does not survive frost.
- act: recommend(plant="Cosmos"; water=2; pet_safe=true)
  text: Cosmos needs 2 waterings a week. Pets can safely nibble it.
- act: recommend(plant="Foxglove"; height="1.5 m"; pet_safe=false)
  text: Foxglove grows to 1.5 m. The leaves are toxic to pets.
- act: recommend(plant="Thyme"; habit="creeping"; light="full_sun"; water=1; hardy=true)
  text: Thyme is a creeping plant for sunny borders. It needs 1 watering a week and survives frost.
- act: recommend(plant="Begonia"; light="deep_shade"; flower="red"; hardy=false; pet_safe=false)
  text: Begonia is a plant for shady corners with red flowers. It does not survive frost, and the leaves are toxic to pets.
- act: recommend(plant="Snapdragon"; habit="upright"; flower="yellow"; height="60 cm"; water=3; pet_safe=true)
  text: Snapdragon is an upright plant with yellow flowers. It grows to 60 cm and needs 3 waterings a week. Pets can safely nibble it.
- act: recommend(plant="Jasmine"; flower="white"; height="3 m")
  text: Jasmine has white flowers and grows to 3 m.
- act: none_found(flower="black")
  text: Oh dear, the nursery has no plants with black flowers.
- act: none_found(flower="green"; soil="chalky")
  text: Oh dear, the nursery has no plants with green flowers for chalky soil.
- act: in_stock(count=3; soil="sandy")
  text: There are 3 plants for sandy soil.
- act: in_stock(count=1; flower="blue")
  text: There is 1 plant with blue flowers.
- act: in_stock(count=9; flower="pink"; soil="dontcare")
  text: There are 9 plants with pink flowers for any kind of soil.
- act: double_check(habit="trailing"; soil="dontcare")
  text: Is it a trailing plant for any kind of soil that you want?
- act: double_check(flower="white")
  text: Is it a plant with white flowers that you want?
- act: request(light)
  text: How much sun does the spot get?
- act: request(soil)
  text: What is your soil like?
- act: request(flower)
  text: Is there a colour you're fond of?
