# Model-written, as a bot's author would write them.
language: de
examples:
- act: suggest_course(course="Spanisch kompakt"; level="A2")
  text: Der Kurs „Spanisch kompakt“ entspricht dem Niveau A2.
- act: suggest_course(course="Business English"; start="4. März"; weeks=10)
  text: Der Kurs „Business English“ beginnt am 4. März und dauert 10 Wochen.
- act: suggest_course(course="Italienisch für die Reise"; weeks=1; fee="120 €")
  text: Der Kurs „Italienisch für die Reise“ dauert 1 Woche und kostet 120 €.
- act: suggest_course(course="Französisch am Abend"; format="classroom")
  text: Der Kurs „Französisch am Abend“ findet in Präsenz statt.
- act: suggest_course(course="Polnisch aktiv"; format="remote"; certificate=true)
  text: Der Kurs „Polnisch aktiv“ findet online statt. Am Ende erhalten Sie ein Zertifikat.
- act: suggest_course(course="Japanisch entdecken"; fee="310 €"; books=true)
  text: Der Kurs „Japanisch entdecken“ kostet 310 €. Das Lehrbuch ist im Preis enthalten.
- act: suggest_course(course="Schwedisch plus"; level="B1"; format="blended"; books=false)
  text: Der Kurs „Schwedisch plus“ entspricht dem Niveau B1 und findet im Hybridformat statt. Das Lehrbuch ist nicht im Preis enthalten.
- act: suggest_course(course="Türkisch sprechen"; weeks=6; certificate=false)
  text: Der Kurs „Türkisch sprechen“ dauert 6 Wochen. Sie erhalten kein Zertifikat.
- act: suggest_course(course="Academic Writing"; level="C1"; start="9. April"; weeks=8; fee="395 €"; certificate=true)
  text: Der Kurs „Academic Writing“ entspricht dem Niveau C1. Er beginnt am 9. April, dauert 8 Wochen und kostet 395 €. Am Ende erhalten Sie ein Zertifikat.
- act: suggest_course(course="Griechisch im Sommer"; start="21. Juli"; weeks=1; format="classroom"; books=true)
  text: Der Kurs „Griechisch im Sommer“ beginnt am 21. Juli und dauert 1 Woche. Er findet in Präsenz statt. Das Lehrbuch ist im Preis enthalten.
- act: suggest_course(course="Arabisch lesen"; fee="180 €"; books=false; certificate=false)
  text: Der Kurs „Arabisch lesen“ kostet 180 €, das Lehrbuch ist jedoch nicht im Preis enthalten. Sie erhalten kein Zertifikat.
- act: nothing_found(level="B2")
  text: Leider bieten wir derzeit keinen Kurs auf Niveau B2 an.
- act: nothing_found(format="remote"; certificate=true)
  text: Leider bieten wir derzeit keinen Kurs mit Zertifikat an, der online stattfindet.
- act: nothing_found(level="A2"; start="2. Mai")
  text: Leider bieten wir derzeit keinen Kurs auf Niveau A2 an, der am 2. Mai beginnt.
- act: nothing_found(certificate=false; format="blended")
  text: Leider bieten wir derzeit keinen Kurs ohne Zertifikat an, der im Hybridformat stattfindet.
- act: enrolled(course="Business English"; start="4. März")
  text: Sie sind für den Kurs „Business English“ angemeldet. Er beginnt am 4. März.
- act: enrolled(course="Polnisch aktiv"; format="remote"; fee="240 €")
  text: Sie sind für den Kurs „Polnisch aktiv“ angemeldet. Er findet online statt und kostet 240 €.
- act: enrolled(course="Schwedisch plus"; fee="205 €")
  text: Sie sind für den Kurs „Schwedisch plus“ angemeldet. Die Gebühr beträgt 205 €.
- act: request(level)
  text: Wie schätzen Sie Ihre Vorkenntnisse ein?
- act: request(start)
  text: Wann möchten Sie beginnen?
- act: request(format)
  text: Möchten Sie lieber vor Ort oder von zu Hause aus lernen?
