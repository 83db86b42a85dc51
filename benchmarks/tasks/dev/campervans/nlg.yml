# Model-written, as a bot's author would write them.
examples:
- act: offer_van(van="Dune Rambler"; sleeps=4)
  text: The Dune Rambler sleeps 4 people.
- act: offer_van(van="Little Wren"; sleeps=1; nightly="£58")
  text: The Little Wren sleeps 1 person and goes for £58 a night.
- act: offer_van(van="Highlander"; style="modern"; awning=true)
  text: The Highlander is a modern van with an awning.
- act: offer_van(van="Moss Trekker"; style="off-road"; washroom="full_wetroom")
  text: The Moss Trekker is an off-road van with a shower room.
- act: offer_van(van="Sandpiper"; depot="Inverness"; dogs=true)
  text: The Sandpiper is parked in Inverness. Dogs are welcome on board.
- act: offer_van(van="Bluebell"; style="retro"; awning=false; dogs=false)
  text: The Bluebell is a retro van without an awning. Dogs have to stay at home.
- act: offer_van(van="Coast Hopper"; washroom="porta_potti"; nightly="£72")
  text: The Coast Hopper has a portable toilet and goes for £72 a night.
- act: offer_van(van="Grand Tourer"; sleeps=6; washroom="full_wetroom"; depot="Bristol")
  text: The Grand Tourer sleeps 6 people and has a shower room. It is parked in Bristol.
- act: offer_van(van="Puffin"; awning=true; nightly="£85"; dogs=true)
  text: The Puffin has an awning and goes for £85 a night. Dogs are welcome on board.
- act: offer_van(van="Fellside"; style="electric"; washroom="porta_potti"; sleeps=2; depot="Kendal"; dogs=false)
  text: The Fellside is an electric van with a portable toilet. It sleeps 2 people and is parked in Kendal. Dogs have to stay at home.
- act: offer_van(van="Skylark"; awning=false; sleeps=3)
  text: The Skylark sleeps 3 people but comes without an awning.
- act: offer_van(van="Otter"; depot="Exeter"; nightly="£64")
  text: The Otter is parked in Exeter and goes for £64 a night.
- act: none_free(depot="Kendal")
  text: Sorry, we have no vans in Kendal.
- act: none_free(awning=true; nightly="£40")
  text: Sorry, we have no vans with an awning for £40 a night.
- act: van_count(total=3; depot="Bristol")
  text: There are 3 vans in Bristol.
- act: van_count(total=1; washroom="full_wetroom"; depot="Exeter")
  text: There is 1 van with a shower room in Exeter.
- act: request(depot)
  text: Where would you like to start your trip?
- act: request(sleeps)
  text: How many of you are travelling?
- act: request(dogs)
  text: Are you bringing a dog along?
- act: request(nightly)
  text: What's your nightly budget?
