# Model-written, as a bot's author would write them.
examples:
- act: describe_space(space="Foundry"; desk_type="HOT")
  text: Foundry offers hot desks.
- act: describe_space(space="Dockside"; day_rate="€22"; free_desks=8)
  text: Dockside charges €22 a day. 8 spots left.
- act: describe_space(space="The Loft"; monitor=true; locker=true)
  text: At The Loft you get a monitor and a locker.
- act: describe_space(space="Northlight"; parking=false)
  text: Northlight has no parking.
- act: describe_space(space="Canal House"; desk_type="FIXED"; day_rate="€35"; parking=true)
  text: Canal House offers dedicated desks at €35 a day and has parking.
- act: describe_space(space="Basecamp"; free_desks=1; locker=false)
  text: Basecamp has 1 spot left. You don't get a locker.
- act: describe_space(space="Printworks"; desk_type="SIT_STAND"; monitor=true; locker=false)
  text: Printworks offers standing desks. You get a monitor but no locker.
- act: describe_space(space="Corner Studio"; day_rate="€15"; monitor=false; locker=false)
  text: Corner Studio charges €15 a day. You don't get a monitor or a locker.
- act: describe_space(space="Atrium"; free_desks=3; parking=true)
  text: Atrium has parking and 3 spots left.
- act: describe_space(space="Old Bank"; desk_type="HOT"; day_rate="€19"; free_desks=1; locker=true; parking=false)
  text: Old Bank offers hot desks at €19 a day, with 1 spot left. You get a locker, but there's no parking.
- act: describe_space(space="Greenroom"; monitor=false)
  text: At Greenroom you don't get a monitor.
- act: reserved(space="Foundry"; days=1)
  text: Done. Your desk at Foundry is reserved for 1 day.
- act: reserved(space="Atrium"; desk_type="FIXED"; start_date="3 March")
  text: Done. Your dedicated desk at Atrium is reserved from 3 March.
- act: reserved(space="Dockside"; desk_type="SIT_STAND"; start_date="Monday"; days=4; monitor=true)
  text: Done. Your standing desk at Dockside is reserved for 4 days from Monday. You get a monitor.
- act: reserved(space="Basecamp"; desk_type="HOT"; monitor=false)
  text: Done. Your hot desk at Basecamp is reserved. You don't get a monitor.
- act: request(space)
  text: Which location?
- act: request(start_date)
  text: When do you want to start?
- act: request(days)
  text: How many days do you need?
- act: request(desk_type)
  text: Hot desk, dedicated or standing?
- act: request(monitor)
  text: Need a monitor?
