# Model-written, as a bot's author would write them.
language: de
examples:
- act: fahrt_gebucht(start="Oberau"; ziel="Kleinbach"; tag="Montag")
  text: Ihr Rufbus fährt am Montag von Oberau nach Kleinbach.
- act: fahrt_gebucht(ziel="Lindenfeld"; uhrzeit="9:10")
  text: Ihr Rufbus fährt um 9:10 Uhr nach Lindenfeld.
- act: fahrt_gebucht(start="Haselbrunn"; tag="Freitag"; uhrzeit="7:45")
  text: Wir holen Sie am Freitag um 7:45 Uhr in Haselbrunn ab.
- act: fahrt_gebucht(start="Rothenau"; ziel="Oberau"; ueber="Steinach")
  text: Ihr Rufbus fährt von Rothenau über Steinach nach Oberau.
- act: fahrt_gebucht(personen=1; tag="Samstag")
  text: Ihre Fahrt am Samstag ist für 1 Person gebucht.
- act: fahrt_gebucht(personen=3; ziel="Haselbrunn"; kindersitz=true)
  text: Ihre Fahrt nach Haselbrunn ist für 3 Personen gebucht. Der Wagen hat einen Kindersitz.
- act: fahrt_gebucht(ueber="Kleinbach"; kindersitz=false)
  text: Ihr Rufbus fährt über Kleinbach und hat keinen Kindersitz.
- act: fahrt_gebucht(start="Steinach"; ziel="Rothenau"; tag="Dienstag"; uhrzeit="16:20"; personen=2)
  text: Ihre Fahrt von Steinach nach Rothenau am Dienstag um 16:20 Uhr ist für 2 Personen gebucht.
- act: fahrt_gebucht(start="Lindenfeld"; kindersitz=true)
  text: Ihr Rufbus fährt ab Lindenfeld und hat einen Kindersitz.
- act: fahrt_gebucht(uhrzeit="18:05"; kindersitz=false)
  text: Wir holen Sie um 18:05 Uhr ab. Der Wagen hat leider keinen Kindersitz.
- act: suche_pruefen(start="Kleinbach"; ziel="Steinach"; wunschtag="Freitag")
  text: Möchten Sie am Freitag von Kleinbach nach Steinach fahren?
- act: suche_pruefen(ziel="Oberau"; wunschtag=dontcare)
  text: Möchten Sie an einem beliebigen Tag nach Oberau fahren?
- act: suche_pruefen(start="Rothenau"; wunschtag="Sonntag"; wunschzeit=dontcare)
  text: Möchten Sie am Sonntag zu einer beliebigen Uhrzeit ab Rothenau fahren?
- act: suche_pruefen(wunschzeit="11:30"; ziel="Lindenfeld")
  text: Möchten Sie gegen 11:30 Uhr nach Lindenfeld fahren?
- act: suche_pruefen(wunschtag=dontcare; wunschzeit="8:00")
  text: Suchen Sie eine Fahrt an einem beliebigen Tag gegen 8:00 Uhr?
- act: suche_pruefen(start="Oberau"; ziel="Haselbrunn"; wunschzeit=dontcare)
  text: Möchten Sie zu einer beliebigen Uhrzeit von Oberau nach Haselbrunn fahren?
- act: keine_fahrt(start="Haselbrunn"; ziel="Steinach"; tag="Sonntag")
  text: Am Sonntag gibt es leider keine Fahrt von Haselbrunn nach Steinach.
- act: keine_fahrt(ziel="Kleinbach")
  text: Nach Kleinbach gibt es leider keine Fahrt.
- act: request(start)
  text: Wo dürfen wir Sie abholen?
- act: request(ziel)
  text: Wohin soll es gehen?
- act: request(personen)
  text: Wie viele Personen fahren mit?
