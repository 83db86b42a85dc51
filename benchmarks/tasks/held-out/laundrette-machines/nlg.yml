# Model-written, as a bot's author would write them.
examples:
- act: machine_info(machine="W4"; state="idle")
  text: Washer W4 is free right now.
- act: machine_info(machine="W9"; state="running"; site="Albion Road")
  text: Washer W9 at Albion Road is in use.
- act: machine_info(machine="W2"; state="fault")
  text: Washer W2 is out of order.
- act: machine_info(machine="W7"; drum_kg=14; cost="£6.50")
  text: Washer W7 holds 14 kg. A wash costs £6.50.
- act: machine_info(machine="W5"; cycle_min=38; contactless=true)
  text: Washer W5 runs a 38-minute cycle and takes contactless.
- act: machine_info(machine="W3"; contactless=false; auto_dose=false)
  text: Washer W3 doesn't take contactless. Bring your own detergent.
- act: machine_info(machine="W8"; state="idle"; drum_kg=8; auto_dose=true)
  text: Washer W8 is free right now. Holds 8 kg, adds detergent automatically.
- act: machine_info(machine="W6"; site="Dock Parade"; cost="£4.20"; cycle_min=32)
  text: Washer W6 is at Dock Parade. It costs £4.20 a wash and runs a 32-minute cycle.
- act: machine_info(machine="W10"; state="running"; drum_kg=18; contactless=true; auto_dose=true; cost="£9")
  text: Washer W10 is in use. It holds 18 kg, adds detergent automatically and takes contactless. A wash costs £9.
- act: machine_info(machine="W12"; site="Union Square"; state="fault"; contactless=false)
  text: Washer W12 at Union Square is out of order. It doesn't take contactless.
- act: machine_info(machine="W11"; cycle_min=50; auto_dose=false)
  text: Washer W11 runs a 50-minute cycle. Bring your own detergent.
- act: search_result(matches=5; site="Albion Road")
  text: Found 5 washers at Albion Road.
- act: search_result(matches=1; drum_kg=18; contactless=true)
  text: Found 1 washer that holds 18 kg and takes contactless.
- act: search_result(matches=3; site="Dock Parade"; drum_kg=10)
  text: Found 3 washers at Dock Parade that hold 10 kg.
- act: search_result(matches=2; contactless=false)
  text: Found 2 washers that don't take contactless.
- act: hold_placed(machine="W4"; until="6:15 pm")
  text: Done. Washer W4 is reserved for you until 6:15 pm.
- act: hold_placed(machine="W7"; site="Union Square"; cost="£6.50")
  text: Done. Washer W7 at Union Square is reserved for you. A wash costs £6.50.
- act: hold_placed(machine="W3"; site="Dock Parade"; until="9:40 am")
  text: Done. Washer W3 at Dock Parade is reserved for you until 9:40 am.
- act: request(site)
  text: Which laundrette?
- act: request(machine)
  text: What's the code on the door of the machine?
- act: request(drum_kg)
  text: How big is the load?
