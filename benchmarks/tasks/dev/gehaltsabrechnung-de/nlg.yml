# Model-written, as a bot's author would write them.
language: de
examples:
- act: abrechnung(monat="Januar"; netto="2.480,15 €")
  text: Ihre Abrechnung für Januar ergibt 2.480,15 € netto.
- act: abrechnung(monat="Februar"; ueberstunden=6)
  text: Ihre Abrechnung für Februar enthält 6 Überstunden.
- act: abrechnung(monat="Juni"; praemie=true; netto="3.310,00 €")
  text: Ihre Abrechnung für Juni enthält eine Prämie und ergibt 3.310,00 € netto.
- act: abrechnung(monat="April"; zahltag="5. Mai")
  text: Ihr Gehalt für April wird am 5. Mai überwiesen.
- act: abrechnung(monat="Juli"; fahrtkostenzuschuss=true; praemie=false)
  text: Ihre Abrechnung für Juli enthält einen Fahrtkostenzuschuss, aber keine Prämie.
- act: abrechnung(monat="August"; zustellung="online"; steuerklasse="IV")
  text: Ihre Abrechnung für August wurde nach Steuerklasse IV erstellt. Sie finden sie im Mitarbeiterportal.
- act: abrechnung(monat="Oktober"; ueberstunden=1; fahrtkostenzuschuss=false; zahltag="2. November")
  text: Ihre Abrechnung für Oktober enthält 1 Überstunde, aber keinen Fahrtkostenzuschuss. Das Geld wird am 2. November überwiesen.
- act: abrechnung(monat="Januar"; zustellung="brief")
  text: Ihre Abrechnung für Januar kommt per Post zu Ihnen nach Hause.
- act: abrechnung(monat="Juni"; netto="1.975,40 €"; steuerklasse="III"; zahltag="3. Juli"; praemie=true; fahrtkostenzuschuss=true)
  text: Ihre Abrechnung für Juni wurde nach Steuerklasse III erstellt und enthält eine Prämie sowie einen Fahrtkostenzuschuss. Sie erhalten 1.975,40 € netto. Das Geld wird am 3. Juli überwiesen.
- act: abrechnung(monat="Februar"; praemie=false; fahrtkostenzuschuss=false; zustellung="abholung")
  text: Ihre Abrechnung für Februar enthält weder eine Prämie noch einen Fahrtkostenzuschuss. Sie liegt im Personalbüro für Sie bereit.
- act: abrechnung(monat="August"; ueberstunden=14; netto="2.866,90 €"; zustellung="brief")
  text: Für August erhalten Sie 2.866,90 € netto. Die Abrechnung enthält 14 Überstunden und kommt per Post zu Ihnen nach Hause.
- act: abrechnung(monat="Oktober"; steuerklasse="III"; zustellung="abholung")
  text: Ihre Abrechnung für Oktober wurde nach Steuerklasse III erstellt und liegt im Personalbüro für Sie bereit.
- act: abrechnung(monat="Juli"; zustellung="online"; ueberstunden=3)
  text: Ihre Abrechnung für Juli finden Sie im Mitarbeiterportal. Sie enthält 3 Überstunden.
- act: korrektur_bestaetigen(monat="Februar"; ueberstunden=4)
  text: Soll ich für Februar 4 Überstunden nachmelden?
- act: korrektur_bestaetigen(monat="Juli"; ueberstunden=1; nachtschichten=2)
  text: Soll ich für Juli 1 Überstunde und 2 Nachtschichten nachmelden?
- act: korrektur_bestaetigen(monat="Oktober"; nachtschichten=1; auslagen="38,50 €")
  text: Soll ich für Oktober 1 Nachtschicht und Auslagen von 38,50 € nachmelden?
- act: korrektur_bestaetigen(monat="Juni"; auslagen="120,00 €")
  text: Soll ich für Juni Auslagen von 120,00 € nachmelden?
- act: weitergeleitet(sachbearbeitung="Frau Köhler")
  text: Ich habe Ihre Frage an Frau Köhler weitergeleitet.
- act: weitergeleitet(werktage=3; vorgang="LG-2291")
  text: Ich habe Ihre Frage unter der Nummer LG-2291 weitergeleitet. Die Antwort dauert etwa 3 Werktage.
- act: weitergeleitet(sachbearbeitung="Herrn Yilmaz"; werktage=1; vorgang="LG-3047")
  text: Ich habe Ihre Frage unter der Nummer LG-3047 an Herrn Yilmaz weitergeleitet. Die Antwort dauert etwa 1 Werktag.
- act: request(monat)
  text: Um welchen Abrechnungsmonat geht es?
- act: request(personalnummer)
  text: Bitte nennen Sie mir Ihre Personalnummer.
- act: request(zustellung)
  text: Wie möchten Sie Ihre Abrechnung künftig erhalten?
