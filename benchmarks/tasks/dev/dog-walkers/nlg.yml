# Model-written, as a bot's author would write them.
examples:
- act: suggest(name="Priya"; area="Camden")
  text: Priya is based in Camden.
- act: suggest(name="Tom"; job="student"; rate="£10")
  text: Tom, a student, charges £10 per walk.
- act: suggest(name="Elena"; job="illustrator"; area="Hackney"; insured=true)
  text: Elena, an illustrator, is based in Hackney and is fully insured.
- act: suggest(name="Marcus"; dogs=1)
  text: Marcus walks 1 dog at a time.
- act: suggest(name="Aisha"; dogs=3; puppies=true)
  text: Aisha walks 3 dogs at a time and takes puppies.
- act: suggest(name="Ben"; rate="£12"; puppies=false)
  text: Ben charges £12 per walk but doesn't take puppies.
- act: suggest(name="Chloe"; job="nurse"; weekends=true)
  text: Chloe is a nurse and works weekends.
- act: suggest(name="Omar"; weekends=false; puppies=false)
  text: Omar doesn't take puppies and doesn't work weekends.
- act: suggest(name="Sam"; area="Brixton"; insured=false)
  text: Sam is based in Brixton but isn't insured.
- act: suggest(name="Nina"; rate="£16"; insured=true; weekends=true; puppies=true)
  text: Nina is fully insured, takes puppies and works weekends. They charge £16 per walk.
- act: suggest(name="Leo"; job="engineer"; area="Ealing"; dogs=4; weekends=false)
  text: Leo, an engineer, is based in Ealing and walks 4 dogs at a time. They don't work weekends.
- act: suggest(name="Ruth"; dogs=2; rate="£9"; insured=false)
  text: Ruth walks 2 dogs at a time and charges £9 per walk, but isn't insured.
- act: no_match(area="Barnet")
  text: Sorry, I can't find a walker in Barnet.
- act: no_match(area="Soho"; weekends=true)
  text: Sorry, I can't find a walker in Soho who works weekends.
- act: no_match(rate="£6"; insured=true)
  text: Sorry, I can't find a walker who is fully insured and charges £6 per walk.
- act: count(count=4; area="Camden"; insured=true)
  text: I know 4 walkers in Camden who are fully insured.
- act: count(count=1; rate="£8")
  text: I know 1 walker who charges £8 per walk.
- act: request(area)
  text: Whereabouts do you live?
- act: request(rate)
  text: How much are you happy to pay?
- act: request(puppies)
  text: Is your dog still a puppy?
