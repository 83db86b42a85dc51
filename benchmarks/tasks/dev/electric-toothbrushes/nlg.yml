# Model-written, as a bot's author would write them.
examples:
- act: show_brush(brush="Dentiva Glide"; price="£34")
  text: The Dentiva Glide is £34.
- act: show_brush(brush="Sonora Pulse"; modes=3; pressure_sensor=true)
  text: The Sonora Pulse has 3 cleaning modes and a pressure sensor.
- act: show_brush(brush="Minto Basic"; modes=1; travel_case=false; price="£18")
  text: At £18, the Minto Basic has 1 cleaning mode but no travel case.
- act: show_brush(brush="Halden Arc"; battery_days=21)
  text: The Halden Arc runs for 21 days on a charge.
- act: show_brush(brush="Dentiva Calm"; bristles="sensitive"; handle="pink")
  text: The Dentiva Calm has a pink handle and extra-soft bristles.
- act: show_brush(brush="Sonora Voyager"; travel_case=true; battery_days=30; price="£79")
  text: The Sonora Voyager is £79. It comes with a travel case and runs for 30 days on a charge.
- act: show_brush(brush="Minto Daily"; pressure_sensor=false; bristles="regular")
  text: The Minto Daily has medium bristles. It doesn't have a pressure sensor.
- act: show_brush(brush="Halden Studio"; handle="olive"; modes=4; pressure_sensor=true; travel_case=true)
  text: The Halden Studio has an olive handle, 4 cleaning modes and a pressure sensor. A travel case is included.
- act: show_brush(brush="Brisa Polish"; bristles="whitening"; price="£52")
  text: For £52 you get the Brisa Polish, with stain-lifting bristles.
- act: show_brush(brush="Minto Start"; pressure_sensor=false; travel_case=false; battery_days=7)
  text: The Minto Start runs for 7 days on a charge. It has no pressure sensor or travel case.
- act: show_brush(brush="Brisa Luxe"; handle="black"; bristles="whitening"; modes=6; battery_days=14; price="£120")
  text: The Brisa Luxe has a black handle, stain-lifting bristles and 6 cleaning modes. It runs for 14 days on a charge and is £120.
- act: show_brush(brush="Sonora Lite"; bristles="regular"; modes=1)
  text: The Sonora Lite has medium bristles and 1 cleaning mode.
- act: nothing_found(pressure_sensor=true; price="£15")
  text: Sorry, I've got no brushes with a pressure sensor for £15.
- act: nothing_found(bristles="sensitive"; handle="green")
  text: Sorry, I've got no brushes with a green handle and extra-soft bristles.
- act: nothing_found(pressure_sensor=false; handle="amber")
  text: Sorry, I've got no brushes with an amber handle and without a pressure sensor.
- act: stock_level(brush="Halden Arc"; units=9; branch="Mill Lane")
  text: The Halden Arc is in stock at our Mill Lane branch, with 9 units left.
- act: stock_level(brush="Brisa Luxe"; units=1)
  text: The Brisa Luxe is in stock, with 1 unit left.
- act: stock_level(brush="Minto Daily"; branch="Riverside"; price="£24")
  text: The Minto Daily is in stock at our Riverside branch for £24.
- act: request(price)
  text: What's your budget?
- act: request(bristles)
  text: What kind of bristles do you like?
- act: request(branch)
  text: Which branch is nearest to you?
