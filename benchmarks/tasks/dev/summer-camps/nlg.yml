# Model-written, as a bot's author would write them.
examples:
- act: describe_camp(camp="Camp Otter Creek"; theme="theme_outdoor")
  text: Your child will love Camp Otter Creek! It focuses on outdoor adventure.
- act: describe_camp(camp="Bright Pines"; weeks=2; fee="$780")
  text: Bright Pines runs for 2 weeks and costs $780 per child.
- act: describe_camp(camp="Camp Juniper"; min_age=8; overnight=true)
  text: Camp Juniper is an overnight camp for kids aged 8 and up.
- act: describe_camp(camp="Little Larks"; overnight=false; town="Maplewood")
  text: Little Larks is a day camp in Maplewood.
- act: describe_camp(camp="Starling Hill"; theme="theme_stage"; weeks=1; meals=true)
  text: Starling Hill focuses on music and drama and runs for 1 week. All meals are included.
- act: describe_camp(camp="Camp Redfern"; fee="$310"; meals=false)
  text: Camp Redfern costs $310 per child, but meals aren't included.
- act: describe_camp(camp="Bolt Academy"; theme="theme_stem"; min_age=11; town="Fairhaven")
  text: Bolt Academy, in Fairhaven, focuses on science and robotics. It welcomes kids aged 11 and up.
- act: describe_camp(camp="Camp Silver Loon"; overnight=true; town="Lake Alden"; weeks=3; fee="$1,450"; meals=true)
  text: Camp Silver Loon is an overnight camp in Lake Alden. It runs for 3 weeks and costs $1,450 per child, and all meals are included.
- act: describe_camp(camp="Sunny Acres"; overnight=false; min_age=6; meals=false)
  text: Sunny Acres is a day camp for kids aged 6 and up. Meals aren't included.
- act: describe_camp(camp="Trailhead Club"; theme="theme_outdoor"; weeks=1; min_age=10)
  text: Trailhead Club welcomes kids aged 10 and up, focuses on outdoor adventure and runs for 1 week.
- act: describe_camp(camp="Encore Barn"; town="Millbrook"; theme="theme_stage")
  text: You'll find Encore Barn in Millbrook, and it focuses on music and drama.
- act: describe_camp(camp="Gizmo Grove"; theme="theme_stem"; fee="$525")
  text: Gizmo Grove focuses on science and robotics and costs $525 per child.
- act: enrolled(child="Maya"; camp="Camp Juniper"; start="July 7")
  text: Wonderful, Maya is signed up for Camp Juniper, starting on July 7!
- act: enrolled(child="Theo"; camp="Bright Pines"; weeks=2)
  text: Wonderful, Theo is signed up for 2 weeks at Bright Pines!
- act: enrolled(child="Priya"; weeks=1; start="August 4")
  text: Wonderful, Priya is signed up for 1 week, starting on August 4!
- act: fully_booked(town="Maplewood")
  text: Oh dear, every camp in Maplewood is full.
- act: fully_booked(start="June 23"; town="Fairhaven")
  text: Oh dear, every camp in Fairhaven starting on June 23 is full.
- act: request(child)
  text: And what's your camper's name?
- act: request(start)
  text: When would you like camp to begin?
- act: request(theme)
  text: What does your child love doing most?
