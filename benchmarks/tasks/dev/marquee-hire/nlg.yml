# Model-written, as a bot's author would write them.
examples:
- act: recommend(marquee="Orchard"; seated=80)
  text: We think you'd love the Orchard, which seats 80 guests.
- act: recommend(marquee="Meadowsweet"; style="pole_canvas"; weekend_price="£1,450")
  text: Our Meadowsweet is a traditional pole tent, and it's yours for £1,450 for the weekend.
- act: recommend(marquee="Belvedere"; style="clear_span"; flooring=true; heating=true)
  text: The Belvedere is an aluminium frame tent that comes with a wooden floor and heaters.
- act: recommend(marquee="Firefly"; style="nordic_cone"; seated=60; heating=true)
  text: We think you'd love the Firefly, a giant tipi with room for 60 guests. We'll bring heaters, too.
- act: recommend(marquee="Bluebell"; flooring=false; weekend_price="£520")
  text: The Bluebell is £520 for the weekend and comes without a wooden floor.
- act: recommend(marquee="Hawthorn"; ground="grass_only"; build_hours=5)
  text: We can only pitch the Hawthorn on grass, and our crew will have it up in 5 hours.
- act: recommend(marquee="Courtyard"; ground="any_surface")
  text: The lovely thing about the Courtyard is that it can stand on any level surface.
- act: recommend(marquee="Primrose"; seated=24; build_hours=1; heating=false)
  text: The Primrose seats 24 guests and goes up in 1 hour. It doesn't come with heaters, we're afraid.
- act: recommend(marquee="Foxglove"; style="pole_canvas"; ground="grass_only"; flooring=true; heating=false)
  text: Our Foxglove is a traditional pole tent, so we can only pitch it on grass. It comes with a wooden floor but no heaters.
- act: recommend(marquee="Pavilion"; style="clear_span"; seated=150; ground="any_surface"; build_hours=7; weekend_price="£2,900")
  text: The Pavilion is an aluminium frame tent with room for 150 guests. It can stand on any level surface and goes up in 7 hours. It's yours for £2,900 for the weekend.
- act: recommend(marquee="Campion"; style="nordic_cone"; flooring=false; heating=false)
  text: Our Campion is a giant tipi. It doesn't come with a wooden floor or heaters.
- act: recommend(marquee="Larkspur"; flooring=true; weekend_price="£980")
  text: The Larkspur comes with a wooden floor and costs £980 for the weekend.
- act: site_visit(surveyor="Hattie"; visit_day="Thursday"; visit_time="10am")
  text: Wonderful! Hattie will pop round to measure up on Thursday at 10am.
- act: site_visit(surveyor="Tom"; address="Glebe Farm")
  text: Wonderful! Tom will pop round to Glebe Farm to measure up.
- act: site_visit(surveyor="Priya"; address="Mill Cottage"; visit_day="Monday"; visit_time="3pm")
  text: Priya will pop round to Mill Cottage on Monday at 3pm to measure up.
- act: fully_booked(event_date="21 June")
  text: We're so sorry, but all our marquees are spoken for on 21 June.
- act: fully_booked(seated=200; event_date="30 August")
  text: We're so sorry, but all our marquees for 200 guests are spoken for on 30 August.
- act: fully_booked(seated=120)
  text: We're so sorry, but all our marquees for 120 guests are spoken for.
- act: request(seated)
  text: How many guests are you hoping to seat?
- act: request(event_date)
  text: When is the big day?
- act: request(ground)
  text: What sort of ground would we be pitching on?
- act: request(heating)
  text: Would you like us to bring heaters for the evening?
- act: request(address)
  text: Where shall we come to measure up?
