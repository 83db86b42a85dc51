# Model-written, as a bot's author would write them.
examples:
- act: open_table(campaign="The Salt Crown"; gm="Priya")
  text: You could join The Salt Crown, with Priya running the show.
- act: open_table(campaign="Ashes of Varn"; night="Thursday"; free_seats=2)
  text: You could join Ashes of Varn on Thursday nights. There are 2 seats free!
- act: open_table(campaign="Goblin Post Office"; mood="comedy"; free_seats=1)
  text: You could join Goblin Post Office. It's played for laughs, and there's 1 seat free!
- act: open_table(campaign="Under Hollow Hill"; mood="horror"; newbie_friendly=false)
  text: You could join Under Hollow Hill. It's properly spooky, and it isn't aimed at beginners.
- act: open_table(campaign="Starfall Express"; newbie_friendly=true; pregens=true)
  text: You could join Starfall Express. It's aimed at beginners, and you get a ready-made character.
- act: open_table(campaign="Iron Tide"; gm="Big Dave"; mood="tactical"; pregens=false)
  text: You could join Iron Tide, with Big Dave running the show. It's heavy on combat, and you don't get a ready-made character.
- act: open_table(campaign="The Ninth Lantern"; night="Monday"; mood="horror"; free_seats=4; pregens=true)
  text: You could join The Ninth Lantern on Monday nights. It's properly spooky! There are 4 seats free, and you get a ready-made character.
- act: open_table(campaign="Dragons Anonymous"; gm="Wren"; night="Sunday"; mood="comedy"; newbie_friendly=true; pregens=false)
  text: You could join Dragons Anonymous on Sunday nights, with Wren running the show. It's played for laughs and aimed at beginners, but you don't get a ready-made character.
- act: open_table(campaign="Siege of Karsk"; newbie_friendly=false; free_seats=3)
  text: You could join Siege of Karsk. There are 3 seats free, but it isn't aimed at beginners.
- act: bad_roll(night="Tuesday")
  text: Oof, bad roll! I haven't got a table on Tuesday nights.
- act: bad_roll(mood="tactical"; newbie_friendly=true)
  text: Oof, bad roll! I haven't got a table that's heavy on combat and aimed at beginners.
- act: bad_roll(gm="Wren"; night="Friday")
  text: Oof, bad roll! I haven't got a table on Friday nights with Wren running the show.
- act: bad_roll(mood="horror"; night="Saturday")
  text: Oof, bad roll! I haven't got a table on Saturday nights that's properly spooky.
- act: check_signup(campaign="Iron Tide"; character_class="ranger")
  text: So I'm signing you up for Iron Tide as a ranger, yeah?
- act: check_signup(campaign="The Salt Crown"; character_class="alchemist"; guests=1)
  text: So I'm signing you up for The Salt Crown as an alchemist, plus 1 friend, yeah?
- act: check_signup(campaign="Starfall Express"; night="Wednesday"; guests=2)
  text: So I'm signing you up for Starfall Express on Wednesday nights, plus 2 friends, yeah?
- act: check_signup(campaign="Ashes of Varn"; character_class="bard"; night="Thursday")
  text: So I'm signing you up for Ashes of Varn as a bard on Thursday nights, yeah?
- act: request(night)
  text: Which night works for you?
- act: request(mood)
  text: What's your thing, laughs, scares or big fights?
- act: request(character_class)
  text: What do you fancy playing as?
- act: request(guests)
  text: Bringing anyone along?
