# Model-written, as a bot's author would write them.
examples:
- act: match_instructor(instructor="Gary Poole"; hourly_rate="£36")
  text: Gary Poole charges £36 an hour.
- act: match_instructor(instructor="Nadia Khan"; transmission="auto"; town="Luton")
  text: Good news! Nadia Khan teaches in an automatic and covers Luton.
- act: match_instructor(instructor="Tom Reilly"; years_teaching=1; hourly_rate="£29")
  text: Tom Reilly has 1 year of experience and charges £29 an hour.
- act: match_instructor(instructor="Bev Archer"; years_teaching=22; pass_rate="81%")
  text: With 22 years of experience, Bev Archer has a pass rate of 81%.
- act: match_instructor(instructor="Sam Okafor"; home_pickup=true; weekends=true)
  text: Sam Okafor picks you up from home and works weekends too.
- act: match_instructor(instructor="Lena Marsh"; transmission="stick"; weekends=false)
  text: Lena Marsh teaches in a manual but doesn't work weekends.
- act: match_instructor(instructor="Raj Mehta"; home_pickup=false; town="Slough")
  text: Raj Mehta covers Slough but doesn't pick you up from home.
- act: match_instructor(instructor="Chloe Dunn"; transmission="stick"; pass_rate="74%"; home_pickup=true; hourly_rate="£38")
  text: Chloe Dunn teaches in a manual, picks you up from home and charges £38 an hour. This instructor has a pass rate of 74%.
- act: match_instructor(instructor="Ian Webb"; weekends=true; years_teaching=8; town="Derby"; transmission="auto"; home_pickup=false)
  text: Ian Webb has 8 years of experience and teaches in an automatic. This instructor covers Derby and works weekends, but doesn't pick you up from home.
- act: match_instructor(instructor="Mo Farouk"; pass_rate="69%"; weekends=false)
  text: Mo Farouk has a pass rate of 69%. Heads up, this instructor doesn't work weekends.
- act: lesson_booked(day="Tuesday"; start_time="4 pm")
  text: You're all set! I've booked your lesson for Tuesday at 4 pm.
- act: lesson_booked(day="Thursday"; hours=2; meeting_point="Mill Lane")
  text: You're all set! I've booked your lesson for Thursday. It lasts 2 hours and starts from Mill Lane.
- act: lesson_booked(day="Friday"; start_time="9:30 am"; hours=1)
  text: You're all set! I've booked your lesson for Friday at 9:30 am, and it lasts 1 hour.
- act: lesson_booked(day="Monday"; meeting_point="Park Road")
  text: You're all set! I've booked your lesson for Monday. It starts from Park Road.
- act: learner_progress(lessons_taken=12; theory_passed=true)
  text: So far you've taken 12 lessons and you've passed your theory test.
- act: learner_progress(lessons_taken=1; theory_passed=false)
  text: So far you've taken 1 lesson, and you haven't passed your theory test yet.
- act: learner_progress(credit="£72")
  text: You've got £72 of credit left.
- act: learner_progress(theory_passed=true; credit="£110")
  text: You've passed your theory test, and you've got £110 of credit left.
- act: learner_progress(lessons_taken=5; credit="£40"; theory_passed=false)
  text: So far you've taken 5 lessons, but you haven't passed your theory test yet. You've got £40 of credit left.
- act: request(town)
  text: Whereabouts are you based?
- act: request(transmission)
  text: Do you fancy learning in a manual or an automatic?
- act: request(day)
  text: Which day's good for you?
