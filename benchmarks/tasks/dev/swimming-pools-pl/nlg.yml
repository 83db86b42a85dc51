# Model-written. Polish: three plural forms, and the genitive after a negated verb.
language: pl
examples:
- act: offer(pool="Fala"; price="18 zł")
  text: Pływalnia Fala kosztuje 18 zł za godzinę.
- act: offer(pool="Delfin"; lanes=6)
  text: Pływalnia Delfin ma 6 torów.
- act: offer(pool="Wodnik"; lanes=4; sauna=true)
  text: Pływalnia Wodnik ma 4 tory i saunę.
- act: offer(pool="Kropla"; lanes=1; slide=true)
  text: Pływalnia Kropla ma 1 tor i zjeżdżalnię.
- act: offer(pool="Orka"; sauna=false)
  text: Pływalnia Orka nie ma sauny.
- act: offer(pool="Neptun"; sauna=true; slide=false)
  text: Pływalnia Neptun ma saunę, ale nie ma zjeżdżalni.
- act: offer(pool="Laguna"; closes="22:00"; price="25 zł")
  text: Pływalnia Laguna jest czynna do 22:00 i kosztuje 25 zł za godzinę.
- act: offer(pool="Foka"; lessons=true; district="Wola")
  text: Pływalnia Foka znajduje się w dzielnicy Wola i prowadzi naukę pływania.
- act: offer(pool="Atol"; lessons=false; lanes=8)
  text: Pływalnia Atol ma 8 torów, ale nie prowadzi nauki pływania.
- act: offer(pool="Rekin"; sauna=false; slide=false; price="12 zł")
  text: Pływalnia Rekin kosztuje 12 zł za godzinę. Nie ma sauny ani zjeżdżalni.
- act: offer(pool="Muszelka"; district="Bemowo"; lanes=3; closes="21:30"; lessons=true)
  text: Pływalnia Muszelka znajduje się w dzielnicy Bemowo i ma 3 tory. Jest czynna do 21:30 i prowadzi naukę pływania.
- act: found(count=1; district="Ochota")
  text: Znalazłem 1 pływalnię w dzielnicy Ochota.
- act: found(count=3; sauna=true)
  text: Znalazłem 3 pływalnie z sauną.
- act: found(count=7; slide=true; sauna=false)
  text: Znalazłem 7 pływalni ze zjeżdżalnią i bez sauny.
- act: found(count=2; slide=false; district="Ursus")
  text: Znalazłem 2 pływalnie bez zjeżdżalni w dzielnicy Ursus.
- act: booked(pool="Fala"; tickets=1; time="18:00")
  text: Zarezerwowałem 1 bilet na pływalnię Fala na godzinę 18:00.
- act: booked(pool="Orka"; tickets=4; date="5 maja")
  text: Zarezerwowałem 4 bilety na pływalnię Orka na 5 maja.
- act: booked(pool="Atol"; tickets=6)
  text: Zarezerwowałem 6 biletów na pływalnię Atol.
- act: request(district)
  text: W której dzielnicy szukasz basenu?
- act: request(tickets)
  text: Ile biletów potrzebujesz?
