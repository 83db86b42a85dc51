# Model-written, as a bot's author would write them.
language: de
examples:
- act: recommend(name="Liebherr Pure"; litres=290)
  text: Der Liebherr Pure fasst 290 Liter.
- act: recommend(name="Bosch Vita"; mounting="built_in"; price="849 €")
  text: Der Bosch Vita ist ein Einbaugerät und kostet 849 €.
- act: recommend(name="Beko Fresh"; drawers=1; ice_maker=false)
  text: Der Beko Fresh hat 1 Gemüsefach, aber keinen Eiswürfelbereiter.
- act: recommend(name="LG Linea"; ice_maker=true; dispenser=true)
  text: Der LG Linea hat einen Eiswürfelbereiter und einen Wasserspender.
- act: recommend(name="Miele Nova"; noise=34)
  text: Der Miele Nova läuft mit 34 dB.
- act: recommend(name="Gorenje Retro"; mounting="freestanding"; drawers=2; price="599 €")
  text: Der Gorenje Retro ist ein Standgerät mit 2 Gemüsefächern. Du bekommst ihn für 599 €.
- act: recommend(name="AEG Santo"; dispenser=false)
  text: Der AEG Santo hat keinen Wasserspender.
- act: recommend(name="Haier Cube"; litres=520; noise=39; ice_maker=true; price="1.199 €")
  text: Der Haier Cube fasst 520 Liter und läuft mit 39 dB. Außerdem hat er einen Eiswürfelbereiter. Du bekommst ihn für 1.199 €.
- act: recommend(name="Neff Kompakt"; mounting="built_in"; litres=136; drawers=1; dispenser=false)
  text: Der Neff Kompakt ist ein Einbaugerät und fasst 136 Liter. Er hat 1 Gemüsefach, aber keinen Wasserspender.
- act: recommend(name="Hisense Maxi"; mounting="freestanding"; dispenser=true; noise=40)
  text: Der Hisense Maxi ist ein Standgerät mit einem Wasserspender. Er läuft mit 40 dB.
- act: recommend(name="Siemens Eco"; drawers=2; price="679 €")
  text: Der Siemens Eco hat 2 Gemüsefächer und kostet 679 €.
- act: confirm_search(price="500 €")
  text: Du suchst also einen Kühlschrank für 500 €, richtig?
- act: confirm_search(litres=300; ice_maker=true)
  text: Du suchst also einen Kühlschrank mit 300 Litern und einem Eiswürfelbereiter, richtig?
- act: confirm_search(ice_maker=false; price="350 €")
  text: Du suchst also einen Kühlschrank ohne Eiswürfelbereiter für 350 €, richtig?
- act: delivery(name="Beko Fresh"; day="Montag")
  text: Wir liefern dir den Beko Fresh am Montag.
- act: delivery(name="LG Linea"; day="Freitag"; price="999 €")
  text: Wir liefern dir den LG Linea am Freitag. Er kostet 999 €.
- act: request(price)
  text: Wie viel möchtest du ausgeben?
- act: request(litres)
  text: Wie viele Liter soll der Kühlschrank fassen?
- act: request(mounting)
  text: Suchst du ein Einbaugerät oder ein Standgerät?
- act: request(day)
  text: An welchem Tag bist du zu Hause?
