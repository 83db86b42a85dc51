# Model-written, as a bot's author would write them.
examples:
- act: pitch_plan(plan="Burrow"; fee="$4")
  text: Burrow will set you back $4 a month.
- act: pitch_plan(plan="Foxhole"; devices=5; countries=40)
  text: With Foxhole you can connect 5 devices at once and pick from servers in 40 countries.
- act: pitch_plan(plan="Solo Cloak"; devices=1; ad_blocker=false)
  text: Solo Cloak lets you connect 1 device at once, but you don't get an ad blocker.
- act: pitch_plan(plan="Fortress"; ad_blocker=true; static_ip=true)
  text: Oh, you'll like Fortress! You get an ad blocker and a dedicated IP address.
- act: pitch_plan(plan="Drifter"; term="rolling"; fee="$11")
  text: Drifter will set you back $11 a month, and it's on a rolling contract.
- act: pitch_plan(plan="Long Haul"; term="months_24"; countries=90; static_ip=false)
  text: Long Haul is on a two-year contract. You can pick from servers in 90 countries, but you don't get a dedicated IP address.
- act: pitch_plan(plan="Household"; devices=10; ad_blocker=true; term="months_12"; fee="$7.50")
  text: With Household you can connect 10 devices at once, and you get an ad blocker too. It's $7.50 a month on a one-year contract.
- act: pitch_plan(plan="Bare Bones"; ad_blocker=false; static_ip=false; fee="$2")
  text: Bare Bones is just $2 a month, though you don't get an ad blocker or a dedicated IP address.
- act: pitch_plan(plan="Remote Pro"; static_ip=true; countries=25)
  text: Remote Pro gives you a dedicated IP address and servers in 25 countries.
- act: pitch_plan(plan="Nomad"; countries=70; devices=3; ad_blocker=true; static_ip=false; term="rolling")
  text: With Nomad you can connect 3 devices at once and pick from servers in 70 countries. You get an ad blocker but no dedicated IP address. It's on a rolling contract.
- act: confirm_switch(plan="Fortress"; starts="next Monday")
  text: Want me to switch you to Fortress starting next Monday?
- act: confirm_switch(plan="Foxhole"; fee="$6"; term="months_12")
  text: Want me to switch you to Foxhole for $6 a month on a one-year contract?
- act: confirm_switch(plan="Long Haul"; term="months_24"; starts="June 3"; devices=6)
  text: Want me to switch you to Long Haul for 6 devices on a two-year contract, starting June 3?
- act: confirm_switch(plan="Solo Cloak"; devices=1; fee="$3")
  text: Want me to switch you to Solo Cloak for 1 device at $3 a month?
- act: tally(matches=4; ad_blocker=true)
  text: I dug up 4 plans with an ad blocker.
- act: tally(matches=1; devices=12; term="rolling")
  text: I dug up 1 plan for 12 devices on a rolling contract.
- act: tally(matches=2; ad_blocker=false; devices=4)
  text: I dug up 2 plans for 4 devices without an ad blocker.
- act: request(devices)
  text: So, how many gadgets are we protecting?
- act: request(term)
  text: How long are you happy to sign up for?
- act: request(starts)
  text: When should the new plan kick in?
