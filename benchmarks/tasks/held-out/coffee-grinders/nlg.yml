# Model-written, as a bot's author would write them.
examples:
- act: recommend(grinder="Molino Uno"; price="£89")
  text: The Molino Uno sells for £89.
- act: recommend(grinder="Brisa Pro"; burrs="flat_steel"; settings=40)
  text: The Brisa Pro uses flat steel burrs and offers 40 grind settings.
- act: recommend(grinder="Kestrel Mini"; burrs="cone_ceramic"; price="£64")
  text: At £64, the Kestrel Mini uses conical ceramic burrs.
- act: recommend(grinder="Tarn Duo"; timer=true; scale=true)
  text: The Tarn Duo has a dosing timer and a built-in scale.
- act: recommend(grinder="Molino Go"; timer=false; warranty_years=1)
  text: The Molino Go has no dosing timer. It's covered by our warranty for 1 year.
- act: recommend(grinder="Halden Studio"; settings=60; scale=true; warranty_years=5)
  text: The Halden Studio offers 60 grind settings and has a built-in scale. It's covered by our warranty for 5 years.
- act: recommend(grinder="Brisa Lite"; timer=true; scale=false; price="£119")
  text: The Brisa Lite has a dosing timer but no built-in scale, and it sells for £119.
- act: recommend(grinder="Kestrel Trek"; scale=false)
  text: The Kestrel Trek doesn't have a built-in scale.
- act: recommend(grinder="Tarn Solo"; burrs="cone_ceramic"; settings=18; timer=false)
  text: The Tarn Solo uses conical ceramic burrs and offers 18 grind settings, but it doesn't have a dosing timer.
- act: recommend(grinder="Halden Bar"; burrs="flat_steel"; settings=90; timer=true; price="£420"; warranty_years=3)
  text: The Halden Bar uses flat steel burrs, offers 90 grind settings and has a dosing timer. It sells for £420 and is covered by our warranty for 3 years.
- act: recommend(grinder="Corvo Home"; warranty_years=1; price="£45")
  text: The Corvo Home sells for £45 and is covered by our warranty for 1 year.
- act: none_in_stock(budget="£30")
  text: Sorry, we have no grinders under £30.
- act: none_in_stock(burrs="flat_steel"; budget="£70")
  text: Sorry, we have no grinders with flat steel burrs under £70.
- act: none_in_stock(settings=100; scale=true)
  text: Sorry, we have no grinders with 100 grind settings and a built-in scale.
- act: none_in_stock(burrs="cone_ceramic")
  text: Sorry, we have no grinders with conical ceramic burrs.
- act: results(total=7; budget="£150")
  text: I found 7 grinders under £150.
- act: results(total=1; burrs="flat_steel"; settings=50)
  text: I found 1 grinder with flat steel burrs and 50 grind settings.
- act: results(total=3; burrs="cone_ceramic"; budget="£100")
  text: I found 3 grinders with conical ceramic burrs under £100.
- act: request(budget)
  text: How much do you want to spend?
- act: request(burrs)
  text: Flat or conical burrs?
- act: request(brew_method)
  text: How do you usually brew your coffee?
