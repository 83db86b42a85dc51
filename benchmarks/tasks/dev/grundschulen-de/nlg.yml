# Model-written, as a bot's author would write them.
language: de
examples:
- act: schule_vorstellen(schule="Lindenschule"; stadtteil="Sülz")
  text: Die Lindenschule liegt in Sülz.
- act: schule_vorstellen(schule="Astrid-Lindgren-Schule"; fussweg_min=8; klassengroesse=24)
  text: Die Astrid-Lindgren-Schule erreichen Sie in 8 Minuten zu Fuß. In einer Klasse lernen dort 24 Kinder.
- act: schule_vorstellen(schule="Schule am Weiher"; profil="MUS"; hort=true)
  text: Die Schule am Weiher hat einen musikalischen Schwerpunkt und einen Hort.
- act: schule_vorstellen(schule="Brüder-Grimm-Schule"; freie_plaetze=1)
  text: An der Brüder-Grimm-Schule ist noch 1 Platz frei.
- act: schule_vorstellen(schule="Jahnschule"; profil="SPO"; stadtteil="Nippes"; freie_plaetze=12)
  text: Die Jahnschule liegt in Nippes und hat einen sportlichen Schwerpunkt. Dort sind noch 12 Plätze frei.
- act: schule_vorstellen(schule="Rheinschule"; hort=true; mensa=false)
  text: Die Rheinschule hat einen Hort, aber keine Mensa.
- act: schule_vorstellen(schule="Marienschule"; hort=false; mensa=false; klassengroesse=19)
  text: An der Marienschule lernen 19 Kinder in einer Klasse. Es gibt dort keinen Hort und keine Mensa.
- act: schule_vorstellen(schule="Keplerschule"; profil="NAT"; mensa=true; fussweg_min=15)
  text: Die Keplerschule hat einen naturwissenschaftlichen Schwerpunkt und eine Mensa. Sie erreichen die Schule in 15 Minuten zu Fuß.
- act: schule_vorstellen(schule="Regenbogenschule"; stadtteil="Deutz"; fussweg_min=1; hort=false)
  text: Die Regenbogenschule in Deutz erreichen Sie in 1 Minute zu Fuß. Sie hat allerdings keinen Hort.
- act: schule_vorstellen(schule="Clara-Schumann-Schule"; profil="MUS"; hort=true; mensa=true; klassengroesse=22; freie_plaetze=5)
  text: Die Clara-Schumann-Schule hat einen musikalischen Schwerpunkt. Außerdem gibt es einen Hort und eine Mensa. In einer Klasse lernen 22 Kinder, und es sind noch 5 Plätze frei.
- act: schule_vorstellen(schule="Waldschule"; profil="NAT"; stadtteil="Dellbrück"; freie_plaetze=1; mensa=true)
  text: Die Waldschule in Dellbrück hat einen naturwissenschaftlichen Schwerpunkt und eine Mensa. Dort ist noch 1 Platz frei.
- act: kein_treffer(stadtteil="Kalk"; hort=true)
  text: Leider habe ich in Kalk keine Grundschule mit Hort gefunden.
- act: kein_treffer(profil="SPO")
  text: Leider habe ich keine Grundschule mit sportlichem Schwerpunkt gefunden.
- act: kein_treffer(stadtteil="Porz"; profil="MUS"; mensa=true)
  text: Leider habe ich in Porz keine Grundschule mit musikalischem Schwerpunkt und Mensa gefunden.
- act: kein_treffer(stadtteil="Riehl"; mensa=false)
  text: Leider habe ich in Riehl keine Grundschule ohne Mensa gefunden.
- act: trefferzahl(anzahl=4; stadtteil="Ehrenfeld")
  text: In Ehrenfeld gibt es 4 Grundschulen.
- act: trefferzahl(anzahl=1; profil="NAT"; hort=true)
  text: Es gibt 1 Grundschule mit naturwissenschaftlichem Schwerpunkt und Hort.
- act: trefferzahl(anzahl=3; stadtteil="Mülheim"; hort=false)
  text: In Mülheim gibt es 3 Grundschulen ohne Hort.
- act: nachfragen(stadtteil)
  text: In welchem Stadtteil wohnen Sie?
- act: nachfragen(einschulungsjahr)
  text: In welchem Jahr wird Ihr Kind eingeschult?
- act: nachfragen(hort)
  text: Braucht Ihr Kind nach dem Unterricht eine Betreuung?
