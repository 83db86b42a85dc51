# Model-written, as a bot's author would write them.
examples:
- act: planet_profile(planet="Tessaly b"; planet_class="gas giant"; light_years=48)
  text: Meet Tessaly b, a gas giant 48 light-years from Earth.
- act: planet_profile(planet="Orvane c"; orbit_days=37)
  text: Orvane c circles its star every 37 days.
- act: planet_profile(planet="HX-204 d"; found_year=2016; method="transit")
  text: HX-204 d was discovered in 2016 from the dips in its star's light.
- act: planet_profile(planet="Calder e"; habitable_zone=true; planet_class="ocean world")
  text: Calder e is an ocean world, and it lies in the habitable zone.
- act: planet_profile(planet="Merrow b"; habitable_zone=false; orbit_days=1)
  text: Merrow b circles its star in just 1 day and doesn't lie in the habitable zone.
- act: planet_profile(planet="Pallis f"; atmosphere=true)
  text: "Here's the exciting part: Pallis f has a known atmosphere!"
- act: planet_profile(planet="Dunmore b"; planet_class="super-Earth"; atmosphere=false; light_years=112)
  text: Dunmore b is a super-Earth 112 light-years from Earth. It has no known atmosphere.
- act: planet_profile(planet="Ysolde c"; method="radial_velocity"; orbit_days=260)
  text: Ysolde c, which circles its star every 260 days, was discovered from the wobble of its star.
- act: planet_profile(planet="Brannock b"; planet_class="ice giant"; found_year=2009; method="direct_imaging"; habitable_zone=false)
  text: Brannock b is an ice giant that was discovered in 2009 by direct imaging. It lies outside the habitable zone.
- act: planet_profile(planet="VR-77 c"; light_years=23; orbit_days=19; habitable_zone=true; atmosphere=true; found_year=2021)
  text: Discovered in 2021, VR-77 c is 23 light-years from Earth and circles its star every 19 days. It lies in the habitable zone and has a known atmosphere.
- act: planet_profile(planet="Quillon d"; atmosphere=false; method="transit")
  text: Quillon d was discovered from the dips in its star's light. It doesn't have a known atmosphere.
- act: planet_profile(planet="Serrat b"; light_years=390; method="direct_imaging")
  text: Serrat b sits 390 light-years from Earth and was discovered by direct imaging.
- act: planet_profile(planet="Nimue g"; planet_class="rocky planet"; found_year=2013; method="radial_velocity")
  text: Nimue g is a rocky planet. Astronomers discovered it in 2013 from the wobble of its star.
- act: catalogue_hits(hits=34; found_year=2018)
  text: My catalogue lists 34 planets discovered in 2018.
- act: catalogue_hits(hits=1; habitable_zone=true; atmosphere=true)
  text: My catalogue lists 1 planet in the habitable zone with a known atmosphere.
- act: catalogue_hits(hits=8; method="direct_imaging"; habitable_zone=false)
  text: My catalogue lists 8 planets outside the habitable zone that were discovered by direct imaging.
- act: catalogue_hits(hits=52; atmosphere=false; method="transit"; found_year=2014)
  text: My catalogue lists 52 planets with no known atmosphere, discovered in 2014 from the dips in their stars' light.
- act: catalogue_hits(hits=17; method="radial_velocity")
  text: My catalogue lists 17 planets discovered from the wobble of their stars.
- act: request(planet)
  text: Which world shall we visit?
- act: request(found_year)
  text: Which year's discoveries are you curious about?
- act: request(method)
  text: Is there a detection method you'd like me to focus on?
