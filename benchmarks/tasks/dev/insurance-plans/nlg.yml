# Model-written, as a bot's author would write them.
examples:
- act: quote(plan="SafeStart"; premium="£18")
  text: With SafeStart, you pay £18 a month.
- act: quote(plan="FamilyFirst"; people=4)
  text: FamilyFirst covers 4 people.
- act: quote(plan="SoloCare"; tier="basic"; people=1)
  text: SoloCare is a basic policy that covers 1 person.
- act: quote(plan="Vital Plus"; tier="extended"; dental=true)
  text: Vital Plus is an extended policy. It includes dental care.
- act: quote(plan="EasyCover"; dental=false)
  text: Please note that EasyCover excludes dental care.
- act: quote(plan="Harbour"; excess="£100"; premium="£25")
  text: Harbour has an excess of £100, and you pay £25 a month.
- act: quote(plan="Voyager"; people=2; abroad=true)
  text: Voyager covers 2 people and is valid abroad.
- act: quote(plan="HomeGuard"; excess="£50"; abroad=false)
  text: HomeGuard has an excess of £50. Please note that it is not valid abroad.
- act: quote(plan="Summit"; premium="£64"; excess="£150"; dental=true; abroad=true)
  text: Summit includes dental care and is valid abroad. You pay £64 a month, and the excess is £150.
- act: quote(plan="Lite"; tier="standard"; dental=false; abroad=false)
  text: Lite is a standard policy. Please note that it excludes dental care and is not valid abroad.
- act: quote(plan="Evergreen"; tier="executive"; people=5; premium="£90"; excess="£200")
  text: Evergreen is an executive policy that covers 5 people. You pay £90 a month, and the excess is £200.
- act: no_match(premium="£5")
  text: Unfortunately, we have no plan for £5 a month.
- act: no_match(people=9; abroad=true)
  text: Unfortunately, we have no plan that covers 9 people and is valid abroad.
- act: no_match(premium="£8"; dental=true)
  text: Unfortunately, we have no plan for £8 a month that includes dental care.
- act: count(count=3; people=2)
  text: You can choose from 3 plans that cover 2 people.
- act: count(count=1; premium="£30"; dental=true)
  text: We offer 1 plan for £30 a month that includes dental care.
- act: request(people)
  text: How many people need cover?
- act: request(premium)
  text: What is your monthly budget?
- act: request(dental)
  text: Do you need dental cover?
- act: request(abroad)
  text: Will you be travelling abroad?
