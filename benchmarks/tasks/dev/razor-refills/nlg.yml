# Model-written, as a bot's author would write them.
examples:
- act: upcoming_box(ships_on="Tuesday")
  text: Your next box leaves us on Tuesday.
- act: upcoming_box(cartridges=4; total="£9")
  text: We're packing 4 cartridges in your next box, and it comes to £9.
- act: upcoming_box(cartridges=1; balm=true)
  text: Your next box has 1 cartridge and a post-shave balm tucked inside.
- act: upcoming_box(cream="sandalwood"; ships_on="12 March")
  text: Your next box leaves us on 12 March with a sandalwood shaving cream inside.
- act: upcoming_box(blade="twin"; balm=false)
  text: Your next box has our two-blade razor in it, but no post-shave balm.
- act: upcoming_box(free_postage=true; total="£22")
  text: Your next box comes to £22, and postage is on us.
- act: upcoming_box(free_postage=false; cartridges=2; ships_on="Friday")
  text: We're packing 2 cartridges in your next box, which leaves us on Friday. Postage is charged separately.
- act: upcoming_box(blade="quint"; cream="aloe"; balm=true)
  text: Lovely! Your next box has our five-blade razor, an aloe shaving cream and a post-shave balm.
- act: upcoming_box(balm=false; free_postage=false; total="£6.50")
  text: Your next box doesn't include a post-shave balm. It comes to £6.50, and postage is charged separately.
- act: upcoming_box(blade="pivot"; cartridges=6; cream="lime"; ships_on="3 July"; free_postage=true)
  text: We're packing our swivel-head razor, 6 cartridges and a lime shaving cream in your next box. It leaves us on 3 July, and postage is on us.
- act: upcoming_box(blade="twin"; total="£12")
  text: Your next box has our two-blade razor in it and comes to £12.
- act: paused(weeks=6)
  text: All done, we've paused your refills for 6 weeks.
- act: paused(weeks=1; reminder=true)
  text: All done, we've paused your refills for 1 week. We'll send you a reminder before they restart.
- act: paused(credit="£5"; reminder=false)
  text: All done, we've paused your refills, and your £5 credit will be waiting for you. We won't send you a reminder before they restart.
- act: paused(weeks=10; credit="£14"; reminder=true)
  text: All done, we've paused your refills for 10 weeks. Your £14 credit will be waiting for you, and we'll send you a reminder before they restart.
- act: check_change(cartridges=3)
  text: Shall we change your order to 3 cartridges?
- act: check_change(blade="quint"; cream="cedar")
  text: Shall we change your order to our five-blade razor and a cedar shaving cream?
- act: check_change(blade="pivot"; cartridges=1)
  text: Shall we change your order to our swivel-head razor with 1 cartridge?
- act: request(cream)
  text: Which scent do you fancy this time?
- act: request(weeks)
  text: How long a break would you like?
- act: request(cartridges)
  text: How many cartridges would see you through?
