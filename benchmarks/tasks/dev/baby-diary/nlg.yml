# Model-written, as a bot's author would write them.
examples:
- act: day_recap(day="Monday"; feeds=7)
  text: On Monday your baby had 7 feeds.
- act: day_recap(day="Tuesday"; feeds=6; naps=3)
  text: On Tuesday your baby had 6 feeds and 3 naps.
- act: day_recap(day="Wednesday"; naps=1; temper="fussy")
  text: On Wednesday your baby had 1 nap and seemed a bit unsettled.
- act: day_recap(day="Thursday"; bath=true; bedtime="7:15 pm")
  text: On Thursday your baby had a bath and went to bed at 7:15 pm.
- act: day_recap(day="Friday"; temper="happy"; vitamin_drops=true)
  text: Your baby was full of smiles on Friday and had their vitamin drops.
- act: day_recap(day="Saturday"; bath=false; vitamin_drops=false)
  text: On Saturday your baby didn't have a bath or their vitamin drops.
- act: day_recap(day="Sunday"; bedtime="6:45 pm"; night_wakings=1)
  text: On Sunday your baby went to bed at 6:45 pm and had 1 wake-up in the night.
- act: day_recap(day="Tuesday"; feeds=8; temper="drowsy"; night_wakings=4)
  text: On Tuesday your baby had 8 feeds and seemed extra sleepy. They had 4 wake-ups in the night.
- act: day_recap(day="Friday"; naps=2; bath=true; vitamin_drops=false; temper="fussy")
  text: On Friday your baby had 2 naps and a bath, but not their vitamin drops. They seemed a bit unsettled.
- act: day_recap(day="Monday"; feeds=5; temper="happy"; bath=false; bedtime="8:00 pm"; night_wakings=2)
  text: On Monday your baby had 5 feeds and was full of smiles. They didn't have a bath. They went to bed at 8:00 pm and had 2 wake-ups in the night.
- act: day_recap(day="Sunday"; feeds=1; vitamin_drops=true)
  text: On Sunday your baby had 1 feed and their vitamin drops.
- act: feed_logged(logged_at="2:10 am")
  text: All done, I've noted a feed at 2:10 am.
- act: feed_logged(volume_ml=120; milk="powdered")
  text: All done, I've noted a feed of 120 ml. It was formula.
- act: feed_logged(volume_ml=90; logged_at="11:30 am"; given_by="Grandma")
  text: All done, I've noted a feed of 90 ml at 11:30 am, given by Grandma.
- act: feed_logged(milk="pumped"; given_by="Sam")
  text: All done, I've noted a feed given by Sam. It was expressed milk.
- act: feed_logged(volume_ml=150; milk="pumped"; logged_at="5:40 pm")
  text: All done, I've noted a feed of 150 ml at 5:40 pm. It was expressed milk.
- act: feed_logged(milk="powdered")
  text: All done, I've noted a feed. It was formula.
- act: request(day)
  text: Which day shall we look back on?
- act: request(volume_ml)
  text: Roughly how much did your little one take?
- act: request(logged_at)
  text: What time was that? A guess is fine.
