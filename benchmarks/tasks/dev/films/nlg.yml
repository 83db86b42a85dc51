# Model-written. Appositions that open and close with a comma.
examples:
- act: describe(title="Paper Moons"; year=2019; genre="comedy"; director="Ana Ruiz"; minutes=95)
  text: Paper Moons, a 2019 comedy directed by Ana Ruiz, runs 95 minutes.
- act: describe(title="Cold Harbour"; genre="thriller")
  text: Cold Harbour is a thriller.
- act: describe(title="The Long Field"; minutes=128)
  text: The Long Field runs 128 minutes.
- act: describe(title="Skyline Run"; genre="action film"; star="Idris Cole")
  text: Skyline Run, an action film, stars Idris Cole.
- act: describe(title="Vesper"; year=2004; director="Tom Haig")
  text: Vesper is a 2004 film directed by Tom Haig.
- act: describe(title="Salt"; director="Mina Park"; rating="7.8")
  text: Salt, directed by Mina Park, is rated 7.8.
- act: describe(title="Low Tide"; year=1997; genre="drama"; star="Ruth Adler"; minutes=112)
  text: Low Tide, a 1997 drama, stars Ruth Adler and runs 112 minutes.
- act: describe(title="Night Bus"; subtitles=true)
  text: Night Bus has subtitles.
- act: describe(title="Dust"; genre="western"; subtitles=false; rating="6.4")
  text: Dust, a western, is rated 6.4. It has no subtitles.
- act: describe(title="Second Act"; year=2021; minutes=88; subtitles=true)
  text: Second Act, a 2021 film, runs 88 minutes and has subtitles.
- act: describe(title="The Orchard"; genre="romance"; director="Paul Ames"; star="Lena Voss"; rating="8.1")
  text: The Orchard, a romance directed by Paul Ames, stars Lena Voss. It is rated 8.1.
- act: describe(title="Kite"; year=2015)
  text: Kite is a 2015 film.
- act: describe(title="Ember"; star="Omar Diaz"; minutes=101; rating="7.2")
  text: Ember stars Omar Diaz, runs 101 minutes and is rated 7.2.
- act: showing(title="Hollow"; time="20:15")
  text: Hollow is showing at 20:15.
- act: showing(title="Big Day"; genre="musical"; time="18:00")
  text: Big Day, a musical, is showing at 18:00.
- act: showing(title="North"; year=2010; director="Eva Lind"; time="21:30")
  text: North, a 2010 film directed by Eva Lind, is showing at 21:30.
- act: showing(title="Relay"; time="15:45"; minutes=99)
  text: Relay is showing at 15:45 and runs 99 minutes.
- act: request(genre)
  text: What kind of film are you in the mood for?
- act: request(title)
  text: Which film do you mean?
- act: request(time)
  text: When would you like to go?
