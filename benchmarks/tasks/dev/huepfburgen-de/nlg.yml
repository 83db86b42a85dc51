# Model-written, as a bot's author would write them.
language: de
examples:
- act: angebot(modell="Drachenfels"; kinder=8; tagespreis="129 €")
  text: Die Hüpfburg Drachenfels bietet Platz für 8 Kinder und kostet 129 € pro Tag.
- act: angebot(modell="Piratenbucht"; rutsche=true; regendach=true)
  text: Die Hüpfburg Piratenbucht hat eine Rutsche und ein Regendach.
- act: angebot(modell="Zwergenland"; mindestalter=1; rutsche=false)
  text: Die Hüpfburg Zwergenland ist ab 1 Jahr geeignet. Sie hat keine Rutsche.
- act: angebot(modell="Dschungel"; flaeche="5 x 6 m"; mindestalter=4)
  text: Für die Hüpfburg Dschungel braucht ihr eine Stellfläche von 5 x 6 m. Sie ist ab 4 Jahren geeignet.
- act: angebot(modell="Einhorn"; uebergabe="lieferung"; tagespreis="159 €")
  text: Die Hüpfburg Einhorn bekommt ihr für 159 € pro Tag. Wir liefern sie direkt zu euch.
- act: angebot(modell="Feuerwache"; uebergabe="abholung"; regendach=false)
  text: Die Hüpfburg Feuerwache hat kein Regendach. Ihr holt sie selbst bei uns ab.
- act: angebot(modell="Ritterhof"; kinder=12; rutsche=true; regendach=false)
  text: In der Hüpfburg Ritterhof können 12 Kinder gleichzeitig toben. Sie hat eine Rutsche, aber kein Regendach.
- act: angebot(modell="Bauernhof"; rutsche=false; regendach=false; tagespreis="79 €")
  text: Die Hüpfburg Bauernhof kostet nur 79 € pro Tag, hat aber weder eine Rutsche noch ein Regendach.
- act: angebot(modell="Mondrakete"; kinder=10; mindestalter=3; flaeche="7 x 4 m"; regendach=true; uebergabe="lieferung")
  text: Die Hüpfburg Mondrakete hat ein Regendach, bietet Platz für 10 Kinder und ist ab 3 Jahren geeignet. Ihr braucht eine Stellfläche von 7 x 4 m. Wir liefern sie direkt zu euch.
- act: angebot(modell="Zirkuszelt"; flaeche="4 x 4 m"; uebergabe="abholung"; tagespreis="95 €")
  text: Die Hüpfburg Zirkuszelt braucht eine Stellfläche von 4 x 4 m und kostet 95 € pro Tag. Ihr holt sie selbst bei uns ab.
- act: angebot(modell="Seestern"; uebergabe="lieferung")
  text: Die Hüpfburg Seestern liefern wir direkt zu euch.
- act: ausgebucht(datum="14. Juni")
  text: Schade, am 14. Juni ist leider keine Hüpfburg mehr frei.
- act: ausgebucht(kinder=20; ort="Kassel")
  text: Schade, in Kassel ist leider keine Hüpfburg für 20 Kinder mehr frei.
- act: ausgebucht(kinder=15; ort="Fulda"; datum="2. August")
  text: Am 2. August ist in Fulda leider keine Hüpfburg für 15 Kinder mehr frei.
- act: ausgebucht(kinder=25)
  text: Für 25 Kinder ist leider keine Hüpfburg mehr frei.
- act: reservierung(modell="Einhorn"; datum="9. Mai"; tage=2)
  text: Super, die Hüpfburg Einhorn ist ab dem 9. Mai für 2 Tage reserviert.
- act: reservierung(modell="Dschungel"; tage=1; kaution="100 €")
  text: Super, die Hüpfburg Dschungel ist für 1 Tag reserviert. Die Kaution beträgt 100 €.
- act: reservierung(modell="Ritterhof"; datum="27. Juli"; kaution="150 €")
  text: Die Hüpfburg Ritterhof ist ab dem 27. Juli für euch reserviert. Die Kaution beträgt 150 €.
- act: request(datum)
  text: Wann steigt denn eure Feier?
- act: request(kinder)
  text: Wie viele Kinder sollen gleichzeitig hüpfen?
- act: request(flaeche)
  text: Wie viel Platz habt ihr zum Aufstellen?
- act: request(uebergabe)
  text: Sollen wir liefern, oder holt ihr die Hüpfburg selbst ab?
