# Model-written, as a bot's author would write them.
examples:
- act: line_status(team="Billing"; wait_min=12)
  text: The wait for Billing is about 12 minutes.
- act: line_status(team="Tech Help"; ahead=7)
  text: There are 7 callers ahead of you for Tech Help.
- act: line_status(team="Accounts"; ahead=1; wait_min=1)
  text: There's 1 caller ahead of you for Accounts, and the wait is about 1 minute.
- act: line_status(team="Upgrades"; load="lvl_low"; closes="8pm")
  text: Upgrades is quiet right now and takes calls until 8pm.
- act: line_status(team="Complaints"; load="lvl_high"; callback=true)
  text: Complaints is very busy right now, but you can ask for a callback.
- act: line_status(team="Deliveries"; callback=false; live_chat=true)
  text: Deliveries is available on live chat. You can't ask for a callback.
- act: line_status(team="New Orders"; live_chat=false; closes="5.30pm")
  text: New Orders takes calls until 5.30pm. It isn't available on live chat.
- act: line_status(team="Refunds"; load="lvl_mid"; wait_min=6; ahead=3)
  text: Refunds is fairly busy right now. There are 3 callers ahead of you, and the wait is about 6 minutes.
- act: line_status(team="Home Moves"; load="lvl_high"; wait_min=35; live_chat=true; callback=true; closes="6pm")
  text: Home Moves is very busy right now, and the wait is about 35 minutes. It takes calls until 6pm and is available on live chat. You can also ask for a callback.
- act: line_status(team="Faults"; load="lvl_low"; live_chat=false; callback=false)
  text: Faults is quiet right now. It isn't available on live chat, and you can't ask for a callback.
- act: line_status(team="Loyalty"; load="lvl_mid")
  text: Loyalty is fairly busy right now.
- act: callback_booked(team="Billing"; day="Wednesday"; time="10am")
  text: That's booked. Billing will ring you on Wednesday at 10am.
- act: callback_booked(team="Faults"; phone="07700 900412")
  text: That's booked. Faults will ring you on 07700 900412.
- act: callback_booked(team="Complaints"; adviser="Priya"; time="2.15pm")
  text: That's booked. Priya from Complaints will ring you at 2.15pm.
- act: callback_booked(team="Refunds"; adviser="Callum"; day="Monday"; phone="0113 496 0275")
  text: That's booked. Callum from Refunds will ring you on Monday on 0113 496 0275.
- act: callback_full(team="Tech Help"; day="Saturday")
  text: Apologies, Tech Help has no slots on Saturday.
- act: callback_full(team="Accounts"; time="9am"; adviser="Marta")
  text: Apologies, Accounts has no slots with Marta at 9am.
- act: callback_full(team="Upgrades"; day="Friday"; time="4pm")
  text: Apologies, Upgrades has no slots on Friday at 4pm.
- act: request(team)
  text: Which team do you need?
- act: request(phone)
  text: What's the best number to reach you on?
- act: request(time)
  text: What time suits you?
