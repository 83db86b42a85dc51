# Model-written, as a bot's author would write them.
language: es
examples:
- act: cita_fijada(tramite="el testamento"; fecha="12 de marzo")
  text: Le esperamos el 12 de marzo para firmar el testamento.
- act: cita_fijada(tramite="la hipoteca"; fecha="5 de junio"; hora="10:30")
  text: Le esperamos el 5 de junio a las 10:30 para firmar la hipoteca.
- act: cita_fijada(tramite="el poder"; notario="don Luis Herrera"; despacho="Azul")
  text: Le esperamos en la sala Azul para firmar el poder ante don Luis Herrera.
- act: cita_fijada(tramite="la compraventa"; hora="17:00"; interprete=true)
  text: Le esperamos a las 17:00 para firmar la compraventa con intérprete.
- act: cita_fijada(tramite="el testamento"; testigos=2; notario="doña Carmen Ríos")
  text: Le esperamos con 2 testigos para firmar el testamento ante doña Carmen Ríos.
- act: cita_fijada(tramite="la donación"; despacho="Norte"; interprete=false)
  text: Le esperamos en la sala Norte para firmar la donación sin intérprete.
- act: cita_fijada(tramite="la declaración jurada"; fecha="20 de abril"; hora="12:15"; despacho="Sur"; testigos=1)
  text: Le esperamos con 1 testigo el 20 de abril a las 12:15 en la sala Sur para firmar la declaración jurada.
- act: cita_fijada(tramite="el poder"; fecha="8 de julio"; testigos=2; interprete=true)
  text: Le esperamos el 8 de julio con 2 testigos y con intérprete para firmar el poder.
- act: cita_fijada(tramite="la hipoteca"; hora="11:00"; notario="don Pablo Sanz"; interprete=false)
  text: Le esperamos a las 11:00 para firmar la hipoteca ante don Pablo Sanz, sin intérprete.
- act: confirmar_busqueda(oficina="Triana"; dia="martes")
  text: ¿Desea una cita el martes en la oficina de Triana?
- act: confirmar_busqueda(tramite="la compraventa"; franja="PM"; desde="3 de mayo")
  text: ¿Desea una cita por la tarde a partir del 3 de mayo para firmar la compraventa?
- act: confirmar_busqueda(dia=dontcare; franja="AM")
  text: ¿Desea una cita cualquier día por la mañana?
- act: confirmar_busqueda(oficina=dontcare; desde="15 de septiembre")
  text: ¿Desea una cita en cualquier oficina a partir del 15 de septiembre?
- act: confirmar_busqueda(dia="jueves"; franja=dontcare; tramite="el poder")
  text: ¿Desea una cita el jueves en cualquier horario para firmar el poder?
- act: sin_citas(dia="viernes"; franja="PM")
  text: Lo siento, no quedan citas el viernes por la tarde.
- act: sin_citas(oficina="Nervión"; franja="AM"; tramite="la hipoteca")
  text: Lo siento, no quedan citas por la mañana en la oficina de Nervión para firmar la hipoteca.
- act: sin_citas(dia="lunes"; oficina=dontcare; franja=dontcare)
  text: Lo siento, no quedan citas el lunes en ninguna oficina ni en ningún horario.
- act: sin_citas(oficina="Triana"; dia=dontcare)
  text: Lo siento, no quedan citas ningún día en la oficina de Triana.
- act: request(tramite)
  text: ¿Qué documento necesita firmar?
- act: request(dia)
  text: ¿Qué día le vendría bien?
- act: request(interprete)
  text: ¿Va a necesitar un intérprete?
