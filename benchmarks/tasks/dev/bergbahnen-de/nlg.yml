# Model-written, as a bot's author would write them.
language: de
examples:
- act: bahn_info(bahn="Gamskogelbahn"; bauart="gondola"; talort="Oberried")
  text: Die Gamskogelbahn ist eine Gondelbahn und startet in Oberried.
- act: bahn_info(bahn="Sonnalmbahn"; fahrzeit=12)
  text: Mit der Sonnalmbahn sind Sie in 12 Minuten oben.
- act: bahn_info(bahn="Schlossbergbahn"; bauart="funicular"; fahrzeit=1)
  text: Die Schlossbergbahn ist eine Standseilbahn und bringt Sie in 1 Minute nach oben.
- act: bahn_info(bahn="Hochgratbahn"; preis="29 €"; letzte_talfahrt="16:30")
  text: Die Hochgratbahn kostet 29 € für die Berg- und Talfahrt. Die letzte Fahrt ins Tal ist um 16:30 Uhr.
- act: bahn_info(bahn="Rotwandbahn"; fahrraeder=true)
  text: Die Rotwandbahn befördert auch Fahrräder.
- act: bahn_info(bahn="Zirbenbahn"; bauart="chairlift"; fahrraeder=false; restaurant=true)
  text: Die Zirbenbahn ist ein Sessellift und befördert keine Fahrräder. An der Bergstation gibt es ein Restaurant.
- act: bahn_info(bahn="Kreuzjochbahn"; restaurant=false)
  text: Die Kreuzjochbahn hat kein Restaurant an der Bergstation.
- act: bahn_info(bahn="Adlerhorstbahn"; talort="Wildau"; fahrzeit=18; preis="41,50 €"; restaurant=true; fahrraeder=true)
  text: Die Adlerhorstbahn startet in Wildau und bringt Sie in 18 Minuten nach oben. Sie kostet 41,50 € für die Berg- und Talfahrt, befördert Fahrräder und hat ein Restaurant an der Bergstation.
- act: bahn_info(bahn="Moosalmbahn"; bauart="chairlift"; preis="14 €")
  text: Die Moosalmbahn ist ein Sessellift. Für die Berg- und Talfahrt zahlen Sie 14 €.
- act: bahn_info(bahn="Steinbockbahn"; bauart="gondola"; letzte_talfahrt="17:15"; restaurant=false)
  text: Die Steinbockbahn ist eine Gondelbahn. An der Bergstation gibt es kein Restaurant, und die letzte Fahrt ins Tal ist um 17:15 Uhr.
- act: bahn_info(bahn="Seeblickbahn"; bauart="funicular"; talort="Lindach"; fahrraeder=false)
  text: Die Seeblickbahn ist eine Standseilbahn. Sie startet in Lindach und befördert keine Fahrräder.
- act: bahn_info(bahn="Falkensteinbahn"; letzte_talfahrt="18:00")
  text: Bei der Falkensteinbahn ist die letzte Fahrt ins Tal um 18:00 Uhr.
- act: ausser_betrieb(bahn="Rotwandbahn"; grund="storm")
  text: Die Rotwandbahn ist wegen Sturms leider außer Betrieb.
- act: ausser_betrieb(bahn="Zirbenbahn"; grund="maintenance"; bis="Freitag")
  text: Die Zirbenbahn ist wegen Wartungsarbeiten leider bis Freitag außer Betrieb.
- act: ausser_betrieb(bahn="Sonnalmbahn"; bis="Ende Mai")
  text: Die Sonnalmbahn ist leider bis Ende Mai außer Betrieb.
- act: buchung_pruefen(bahn="Hochgratbahn"; personen=3; tag="Samstag")
  text: Soll ich die Fahrt mit der Hochgratbahn am Samstag für 3 Personen buchen?
- act: buchung_pruefen(bahn="Seeblickbahn"; personen=1; tarif="standard")
  text: Soll ich die Fahrt mit der Seeblickbahn für 1 Person zum Normaltarif buchen?
- act: buchung_pruefen(bahn="Gamskogelbahn"; tag="Sonntag"; tarif="guest_card")
  text: Soll ich die Fahrt mit der Gamskogelbahn am Sonntag zum Gästekartentarif buchen?
- act: request(talort)
  text: Von welchem Ort aus möchten Sie auf den Berg?
- act: request(personen)
  text: Wie viele Personen fahren mit?
- act: request(tag)
  text: An welchem Tag möchten Sie fahren?
