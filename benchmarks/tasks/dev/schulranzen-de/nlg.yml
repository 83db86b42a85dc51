# Model-written, as a bot's author would write them.
language: de
examples:
- act: vorstellen(modell="Pfiffikus"; preis="149 €")
  text: Der Pfiffikus kostet 149 €.
- act: vorstellen(modell="Sternenjäger"; brustgurt=true; reflektoren=true)
  text: Der Sternenjäger hat einen Brustgurt und Reflektoren.
- act: vorstellen(modell="Federleicht"; verstellbar=true; thermofach=false)
  text: Der Federleicht ist höhenverstellbar, hat aber kein Thermofach.
- act: vorstellen(modell="Waldläufer"; faecher=3; regenhuelle=true)
  text: Der Waldläufer bietet 3 Innenfächer und hat eine Regenhülle.
- act: vorstellen(modell="Knirps Basic"; faecher=1; brustgurt=false; preis="79,95 €")
  text: Der Knirps Basic kostet 79,95 € und bietet 1 Innenfach. Er hat keinen Brustgurt.
- act: vorstellen(modell="Drachenherz"; verstellbar=false)
  text: Der Drachenherz ist leider nicht höhenverstellbar.
- act: vorstellen(modell="Lotte Klassik"; regenhuelle=false; reflektoren=false)
  text: Der Lotte Klassik hat weder eine Regenhülle noch Reflektoren.
- act: vorstellen(modell="Überflieger Pro"; verstellbar=true; brustgurt=true; thermofach=true; regenhuelle=true; preis="269 €")
  text: Der Überflieger Pro ist höhenverstellbar und hat einen Brustgurt, ein Thermofach und eine Regenhülle. Er kostet 269 €.
- act: vorstellen(modell="Seestern"; thermofach=true; regenhuelle=false)
  text: Der Seestern hat ein Thermofach, aber keine Regenhülle.
- act: vorstellen(modell="Blitzmerker"; reflektoren=true; faecher=4; verstellbar=false)
  text: Der Blitzmerker bietet 4 Innenfächer und hat Reflektoren. Er ist allerdings nicht höhenverstellbar.
- act: vorstellen(modell="Ledermax"; preis="189 €"; reflektoren=false; brustgurt=false)
  text: Der Ledermax kostet 189 €. Er hat keine Reflektoren und auch keinen Brustgurt.
- act: kein_treffer(hoechstpreis="50 €")
  text: Leider habe ich keinen Schulranzen bis 50 € gefunden.
- act: kein_treffer(brustgurt=true; thermofach=true; hoechstpreis="90 €")
  text: Leider habe ich keinen Schulranzen mit Brustgurt und Thermofach bis 90 € gefunden.
- act: kein_treffer(brustgurt=false; thermofach=true)
  text: Leider habe ich keinen Schulranzen mit Thermofach und ohne Brustgurt gefunden.
- act: trefferzahl(anzahl=8; reflektoren=true; hoechstpreis="200 €")
  text: Ich kann Ihnen 8 Modelle mit Reflektoren bis 200 € zeigen.
- act: trefferzahl(anzahl=1; regenhuelle=true; reflektoren=true)
  text: Ich kann Ihnen 1 Modell mit Regenhülle und Reflektoren zeigen.
- act: trefferzahl(anzahl=6; regenhuelle=false)
  text: Ich kann Ihnen 6 Modelle ohne Regenhülle zeigen.
- act: rueckfrage(brustgurt=true; hoechstpreis="160 €")
  text: Sie suchen also einen Schulranzen mit Brustgurt bis 160 €, richtig?
- act: rueckfrage(regenhuelle=true; brustgurt=false)
  text: Sie suchen also einen Schulranzen mit Regenhülle, aber ohne Brustgurt, richtig?
- act: request(hoechstpreis)
  text: Wie viel möchten Sie höchstens ausgeben?
- act: request(koerpergroesse)
  text: Wie groß ist Ihr Kind?
- act: request(motiv)
  text: Hat Ihr Kind ein Lieblingsmotiv?
