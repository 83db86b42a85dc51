# Model-written, as a bot's author would write them.
language: it
examples:
- act: proponi(struttura="Il Poggio"; localita="Pienza")
  text: L'agriturismo Il Poggio si trova vicino a Pienza.
- act: proponi(struttura="Le Ginestre"; camere=3; prezzo="85 €")
  text: L'agriturismo Le Ginestre ha 3 camere libere e costa 85 € a notte.
- act: proponi(struttura="Casale Rosso"; camere=1; cani=true)
  text: L'agriturismo Casale Rosso ha 1 camera libera, e i cani sono i benvenuti.
- act: proponi(struttura="Fonte Antica"; piscina=true; maneggio=true)
  text: L'agriturismo Fonte Antica ha una piscina e un maneggio.
- act: proponi(struttura="La Vigna"; prezzo="110 €"; trattamento="half")
  text: L'agriturismo La Vigna costa 110 € a notte. Il soggiorno comprende la mezza pensione.
- act: proponi(struttura="Colle Verde"; maneggio=true; piscina=false)
  text: L'agriturismo Colle Verde ha un maneggio, ma non ha la piscina.
- act: proponi(struttura="Borgo Alto"; localita="Todi"; cani=false)
  text: Vi consigliamo l'agriturismo Borgo Alto, vicino a Todi. I cani però non sono ammessi.
- act: proponi(struttura="Il Frantoio"; trattamento="bb"; piscina=false; maneggio=false)
  text: L'agriturismo Il Frantoio non ha né piscina né maneggio. Il soggiorno comprende la prima colazione.
- act: proponi(struttura="Valle Serena"; localita="Volterra"; piscina=true; prezzo="160 €"; trattamento="full"; cani=true)
  text: Vi consigliamo l'agriturismo Valle Serena, vicino a Volterra. Ha una piscina e costa 160 € a notte con pensione completa. I cani sono i benvenuti.
- act: proponi(struttura="I Cipressi"; camere=4; maneggio=false; cani=false)
  text: L'agriturismo I Cipressi ha 4 camere libere. Non ha il maneggio e i cani non sono ammessi.
- act: non_disponibile(localita="Cortona"; piscina=true)
  text: Purtroppo non abbiamo agriturismi con piscina vicino a Cortona.
- act: non_disponibile(prezzo="40 €")
  text: Purtroppo non abbiamo agriturismi da 40 € a notte.
- act: non_disponibile(localita="Gubbio"; piscina=false; prezzo="55 €")
  text: Purtroppo non abbiamo agriturismi senza piscina da 55 € a notte vicino a Gubbio.
- act: prenotazione_ok(struttura="Il Poggio"; notti=3; ospiti=2)
  text: Il soggiorno di 3 notti per 2 persone all'agriturismo Il Poggio è confermato.
- act: prenotazione_ok(struttura="La Vigna"; notti=1; trattamento="half")
  text: Il soggiorno di 1 notte all'agriturismo La Vigna è confermato, con mezza pensione.
- act: prenotazione_ok(struttura="Le Ginestre"; ospiti=1; arrivo="14 giugno"; trattamento="bb")
  text: Il soggiorno per 1 persona all'agriturismo Le Ginestre è confermato a partire dal 14 giugno, con prima colazione.
- act: prenotazione_ok(struttura="Valle Serena"; arrivo="6 agosto"; trattamento="full")
  text: Il soggiorno all'agriturismo Valle Serena è confermato a partire dal 6 agosto, con pensione completa.
- act: request(localita)
  text: In quale zona vi piacerebbe soggiornare?
- act: request(arrivo)
  text: Quando pensate di arrivare?
- act: request(ospiti)
  text: In quanti sarete?
- act: request(cani)
  text: Viaggiate con un cane?
