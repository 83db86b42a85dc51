# Model-written, as a bot's author would write them.
examples:
- act: kitchen_match(kitchen="Ladle Works"; area="Peckham"; shift_price="£70")
  text: Take a look at Ladle Works in Peckham. You'd pay £70 per shift.
- act: kitchen_match(kitchen="The Prep Room"; ovens=3; walk_in=true)
  text: At The Prep Room you get 3 ovens and a walk-in fridge.
- act: kitchen_match(kitchen="Batch House"; hob="GAS"; ovens=1)
  text: Batch House gives you gas burners and 1 oven to play with.
- act: kitchen_match(kitchen="Studio Mise"; hob="INDUCTION"; nut_free=true)
  text: You'd be cooking on induction hobs at Studio Mise, and it's completely nut-free.
- act: kitchen_match(kitchen="Arch Nine"; walk_in=false; shift_price="£45")
  text: Arch Nine is £45 per shift, though you don't get a walk-in fridge.
- act: kitchen_match(kitchen="Crumb Lab"; nut_free=false)
  text: Just so you know, Crumb Lab isn't nut-free.
- act: kitchen_match(kitchen="Stockpot Yard"; area="Hackney Wick"; sharing="EXCLUSIVE")
  text: Stockpot Yard is over in Hackney Wick, and you'd have the place to yourself.
- act: kitchen_match(kitchen="Open Pantry"; sharing="COMMUNAL"; shift_price="£38"; nut_free=false)
  text: Open Pantry is £38 per shift. You'd be sharing with other cooks, and it isn't nut-free.
- act: kitchen_match(kitchen="Flour & Flame"; area="Bermondsey"; ovens=4; hob="GAS"; walk_in=true; sharing="EXCLUSIVE")
  text: Take a look at Flour & Flame in Bermondsey. You get 4 ovens, gas burners and a walk-in fridge, and you'd have the place to yourself.
- act: kitchen_match(kitchen="Little Larder"; ovens=2; hob="INDUCTION"; walk_in=false)
  text: Little Larder has 2 ovens and induction hobs, but there's no walk-in fridge.
- act: kitchen_match(kitchen="Clean Bake"; area="Acton"; nut_free=true; sharing="COMMUNAL")
  text: Clean Bake in Acton is completely nut-free. You'd be sharing with other cooks.
- act: result_count(total=7; area="Deptford")
  text: I've turned up 7 kitchens in Deptford.
- act: result_count(total=1; budget="£50"; hob="GAS")
  text: I've turned up 1 kitchen with gas burners for under £50.
- act: result_count(total=3; hob="INDUCTION"; area="Brixton"; budget="£90")
  text: I've turned up 3 kitchens in Brixton with induction hobs for under £90.
- act: shift_held(kitchen="Batch House"; day="Tuesday"; start="6am")
  text: Lovely, I've pencilled you in at Batch House on Tuesday from 6am.
- act: shift_held(kitchen="Arch Nine"; day="Friday")
  text: Lovely, I've pencilled you in at Arch Nine on Friday.
- act: shift_held(kitchen="Crumb Lab"; start="2pm")
  text: I've pencilled you in at Crumb Lab from 2pm.
- act: request(area)
  text: Whereabouts would you like to cook?
- act: request(budget)
  text: What's the most you'd want to spend on a shift?
- act: request(nut_free)
  text: Do you need somewhere that's nut-free?
