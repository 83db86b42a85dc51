# Model-written, as a bot's author would write them.
examples:
- act: ride_info(ride="Thunder Mine"; queue=45)
  text: Right now you'll queue about 45 minutes for Thunder Mine.
- act: ride_info(ride="Otter Falls"; zone="Frontier Creek"; wet=true)
  text: You'll find Otter Falls over in Frontier Creek. Heads up, it gets you soaked!
- act: ride_info(ride="Viper"; intensity="level_high"; loops=5)
  text: Viper is a proper white-knuckle ride that flips you upside down 5 times!
- act: ride_info(ride="Bumble Buggies"; intensity="level_low"; queue=1)
  text: Bumble Buggies is a gentle family ride, and the queue is about 1 minute.
- act: ride_info(ride="Skyhook"; min_height=140; fast_pass=true)
  text: You need to be at least 140 cm tall for Skyhook. It takes the Express Pass.
- act: ride_info(ride="Ghost Galleon"; wet=false; fast_pass=false)
  text: Ghost Galleon doesn't get you wet, and it doesn't take the Express Pass.
- act: ride_info(ride="Comet Chaser"; intensity="level_mid"; zone="Star Port"; loops=1)
  text: Comet Chaser is an easygoing first coaster over in Star Port. It flips you upside down 1 time.
- act: ride_info(ride="Kraken Plunge"; intensity="level_high"; wet=true; min_height=120; queue=70; fast_pass=true)
  text: Kraken Plunge is a proper white-knuckle ride, and it gets you soaked! You need to be at least 120 cm tall. The queue is about 70 minutes, but it takes the Express Pass.
- act: ride_info(ride="Teacup Twirl"; intensity="level_low"; zone="Storybook Lane"; wet=false)
  text: Teacup Twirl is a gentle family ride over in Storybook Lane. It doesn't get you wet.
- act: ride_info(ride="Runaway Wagon"; intensity="level_mid"; min_height=100)
  text: Runaway Wagon is an easygoing first coaster. You need to be at least 100 cm tall.
- act: ride_info(ride="Corkscrew Canyon"; loops=3; queue=20; fast_pass=false)
  text: Corkscrew Canyon flips you upside down 3 times! The queue is about 20 minutes, and it doesn't take the Express Pass.
- act: ride_info(ride="Sky Lanterns"; zone="Dragon Valley")
  text: You'll find Sky Lanterns over in Dragon Valley.
- act: ride_down(ride="Skyhook"; cause="WIND")
  text: Ah, bad luck! Skyhook is closed because of high winds.
- act: ride_down(ride="Viper"; cause="TECH"; reopens="3:30pm")
  text: Ah, bad luck! Viper is closed for a quick repair. It should be back at 3:30pm.
- act: ride_down(ride="Otter Falls"; reopens="1pm")
  text: Ah, bad luck! Otter Falls is closed, but it should be back at 1pm.
- act: slot_held(ride="Thunder Mine"; riders=4; slot_time="2:15pm")
  text: Woohoo! I've saved you 4 seats on Thunder Mine at 2:15pm.
- act: slot_held(ride="Comet Chaser"; riders=1)
  text: Woohoo! I've saved you 1 seat on Comet Chaser.
- act: slot_held(ride="Ghost Galleon"; slot_time="11am")
  text: Woohoo! I've saved you a spot on Ghost Galleon at 11am.
- act: request(intensity)
  text: So, how brave are we feeling today?
- act: request(riders)
  text: How many of you are riding?
- act: request(zone)
  text: Whereabouts in the park are you?
