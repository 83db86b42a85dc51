# Model-written, as a bot's author would write them.
examples:
- act: visit_booked(sweep="Alf"; date="3 October")
  text: You're booked in! Alf will be round on 3 October.
- act: visit_booked(sweep="Moira"; date="18 September"; window="am")
  text: You're booked in! Moira will be round on 18 September in the morning.
- act: visit_booked(sweep="Dev"; flues=2; fee="£110")
  text: You're booked in! Dev will be round to sweep 2 chimneys, and the visit will cost £110.
- act: visit_booked(sweep="Tess"; certificate=true)
  text: You're booked in with Tess! You'll get a safety certificate.
- act: visit_booked(sweep="Alf"; window="pm"; flues=1; camera=false)
  text: You're booked in! Alf will be round in the afternoon to sweep 1 chimney. You won't get a camera inspection.
- act: visit_booked(sweep="Gareth"; certificate=true; camera=true; fee="£145")
  text: You're booked in with Gareth! The visit will cost £145, and you'll get a safety certificate and a camera inspection.
- act: visit_booked(sweep="Moira"; certificate=false; camera=false)
  text: You're booked in with Moira! You won't get a safety certificate or a camera inspection.
- act: visit_booked(sweep="Dev"; date="7 November"; window="pm"; flues=3; fee="£160"; camera=true)
  text: You're booked in! Dev will be round on 7 November in the afternoon to sweep 3 chimneys. The visit will cost £160, and you'll get a camera inspection.
- act: visit_booked(sweep="Tess"; fee="£65"; certificate=false)
  text: You're booked in with Tess! The visit will cost £65, but you won't get a safety certificate.
- act: visit_booked(sweep="Gareth"; window="am"; certificate=true; camera=false)
  text: You're booked in! Gareth will be round in the morning. You'll get a safety certificate but not a camera inspection.
- act: check_details(date="12 October"; window="am")
  text: So you'd like us to come on 12 October in the morning, is that right?
- act: check_details(flues=1; village="Hathersage")
  text: So you'd like us to come to Hathersage to sweep 1 chimney, is that right?
- act: check_details(village="Eyam"; date="26 September"; flues=2)
  text: So you'd like us to come to Eyam on 26 September to sweep 2 chimneys, is that right?
- act: check_details(window="pm")
  text: So you'd like us to come in the afternoon, is that right?
- act: diary_full(date="31 October")
  text: Ah, we can't get anyone out on 31 October.
- act: diary_full(village="Baslow"; window="am")
  text: Ah, we can't get anyone out to Baslow in the morning.
- act: diary_full(village="Calver"; date="5 November"; window="pm")
  text: Ah, we can't get anyone out to Calver on 5 November in the afternoon.
- act: request(village)
  text: Whereabouts do you live?
- act: request(flues)
  text: How many chimneys need doing?
- act: request(date)
  text: What day would suit you?
- act: request(window)
  text: Are mornings or afternoons better?
