# Model-written, as a bot's author would write them.
examples:
- act: recommend(name="Monte Alto"; origin="Spanish")
  text: Monte Alto is a Spanish wine.
- act: recommend(name="Villa Rosa"; origin="Italian"; price="£12")
  text: Villa Rosa is an Italian wine that sells for £12 a bottle.
- act: recommend(name="Les Collines"; price="£15"; organic=true)
  text: Les Collines is certified organic and sells for £15 a bottle.
- act: recommend(name="Red Gate"; years=1; bottles=8)
  text: Red Gate was aged for 1 year. We have 8 bottles left.
- act: recommend(name="Gran Sol"; years=5; oaked=true)
  text: Gran Sol was aged for 5 years and has notes of oak.
- act: recommend(name="Cloud Ridge"; oaked=false; vegan=true)
  text: Cloud Ridge is unoaked and suitable for vegans.
- act: recommend(name="Old Mill"; vegan=false)
  text: Old Mill is not suitable for vegans.
- act: recommend(name="Belle Rive"; organic=false; vegan=true)
  text: Belle Rive is suitable for vegans, but it is not certified organic.
- act: recommend(name="Stone Valley"; bottles=1)
  text: We have 1 bottle of Stone Valley left.
- act: recommend(name="Douro Velho"; origin="Portuguese"; price="£22"; bottles=4; oaked=true)
  text: Douro Velho is a Portuguese wine with notes of oak. It sells for £22 a bottle, and we have 4 bottles left.
- act: recommend(name="Petit Lac"; price="£9"; oaked=false; organic=false)
  text: Petit Lac is unoaked and sells for £9 a bottle. It is not certified organic.
- act: recommend(name="La Loma"; origin="Argentine"; years=3; organic=true; vegan=false)
  text: La Loma is an Argentine wine that was aged for 3 years. It is certified organic, but it is not suitable for vegans.
- act: no_match(price="£4")
  text: Sorry, I couldn't find any wine for £4 a bottle.
- act: no_match(origin="Greek"; organic=true)
  text: Sorry, I couldn't find a Greek wine that is certified organic.
- act: no_match(price="£5"; vegan=true)
  text: Sorry, I couldn't find any wine that is suitable for vegans for £5 a bottle.
- act: count(count=7; organic=true)
  text: I found 7 wines that are certified organic.
- act: count(count=1; price="£11"; vegan=true)
  text: I found 1 wine that is suitable for vegans for £11 a bottle.
- act: request(origin)
  text: Which country should the wine come from?
- act: request(price)
  text: How much would you like to spend?
- act: request(vegan)
  text: Does it need to be vegan?
