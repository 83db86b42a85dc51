# Model-written, as a bot's author would write them.
examples:
- act: stop_times(village="Little Marsh"; weekday="Tuesdays")
  text: The van is in Little Marsh on Tuesdays.
- act: stop_times(village="Cold Ash"; arrives="10:15"; leaves="10:45")
  text: The van is in Cold Ash from 10:15 until 10:45.
- act: stop_times(village="Thornby"; landmark="the post office"; frequency="fortnightly")
  text: You'll find the van outside the post office in Thornby every other week.
- act: stop_times(village="Eastwell"; weekday="Fridays"; arrives="14:00"; holidays=true)
  text: The van is in Eastwell on Fridays from 14:00, even in the school holidays.
- act: stop_times(village="Nether Hay"; landmark="the primary school"; frequency="weekly"; holidays=false)
  text: You'll find the van outside the primary school in Nether Hay every week, except in the school holidays.
- act: stop_times(village="Brook End"; frequency="monthly"; leaves="16:30")
  text: The van is in Brook End once a month until 16:30.
- act: stop_times(village="Saxby"; landmark="the Red Lion"; weekday="Thursdays"; arrives="9:30"; leaves="10:00")
  text: You'll find the van outside the Red Lion in Saxby on Thursdays from 9:30 until 10:00.
- act: stop_times(village="Orley"; frequency="fortnightly"; weekday="Wednesdays"; holidays=false)
  text: The van is in Orley every other week on Wednesdays, except in the school holidays.
- act: stop_times(village="Kings Ferry"; frequency="weekly"; holidays=true)
  text: The van is in Kings Ferry every week, even in the school holidays.
- act: stop_times(village="Harpole"; landmark="the surgery"; frequency="monthly")
  text: You'll find the van outside the surgery in Harpole once a month.
- act: check_lookup(near="Thornby"; wanted_day="Friday")
  text: So you want a stop near Thornby on Friday?
- act: check_lookup(near=dontcare; after="15:30")
  text: So you want a stop anywhere on the route after 15:30?
- act: check_lookup(wanted_day=dontcare; after="10:00"; before="12:00")
  text: So you want a stop on any day of the week, after 10:00 but before 12:00?
- act: check_lookup(near="Saxby"; after=dontcare)
  text: So you want a stop near Saxby at any hour?
- act: no_stop(near="Fenwick"; before="11:00")
  text: Sorry, the van doesn't stop near Fenwick before 11:00.
- act: no_stop(near="Gallow Hill"; wanted_day=dontcare)
  text: Sorry, the van doesn't stop near Gallow Hill on any day of the week.
- act: no_stop(near=dontcare; wanted_day="Tuesday"; after="17:00")
  text: Sorry, the van doesn't stop anywhere on the route on Tuesday after 17:00.
- act: no_stop(near="Orley"; wanted_day="Thursday"; after=dontcare)
  text: Sorry, the van doesn't stop near Orley on Thursday at any hour.
- act: request(near)
  text: Whereabouts do you live?
- act: request(wanted_day)
  text: What's a good day for you to pop along?
- act: request(after)
  text: What's the earliest you could get there?
