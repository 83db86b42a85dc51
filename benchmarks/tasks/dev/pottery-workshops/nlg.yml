# Model-written, as a bot's author would write them.
examples:
- act: suggest_class(title="First Pots"; technique="throwing")
  text: In First Pots, you'll learn wheel work.
- act: suggest_class(title="Pinch and Coil"; technique="handbuilding"; tutor="Maya Rees")
  text: Pinch and Coil is taught by Maya Rees, and you'll learn hand-building.
- act: suggest_class(title="Smoke and Fire"; technique="raku_firing"; sessions=1; fee="£70")
  text: Smoke and Fire covers raku in 1 session and costs £70.
- act: suggest_class(title="Teapot Club"; sessions=5; studio="Kiln Yard")
  text: Teapot Club runs for 5 sessions at Kiln Yard.
- act: suggest_class(title="Sunday Clay"; glazing=true; aprons=true)
  text: Sunday Clay includes glazing, and we provide aprons.
- act: suggest_class(title="Tiny Vases"; glazing=false; fee="£28")
  text: Tiny Vases costs £28 but doesn't include glazing.
- act: suggest_class(title="Big Platters"; aprons=false; studio="Mill Lane Pottery")
  text: Big Platters is held at Mill Lane Pottery. We don't provide aprons.
- act: suggest_class(title="Spin Night"; tutor="Tom Adler"; technique="throwing"; sessions=4; glazing=true; fee="£120")
  text: Spin Night is taught by Tom Adler and covers wheel work in 4 sessions. It costs £120 and includes glazing.
- act: suggest_class(title="Garden Planters"; sessions=1; glazing=false; aprons=true)
  text: Garden Planters runs for 1 session and doesn't include glazing. We provide aprons.
- act: suggest_class(title="Tile Time"; tutor="Ines Duarte"; aprons=false)
  text: Ines Duarte teaches Tile Time. We don't provide aprons.
- act: suggest_class(title="Slab Lab"; fee="£45")
  text: A place on Slab Lab costs £45.
- act: seat_booked(title="First Pots"; studio="Kiln Yard")
  text: Lovely, you're booked on First Pots at Kiln Yard.
- act: seat_booked(title="Slab Lab"; tutor="Maya Rees"; fee="£45")
  text: Lovely, you're booked on Slab Lab with Maya Rees. It costs £45.
- act: nothing_on(technique="raku_firing")
  text: I'm so sorry, I can't find any raku classes.
- act: nothing_on(technique="handbuilding"; studio="Mill Lane Pottery")
  text: I'm so sorry, I can't find any hand-building classes at Mill Lane Pottery.
- act: nothing_on(studio="Harbour Ceramics")
  text: I'm so sorry, I can't find any classes at Harbour Ceramics.
- act: request(technique)
  text: What would you love to try making?
- act: request(studio)
  text: Which studio is easiest for you to get to?
- act: request(sessions)
  text: How many sessions would suit you?
- act: request(tutor)
  text: Do you have a favourite tutor?
