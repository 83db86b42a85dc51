# Model-written, as a bot's author would write them.
language: de
examples:
- act: recommend(name="Lindenhof"; town="Füssen")
  text: Die Pension Lindenhof liegt in Füssen.
- act: recommend(name="Waldesruh"; rate="58 €"; breakfast=true)
  text: Die Pension Waldesruh kostet 58 € pro Nacht und serviert Frühstück.
- act: recommend(name="Anna"; rooms_left=1)
  text: Die Pension Anna hat noch 1 freies Zimmer.
- act: recommend(name="Am Mühlbach"; outdoor="garden"; dogs=true)
  text: Die Pension Am Mühlbach hat einen großen Garten und erlaubt Hunde.
- act: recommend(name="Rosenhof"; town="Meersburg"; walk=10)
  text: Die Pension Rosenhof liegt in Meersburg und ist 10 Gehminuten vom Bahnhof entfernt.
- act: recommend(name="Bergfrieden"; dogs=false)
  text: Die Pension Bergfrieden erlaubt keine Hunde.
- act: recommend(name="Schwalbennest"; outdoor="terrace"; rate="82 €"; rooms_left=3)
  text: Die Pension Schwalbennest hat eine sonnige Terrasse. Sie kostet 82 € pro Nacht und hat noch 3 freie Zimmer.
- act: recommend(name="Kranich"; walk=5; breakfast=false)
  text: Die Pension Kranich ist 5 Gehminuten vom Bahnhof entfernt. Sie serviert kein Frühstück.
- act: recommend(name="Huber"; town="Mittenwald"; outdoor="garden"; breakfast=true; dogs=true; rate="66 €")
  text: Die Pension Huber liegt in Mittenwald, hat einen großen Garten und erlaubt Hunde. Sie kostet 66 € pro Nacht und serviert Frühstück.
- act: recommend(name="Altstadtblick"; breakfast=false; dogs=false; rate="45 €")
  text: Die Pension Altstadtblick kostet 45 € pro Nacht. Sie serviert kein Frühstück und erlaubt keine Hunde.
- act: recommend(name="Weinlaube"; town="Cochem"; outdoor="terrace"; rooms_left=1)
  text: Die Pension Weinlaube in Cochem hat eine sonnige Terrasse. Sie hat noch 1 freies Zimmer.
- act: recommend(name="Möwe"; walk=15; rooms_left=4; dogs=true)
  text: Die Pension Möwe ist 15 Gehminuten vom Bahnhof entfernt und erlaubt Hunde. Sie hat noch 4 freie Zimmer.
- act: nothing_found(town="Binz")
  text: Ich habe leider keine Pension in Binz gefunden.
- act: nothing_found(outdoor="garden"; rate="40 €")
  text: Ich habe leider keine Pension mit einem großen Garten für 40 € pro Nacht gefunden.
- act: nothing_found(town="Goslar"; outdoor="terrace"; breakfast=true)
  text: Ich habe leider keine Pension mit Frühstück und einer sonnigen Terrasse in Goslar gefunden.
- act: nothing_found(breakfast=false; town="Lindau"; rate="35 €")
  text: Ich habe leider keine Pension ohne Frühstück in Lindau für 35 € pro Nacht gefunden.
- act: hits(total=7; town="Füssen")
  text: Ich habe 7 Pensionen in Füssen gefunden.
- act: hits(total=1; outdoor="garden"; rate="70 €")
  text: Ich habe 1 Pension mit einem großen Garten für 70 € pro Nacht gefunden.
- act: hits(total=3; outdoor="terrace"; town="Cochem")
  text: Ich habe 3 Pensionen mit einer sonnigen Terrasse in Cochem gefunden.
- act: request(town)
  text: In welchem Ort möchten Sie übernachten?
- act: request(rate)
  text: Wie viel darf die Nacht kosten?
- act: request(dogs)
  text: Reisen Sie mit Hund?
