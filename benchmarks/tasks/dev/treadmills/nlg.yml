# Model-written, as a bot's author would write them.
examples:
- act: product_info(name="Stridewell T3"; folds=true; price="$599")
  text: The Stridewell T3 folds up and goes for $599.
- act: product_info(name="Ironpath Pro"; top_speed=14; auto_incline=true)
  text: The Ironpath Pro tops out at 14 mph, and you get power incline.
- act: product_info(name="Loft Walker"; auto_incline=false; touchscreen=false)
  text: You don't get power incline or a touchscreen on the Loft Walker.
- act: product_info(name="Summit Runner"; hr_monitor=true; touchscreen=true)
  text: You get a heart rate monitor and a touchscreen on the Summit Runner.
- act: product_info(name="Ironpath Club"; folds=false)
  text: Heads up, the Ironpath Club doesn't fold up.
- act: product_info(name="Dash Home"; price="$429"; top_speed=8; hr_monitor=false)
  text: The Dash Home goes for $429 and tops out at 8 mph. It doesn't have a heart rate monitor.
- act: product_info(name="Stridewell T7"; touchscreen=true; auto_incline=true; folds=false)
  text: The Stridewell T7 has a touchscreen and power incline, but it doesn't fold up.
- act: product_info(name="Tempo Flex"; folds=true; hr_monitor=true; top_speed=12; touchscreen=false; price="$899")
  text: The Tempo Flex folds up, has a heart rate monitor, and tops out at 12 mph. It goes for $899, but you don't get a touchscreen.
- act: product_info(name="Trailhead"; price="$1,799")
  text: The Trailhead goes for $1,799.
- act: product_info(name="Loft Jogger"; folds=true; auto_incline=false; hr_monitor=false)
  text: The Loft Jogger folds up, but it doesn't have power incline or a heart rate monitor.
- act: product_info(name="Tempo Max"; top_speed=13)
  text: The Tempo Max tops out at 13 mph.
- act: search_empty(touchscreen=true; budget="$400")
  text: Bummer, I couldn't find a treadmill with a touchscreen for under $400.
- act: search_empty(folds=true; auto_incline=true)
  text: Bummer, I couldn't find a treadmill that folds up and has power incline.
- act: search_empty(touchscreen=false; budget="$300")
  text: Bummer, I couldn't find a treadmill without a touchscreen for under $300.
- act: search_hits(hits=6; folds=true; budget="$1,000")
  text: I found 6 treadmills that fold up for under $1,000.
- act: search_hits(hits=1; hr_monitor=true; touchscreen=true)
  text: I found 1 treadmill with a heart rate monitor and a touchscreen.
- act: search_hits(hits=4; hr_monitor=false)
  text: I found 4 treadmills without a heart rate monitor.
- act: verify_search(folds=true; budget="$700")
  text: So you're after a treadmill that folds up for under $700, right?
- act: verify_search(auto_incline=true)
  text: So you're after a treadmill with power incline, right?
- act: verify_search(auto_incline=false; budget="$500")
  text: So you're after a treadmill without power incline for under $500, right?
- act: request(budget)
  text: How much are you looking to spend?
- act: request(folds)
  text: Tight on space? I can stick to ones that fold up.
