# Model-written, as a bot's author would write them.
language: es
examples:
- act: mostrar_piso(calle="Embajadores"; barrio="Lavapiés")
  text: El piso de la calle Embajadores está en Lavapiés.
- act: mostrar_piso(calle="Ponzano"; dormitorios=2; alquiler="1.250 €")
  text: El piso de la calle Ponzano tiene 2 dormitorios y te sale por 1.250 € al mes.
- act: mostrar_piso(calle="Pez"; dormitorios=1; orientacion="courtyard")
  text: El piso de la calle Pez es interior y tiene 1 dormitorio.
- act: mostrar_piso(calle="Ibiza"; orientacion="street"; ascensor=true)
  text: El piso de la calle Ibiza es exterior y tiene ascensor.
- act: mostrar_piso(calle="Toledo"; amueblado=true; mascotas=true)
  text: El piso de la calle Toledo está amueblado y además admite mascotas.
- act: mostrar_piso(calle="Antonio López"; amueblado=false; alquiler="820 €")
  text: El piso de la calle Antonio López se alquila sin amueblar. Te sale por 820 € al mes.
- act: mostrar_piso(calle="Olivar"; dormitorios=3; ascensor=false)
  text: El piso de la calle Olivar tiene 3 dormitorios, pero no tiene ascensor.
- act: mostrar_piso(calle="Fuencarral"; barrio="Malasaña"; amueblado=true; mascotas=false)
  text: Te propongo un piso amueblado en la calle Fuencarral, en Malasaña. Eso sí, no admite mascotas.
- act: mostrar_piso(calle="Cartagena"; barrio="Prosperidad"; orientacion="street"; dormitorios=4; ascensor=true; alquiler="1.900 €")
  text: Te propongo un piso exterior de 4 dormitorios en la calle Cartagena, en Prosperidad. Tiene ascensor y te sale por 1.900 € al mes.
- act: mostrar_piso(calle="Amparo"; ascensor=false; mascotas=false)
  text: El piso de la calle Amparo no tiene ascensor ni admite mascotas.
- act: mostrar_piso(calle="Ferrocarril"; barrio="Delicias"; orientacion="courtyard"; amueblado=false; mascotas=true)
  text: El piso de la calle Ferrocarril está en Delicias y es interior. Se alquila sin amueblar y admite mascotas.
- act: resultados(total=7; barrio="Chamberí")
  text: He encontrado 7 pisos en Chamberí.
- act: resultados(total=1; dormitorios=3; ascensor=true)
  text: He encontrado 1 piso de 3 dormitorios con ascensor.
- act: resultados(total=4; ascensor=false; barrio="Tetuán")
  text: He encontrado 4 pisos sin ascensor en Tetuán.
- act: sin_resultados(barrio="Retiro"; alquiler="600 €")
  text: Vaya, ahora mismo no tengo ningún piso en Retiro por 600 € al mes.
- act: sin_resultados(dormitorios=1; ascensor=true)
  text: Vaya, ahora mismo no tengo ningún piso de 1 dormitorio con ascensor.
- act: sin_resultados(dormitorios=4; barrio="Usera")
  text: Vaya, ahora mismo no tengo ningún piso de 4 dormitorios en Usera.
- act: request(barrio)
  text: ¿En qué barrio te gustaría vivir?
- act: request(alquiler)
  text: ¿Cuánto quieres pagar al mes?
- act: request(dormitorios)
  text: ¿Cuántos dormitorios necesitas?
- act: request(mascotas)
  text: ¿Tienes alguna mascota?
