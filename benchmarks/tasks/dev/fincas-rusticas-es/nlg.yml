# Model-written, as a bot's author would write them.
language: es
examples:
- act: presentar_finca(finca="La Solana"; hectareas=12; municipio="Úbeda")
  text: La finca La Solana está en Úbeda y tiene 12 hectáreas.
- act: presentar_finca(finca="El Chaparral"; uso="USO_OLIVO"; precio="185.000 €")
  text: La finca El Chaparral está plantada de olivos y te la puedes quedar por 185.000 €.
- act: presentar_finca(finca="Los Álamos"; pozo=true; luz=true)
  text: La finca Los Álamos tiene pozo propio y conexión eléctrica.
- act: presentar_finca(finca="Valdehierro"; hectareas=1; vallada=true)
  text: La finca Valdehierro tiene 1 hectárea y está vallada.
- act: presentar_finca(finca="El Romeral"; uso="USO_VID"; pozo=false)
  text: La finca El Romeral está plantada de viñas. Eso sí, no tiene pozo propio.
- act: presentar_finca(finca="Las Eras"; pozo=false; luz=false; precio="32.000 €")
  text: La finca Las Eras no tiene pozo propio ni conexión eléctrica, pero te la puedes quedar por 32.000 €.
- act: presentar_finca(finca="Cerro Gordo"; vallada=false; municipio="Trujillo"; uso="USO_GANADO")
  text: La finca Cerro Gordo está en Trujillo y se dedica a pastos. No está vallada.
- act: presentar_finca(finca="Fuente Clara"; municipio="Requena"; hectareas=8; uso="USO_VID"; luz=true; precio="140.000 €")
  text: La finca Fuente Clara, en Requena, tiene 8 hectáreas y está plantada de viñas. Además, tiene conexión eléctrica. Te la puedes quedar por 140.000 €.
- act: presentar_finca(finca="La Umbría"; pozo=true; luz=false)
  text: La finca La Umbría tiene pozo propio, pero no tiene conexión eléctrica.
- act: presentar_finca(finca="El Encinar"; uso="USO_GANADO"; hectareas=60; vallada=true; pozo=true)
  text: La finca El Encinar tiene 60 hectáreas y se dedica a pastos. Está vallada y tiene pozo propio.
- act: presentar_finca(finca="Vega Baja"; vallada=false)
  text: La finca Vega Baja no está vallada.
- act: presentar_finca(finca="Los Cortijuelos"; uso="USO_OLIVO"; municipio="Baena")
  text: La finca Los Cortijuelos está en Baena y está plantada de olivos.
- act: resultados(total=5; municipio="Almagro")
  text: He encontrado 5 fincas en Almagro.
- act: resultados(total=1; pozo=true; presupuesto="90.000 €")
  text: He encontrado 1 finca con pozo propio por menos de 90.000 €.
- act: resultados(total=11; municipio="Daimiel"; pozo=false; presupuesto="50.000 €")
  text: He encontrado 11 fincas sin pozo propio en Daimiel por menos de 50.000 €.
- act: visita_concertada(finca="La Solana"; dia="sábado"; hora="10:30")
  text: ¡Hecho! Te he apuntado para ver la finca La Solana el sábado a las 10:30.
- act: visita_concertada(finca="El Encinar"; dia="6 de mayo"; agente="Rocío")
  text: ¡Hecho! Te he apuntado para ver la finca El Encinar el 6 de mayo. Te acompañará Rocío.
- act: visita_concertada(finca="Vega Baja"; hora="17:00"; agente="Anselmo")
  text: ¡Hecho! Te he apuntado para ver la finca Vega Baja a las 17:00. Te acompañará Anselmo.
- act: request(municipio)
  text: ¿Por qué zona estás buscando?
- act: request(presupuesto)
  text: ¿Cuánto quieres gastarte como mucho?
- act: request(uso)
  text: ¿A qué piensas dedicar el terreno?
- act: request(dia)
  text: ¿Qué día te viene bien ir a verla?
