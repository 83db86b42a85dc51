# Model-written, as a bot's author would write them.
language: es
examples:
- act: offer(name="Básica"; price="10 €")
  text: La tarifa Básica cuesta 10 € al mes.
- act: offer(name="Joven"; data=20)
  text: La tarifa Joven incluye 20 GB de datos.
- act: offer(name="Solo"; lines=1; price="8 €")
  text: La tarifa Solo incluye 1 línea y cuesta 8 € al mes.
- act: offer(name="Familia"; lines=3; data=100)
  text: La tarifa Familia incluye 3 líneas y 100 GB de datos.
- act: offer(name="Flexi"; months=1)
  text: La tarifa Flexi tiene una permanencia de 1 mes.
- act: offer(name="Viajera"; months=12; roaming=true)
  text: La tarifa Viajera incluye roaming y tiene una permanencia de 12 meses.
- act: offer(name="Local"; price="7 €"; roaming=false)
  text: La tarifa Local cuesta 7 € al mes, pero no incluye roaming.
- act: offer(name="Habla"; data=5; calls=true)
  text: La tarifa Habla incluye 5 GB de datos y llamadas ilimitadas.
- act: offer(name="Navega"; calls=false)
  text: La tarifa Navega no incluye llamadas ilimitadas.
- act: offer(name="Total"; lines=2; price="45 €"; months=24; calls=true; roaming=true)
  text: La tarifa Total incluye 2 líneas, llamadas ilimitadas y roaming. Cuesta 45 € al mes y tiene una permanencia de 24 meses.
- act: offer(name="Mini"; data=3; calls=false; roaming=false)
  text: La tarifa Mini incluye 3 GB de datos. No incluye llamadas ilimitadas ni roaming.
- act: no_match(data=200; price="5 €")
  text: Lo siento, no tenemos ninguna tarifa con 200 GB de datos por 5 € al mes.
- act: no_match(lines=6; roaming=true)
  text: Lo siento, no tenemos ninguna tarifa con 6 líneas y roaming.
- act: no_match(price="3 €"; roaming=false)
  text: Lo siento, no tenemos ninguna tarifa sin roaming por 3 € al mes.
- act: count(count=5; data=50)
  text: Tenemos 5 tarifas con 50 GB de datos.
- act: count(count=1; lines=2; price="25 €")
  text: Tenemos 1 tarifa con 2 líneas por 25 € al mes.
- act: request(price)
  text: ¿Cuánto quieres pagar al mes?
- act: request(data)
  text: ¿Cuántos datos necesitas?
- act: request(lines)
  text: ¿Cuántas líneas quieres contratar?
- act: request(roaming)
  text: ¿Vas a usar el móvil en el extranjero?
