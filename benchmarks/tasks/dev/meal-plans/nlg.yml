# Model-written, as a bot's author would write them.
examples:
- act: pitch(plan="Green Week"; diet="plant_only")
  text: Green Week is a plan for vegans.
- act: pitch(plan="Ocean Table"; diet="fish_ok"; dinners=5)
  text: Ocean Table is a plan for pescatarians with 5 dinners a week.
- act: pitch(plan="Sunday Treat"; dinners=1; cost="$14")
  text: Sunday Treat gives you 1 dinner a week for $14 a box.
- act: pitch(plan="Quick Fix"; vibe="easy"; prep="15 minutes")
  text: Quick Fix is an easy plan. Each recipe takes about 15 minutes.
- act: pitch(plan="Farmhouse"; vibe="hearty"; dessert=true)
  text: Farmhouse is a hearty plan with dessert.
- act: pitch(plan="Lean Start"; vibe="light"; dessert=false; cost="$48")
  text: Lean Start is a light plan without dessert. It costs $48 a box.
- act: pitch(plan="Family Feast"; dinners=4; free_shipping=true)
  text: Family Feast gives you 4 dinners a week, and shipping is on us.
- act: pitch(plan="Spice Trail"; cost="$62"; free_shipping=false)
  text: Spice Trail costs $62 a box, but shipping is extra.
- act: pitch(plan="Roots"; diet="plant_only"; dessert=true; prep="30 minutes"; free_shipping=true)
  text: Roots is a plan for vegans with dessert. Each recipe takes about 30 minutes, and shipping is on us.
- act: pitch(plan="Harbor Box"; vibe="affordable"; diet="fish_ok"; dinners=3; cost="$35"; free_shipping=false)
  text: Harbor Box is an affordable plan for pescatarians. It gives you 3 dinners a week for $35 a box, but shipping is extra.
- act: pitch(plan="Weeknight Hero"; dessert=false; prep="20 minutes")
  text: Weeknight Hero comes without dessert. Each recipe takes about 20 minutes.
- act: no_plans(dinners=9)
  text: Shoot, I don't see any plans with 9 dinners a week.
- act: no_plans(diet="plant_only"; cuisine="Cajun")
  text: Shoot, I don't see any plans for vegans with Cajun recipes.
- act: no_plans(cuisine="dontcare"; cost="$8")
  text: Shoot, I don't see any plans with any style of cooking for $8 a box.
- act: plan_count(found=3; cuisine="Thai")
  text: There are 3 plans with Thai recipes.
- act: plan_count(found=1; diet="fish_ok")
  text: There is 1 plan for pescatarians.
- act: plan_count(found=7; dinners=2; cuisine="dontcare")
  text: There are 7 plans with 2 dinners a week and any style of cooking.
- act: request(diet)
  text: Is there anything you don't eat?
- act: request(dinners)
  text: How many nights a week do you feel like cooking?
- act: request(cuisine)
  text: What kind of food are you craving?
