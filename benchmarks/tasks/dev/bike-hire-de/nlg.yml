# Model-written. German: verb clauses, with accusative after hat and dative after mit.
language: de
examples:
- act: offer(bike="Elbflitzer"; price="14 €")
  text: Das Modell Elbflitzer kostet 14 € pro Tag.
- act: offer(bike="Alpin"; gears=21; fork=true)
  text: Das Modell Alpin hat 21 Gänge und eine Federgabel.
- act: offer(bike="Hollandia"; rack=true; lock=true)
  text: Das Modell Hollandia hat einen Gepäckträger und ein Schloss.
- act: offer(bike="Pista"; gears=1; rack=false)
  text: Das Modell Pista hat 1 Gang, aber keinen Gepäckträger.
- act: offer(bike="Familia"; child_seat=true; price="19 €")
  text: Das Modell Familia hat einen Kindersitz und kostet 19 € pro Tag.
- act: offer(bike="Sprint"; weight=9; lock=false)
  text: Das Modell Sprint wiegt 9 Kilo. Es hat kein Schloss.
- act: offer(bike="City"; fork=false; child_seat=false)
  text: Das Modell City hat keine Federgabel und keinen Kindersitz.
- act: offer(bike="Tourer"; gears=8; rack=true; weight=16; price="17 €")
  text: Das Modell Tourer hat 8 Gänge und einen Gepäckträger. Es wiegt 16 Kilo und kostet 17 € pro Tag.
- act: offer(bike="Kompakt"; weight=12)
  text: Das Modell Kompakt wiegt 12 Kilo.
- act: offer(bike="Gravel"; price="25 €"; lock=true; fork=false)
  text: Das Modell Gravel kostet 25 € pro Tag und hat ein Schloss, aber keine Federgabel.
- act: no_match(child_seat=true)
  text: Leider habe ich kein Rad mit einem Kindersitz gefunden.
- act: no_match(gears=27; fork=true)
  text: Leider habe ich kein Rad mit 27 Gängen und einer Federgabel gefunden.
- act: no_match(rack=false; price="8 €")
  text: Leider habe ich kein Rad ohne Gepäckträger für 8 € pro Tag gefunden.
- act: no_match(gears=1; rack=true)
  text: Leider habe ich kein Rad mit 1 Gang und einem Gepäckträger gefunden.
- act: booked(bike="Alpin"; days=3)
  text: Ich habe das Modell Alpin für 3 Tage reserviert.
- act: booked(bike="City"; days=1; station="Hauptbahnhof")
  text: Ich habe das Modell City für 1 Tag reserviert. Sie holen es an der Station Hauptbahnhof ab.
- act: booked(bike="Tourer"; wait=2; station="Altmarkt")
  text: Ich habe das Modell Tourer reserviert. Sie holen es in 2 Tagen an der Station Altmarkt ab.
- act: booked(bike="Sprint"; days=5; wait=1)
  text: Ich habe das Modell Sprint für 5 Tage reserviert. Sie holen es in 1 Tag ab.
- act: request(days)
  text: Wie lange brauchen Sie das Rad?
- act: request(station)
  text: Wo möchten Sie das Rad abholen?
