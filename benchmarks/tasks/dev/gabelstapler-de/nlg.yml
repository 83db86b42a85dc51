# Model-written, as a bot's author would write them.
language: de
examples:
- act: angebot(modell="Hubmax E16"; antrieb="ELEKTRO"; tragkraft_kg=1600)
  text: Der Hubmax E16 ist ein Elektrostapler und hebt bis zu 1600 kg.
- act: angebot(modell="Terra D50"; antrieb="DIESELMOTOR"; kabine=true)
  text: Der Terra D50 ist ein Dieselstapler mit einer beheizten Kabine.
- act: angebot(modell="Vario G25"; wochenpreis="340 €")
  text: Den Vario G25 vermieten wir für 340 € pro Woche.
- act: angebot(modell="Hubmax E20"; seitenschieber=true; kabine=false)
  text: Der Hubmax E20 hat einen Seitenschieber, aber keine beheizte Kabine.
- act: angebot(modell="Lagerfix 12"; standort="Kassel"; lieferzeit_tage=1)
  text: Der Lagerfix 12 steht in Kassel und ist in 1 Werktag bei Ihnen.
- act: angebot(modell="Vario G30"; antrieb="LPG"; seitenschieber=false; wochenpreis="375 €")
  text: Der Vario G30 ist ein Treibgasstapler ohne Seitenschieber. Wir vermieten ihn für 375 € pro Woche.
- act: angebot(modell="Terra D70"; tragkraft_kg=7000; kabine=true; seitenschieber=true; lieferzeit_tage=4)
  text: Der Terra D70 hebt bis zu 7000 kg und hat eine beheizte Kabine und einen Seitenschieber. Er ist in 4 Werktagen bei Ihnen.
- act: angebot(modell="Lagerfix 10"; kabine=false; seitenschieber=false)
  text: Der Lagerfix 10 hat weder eine beheizte Kabine noch einen Seitenschieber.
- act: angebot(modell="Kompakt 18"; standort="Fulda")
  text: Der Kompakt 18 steht in Fulda.
- act: angebot(modell="Terra D35"; antrieb="DIESELMOTOR"; tragkraft_kg=3500; standort="Erfurt"; lieferzeit_tage=2; wochenpreis="420 €")
  text: Der Terra D35 ist ein Dieselstapler und hebt bis zu 3500 kg. Er steht in Erfurt und ist in 2 Werktagen bei Ihnen. Wir vermieten ihn für 420 € pro Woche.
- act: angebot(modell="Vario G18"; antrieb="LPG"; kabine=false)
  text: Der Vario G18 ist ein Treibgasstapler. Er hat keine beheizte Kabine.
- act: angebot(modell="Kompakt 15"; tragkraft_kg=1500; seitenschieber=false)
  text: Der Kompakt 15 hebt bis zu 1500 kg, hat aber keinen Seitenschieber.
- act: nichts_frei(antrieb="ELEKTRO"; standort="Fulda")
  text: Leider ist in Fulda gerade kein Elektrostapler frei.
- act: nichts_frei(kabine=true; standort="Gießen")
  text: Leider ist in Gießen gerade kein Stapler mit einer beheizten Kabine frei.
- act: nichts_frei(antrieb="DIESELMOTOR"; kabine=false)
  text: Leider ist gerade kein Dieselstapler ohne beheizte Kabine frei.
- act: reserviert(modell="Hubmax E16"; beginn="3. März"; wochen=2)
  text: Ich habe den Hubmax E16 ab dem 3. März für 2 Wochen reserviert.
- act: reserviert(modell="Terra D50"; wochen=1; firma="Brandt Logistik")
  text: Ich habe den Terra D50 für 1 Woche reserviert. Die Rechnung geht an Brandt Logistik.
- act: reserviert(modell="Vario G25"; beginn="14. Juli"; firma="Holzbau Seidel")
  text: Ich habe den Vario G25 ab dem 14. Juli reserviert. Die Rechnung geht an Holzbau Seidel.
- act: request(tragkraft_kg)
  text: Wie schwer ist Ihre schwerste Last?
- act: request(beginn)
  text: Ab wann brauchen Sie den Stapler?
- act: request(antrieb)
  text: Soll es Elektro, Diesel oder Treibgas sein?
