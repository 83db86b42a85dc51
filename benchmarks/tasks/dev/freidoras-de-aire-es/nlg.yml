# Model-written, as a bot's author would write them.
language: es
examples:
- act: presentar(modelo="Brisa Compact"; precio="59 €")
  text: La Brisa Compact te sale por 59 €.
- act: presentar(modelo="Crujix Familiar"; litros=8; programas=10)
  text: La Crujix Familiar tiene 8 litros de capacidad y 10 programas.
- act: presentar(modelo="Doria Mini"; programas=1; ventana=false)
  text: La Doria Mini tiene 1 programa y no tiene ventana.
- act: presentar(modelo="Fogal Vista"; ventana=true; control="tactil")
  text: La Fogal Vista tiene ventana y se maneja con una pantalla táctil.
- act: presentar(modelo="Crujix Básica"; control="analogico"; lavavajillas=false; precio="42 €")
  text: La Crujix Básica te sale por 42 € y se maneja con ruedas giratorias, pero no es apta para lavavajillas.
- act: presentar(modelo="Doria Plus"; lavavajillas=true; color="gris")
  text: La Doria Plus viene en color gris y es apta para lavavajillas.
- act: presentar(modelo="Fogal Connect"; control="wifi"; litros=6)
  text: La Fogal Connect, con 6 litros de capacidad, se maneja desde el móvil.
- act: presentar(modelo="Brisa Chef"; litros=7; programas=9; ventana=true; lavavajillas=true; precio="129 €")
  text: La Brisa Chef tiene 7 litros de capacidad, 9 programas y ventana. Además, es apta para lavavajillas y te sale por 129 €.
- act: presentar(modelo="Sartel Uno"; ventana=false; lavavajillas=false; color="rojo")
  text: La Sartel Uno viene en color rojo. No tiene ventana ni es apta para lavavajillas.
- act: presentar(modelo="Sartel Pro"; control="tactil"; color="negro"; programas=6; precio="95 €")
  text: La Sartel Pro viene en color negro, tiene 6 programas y se maneja con una pantalla táctil. Te sale por 95 €.
- act: presentar(modelo="Doria Retro"; control="analogico"; programas=1)
  text: La Doria Retro tiene 1 programa y se maneja con ruedas giratorias.
- act: presentar(modelo="Brisa Smart"; control="wifi"; precio="149 €")
  text: La Brisa Smart se maneja desde el móvil y te sale por 149 €.
- act: sin_resultados(ventana=true; precio="30 €")
  text: Vaya, no nos queda ninguna freidora con ventana por 30 €.
- act: sin_resultados(litros=12; color="verde")
  text: Vaya, no nos queda ninguna freidora con 12 litros de capacidad en color verde.
- act: sin_resultados(ventana=false; color="blanco")
  text: Vaya, no nos queda ninguna freidora sin ventana en color blanco.
- act: confirmar_pedido(modelo="Fogal Vista"; unidades=2)
  text: ¿Te añado al carrito 2 unidades de la Fogal Vista?
- act: confirmar_pedido(modelo="Doria Plus"; unidades=1; color="azul")
  text: ¿Te añado al carrito 1 unidad de la Doria Plus en color azul?
- act: confirmar_pedido(modelo="Brisa Chef"; precio="119 €")
  text: ¿Te añado al carrito la Brisa Chef por 119 €?
- act: request(precio)
  text: ¿Cuánto te quieres gastar, más o menos?
- act: request(litros)
  text: ¿De qué tamaño la buscas?
- act: request(color)
  text: ¿En qué color te gustaría?
