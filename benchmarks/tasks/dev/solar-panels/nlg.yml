# Model-written, as a bot's author would write them.
examples:
- act: quote(package="Helio Home"; panels=10; cost="$8,900")
  text: Helio Home gets you 10 panels for $8,900.
- act: quote(package="Shed Kit"; panels=1; battery=false)
  text: Shed Kit gets you 1 panel but no battery.
- act: quote(package="Ray Pro"; output="6,800 kWh")
  text: Expect 6,800 kWh a year from Ray Pro.
- act: quote(package="Meadow Array"; mount="ground_frame"; install_days=3)
  text: Meadow Array goes on the ground and takes 3 days to install.
- act: quote(package="Brightline"; mount="rooftop"; output="4,200 kWh"; monitoring=true)
  text: Brightline goes on your roof and generates 4,200 kWh a year. It comes with app monitoring.
- act: quote(package="Night Owl"; battery=true; monitoring=true; cost="$15,300")
  text: Night Owl comes with a battery and app monitoring. You'll pay $15,300.
- act: quote(package="Solo Basic"; monitoring=false; install_days=1)
  text: Solo Basic doesn't come with app monitoring. It takes 1 day to install.
- act: quote(package="Ranch Max"; panels=24; mount="ground_frame"; output="9,700 kWh"; battery=true; cost="$22,000")
  text: Ranch Max puts 24 panels on the ground and generates 9,700 kWh a year. It comes with a battery. You'll pay $22,000.
- act: quote(package="Town Lite"; battery=false; monitoring=false)
  text: Town Lite doesn't come with a battery or app monitoring.
- act: quote(package="Ridge Fit"; panels=8; mount="rooftop"; install_days=2)
  text: Ridge Fit puts 8 panels on your roof. It takes 2 days to install.
- act: quote(package="Porch Power"; cost="$3,400")
  text: Porch Power costs $3,400.
- act: install_status(stage="site_visit"; date="May 6")
  text: Your survey is set for May 6.
- act: install_status(stage="fitting"; installer="Volt Brothers"; date="June 18")
  text: Your installation is set for June 18 with Volt Brothers.
- act: install_status(stage="site_visit"; installer="Apex Energy")
  text: Your survey is set with Apex Energy.
- act: no_package(cost="$2,000"; battery=true)
  text: Sorry, we have no packages with a battery for $2,000.
- act: no_package(output="30,000 kWh")
  text: Sorry, we have no packages that generate 30,000 kWh a year.
- act: no_package(battery=false; cost="$900")
  text: Sorry, we have no packages without a battery for $900.
- act: request(cost)
  text: What's your budget?
- act: request(mount)
  text: Roof or ground?
- act: request(battery)
  text: Want to add a battery?
