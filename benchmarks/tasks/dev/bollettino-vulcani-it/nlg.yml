# Model-written, as a bot's author would write them.
language: it
examples:
- act: bollettino(vulcano="Etna"; allerta="livello_medio")
  text: Il vulcano Etna è in allerta gialla.
- act: bollettino(vulcano="Stromboli"; scosse=14; cenere=true)
  text: Il vulcano Stromboli emette cenere e oggi ha fatto registrare 14 scosse.
- act: bollettino(vulcano="Teide"; allerta="livello_base"; sentieri_aperti=true)
  text: Il vulcano Teide è in allerta verde e i sentieri sono aperti.
- act: bollettino(vulcano="Fuego"; cenere=true; lava=true; allerta="livello_massimo")
  text: "Attenzione: il vulcano Fuego è in allerta rossa ed emette cenere e lava."
- act: bollettino(vulcano="Vesuvio"; scosse=1; lava=false)
  text: Il vulcano Vesuvio oggi ha fatto registrare 1 scossa, ma non emette lava.
- act: bollettino(vulcano="Hekla"; fumarole="310 °C")
  text: Sul vulcano Hekla le fumarole raggiungono 310 °C.
- act: bollettino(vulcano="Merapi"; sentieri_aperti=false; aggiornamento="18:00")
  text: Sul vulcano Merapi i sentieri sono chiusi. Il prossimo aggiornamento è alle 18:00.
- act: bollettino(vulcano="Askja"; cenere=false; lava=false; fumarole="95 °C")
  text: Il vulcano Askja non emette né cenere né lava. Le fumarole raggiungono 95 °C.
- act: bollettino(vulcano="Kilauea"; lava=true; cenere=false; aggiornamento="07:30")
  text: Il vulcano Kilauea emette lava, ma non cenere. Il prossimo aggiornamento è alle 07:30.
- act: bollettino(vulcano="Villarrica"; allerta="livello_medio"; scosse=37; fumarole="420 °C"; sentieri_aperti=false; aggiornamento="12:15")
  text: Il vulcano Villarrica è in allerta gialla e oggi ha fatto registrare 37 scosse. Le fumarole raggiungono 420 °C e i sentieri sono chiusi. Il prossimo aggiornamento è alle 12:15.
- act: bollettino(vulcano="Pico"; allerta="livello_base"; cenere=false)
  text: Il vulcano Pico è in allerta verde e non emette cenere.
- act: bollettino(vulcano="Sakurajima"; allerta="livello_massimo"; scosse=82)
  text: Il vulcano Sakurajima, che oggi ha fatto registrare 82 scosse, è in allerta rossa.
- act: bollettino(vulcano="Irazú"; sentieri_aperti=true; scosse=2)
  text: Il vulcano Irazú oggi ha fatto registrare 2 scosse, ma i sentieri sono aperti.
- act: conferma_avvisi(vulcano="Etna"; canale="SMS")
  text: Vuoi ricevere gli avvisi sul vulcano Etna via SMS?
- act: conferma_avvisi(vulcano="Stromboli"; durata_giorni=10; notturni=true)
  text: Vuoi ricevere gli avvisi sul vulcano Stromboli per 10 giorni, anche di notte?
- act: conferma_avvisi(vulcano="Teide"; canale="e-mail"; durata_giorni=1; lingua="spagnolo")
  text: Vuoi ricevere gli avvisi sul vulcano Teide in spagnolo via e-mail per 1 giorno?
- act: conferma_avvisi(vulcano="Vesuvio"; lingua="inglese"; notturni=false)
  text: Vuoi ricevere gli avvisi sul vulcano Vesuvio in inglese, ma non di notte?
- act: conferma_avvisi(vulcano="Hekla"; canale="SMS"; notturni=true)
  text: Vuoi ricevere gli avvisi sul vulcano Hekla via SMS, anche di notte?
- act: conferma_avvisi(vulcano="Pico"; durata_giorni=30; notturni=false)
  text: Vuoi ricevere gli avvisi sul vulcano Pico per 30 giorni, ma non di notte?
- act: request(vulcano)
  text: Di quale vulcano vuoi avere notizie?
- act: request(canale)
  text: Come preferisci ricevere gli avvisi?
- act: request(durata_giorni)
  text: Per quanti giorni ti fermi in zona?
