# Model-written, as a bot's author would write them.
examples:
- act: pour_scheduled(volume=6; plant="Denton Quarry"; site="Canal Street"; date="Monday")
  text: I'm sending 6 cubic metres from Denton Quarry to Canal Street on Monday.
- act: pour_scheduled(site="Holt Farm"; deadline="8am")
  text: Your load will get to Holt Farm by 8am.
- act: pour_scheduled(volume=1; date="Friday")
  text: I'm sending 1 cubic metre on Friday.
- act: pour_scheduled(plant="Redhill Works")
  text: Your load is coming from Redhill Works.
- act: pour_scheduled(date="Thursday"; deadline="noon"; discharge=PUMP)
  text: Your load will get there by noon on Thursday. We'll place it with a boom pump.
- act: pour_scheduled(volume=14; site="Viaduct Yard"; discharge=CHUTE)
  text: I'm sending 14 cubic metres to Viaduct Yard, and we'll place it straight off the chute.
- act: pour_scheduled(discharge=BELT; washout=true)
  text: We'll place your load with a conveyor. You'll need a washout area.
- act: pour_scheduled(plant="Moss Lane Depot"; site="Priory School"; washout=false)
  text: Your load is coming from Moss Lane Depot to Priory School. You won't need a washout area.
- act: pour_scheduled(volume=9; plant="Redhill Works"; site="Holt Farm"; date="Saturday"; deadline="10am")
  text: I'm sending 9 cubic metres from Redhill Works to Holt Farm by 10am on Saturday.
- act: pour_scheduled(volume=22; discharge=PUMP; washout=true)
  text: I'm sending 22 cubic metres. We'll place it with a boom pump, and you'll need a washout area.
- act: pour_scheduled(discharge=CHUTE; washout=false)
  text: We'll place your load straight off the chute. You don't need a washout area.
- act: pour_scheduled(site="Canal Street"; date="Tuesday"; discharge=BELT)
  text: Your load is coming to Canal Street on Tuesday. We'll place it with a conveyor.
- act: confirm_order(volume=5; site="Priory School"; date="Friday")
  text: So that's 5 cubic metres to Priory School on Friday, right?
- act: confirm_order(site="Viaduct Yard")
  text: So that's a load to Viaduct Yard, right?
- act: confirm_order(volume=1; date="Monday")
  text: So that's 1 cubic metre on Monday, right?
- act: running_late(minutes=25; plant="Denton Quarry"; site="Holt Farm")
  text: The mixer from Denton Quarry to Holt Farm is running 25 minutes late.
- act: running_late(minutes=10; site="Canal Street")
  text: The mixer heading to Canal Street is running 10 minutes late.
- act: request(volume)
  text: How much concrete do you want?
- act: request(site)
  text: Where's it going?
- act: request(date)
  text: What day are you pouring?
- act: request(discharge)
  text: How close can the truck get to the pour?
