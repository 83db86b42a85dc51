# Model-written, as a bot's author would write them.
language: pl
examples:
- act: ticket(carrier="FlixBus"; to_stop="Zakopane")
  text: Mam bilet na autobus FlixBus do przystanku Zakopane.
- act: ticket(carrier="Polonus"; from_stop="Warszawa Zachodnia"; to_stop="Płock")
  text: Mam bilet na autobus Polonus z przystanku Warszawa Zachodnia do przystanku Płock.
- act: ticket(carrier="Neobus"; date="12 maja"; time="7:30")
  text: Mam bilet na autobus Neobus na 12 maja o godzinie 7:30.
- act: ticket(carrier="Sindbad"; passengers=2; fare="140 zł")
  text: Mam bilet na autobus Sindbad dla 2 osób za 140 zł.
- act: ticket(carrier="Marcel"; luggage=true; fare="35 zł")
  text: Mam bilet na autobus Marcel z dużym bagażem za 35 zł.
- act: ticket(carrier="Plusbus"; from_stop="Białystok"; passengers=1; luggage=false)
  text: Mam bilet na autobus Plusbus z przystanku Białystok dla 1 osoby bez dużego bagażu.
- act: ticket(carrier="Szwagropol"; from_stop="Kraków MDA"; to_stop="Nowy Targ"; time="9:15"; fare="28 zł")
  text: Mam bilet na autobus Szwagropol z przystanku Kraków MDA do przystanku Nowy Targ o godzinie 9:15 za 28 zł.
- act: ticket(carrier="FlixBus"; to_stop="Szczecin"; date="dziś"; time="21:05"; passengers=3; luggage=true)
  text: Mam bilet na autobus FlixBus do przystanku Szczecin na dziś o godzinie 21:05 dla 3 osób z dużym bagażem.
- act: ticket(carrier="Polonus"; date="piątek"; luggage=false; fare="19,90 zł")
  text: Mam bilet na autobus Polonus na piątek bez dużego bagażu za 19,90 zł.
- act: ticket(carrier="Neobus"; from_stop="Rzeszów"; to_stop="Sanok"; date="6 lipca"; passengers=1; fare="22 zł")
  text: Mam bilet na autobus Neobus z przystanku Rzeszów do przystanku Sanok na 6 lipca dla 1 osoby za 22 zł.
- act: ticket(carrier="Marcel"; time="13:20")
  text: Mam bilet na autobus Marcel o godzinie 13:20.
- act: no_tickets(date="23 grudnia")
  text: Niestety nie ma już biletów na 23 grudnia.
- act: no_tickets(from_stop="Lublin"; to_stop="Zamość")
  text: Niestety nie ma już biletów z przystanku Lublin do przystanku Zamość.
- act: no_tickets(to_stop="Hel"; date="dziś"; passengers=4)
  text: Niestety nie ma już biletów do przystanku Hel na dziś dla 4 osób.
- act: no_tickets(from_stop="Toruń"; passengers=1)
  text: Niestety nie ma już biletów z przystanku Toruń dla 1 osoby.
- act: departures(number=1; to_stop="Karpacz"; date="wtorek")
  text: Znalazłem 1 kurs do przystanku Karpacz na wtorek.
- act: departures(number=4; from_stop="Opole"; to_stop="Nysa")
  text: Znalazłem 4 kursy z przystanku Opole do przystanku Nysa.
- act: departures(number=8; from_stop="Kielce"; date="15 marca")
  text: Znalazłem 8 kursów z przystanku Kielce na 15 marca.
- act: request(to_stop)
  text: Dokąd chcesz jechać?
- act: request(date)
  text: Na kiedy szukasz biletu?
- act: request(passengers)
  text: Ile osób jedzie?
