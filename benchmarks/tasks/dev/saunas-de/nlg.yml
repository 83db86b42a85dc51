# Model-written, as a bot's author would write them.
language: de
examples:
- act: tipp(anlage="Nordlicht"; stadtteil="Altona")
  text: Das Nordlicht findest du in Altona.
- act: tipp(anlage="Birkenhaus"; kabinen=4; tauchbecken=true)
  text: Das Birkenhaus hat 4 Saunakabinen und ein Tauchbecken.
- act: tipp(anlage="Schwitzkästchen"; kabinen=1; eintritt="12 €")
  text: Das Schwitzkästchen hat 1 Saunakabine. Für den Eintritt zahlst du 12 €.
- act: tipp(anlage="Elbdampf"; aufguss="hourly")
  text: Im Elbdampf gibt es jede Stunde einen Aufguss.
- act: tipp(anlage="Kaminbad"; dachterrasse=true; tauchbecken=false)
  text: Das Kaminbad hat eine Dachterrasse, aber kein Tauchbecken.
- act: tipp(anlage="Fjordhaus"; stadtteil="Eimsbüttel"; dachterrasse=false)
  text: Das Fjordhaus liegt in Eimsbüttel. Eine Dachterrasse gibt es dort leider nicht.
- act: tipp(anlage="Salzwerk"; eintritt="24 €"; aufguss="evening")
  text: Im Salzwerk zahlst du 24 € Eintritt. Einen Aufguss gibt es nur abends.
- act: tipp(anlage="Alster-Spa"; stadtteil="Winterhude"; kabinen=8; dachterrasse=true; aufguss="hourly"; eintritt="35 €")
  text: Das Alster-Spa liegt in Winterhude und hat 8 Saunakabinen und eine Dachterrasse. Dort gibt es jede Stunde einen Aufguss. Für den Eintritt zahlst du 35 €.
- act: tipp(anlage="Hofbad"; tauchbecken=false; dachterrasse=false; aufguss="weekend")
  text: Das Hofbad hat weder ein Tauchbecken noch eine Dachterrasse. Einen Aufguss gibt es nur am Wochenende.
- act: tipp(anlage="Waldnest"; stadtteil="Volksdorf"; kabinen=1; tauchbecken=true; aufguss="evening")
  text: Das Waldnest in Volksdorf hat 1 Saunakabine und ein Tauchbecken. Einen Aufguss gibt es nur abends.
- act: tipp(anlage="Glutwerk"; kabinen=3; aufguss="weekend")
  text: Das Glutwerk hat 3 Saunakabinen. Einen Aufguss gibt es nur am Wochenende.
- act: kein_treffer(stadtteil="Harburg"; dachterrasse=true)
  text: Schade, in Harburg habe ich nichts mit Dachterrasse gefunden.
- act: kein_treffer(eintritt="10 €"; tauchbecken=true)
  text: Schade, für 10 € Eintritt habe ich nichts mit Tauchbecken gefunden.
- act: kein_treffer(stadtteil="Barmbek"; tauchbecken=false)
  text: Schade, in Barmbek habe ich nichts ohne Tauchbecken gefunden.
- act: kein_treffer(stadtteil="Ottensen"; eintritt="15 €")
  text: Schade, in Ottensen habe ich nichts für 15 € Eintritt gefunden.
- act: reserviert(anlage="Nordlicht"; tag="Freitag"; uhrzeit="18:30"; personen=2)
  text: Super, ich habe im Nordlicht am Freitag um 18:30 Uhr für 2 Personen reserviert!
- act: reserviert(anlage="Salzwerk"; personen=1)
  text: Super, ich habe im Salzwerk für 1 Person reserviert!
- act: reserviert(anlage="Elbdampf"; tag="Sonntag"; uhrzeit="14:00")
  text: Super, ich habe im Elbdampf am Sonntag um 14:00 Uhr reserviert!
- act: request(stadtteil)
  text: In welcher Ecke der Stadt möchtest du saunieren?
- act: request(tag)
  text: An welchem Tag passt es dir?
- act: request(personen)
  text: Wie viele seid ihr denn?
