# Model-written, as a bot's author would write them.
examples:
- act: recommend(show="Deep Time"; topic="geology")
  text: I think you'd enjoy Deep Time, a podcast about geology.
- act: recommend(show="Night Shift"; host="Mara Quinn")
  text: Give Night Shift a listen. It's hosted by Mara Quinn.
- act: recommend(show="Loose Change"; episodes=86; schedule="P1W")
  text: Loose Change comes out every week and has 86 episodes so far.
- act: recommend(show="First Light"; schedule="P1D"; length_minutes=10)
  text: First Light comes out every day, and a typical listen takes 10 minutes.
- act: recommend(show="Marginalia"; ad_free=true)
  text: I think you'd enjoy Marginalia. It's ad-free.
- act: recommend(show="Offside"; topic="football"; ad_free=false)
  text: Offside is about football. It carries ads, mind you.
- act: recommend(show="Root Cause"; host="Tom Adeyemi"; episodes=1)
  text: Root Cause, hosted by Tom Adeyemi, has just 1 episode so far.
- act: recommend(show="The Long Table"; topic="food history"; host="Lena Berg"; schedule="P1M"; ad_free=true)
  text: Give The Long Table a listen. It's a podcast about food history, hosted by Lena Berg. It comes out once a month and is ad-free.
- act: recommend(show="Cold Trail"; episodes=32; length_minutes=40; ad_free=false)
  text: Cold Trail has 32 episodes so far, and a typical listen takes 40 minutes. It carries ads, mind you.
- act: recommend(show="Backstage"; length_minutes=25)
  text: I think you'd enjoy Backstage. A typical listen takes 25 minutes.
- act: results(total=7; topic="gardening")
  text: I found 7 podcasts about gardening.
- act: results(total=1; host="Mara Quinn"; ad_free=true)
  text: I found 1 podcast hosted by Mara Quinn, and it's ad-free.
- act: results(total=4; topic="chess"; ad_free=false)
  text: I found 4 podcasts about chess that carry ads.
- act: results(total=9; ad_free=true)
  text: I found 9 podcasts that are ad-free.
- act: no_results(topic="beekeeping"; schedule="P1D")
  text: Hmm, I couldn't find a podcast about beekeeping that comes out every day.
- act: no_results(host="Ian Frost")
  text: Hmm, I couldn't find a podcast hosted by Ian Frost.
- act: no_results(topic="opera"; host="Lena Berg"; schedule="P1W")
  text: Hmm, I couldn't find a podcast about opera, hosted by Lena Berg, that comes out every week.
- act: no_results(schedule="P1M")
  text: Hmm, I couldn't find a podcast that comes out once a month.
- act: request(topic)
  text: What are you curious about at the moment?
- act: request(length_minutes)
  text: How long do you usually listen for?
- act: request(ad_free)
  text: Do ads bother you?
