# Model-written. Spanish, with mixed sentence shapes.
language: es
examples:
- act: offer(artist="Rosalía"; city="Madrid")
  text: Rosalía actúa en Madrid.
- act: offer(artist="Jorge Drexler"; date="12 de mayo"; time="21:00")
  text: Jorge Drexler actúa el 12 de mayo a las 21:00.
- act: offer(artist="Silvia Pérez Cruz"; city="Girona"; date="3 de julio"; price="35 €")
  text: Silvia Pérez Cruz actúa en Girona el 3 de julio. Las entradas cuestan 35 €.
- act: offer(artist="Leiva"; left=20; price="48 €")
  text: Hay un concierto de Leiva. Las entradas cuestan 48 € y quedan 20 plazas.
- act: offer(artist="Amaia"; city="Pamplona"; left=1)
  text: Amaia actúa en Pamplona, pero solo queda 1 plaza.
- act: offer(artist="Kiko Veneno"; outdoor=true; time="22:30")
  text: Kiko Veneno actúa al aire libre a las 22:30.
- act: offer(artist="Rozalén"; outdoor=false; city="Albacete"; date="9 de marzo")
  text: Hay un concierto de Rozalén en Albacete el 9 de marzo. Es en un recinto cubierto.
- act: offer(artist="Dani Martín"; city="Sevilla"; time="20:00"; outdoor=true; price="52 €"; left=6)
  text: Dani Martín actúa en Sevilla a las 20:00. Es al aire libre, las entradas cuestan 52 € y quedan 6 plazas.
- act: offer(artist="Luz Casal"; outdoor=false; price="40 €")
  text: Luz Casal actúa en un recinto cubierto y las entradas cuestan 40 €.
- act: confirm(tickets=2; artist="Leiva")
  text: ¿Quieres comprar 2 entradas para Leiva?
- act: confirm(tickets=1; zone=floor; date="5 de junio")
  text: ¿Quieres comprar 1 entrada de pista para el 5 de junio?
- act: confirm(tickets=4; artist="Amaia"; zone=stand; total="120 €")
  text: ¿Te reservo 4 entradas de grada para Amaia por un total de 120 €?
- act: confirm(tickets=3; city="Bilbao"; artist="Rosalía"; date="20 de abril")
  text: ¿Te reservo 3 entradas para Rosalía en Bilbao el 20 de abril?
- act: no_match(city="Soria")
  text: Lo siento, no hay conciertos en Soria.
- act: no_match(genre="jazz"; date="1 de enero")
  text: Lo siento, no hay conciertos de jazz el 1 de enero.
- act: no_match(genre="flamenco"; city="Lugo"; outdoor=true)
  text: No he encontrado conciertos de flamenco al aire libre en Lugo.
- act: request(city)
  text: ¿En qué ciudad estás?
- act: request(tickets)
  text: ¿Cuántas entradas necesitas?
- act: request(zone)
  text: ¿Prefieres pista o grada?
- act: request(genre)
  text: ¿Qué tipo de música te gusta?
