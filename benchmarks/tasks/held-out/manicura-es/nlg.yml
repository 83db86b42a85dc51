# Model-written, as a bot's author would write them.
language: es
examples:
- act: cita_confirmada(dia="martes"; hora="17:30")
  text: ¡Listo! Tienes cita el martes a las 17:30.
- act: cita_confirmada(servicio="semi"; manicurista="Lucía")
  text: ¡Listo! Tienes cita con Lucía para una manicura semipermanente.
- act: cita_confirmada(servicio="gel_ext"; precio="45 €"; retirada=true)
  text: ¡Listo! Tienes cita para unas uñas de gel. Cuesta 45 € e incluye la retirada del esmalte anterior.
- act: cita_confirmada(salon="Chamberí"; dia="sábado")
  text: ¡Listo! Te esperamos el sábado en nuestro salón de Chamberí.
- act: cita_confirmada(servicio="basica"; hora="10:15"; retirada=false)
  text: ¡Listo! Tienes cita a las 10:15 para una manicura tradicional. No incluye la retirada del esmalte anterior.
- act: cita_confirmada(manicurista="Yaiza"; precio="22 €")
  text: ¡Listo! Tienes cita con Yaiza y te costará 22 €.
- act: cita_confirmada(dia="viernes"; hora="19:00"; salon="Malasaña"; manicurista="Rocío"; servicio="semi")
  text: ¡Listo! Te esperamos el viernes a las 19:00 en nuestro salón de Malasaña para una manicura semipermanente. Te atenderá Rocío.
- act: cita_confirmada(precio="18 €"; retirada=false; dia="lunes")
  text: ¡Listo! Tienes cita el lunes. Cuesta 18 €, pero no incluye la retirada del esmalte anterior.
- act: cita_confirmada(salon="Retiro"; retirada=true)
  text: ¡Listo! Tu cita en nuestro salón de Retiro incluye la retirada del esmalte anterior.
- act: cita_confirmada(servicio="gel_ext"; manicurista="Nerea"; hora="12:00")
  text: ¡Listo! Tienes cita a las 12:00 para unas uñas de gel. Te atenderá Nerea.
- act: cita_confirmada(servicio="basica"; salon="Lavapiés"; precio="15 €")
  text: ¡Listo! Te esperamos en nuestro salón de Lavapiés para una manicura tradicional. Cuesta 15 €.
- act: disponibilidad(huecos=3; dia="viernes")
  text: Nos quedan 3 huecos el viernes.
- act: disponibilidad(huecos=1; manicurista="Lucía"; salon="Chamberí")
  text: Nos queda 1 hueco con Lucía en nuestro salón de Chamberí.
- act: disponibilidad(huecos=5; dia="lunes"; manicurista="Nerea")
  text: El lunes nos quedan 5 huecos con Nerea.
- act: agenda_llena(dia="sábado"; hora="11:00")
  text: Lo siento, no tenemos nada libre el sábado a las 11:00.
- act: agenda_llena(manicurista="Rocío")
  text: Lo siento, no tenemos nada libre con Rocío.
- act: agenda_llena(salon="Retiro"; hora="20:30"; manicurista="Yaiza")
  text: Lo siento, no tenemos nada libre a las 20:30 con Yaiza en nuestro salón de Retiro.
- act: request(servicio)
  text: ¿Qué te apetece hacerte?
- act: request(dia)
  text: ¿Qué día te viene bien?
- act: request(salon)
  text: ¿Cuál de nuestros salones te pilla más cerca?
- act: request(retirada)
  text: ¿Llevas algún esmalte que haya que quitar?
