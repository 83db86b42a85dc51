# Model-written, as a bot's author would write them.
examples:
- act: offer_box(box="Equi-Trek Sonic"; horses=2; day_rate="£110")
  text: The Equi-Trek Sonic carries 2 horses and goes out at £110 a day.
- act: offer_box(box="Bloomfield Solo"; horses=1; ramp="side_load")
  text: The Bloomfield Solo takes 1 horse and loads from the side.
- act: offer_box(box="Oakley Supreme"; living=true; licence="cat_c")
  text: The Oakley Supreme has a living area. You'll need an HGV licence to drive it.
- act: offer_box(box="Ascot Stallion"; licence="cat_b")
  text: You can drive the Ascot Stallion on a car licence.
- act: offer_box(box="Theault Proteo"; payload_kg=1050; camera=true)
  text: The Theault Proteo has a payload of 1050 kg and a stall camera.
- act: offer_box(box="Marlborough Hunter"; living=false; camera=false; day_rate="£85")
  text: The Marlborough Hunter has no living area or stall camera, but it's only £85 a day.
- act: offer_box(box="Whittaker Classic"; horses=4; ramp="rear_load"; payload_kg=3200; licence="cat_c")
  text: The Whittaker Classic carries 4 horses, loads from the rear and has a payload of 3200 kg. You'll need an HGV licence to drive it.
- act: offer_box(box="Alexanders Newbury"; camera=true; living=false)
  text: The Alexanders Newbury has a stall camera but no living area.
- act: offer_box(box="Tatton Elite"; ramp="side_load"; living=true; day_rate="£165")
  text: At £165 a day, the Tatton Elite has a living area and loads from the side.
- act: offer_box(box="Courchevel Compact"; camera=false)
  text: The Courchevel Compact doesn't have a stall camera.
- act: offer_box(box="Regent Duo"; horses=2; payload_kg=980; ramp="rear_load"; licence="cat_b"; day_rate="£95")
  text: The Regent Duo takes 2 horses, with a payload of 980 kg, and loads from the rear. It goes out at £95 a day and you can drive it on a car licence.
- act: none_free(date="14 June")
  text: Sorry, we have nothing free on 14 June.
- act: none_free(horses=5; yard="Malton")
  text: Sorry, we have nothing free for 5 horses at our Malton yard.
- act: none_free(horses=1; yard="Lambourn"; date="3 May")
  text: Sorry, we have nothing free for 1 horse at our Lambourn yard on 3 May.
- act: hire_booked(ref="HB-2207"; days=3; date="9 August")
  text: You're booked for 3 days, starting on 9 August. Your reference is HB-2207.
- act: hire_booked(ref="HB-1964"; yard="Malton")
  text: You're booked, and the keys will be at our Malton yard. Your reference is HB-1964.
- act: hire_booked(ref="HB-3058"; days=1; yard="Epsom")
  text: You're booked for 1 day, and the keys will be at our Epsom yard. Your reference is HB-3058.
- act: request(horses)
  text: How many horses are travelling?
- act: request(date)
  text: What day do you need the box?
- act: request(licence)
  text: Which driving licence do you hold?
- act: request(yard)
  text: Which of our yards is nearest to you?
