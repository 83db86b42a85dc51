# Model-written, as a bot's author would write them.
language: nl
examples:
- act: toon_fiets(model="Gazelle Esprit"; soort="city")
  text: De Gazelle Esprit is een stadsfiets.
- act: toon_fiets(model="Batavus Fonk"; prijs="€ 899"; versnellingen=7)
  text: De Batavus Fonk heeft 7 versnellingen en kost € 899.
- act: toon_fiets(model="Urban Arrow Family"; soort="cargo"; elektrisch=true)
  text: De Urban Arrow Family is een bakfiets met trapondersteuning.
- act: toon_fiets(model="Veloretti Caféracer"; versnellingen=1; bagagedrager=false)
  text: De Veloretti Caféracer heeft 1 versnelling en geen bagagedrager.
- act: toon_fiets(model="Cortina Common"; bagagedrager=true; slot=true)
  text: De Cortina Common heeft een bagagedrager en een ringslot.
- act: toon_fiets(model="Brompton C Line"; soort="folding"; elektrisch=false; garantie=7)
  text: De Brompton C Line is een vouwfiets zonder trapondersteuning. Je krijgt er 7 jaar garantie op.
- act: toon_fiets(model="Sparta Ion"; elektrisch=true; slot=false; prijs="€ 2.299")
  text: De Sparta Ion heeft trapondersteuning, maar geen ringslot. Hij kost € 2.299.
- act: toon_fiets(model="Giant Escape"; garantie=5)
  text: Op de Giant Escape krijg je 5 jaar garantie.
- act: toon_fiets(model="Union Fast"; soort="city"; versnellingen=3; slot=true; prijs="€ 649"; garantie=2)
  text: De Union Fast is een stadsfiets met 3 versnellingen en een ringslot. Hij kost € 649 en je krijgt er 2 jaar garantie op.
- act: toon_fiets(model="Tern Link"; soort="folding"; bagagedrager=false; slot=false)
  text: De Tern Link is een vouwfiets. Hij heeft geen bagagedrager of ringslot.
- act: toon_fiets(model="Babboe Big"; soort="cargo"; bagagedrager=true; elektrisch=false)
  text: De Babboe Big is een bakfiets. Hij heeft wel een bagagedrager, maar geen trapondersteuning.
- act: niet_op_voorraad(elektrisch=true; prijs="€ 500")
  text: Helaas hebben we geen fiets met trapondersteuning voor € 500 op voorraad.
- act: niet_op_voorraad(versnellingen=21; bagagedrager=true)
  text: Helaas hebben we geen fiets met 21 versnellingen en een bagagedrager op voorraad.
- act: niet_op_voorraad(versnellingen=1; elektrisch=false)
  text: Helaas hebben we geen fiets met 1 versnelling en zonder trapondersteuning op voorraad.
- act: niet_op_voorraad(bagagedrager=false; prijs="€ 250")
  text: Helaas hebben we geen fiets zonder bagagedrager voor € 250 op voorraad.
- act: proefrit(model="Sparta Ion"; dag="zaterdag"; tijd="11.00")
  text: De Sparta Ion staat zaterdag om 11.00 uur klaar voor je proefrit.
- act: proefrit(model="Tern Link"; filiaal="Utrecht")
  text: De Tern Link staat in onze winkel in Utrecht klaar voor je proefrit.
- act: proefrit(model="Babboe Big"; dag="vrijdag"; tijd="14.30"; filiaal="Zwolle")
  text: De Babboe Big staat vrijdag om 14.30 uur in onze winkel in Zwolle klaar voor je proefrit.
- act: request(soort)
  text: Wat voor fiets zoek je?
- act: request(prijs)
  text: Wat wil je ongeveer uitgeven?
- act: request(dag)
  text: Op welke dag wil je langskomen?
