# Model-written, as a bot's author would write them.
examples:
- act: pitch_room(room="Dead Calm"; theme="pirate")
  text: Dead Calm is a pirate adventure.
- act: pitch_room(room="Cold Drop"; theme="espionage"; minutes=60)
  text: Cold Drop is an espionage adventure that gives you 60 minutes to get out.
- act: pitch_room(room="Night Ward"; actor=true; level="lvl_hard")
  text: Night Ward is built for veterans and has a live actor.
- act: pitch_room(room="Toy Attic"; level="lvl_easy"; max_players=5)
  text: Toy Attic takes up to 5 players and is perfect for newcomers.
- act: pitch_room(room="Last Orbit"; hints=1; minutes=90)
  text: Last Orbit gives you 90 minutes to get out. You can ask for 1 hint.
- act: pitch_room(room="Gold Rush"; actor=false)
  text: Gold Rush doesn't have a live actor.
- act: pitch_room(room="Red Chapel"; theme="vampire"; max_players=6; hints=3; actor=true)
  text: Red Chapel is a vampire adventure for up to 6 players. It has a live actor, and you can ask for 3 hints.
- act: pitch_room(room="Clock Tower"; level="lvl_hard"; hints=2; actor=false)
  text: Clock Tower is built for veterans but has no live actor. You can ask for 2 hints.
- act: pitch_room(room="Moon Garden"; theme="fantasy"; level="lvl_easy"; minutes=45; max_players=7)
  text: Moon Garden is a fantasy adventure that is perfect for newcomers. It takes up to 7 players and gives you 45 minutes to get out.
- act: pitch_room(room="Deep Mine"; hints=1; max_players=4)
  text: Deep Mine takes up to 4 players, and you can ask for 1 hint.
- act: none_free(day="Saturday")
  text: Bad luck, we have no rooms free on Saturday.
- act: none_free(max_players=12; day="Friday")
  text: Bad luck, we have no rooms for 12 players free on Friday.
- act: none_free(actor=true)
  text: Bad luck, we have no rooms with a live actor free.
- act: none_free(actor=false; max_players=9)
  text: Bad luck, we have no rooms for 9 players without a live actor.
- act: booked(room="Dead Calm"; day="Sunday"; start="14:30")
  text: You're booked into Dead Calm on Sunday at 14:30!
- act: booked(room="Night Ward"; start="20:00"; total="£96")
  text: You're booked into Night Ward at 20:00! Your total is £96.
- act: booked(room="Toy Attic"; day="Monday"; total="£70")
  text: You're booked into Toy Attic on Monday! Your total is £70.
- act: request(day)
  text: Which day are you planning your escape?
- act: request(max_players)
  text: How big is your crew?
- act: request(level)
  text: Have you played an escape room before?
