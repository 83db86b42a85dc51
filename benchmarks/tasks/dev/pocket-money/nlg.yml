# Model-written, as a bot's author would write them.
examples:
- act: kid_summary(child="Maya"; balance="£14.20")
  text: Maya has got £14.20 to spend right now.
- act: kid_summary(child="Oscar"; allowance="£5"; payday="Saturday")
  text: Oscar gets £5 a week, and payday is Saturday.
- act: kid_summary(child="Isla"; goal="skateboard"; balance="£31")
  text: Ooh, Isla is saving up for a skateboard and has got £31 to spend!
- act: kid_summary(child="Theo"; chores_left=3)
  text: Theo still has 3 chores to tick off.
- act: kid_summary(child="Zara"; chores_left=1; payday="Friday")
  text: Zara still has 1 chore to tick off, and payday is Friday.
- act: kid_summary(child="Finn"; online_shopping=true; cash_machines=false)
  text: Finn can shop online but can't use cash machines.
- act: kid_summary(child="Ruby"; allowance="£3.50"; online_shopping=false; cash_machines=false)
  text: Ruby gets £3.50 a week but can't shop online or use cash machines.
- act: kid_summary(child="Arjun"; balance="£62.75"; cash_machines=true; online_shopping=true)
  text: Arjun has got £62.75 to spend and can shop online and use cash machines.
- act: kid_summary(child="Nell"; goal="easel"; allowance="£4"; chores_left=2)
  text: Nell is saving up for an easel, gets £4 a week and still has 2 chores to tick off.
- act: kid_summary(child="Kofi"; balance="£9"; allowance="£6"; payday="Sunday"; goal="telescope"; cash_machines=true)
  text: Kofi gets £6 a week, has got £9 to spend, can use cash machines and is saving up for a telescope. Oh, and payday is Sunday!
- act: kid_summary(child="Lottie"; online_shopping=false)
  text: Just so you know, Lottie can't shop online.
- act: kid_summary(child="Sam"; payday="Monday")
  text: Payday for Sam is Monday.
- act: top_up_done(child="Maya"; amount="£10")
  text: All done! I've sent Maya £10.
- act: top_up_done(child="Theo"; amount="£20"; occasion="bday"; pot="SAVE")
  text: All done! I've sent Theo £20 as a birthday treat, straight into the savings jar.
- act: top_up_done(child="Zara"; amount="£2"; occasion="reward"; balance="£18.40")
  text: All done! I've sent Zara £2 for a job well done, so that's £18.40 to spend right now.
- act: top_up_done(child="Finn"; amount="£3"; pot="GIVE")
  text: All done! I've sent Finn £3, straight into the charity jar.
- act: card_declined(child="Oscar"; shop="Pixel Palace")
  text: Uh-oh, Oscar had a payment declined at Pixel Palace.
- act: card_declined(child="Ruby"; amount="£12.99"; why="over_limit")
  text: Uh-oh, Ruby had a payment of £12.99 declined because it went over the daily limit.
- act: card_declined(child="Arjun"; amount="£7.50"; shop="Greggs"; why="bad_pin")
  text: Uh-oh, Arjun had a payment of £7.50 declined at Greggs because the PIN was wrong.
- act: request(child)
  text: Which of the kids are we talking about?
- act: request(amount)
  text: How much shall I send over?
- act: request(payday)
  text: What day do you want payday to be?
