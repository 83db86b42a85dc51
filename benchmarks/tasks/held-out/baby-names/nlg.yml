# Model-written, as a bot's author would write them.
examples:
- act: suggest(name="Niamh"; origin="Irish"; meaning="bright")
  text: Niamh is an Irish name that means "bright".
- act: suggest(name="Carys"; origin="Welsh")
  text: How about Carys? It's a Welsh name.
- act: suggest(name="Theodore"; nickname="Teddy"; trend="top_ten")
  text: Theodore is hugely popular just now, and you could shorten it to Teddy.
- act: suggest(name="Rowan"; unisex=true; syllables=2)
  text: Rowan has 2 syllables and works for any gender.
- act: suggest(name="Wren"; syllables=1; trend="rising")
  text: I love Wren! It has just 1 syllable and it's catching on fast.
- act: suggest(name="Isolde"; trend="rare"; unisex=false)
  text: Isolde is pretty unusual these days. It isn't used for both boys and girls.
- act: suggest(name="Felix"; meaning="lucky")
  text: Felix means "lucky".
- act: suggest(name="Raffaella"; origin="Italian"; syllables=4; nickname="Raffi")
  text: Raffaella is an Italian name with 4 syllables. You could shorten it to Raffi.
- act: suggest(name="Noor"; origin="Arabic"; meaning="light"; unisex=true; trend="rising")
  text: How about Noor? It's an Arabic name that means "light". It works for any gender and is catching on fast.
- act: suggest(name="Sophia"; origin="Greek"; meaning="wisdom"; trend="top_ten"; unisex=false; nickname="Fia")
  text: Sophia is a Greek name that means "wisdom". It's hugely popular just now but isn't used for both boys and girls. You could shorten it to Fia.
- act: suggest(name="Peregrine"; trend="rare"; nickname="Perry"; meaning="traveller")
  text: Peregrine means "traveller" and is pretty unusual these days. You could shorten it to Perry.
- act: shortlist(total=12; origin="Welsh")
  text: I've picked out 12 Welsh names for you.
- act: shortlist(total=1; meaning="river"; initial="T")
  text: I've picked out 1 name for you that starts with T and means "river".
- act: shortlist(total=7; syllables=3; initial="M")
  text: I've picked out 7 names for you that have 3 syllables and start with M.
- act: shortlist(total=4; origin="Hebrew"; meaning="gift")
  text: I've picked out 4 Hebrew names for you that mean "gift".
- act: shortlist(total=1; syllables=1; origin="Greek")
  text: I've picked out 1 Greek name for you that has 1 syllable.
- act: stumped(origin="Irish"; initial="X")
  text: Hmm, I can't think of an Irish name that starts with X.
- act: stumped(syllables=6)
  text: Hmm, I can't think of a name with 6 syllables.
- act: stumped(origin="Finnish"; syllables=1; initial="B")
  text: Hmm, I can't think of a Finnish name with 1 syllable that starts with B.
- act: request(origin)
  text: Is there a language or a country you'd love the name to come from?
- act: request(initial)
  text: Got a favourite first letter?
- act: request(syllables)
  text: Are you thinking short and sweet, or something longer?
