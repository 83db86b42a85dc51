# Model-written, as a bot's author would write them.
examples:
- act: present_course(club="Royal Ashdene"; terrain="coastal"; town="Troon")
  text: Royal Ashdene is a links course near Troon.
- act: present_course(club="Oakmere Hall"; terrain="park"; holes=18; green_fee="£65")
  text: Oakmere Hall is a parkland course of 18 holes. The green fee is £65.
- act: present_course(club="Gorse Hill"; terrain="heath"; driving_range=true)
  text: Gorse Hill is a heathland course with a driving range.
- act: present_course(club="Fenwick Manor"; buggies=true)
  text: Fenwick Manor offers buggy hire.
- act: present_course(club="Whitesands"; buggies=false; holes=9)
  text: Whitesands has 9 holes and does not offer buggy hire.
- act: present_course(club="Castle Vale"; green_fee="£40")
  text: The green fee at Castle Vale is £40.
- act: present_course(club="Larchwood"; town="Harrogate"; driving_range=false)
  text: Situated near Harrogate, Larchwood has no driving range.
- act: present_course(club="Kingsmoor"; terrain="heath"; town="Woking"; buggies=true; driving_range=true; green_fee="£110")
  text: Kingsmoor is a heathland course near Woking. It has a driving range and offers buggy hire. The green fee is £110.
- act: present_course(club="Saltmarsh"; holes=18; driving_range=false; buggies=false)
  text: Saltmarsh has 18 holes but no driving range. It does not offer buggy hire.
- act: tee_time_check(club="Kingsmoor"; players=4; time="9:20 am")
  text: Shall I reserve a round at Kingsmoor for 4 players at 9:20 am?
- act: tee_time_check(club="Larchwood"; players=1; buggies=true)
  text: Shall I reserve a round at Larchwood for 1 player with buggy hire?
- act: tee_time_check(club="Gorse Hill"; time="2:30 pm"; buggies=false; green_fee="£55")
  text: Shall I reserve a round at Gorse Hill at 2:30 pm without buggy hire, for a green fee of £55?
- act: tee_time_check(club="Castle Vale"; green_fee="£40")
  text: Shall I reserve a round at Castle Vale for a green fee of £40?
- act: results(total=5; town="Troon"; terrain="coastal")
  text: Our directory lists 5 links courses near Troon.
- act: results(total=1; holes=36; town="Woking")
  text: Our directory lists 1 course of 36 holes near Woking.
- act: results(total=7; terrain="park"; holes=18)
  text: Our directory lists 7 parkland courses of 18 holes.
- act: request(town)
  text: In which area would you like to play?
- act: request(players)
  text: How many players will be in your party?
- act: request(time)
  text: At what time do you wish to tee off?
- act: request(buggies)
  text: Will you require a buggy?
