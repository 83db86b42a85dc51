# Model-written, as a bot's author would write them.
examples:
- act: suggest(tutor="Priya Nair"; subject="chemistry")
  text: Priya Nair teaches chemistry.
- act: suggest(tutor="Tom Ashby"; manner="patient"; subject="algebra")
  text: Tom Ashby is a patient tutor for algebra.
- act: suggest(tutor="Elena Rossi"; manner="energetic"; area="Didsbury")
  text: Elena Rossi is an energetic tutor in Didsbury.
- act: suggest(tutor="Marcus Bell"; years=1; fee="£22")
  text: Marcus Bell has 1 year of experience and charges £22 an hour.
- act: suggest(tutor="Hana Sato"; years=9; trial=true)
  text: Hana Sato has 9 years of experience. The first lesson is free.
- act: suggest(tutor="Owen Price"; subject="physics"; stage="ks2")
  text: Owen Price teaches physics at primary level.
- act: suggest(tutor="Grace Obi"; manner="encouraging"; years=12; fee="£45")
  text: Grace Obi is an encouraging tutor with 12 years of experience and charges £45 an hour.
- act: suggest(tutor="Daniel Frost"; area="Sale"; trial=false)
  text: Daniel Frost is based in Sale. The first lesson is not free.
- act: suggest(tutor="Amira Khan"; subject="economics"; stage="undergrad"; area="Chorlton"; fee="£50"; trial=true)
  text: Amira Khan teaches economics at university level, is based in Chorlton and charges £50 an hour. The first lesson is free.
- act: suggest(tutor="Ben Carter"; manner="calm"; stage="ks4"; trial=false)
  text: Ben Carter is a calm tutor at GCSE level. The first lesson is not free.
- act: suggest(tutor="Lucy Hart"; stage="ks4"; fee="£30")
  text: Lucy Hart teaches at GCSE level and charges £30 an hour.
- act: suggest(tutor="Ivan Petrov"; manner="thorough"; years=6; area="Salford")
  text: Ivan Petrov is a thorough tutor in Salford with 6 years of experience.
- act: suggest(tutor="Nora Quinn"; stage="ks2"; area="Stockport"; years=4)
  text: Nora Quinn has 4 years of experience and teaches at primary level in Stockport.
- act: nobody(subject="Latin")
  text: I couldn't find a tutor for Latin, I'm sorry to say.
- act: nobody(subject="geology"; area="Bolton")
  text: I couldn't find a tutor for geology in Bolton, I'm sorry to say.
- act: check(subject="biology"; stage="ks4")
  text: So you'd like a tutor for biology at GCSE level?
- act: check(area="Sale")
  text: So you'd like a tutor in Sale?
- act: check(manner="strict"; subject="French")
  text: So you'd like a strict tutor for French?
- act: request(subject)
  text: Which subject would you like help with?
- act: request(stage)
  text: What level is the student working at?
- act: request(area)
  text: Whereabouts do you live?
