# Model-written, as a bot's author would write them.
language: es
examples:
- act: recomendar(modelo="Brisa"; precio="79 €")
  text: Te recomiendo la maleta Brisa, que cuesta 79 €.
- act: recomendar(modelo="Atlántica"; litros=95; material="PC")
  text: La Atlántica es de policarbonato y tiene 95 litros de capacidad.
- act: recomendar(modelo="Nómada"; cabina=true; peso="2,1 kg")
  text: La Nómada pesa 2,1 kg y puedes llevarla en cabina.
- act: recomendar(modelo="Travesía"; cabina=false; litros=70; candado=true)
  text: La Travesía tiene 70 litros de capacidad y candado integrado, pero no puedes llevarla en cabina.
- act: recomendar(modelo="Alisio"; material="TEXTIL"; candado=false; precio="49,90 €")
  text: La Alisio es de tela y cuesta 49,90 €. Eso sí, no tiene candado integrado.
- act: recomendar(modelo="Cóndor"; material="ALU"; garantia=10)
  text: Te recomiendo la maleta Cóndor, que es de aluminio y viene con 10 años de garantía.
- act: recomendar(modelo="Escapada"; garantia=1; precio="35 €"; cabina=true)
  text: La Escapada cuesta 35 € y viene con 1 año de garantía. Además, puedes llevarla en cabina.
- act: recomendar(modelo="Pampa"; peso="4,3 kg"; candado=false; cabina=false)
  text: La Pampa pesa 4,3 kg. No tiene candado integrado y tampoco puedes llevarla en cabina.
- act: recomendar(modelo="Mistral"; material="PC"; peso="2,8 kg"; litros=38; candado=true; precio="139 €")
  text: Échale un vistazo a la Mistral. Es de policarbonato, pesa 2,8 kg y tiene 38 litros de capacidad. Viene con candado integrado y cuesta 139 €.
- act: recomendar(modelo="Sendero"; garantia=5; litros=62)
  text: La Sendero tiene 62 litros de capacidad y 5 años de garantía.
- act: recomendar(modelo="Faro"; candado=true)
  text: La Faro viene con candado integrado.
- act: sin_resultados(material="ALU"; presupuesto="100 €")
  text: Lo siento, no nos queda ninguna maleta de aluminio por menos de 100 €.
- act: sin_resultados(litros=130)
  text: Lo siento, no nos queda ninguna maleta con 130 litros de capacidad.
- act: sin_resultados(material="TEXTIL"; litros=45; presupuesto="30 €")
  text: Lo siento, no nos queda ninguna maleta de tela con 45 litros de capacidad por menos de 30 €.
- act: reserva_hecha(modelo="Brisa"; tienda="Gran Vía")
  text: ¡Listo! Te he reservado la Brisa en nuestra tienda de Gran Vía.
- act: reserva_hecha(modelo="Mistral"; unidades=2; plazo=3)
  text: ¡Listo! Te he reservado 2 unidades de la Mistral. Tienes 3 días para pasar a recoger tu pedido.
- act: reserva_hecha(modelo="Nómada"; unidades=1; tienda="Triana"; plazo=1)
  text: ¡Listo! Te he reservado 1 unidad de la Nómada en nuestra tienda de Triana. Tienes 1 día para pasar a recoger tu pedido.
- act: request(presupuesto)
  text: ¿Cuánto te quieres gastar?
- act: request(cabina)
  text: ¿La quieres para cabina o para facturar?
- act: request(tienda)
  text: ¿En qué tienda te viene mejor recogerla?
