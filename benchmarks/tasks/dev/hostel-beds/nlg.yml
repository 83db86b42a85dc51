# Model-written, as a bot's author would write them.
examples:
- act: suggest_dorm(hostel="Sunny Side Up"; nightly="€19")
  text: I've got a bed at Sunny Side Up for €19 a night.
- act: suggest_dorm(hostel="Casa Nomad"; dorm_size=6; dorm_type="women_only")
  text: Casa Nomad has a spot in a women's dorm with 6 beds.
- act: suggest_dorm(hostel="Base Camp"; dorm_type="all_genders"; bunk="upper"; nightly="€14")
  text: There's a top bunk in a mixed dorm at Base Camp for €14 a night.
- act: suggest_dorm(hostel="The Hammock"; bunk="lower"; breakfast=true)
  text: I've got a bottom bunk at The Hammock, and breakfast is included.
- act: suggest_dorm(hostel="Lazy Gecko"; breakfast=false; towel=false)
  text: I've got a bed at Lazy Gecko. Heads up, breakfast and towels aren't included.
- act: suggest_dorm(hostel="Tram Stop Hostel"; dorm_size=10; towel=true)
  text: Tram Stop Hostel has a spot in a dorm with 10 beds. Towels are included.
- act: suggest_dorm(hostel="Rooftop Roost"; nightly="€27"; breakfast=true; towel=true)
  text: You can crash at Rooftop Roost for €27 a night, and breakfast and towels are included.
- act: suggest_dorm(hostel="Old Bakery"; dorm_type="men_only"; dorm_size=4; bunk="lower"; breakfast=false)
  text: There's a bottom bunk at Old Bakery in a men's dorm with 4 beds. Breakfast isn't included, though.
- act: suggest_dorm(hostel="Driftwood"; dorm_type="women_only"; bunk="upper"; nightly="€22"; breakfast=true; towel=false)
  text: Driftwood has a top bunk in a women's dorm for €22 a night. Breakfast is included, but towels aren't.
- act: suggest_dorm(hostel="Pilgrim's Rest"; dorm_type="men_only")
  text: You can crash in a men's dorm at Pilgrim's Rest.
- act: suggest_dorm(hostel="Blue Tile"; dorm_type="all_genders"; dorm_size=8; nightly="€16")
  text: For €16 a night, Blue Tile has a spot in a mixed dorm with 8 beds.
- act: sold_out(city="Porto"; check_in="Friday")
  text: Bad luck, I can't find a bed in Porto for Friday.
- act: sold_out(dorm_type="women_only"; max_price="€12")
  text: Bad luck, I can't find a bed in a women's dorm under €12.
- act: sold_out(city="Seville"; dorm_type="all_genders"; check_in="tomorrow"; max_price="€20")
  text: Argh, I can't find a bed in a mixed dorm in Seville under €20 for tomorrow.
- act: sold_out(city="Lagos")
  text: Argh, I can't find a bed in Lagos.
- act: bed_reserved(hostel="Casa Nomad"; nights=3; check_in="Monday")
  text: You're all set! That's 3 nights at Casa Nomad, checking in Monday.
- act: bed_reserved(hostel="Driftwood"; nights=1; balance="€22")
  text: You're all set! That's 1 night at Driftwood, with €22 to pay at the desk.
- act: bed_reserved(hostel="Base Camp"; check_in="tomorrow"; balance="€42")
  text: You're all set at Base Camp, checking in tomorrow. There's €42 to pay at the desk.
- act: request(city)
  text: Where are you headed?
- act: request(nights)
  text: How many nights are you sticking around?
- act: request(dorm_type)
  text: What kind of dorm are you after?
- act: request(bunk)
  text: Top bunk or bottom?
