# Model-written, as a bot's author would write them.
language: de
examples:
- act: offer(name="Haus Seeblick"; place="Binz")
  text: Haus Seeblick liegt in Binz.
- act: offer(name="Haus Anna"; price="95 €")
  text: Haus Anna kostet 95 € pro Nacht.
- act: offer(name="Haus Düne"; guests=4; bedrooms=2)
  text: Haus Düne bietet Platz für 4 Personen und hat 2 Schlafzimmer.
- act: offer(name="Haus Fink"; place="Husum"; guests=1)
  text: Haus Fink liegt in Husum und bietet Platz für 1 Person.
- act: offer(name="Haus Tanne"; bedrooms=3; sauna=true)
  text: Haus Tanne hat 3 Schlafzimmer und eine Sauna.
- act: offer(name="Haus Linde"; price="70 €"; sauna=false)
  text: Haus Linde kostet 70 € pro Nacht, hat aber keine Sauna.
- act: offer(name="Haus Wiesengrund"; pets=true)
  text: In Haus Wiesengrund sind Haustiere erlaubt.
- act: offer(name="Haus Rose"; bedrooms=1; pets=false)
  text: Haus Rose hat 1 Schlafzimmer. Haustiere sind nicht erlaubt.
- act: offer(name="Haus Alpenglück"; place="Füssen"; sauna=true; pets=true)
  text: Haus Alpenglück liegt in Füssen und hat eine Sauna. Haustiere sind erlaubt.
- act: offer(name="Haus Anker"; place="Büsum"; guests=6; bedrooms=3; price="140 €")
  text: Haus Anker liegt in Büsum, bietet Platz für 6 Personen und hat 3 Schlafzimmer. Es kostet 140 € pro Nacht.
- act: offer(name="Haus Birke"; place="Goslar"; price="60 €"; sauna=false; pets=false)
  text: Haus Birke liegt in Goslar und kostet 60 € pro Nacht. Es hat keine Sauna, und Haustiere sind nicht erlaubt.
- act: no_match(guests=10; place="Binz")
  text: Leider habe ich kein Ferienhaus für 10 Personen in Binz gefunden.
- act: no_match(price="40 €"; sauna=true)
  text: Leider habe ich kein Ferienhaus mit Sauna für 40 € pro Nacht gefunden.
- act: no_match(place="Oberstdorf"; sauna=false)
  text: Leider habe ich kein Ferienhaus ohne Sauna in Oberstdorf gefunden.
- act: count(count=6; place="Husum")
  text: Ich habe 6 Ferienhäuser in Husum gefunden.
- act: count(count=1; guests=4; price="80 €")
  text: Ich habe 1 Ferienhaus für 4 Personen für 80 € pro Nacht gefunden.
- act: request(place)
  text: Wo möchten Sie Urlaub machen?
- act: request(guests)
  text: Mit wie vielen Personen reisen Sie?
- act: request(price)
  text: Wie viel darf eine Nacht kosten?
- act: request(pets)
  text: Bringen Sie ein Haustier mit?
