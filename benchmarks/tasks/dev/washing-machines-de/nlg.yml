# Model-written. A German shop assistant for washing machines.
language: de
examples:
- act: offer(model="Lavina 700"; price="449 Euro")
  text: Die Lavina 700 kostet 449 Euro.
- act: offer(model="Aquaris Eco"; load=8; price="529 Euro")
  text: Die Aquaris Eco fasst 8 kg Wäsche und kostet 529 Euro.
- act: offer(model="Nordwell Plus"; steam=true; timer=true)
  text: Die Nordwell Plus hat eine Dampffunktion und einen Timer.
- act: offer(model="Brenta Basic"; steam=false; timer=false; warranty=1)
  text: Die Brenta Basic hat keine Dampffunktion und keinen Timer. Sie erhalten 1 Jahr Garantie.
- act: offer(model="Solvig Smart"; app=true; warranty=3)
  text: Die Solvig Smart lässt sich per App steuern. Sie erhalten 3 Jahre Garantie.
- act: offer(model="Kessa Slim"; load=6; app=false; stock=true)
  text: Die Kessa Slim ist auf Lager und fasst 6 kg Wäsche. Sie lässt sich nicht per App steuern.
- act: offer(model="Vento Pro"; price="899 Euro"; stock=false)
  text: Die Vento Pro kostet 899 Euro, ist aber zurzeit nicht auf Lager.
- act: offer(model="Marlo 40"; timer=true; steam=false)
  text: Die Marlo 40 hat einen Timer, aber keine Dampffunktion.
- act: offer(model="Orbis Family"; load=10; steam=true; app=true; price="749 Euro"; warranty=2)
  text: Die Orbis Family fasst 10 kg Wäsche, hat eine Dampffunktion und lässt sich per App steuern. Sie kostet 749 Euro, und Sie erhalten 2 Jahre Garantie.
- act: offer(model="Tessin Mini"; stock=true; timer=false; warranty=1)
  text: Die Tessin Mini ist auf Lager, hat aber keinen Timer. Sie erhalten 1 Jahr Garantie.
- act: offer(model="Elbe Comfort"; steam=true; app=false; stock=false)
  text: Die Elbe Comfort hat eine Dampffunktion, lässt sich aber nicht per App steuern. Sie ist zurzeit nicht auf Lager.
- act: offer(model="Runa 5"; load=7; timer=true; price="379 Euro"; stock=true)
  text: Die Runa 5 fasst 7 kg Wäsche und hat einen Timer. Sie kostet 379 Euro und ist auf Lager.
- act: no_match(price="199 Euro")
  text: Leider finde ich keine Waschmaschine für 199 Euro.
- act: no_match(steam=true; load=12)
  text: Leider finde ich keine Waschmaschine mit Dampffunktion für 12 kg Wäsche.
- act: no_match(timer=true; steam=false; price="250 Euro")
  text: Leider finde ich keine Waschmaschine mit Timer und ohne Dampffunktion für 250 Euro.
- act: ordered(model="Lavina 700"; day="Dienstag"; removal=true)
  text: Die Lavina 700 ist bestellt und kommt am Dienstag. Wir nehmen Ihr Altgerät mit.
- act: ordered(model="Kessa Slim"; removal=false)
  text: Die Kessa Slim ist bestellt. Ihr Altgerät nehmen wir nicht mit.
- act: request(price)
  text: Wie viel möchten Sie ausgeben?
- act: request(load)
  text: Wie viel Wäsche soll in die Trommel passen?
- act: request(removal)
  text: Sollen wir Ihr Altgerät mitnehmen?
