# Model-written, as a bot's author would write them.
examples:
- act: can_do(piano="Yamaha U1"; day="Tuesday")
  text: I can tune your Yamaha U1 on Tuesday.
- act: can_do(piano="Bechstein"; town="Ludlow"; start="10:30")
  text: I can tune your Bechstein in Ludlow at 10:30.
- act: can_do(piano="Kawai"; pitch="A440"; fee="£70")
  text: I can tune your Kawai to concert pitch for £70.
- act: can_do(piano="Broadwood"; pitch="A415"; day=dontcare)
  text: I can tune your Broadwood to baroque pitch on any weekday.
- act: can_do(piano="Steinway"; fee="£95"; humidity_check=true)
  text: For £95 I can tune your Steinway, with a humidity check.
- act: can_do(piano="Knight"; day="Friday"; start=dontcare; humidity_check=false)
  text: I can tune your Knight on Friday at any time of day, without a humidity check.
- act: can_do(piano="Petrof"; town="Knighton"; day="6 May"; start="2:15"; fee="£75"; humidity_check=true)
  text: I can tune your Petrof in Knighton on 6 May at 2:15 for £75, with a humidity check.
- act: can_do(piano="Chappell"; town=dontcare; fee="£60"; humidity_check=false)
  text: For £60 I can tune your Chappell anywhere on my patch, without a humidity check.
- act: pencil_in(day="Thursday"; start="9:00")
  text: Shall I put you down for a tuning on Thursday at 9:00?
- act: pencil_in(town="Leominster"; fee="£65"; pitch="A440")
  text: Shall I put you down for a tuning to concert pitch in Leominster for £65?
- act: pencil_in(day=dontcare; start="4:00")
  text: Shall I put you down for a tuning on any weekday at 4:00?
- act: pencil_in(pitch="A415"; day="12 June"; start=dontcare)
  text: Shall I put you down for a tuning to baroque pitch on 12 June at any time of day?
- act: diary_full(town="Tenbury"; day="Monday")
  text: Bad luck, I haven't got a single gap in Tenbury on Monday.
- act: diary_full(day=dontcare; start="5:30")
  text: Bad luck, I haven't got a single gap at 5:30 on any weekday.
- act: diary_full(town=dontcare; day="20 December")
  text: Bad luck, I haven't got a single gap anywhere on my patch on 20 December.
- act: gaps(gaps=3; town="Ludlow"; start=dontcare)
  text: I've got 3 gaps in Ludlow, at any time of day.
- act: gaps(gaps=1; day="Wednesday"; start="11:00")
  text: I've got 1 gap on Wednesday at 11:00.
- act: gaps(gaps=4; day="Friday")
  text: I've got 4 gaps on Friday.
- act: request(piano)
  text: What make of piano have you got?
- act: request(town)
  text: Where does the piano live?
- act: request(day)
  text: Which day will somebody be in?
