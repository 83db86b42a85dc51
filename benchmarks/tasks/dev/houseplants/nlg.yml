# Model-written. Flags whose words do not resemble their slots, each shown once or twice.
examples:
- act: offer(plant="Boston fern"; price="£12")
  text: The Boston fern costs £12.
- act: offer(plant="peace lily"; toxic=true)
  text: The peace lily can make cats ill.
- act: offer(plant="parlour palm"; toxic=false; price="£18")
  text: The parlour palm is safe around pets and costs £18.
- act: offer(plant="snake plant"; easy=true)
  text: The snake plant forgives a bit of neglect.
- act: offer(plant="calathea"; easy=false; height=40)
  text: The calathea grows to 40 cm and needs daily attention.
- act: offer(plant="pothos"; shade=true; easy=true)
  text: The pothos copes with dark corners and forgives a bit of neglect.
- act: offer(plant="jade tree"; shade=false)
  text: The jade tree wants a sunny windowsill.
- act: offer(plant="monstera"; stock=true; price="£30")
  text: The monstera costs £30. It ships today.
- act: offer(plant="fiddle-leaf fig"; stock=false; height=180)
  text: The fiddle-leaf fig grows to 180 cm, but it is sold out for now.
- act: offer(plant="moth orchid"; container=true)
  text: The moth orchid comes in a ceramic pot.
- act: offer(plant="spider plant"; container=false; price="£6")
  text: The spider plant costs £6 and arrives bare-rooted.
- act: offer(plant="rubber tree"; height=150; toxic=true; price="£25")
  text: The rubber tree grows to 150 cm and costs £25. It can make cats ill.
- act: offer(plant="yucca"; height=120)
  text: The yucca grows to 120 cm.
- act: care(plant="aloe"; days=21)
  text: Water the aloe every 21 days.
- act: care(plant="bird's nest fern"; days=4; humid=true)
  text: Water the bird's nest fern every 4 days. It loves a good misting.
- act: care(plant="echeveria"; humid=false; shade=false)
  text: The echeveria prefers dry air and wants a sunny windowsill.
- act: care(plant="ivy"; hardy=true)
  text: The ivy can stay outside all winter.
- act: care(plant="lemon tree"; hardy=false; days=7)
  text: Water the lemon tree every 7 days. It must come indoors before the frost.
- act: request(price)
  text: What's your budget?
- act: request(shade)
  text: How bright is the room?
