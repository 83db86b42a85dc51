# Model-written, as a bot's author would write them.
examples:
- act: nursery_info(nursery="Little Acorns"; area="Headingley")
  text: Little Acorns is a nursery in Headingley.
- act: nursery_info(nursery="Busy Bears"; places=3; daily_fee="£58")
  text: Busy Bears has 3 places available at the moment and charges £58 a day.
- act: nursery_info(nursery="Treetops"; rating="TOP"; garden=true)
  text: Treetops is rated outstanding, and it has a garden.
- act: nursery_info(nursery="Puddle Ducks"; meals=true; sibling_discount=true)
  text: Puddle Ducks offers hot meals and a sibling discount.
- act: nursery_info(nursery="Rainbow House"; meals=false)
  text: Rainbow House doesn't offer hot meals.
- act: nursery_info(nursery="First Steps"; area="Armley"; rating="LOW"; places=1)
  text: First Steps in Armley is rated as needing improvement. It has 1 place available at the moment.
- act: nursery_info(nursery="Ladybirds"; garden=false; sibling_discount=false)
  text: Ladybirds doesn't have a garden or a sibling discount.
- act: nursery_info(nursery="Willow Cottage"; rating="MID"; daily_fee="£64"; meals=true; garden=false)
  text: Willow Cottage is rated good and charges £64 a day. It offers hot meals, but there's no garden.
- act: nursery_info(nursery="Sunflowers"; area="Roundhay"; rating="TOP"; places=2; garden=true; sibling_discount=true)
  text: Sunflowers in Roundhay is rated outstanding and has 2 places available at the moment. It has a garden and also offers a sibling discount.
- act: nursery_info(nursery="Tiny Explorers"; daily_fee="£52"; meals=false; sibling_discount=false)
  text: Tiny Explorers charges £52 a day. It doesn't offer hot meals or a sibling discount.
- act: nursery_info(nursery="Hopscotch"; rating="MID"; places=1)
  text: Hopscotch, which is rated good, has 1 place available at the moment.
- act: nursery_info(nursery="Jumping Beans"; rating="LOW")
  text: You should know that Jumping Beans is rated as needing improvement.
- act: visit_arranged(nursery="Treetops"; visit_day="Tuesday")
  text: Lovely, I've arranged your visit to Treetops on Tuesday.
- act: visit_arranged(nursery="Ladybirds"; visit_time="2pm"; staff_member="Priya")
  text: Lovely, I've arranged your visit to Ladybirds at 2pm with Priya.
- act: visit_arranged(nursery="Sunflowers"; visit_day="4 March"; visit_time="10am"; staff_member="Mr Hale")
  text: I've arranged your visit to Sunflowers on 4 March at 10am with Mr Hale.
- act: request(area)
  text: Whereabouts are you looking for childcare?
- act: request(child_age)
  text: How old is your little one?
- act: request(visit_day)
  text: Which day would suit you for a look around?
- act: request(meals)
  text: Would you like your child to have hot meals there?
- act: request(daily_fee)
  text: Roughly how much are you hoping to spend a day?
