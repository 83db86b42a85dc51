# Model-written, as a bot's author would write them.
examples:
- act: recommend(device="Auralis Mini"; fit="ITE")
  text: The Auralis Mini sits inside the ear.
- act: recommend(device="Clarion Go"; fit="BTE"; pair_price="£1,295")
  text: Worn behind the ear, the Clarion Go is £1,295 a pair.
- act: recommend(device="Sonetta Air"; bluetooth=true; telecoil=true)
  text: The Sonetta Air has Bluetooth and a telecoil.
- act: recommend(device="Verity Lite"; bluetooth=false; telecoil=false; pair_price="£640")
  text: At £640 a pair, the Verity Lite has no Bluetooth or telecoil.
- act: recommend(device="Lyric Plus"; battery_days=3; finish="silver")
  text: The Lyric Plus has a silver finish and runs for 3 days on a charge.
- act: recommend(device="Nuvo Edge"; finish="ebony"; fit="BTE"; trial_weeks=6)
  text: The Nuvo Edge is worn behind the ear and has an ebony finish. You can try it at home for 6 weeks.
- act: recommend(device="Timbre Pico"; fit="CIC"; battery_days=1; bluetooth=false)
  text: The Timbre Pico is hidden in the ear canal. It runs for 1 day on a charge and doesn't have Bluetooth.
- act: recommend(device="Halden Duo"; trial_weeks=1)
  text: You can try the Halden Duo at home for 1 week.
- act: recommend(device="Cadence Pro"; bluetooth=true; telecoil=false; battery_days=2; pair_price="£1,850")
  text: The Cadence Pro has Bluetooth but no telecoil. It runs for 2 days on a charge and is £1,850 a pair.
- act: recommend(device="Orla Classic"; fit="ITE"; finish="beige"; telecoil=true; pair_price="£980"; trial_weeks=4)
  text: The Orla Classic sits inside the ear and has a beige finish and a telecoil. It is £980 a pair, and you can try it at home for 4 weeks.
- act: recommend(device="Whisper Nano"; fit="CIC"; pair_price="£2,400"; trial_weeks=8)
  text: Hidden in the ear canal, the Whisper Nano is £2,400 a pair. You can try it at home for 8 weeks.
- act: recommend(device="Brightwell Day"; battery_days=1; bluetooth=true; finish="amber")
  text: The Brightwell Day runs for 1 day on a charge. It also has Bluetooth and an amber finish.
- act: result_count(total=7; bluetooth=true)
  text: I found 7 hearing aids with Bluetooth.
- act: result_count(total=1; telecoil=true; pair_price="£750")
  text: I found 1 hearing aid with a telecoil at £750 a pair.
- act: result_count(total=4; bluetooth=false; pair_price="£500")
  text: I found 4 hearing aids without Bluetooth at £500 a pair.
- act: nothing_found(pair_price="£200")
  text: I couldn't find a hearing aid at £200 a pair.
- act: nothing_found(fit="CIC"; telecoil=true)
  text: I couldn't find a hearing aid with a telecoil that is hidden in the ear canal.
- act: nothing_found(bluetooth=true; telecoil=false; pair_price="£450")
  text: I couldn't find a hearing aid with Bluetooth and without a telecoil at £450 a pair.
- act: nothing_found(fit="ITE")
  text: I couldn't find a hearing aid that sits inside the ear.
- act: request(fit)
  text: Do you have a preference for how the hearing aid is worn?
- act: request(pair_price)
  text: Roughly how much would you be comfortable spending?
- act: request(last_test)
  text: When did you last have your hearing tested?
