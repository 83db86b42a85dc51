# Model-written, as a bot's author would write them.
language: de
examples:
- act: programm_info(programm="Basis"; preis="8,90 €")
  text: Das Programm Basis kostet 8,90 €.
- act: programm_info(programm="Komfort"; minuten=7; unterboden=true)
  text: Das Programm Komfort dauert 7 Minuten und enthält eine Unterbodenwäsche.
- act: programm_info(programm="Express"; unterboden=false; wachs=false)
  text: Das Programm Express enthält keine Unterbodenwäsche und kein Heißwachs.
- act: programm_info(programm="Brillant"; wachs=true; trocknung="textil")
  text: Das Programm Brillant enthält Heißwachs. Getrocknet wird mit weichen Tüchern.
- act: programm_info(programm="Winterfit"; saugmarken=1; preis="14,50 €")
  text: Das Programm Winterfit kostet 14,50 €. Dazu bekommen Sie 1 Saugermünze.
- act: programm_info(programm="Sprint"; trocknung="geblaese")
  text: Beim Programm Sprint wird mit dem Gebläse getrocknet.
- act: programm_info(programm="Premium"; unterboden=true; wachs=true; saugmarken=3; preis="21 €")
  text: Das Programm Premium enthält eine Unterbodenwäsche und Heißwachs. Es kostet 21 €, und Sie bekommen 3 Saugermünzen dazu.
- act: programm_info(programm="Cabrio"; minuten=9; wachs=false; trocknung="textil")
  text: Das Programm Cabrio dauert 9 Minuten und enthält kein Heißwachs. Getrocknet wird mit weichen Tüchern.
- act: programm_info(programm="Glanz"; wachs=true; unterboden=false; minuten=6; preis="12,90 €"; trocknung="geblaese")
  text: Das Programm Glanz kostet 12,90 € und dauert 6 Minuten. Es enthält Heißwachs, aber keine Unterbodenwäsche. Getrocknet wird mit dem Gebläse.
- act: programm_info(programm="Familie"; saugmarken=2)
  text: Zum Programm Familie bekommen Sie 2 Saugermünzen.
- act: termin_gebucht(tag="Freitag"; uhrzeit="16:30")
  text: Ihre Autowäsche ist am Freitag um 16:30 Uhr gebucht.
- act: termin_gebucht(standort="Altona"; preis="17 €")
  text: Ihre Autowäsche ist in unserer Filiale Altona gebucht. Sie kostet 17 €.
- act: termin_gebucht(tag="Samstag"; uhrzeit="9:15"; standort="Barmbek"; preis="11,50 €")
  text: Ihre Autowäsche ist am Samstag um 9:15 Uhr in unserer Filiale Barmbek gebucht und kostet 11,50 €.
- act: termin_gebucht(tag="Montag")
  text: Ihre Autowäsche ist am Montag gebucht.
- act: ausgebucht(tag="Samstag"; standort="Harburg")
  text: Leider ist am Samstag in unserer Filiale Harburg kein Termin mehr frei.
- act: ausgebucht(uhrzeit="18:00")
  text: Leider ist um 18:00 Uhr kein Termin mehr frei.
- act: ausgebucht(tag="Dienstag"; uhrzeit="12:45")
  text: Leider ist am Dienstag um 12:45 Uhr kein Termin mehr frei.
- act: request(programm)
  text: Welches Waschprogramm darf es sein?
- act: request(standort)
  text: Zu welcher Filiale möchten Sie kommen?
- act: request(tag)
  text: An welchem Tag passt es Ihnen?
- act: request(uhrzeit)
  text: Um wie viel Uhr möchten Sie vorfahren?
