# Model-written, as a bot's author would write them.
examples:
- act: assign_exercise(exercise="glute bridge"; position="supine"; reps=12)
  text: Next up is the glute bridge. Do it lying on your back, and aim for 12 reps.
- act: assign_exercise(exercise="heel raise"; target="calves")
  text: Next up is the heel raise, which works your calves.
- act: assign_exercise(exercise="wall slide"; sets=3; reps=10)
  text: Let's do the wall slide! Aim for 3 sets of 10 reps.
- act: assign_exercise(exercise="clamshell"; band=true; target="hips")
  text: The clamshell works your hips. You'll need a resistance band.
- act: assign_exercise(exercise="chin tuck"; position="on_chair"; hold_secs=5; band=false)
  text: Let's do the chin tuck! Do it sitting down and hold for 5 seconds. You won't need a resistance band.
- act: assign_exercise(exercise="knee extension"; sets=1; mat=false)
  text: Next up is the knee extension. Aim for 1 set. You won't need a mat.
- act: assign_exercise(exercise="dead bug"; target="deep abdominals"; position="supine"; mat=true; sets=2)
  text: The dead bug works your deep abdominals. You'll need a mat. Do it lying on your back, and aim for 2 sets.
- act: assign_exercise(exercise="pendulum swing"; position="upright"; band=false; mat=false)
  text: Do the pendulum swing standing up. You won't need a resistance band or a mat.
- act: assign_exercise(exercise="leg press-out"; band=true; mat=true; reps=8; hold_secs=3)
  text: For the leg press-out, you'll need a resistance band and a mat. Aim for 8 reps, and hold for 3 seconds.
- act: assign_exercise(exercise="doorway stretch"; target="chest muscles"; position="upright"; reps=1; hold_secs=30)
  text: Next up is the doorway stretch, which works your chest muscles. Do it standing up. Aim for 1 rep and hold for 30 seconds.
- act: assign_exercise(exercise="towel row"; position="on_chair"; sets=4; reps=6; band=true; mat=false)
  text: Let's do the towel row! You'll need a resistance band but not a mat. Do it sitting down, and aim for 4 sets of 6 reps.
- act: confirm_log(exercise="mini squat"; sets=2; reps=15)
  text: So you did 2 sets of 15 reps of the mini squat, is that right?
- act: confirm_log(exercise="side step"; band=true)
  text: So you did the side step with a resistance band, is that right?
- act: confirm_log(exercise="ankle circle"; sets=1; band=false)
  text: So you did 1 set of the ankle circle without a resistance band, is that right?
- act: progress(streak_days=9)
  text: You've exercised for 9 days so far.
- act: progress(streak_days=1; review_on="Thursday")
  text: You've exercised for 1 day so far, and your next check-in is on Thursday.
- act: progress(pain_trend="improving"; streak_days=14)
  text: You've exercised for 14 days so far, and your pain is easing off.
- act: progress(pain_trend="worsening"; review_on="3 June")
  text: Your pain is getting worse. Your next check-in is on 3 June.
- act: progress(pain_trend="flat_line")
  text: Your pain is about the same.
- act: progress(pain_trend="improving"; review_on="Monday"; streak_days=21)
  text: Your pain is easing off, and you've exercised for 21 days so far. Your next check-in is on Monday.
- act: ask_for(target)
  text: Okay, which part of you is grumbling today?
- act: ask_for(pain_score)
  text: How sore did that feel, from zero to ten?
- act: ask_for(band)
  text: Have you got a resistance band handy?
