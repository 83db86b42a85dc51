# Model-written, as a bot's author would write them.
examples:
- act: pup_update(pup="Pickle"; weight_kg=18)
  text: Pickle weighs 18 kg now!
- act: pup_update(pup="Barnacle"; rescued_from="Gull Cove"; weeks_with_us=3)
  text: We rescued Barnacle from Gull Cove, and the little one has been with us for 3 weeks.
- act: pup_update(pup="Mabel"; feeding="tube"; antibiotics=true)
  text: Mabel is getting fish soup through a tube and is on antibiotics.
- act: pup_update(pup="Sprout"; feeding="independent"; swimming=true)
  text: Sprout is catching fish without any help and is swimming in the big pool.
- act: pup_update(pup="Noodle"; weeks_with_us=1; swimming=false)
  text: Noodle has been with us for 1 week and isn't swimming in the big pool yet.
- act: pup_update(pup="Biscuit"; antibiotics=false; release_month="March")
  text: Biscuit isn't on antibiotics, and we're hoping for a release in March.
- act: pup_update(pup="Captain"; feeding="by_hand"; weight_kg=22; rescued_from="Skerry Point")
  text: Captain, who came to us from Skerry Point, weighs 22 kg and is taking herring from a keeper's hand.
- act: pup_update(pup="Fennel"; release_month="April")
  text: Fingers crossed, Fennel should be back in the sea in April.
- act: pup_update(pup="Dumpling"; weight_kg=34; weeks_with_us=10; swimming=true; antibiotics=false; release_month="January")
  text: Dumpling has been with us for 10 weeks and weighs 34 kg. Our pup is swimming in the big pool and isn't on antibiotics. We're hoping for a release in January.
- act: pup_update(pup="Wren"; rescued_from="Saltby Sands"; feeding="tube"; swimming=false)
  text: We rescued Wren from Saltby Sands. The little one is getting fish soup through a tube and isn't swimming in the big pool yet.
- act: pup_update(pup="Toffee"; antibiotics=true; feeding="by_hand"; weeks_with_us=2)
  text: Toffee has been with us for 2 weeks, is on antibiotics and is taking herring from a keeper's hand.
- act: pup_update(pup="Juniper"; feeding="independent"; weight_kg=29)
  text: Juniper weighs 29 kg and is catching fish without any help.
- act: sighting_logged(beach="Gull Cove")
  text: Thanks so much! We've logged your sighting at Gull Cove.
- act: sighting_logged(pups_seen=2; mother_nearby=true)
  text: Thanks so much! We've logged your sighting of 2 pups, with the mother nearby.
- act: sighting_logged(pups_seen=1; beach="Marram Bay"; injuries=true; mother_nearby=false)
  text: Thanks so much! We've logged your sighting of 1 pup at Marram Bay, with visible injuries and no mother nearby.
- act: sighting_logged(beach="Skerry Point"; injuries=false; mother_nearby=true)
  text: Thanks so much! We've logged your sighting at Skerry Point, with the mother nearby and no visible injuries.
- act: sighting_logged(pups_seen=3; injuries=false)
  text: Thanks so much! We've logged your sighting of 3 pups with no visible injuries.
- act: sighting_logged(injuries=true; mother_nearby=false)
  text: Thanks so much! We've logged your sighting and noted visible injuries and no mother nearby.
- act: request(pup)
  text: Which of our pups would you like to hear about?
- act: request(beach)
  text: Which beach are you on?
- act: request(injuries)
  text: Keeping well back, can you see any cuts or tangled netting?
- act: request(mother_nearby)
  text: Any sign of mum? She might be watching from the water.
