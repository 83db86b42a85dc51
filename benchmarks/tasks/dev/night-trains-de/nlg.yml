# Model-written, as a bot's author would write them.
language: de
examples:
- act: connection(train="NJ 466"; destination="Zürich")
  text: Der NJ 466 fährt nach Zürich.
- act: connection(train="NJ 295"; origin="München"; destination="Rom")
  text: Der NJ 295 fährt von München nach Rom.
- act: connection(train="EN 345"; day="Freitag"; departure="18:37")
  text: Der EN 345 fährt am Freitag um 18:37 Uhr.
- act: connection(train="NJ 421"; direct=true; destination="Innsbruck")
  text: Der NJ 421 fährt ohne Umstieg nach Innsbruck.
- act: connection(train="NJ 470"; berth="sleeper"; origin="Basel"; destination="Hamburg")
  text: Der NJ 470 fährt mit einem modernen Schlafwagen von Basel nach Hamburg.
- act: connection(train="EN 407"; fare="49 €"; destination="Warschau")
  text: Der EN 407 fährt für 49 € nach Warschau.
- act: connection(train="NJ 237"; day="Sonntag"; direct=false; origin="Stuttgart"; destination="Triest")
  text: Der NJ 237 fährt am Sonntag mit Umstieg von Stuttgart nach Triest.
- act: connection(train="ES 453"; departure="19:22"; berth="couchette")
  text: Der ES 453 fährt um 19:22 Uhr mit einem einfachen Liegewagen.
- act: connection(train="NJ 456"; day="3. Mai"; departure="21:10"; direct=true; origin="Graz"; destination="Berlin")
  text: Der NJ 456 fährt am 3. Mai um 21:10 Uhr ohne Umstieg von Graz nach Berlin.
- act: connection(train="EN 459"; departure="20:05"; fare="59,90 €"; direct=false; destination="Krakau")
  text: Der EN 459 fährt um 20:05 Uhr für 59,90 € mit Umstieg nach Krakau.
- act: connection(train="NJ 468"; day="Montag"; fare="129 €"; berth="sleeper"; destination="Paris")
  text: Der NJ 468 fährt am Montag für 129 € mit einem modernen Schlafwagen nach Paris.
- act: connection(train="NJ 491"; berth="couchette"; direct=true; origin="Hannover"; destination="Wien")
  text: Der NJ 491 fährt mit einem einfachen Liegewagen ohne Umstieg von Hannover nach Wien.
- act: connection(train="NJ 403"; departure="23:16"; origin="Köln"; destination="Basel")
  text: Der NJ 403 fährt um 23:16 Uhr von Köln nach Basel.
- act: sold_out(destination="Lissabon")
  text: Leider fährt kein Nachtzug nach Lissabon.
- act: sold_out(day="Dienstag"; origin="Leipzig"; destination="Mailand")
  text: Leider fährt am Dienstag kein Nachtzug von Leipzig nach Mailand.
- act: sold_out(berth="sleeper"; origin="Bremen")
  text: Leider fährt kein Nachtzug mit einem modernen Schlafwagen von Bremen.
- act: sold_out(day="24. Dezember"; berth="couchette"; destination="Prag")
  text: Leider fährt am 24. Dezember kein Nachtzug mit einem einfachen Liegewagen nach Prag.
- act: confirm_search(origin="Salzburg"; destination="Brüssel")
  text: Suchst du einen Nachtzug von Salzburg nach Brüssel?
- act: confirm_search(day="Samstag")
  text: Suchst du einen Nachtzug am Samstag?
- act: confirm_search(destination="Amsterdam"; day="9. Juni")
  text: Suchst du einen Nachtzug nach Amsterdam am 9. Juni?
- act: request(destination)
  text: Wo möchtest du morgens aufwachen?
- act: request(day)
  text: An welchem Tag soll es losgehen?
- act: request(berth)
  text: Lieber Schlafwagen oder Liegewagen?
