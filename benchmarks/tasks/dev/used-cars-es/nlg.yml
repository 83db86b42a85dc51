# Model-written, as a bot's author would write them.
language: es
examples:
- act: present(car="Seat Ibiza"; price="8.900 €")
  text: El Seat Ibiza cuesta 8.900 €.
- act: present(car="Renault Clio"; year=2018; mileage="72.000")
  text: El Renault Clio es de 2018 y lleva 72.000 kilómetros.
- act: present(car="Toyota Yaris"; fuel="hybrid")
  text: El Toyota Yaris tiene motor híbrido.
- act: present(car="Ford Focus"; owners=1; warranty=true)
  text: El Ford Focus ha tenido 1 propietario e incluye garantía.
- act: present(car="Opel Astra"; city="Zaragoza"; fuel="gasoil")
  text: El Opel Astra tiene motor diésel y está en Zaragoza.
- act: present(car="Dacia Sandero"; warranty=false; price="6.200 €")
  text: El Dacia Sandero cuesta 6.200 €, pero no incluye garantía.
- act: present(car="Kia Ceed"; year=2020; fuel="petrol"; price="14.300 €")
  text: El Kia Ceed es un coche de 2020 con motor de gasolina. Cuesta 14.300 €.
- act: present(car="Honda Civic"; mileage="138.000"; owners=3)
  text: El Honda Civic lleva 138.000 kilómetros y ha tenido 3 propietarios.
- act: present(car="Hyundai Kona"; year=2021; fuel="hybrid"; mileage="41.000"; warranty=true; city="Sevilla")
  text: El Hyundai Kona es de 2021, tiene motor híbrido y lleva 41.000 kilómetros. Incluye garantía y está en Sevilla.
- act: present(car="Fiat Tipo"; owners=2; city="Murcia"; warranty=false)
  text: El Fiat Tipo ha tenido 2 propietarios y está en Murcia. No incluye garantía.
- act: present(car="Nissan Juke"; fuel="petrol"; owners=1; price="11.500 €"; warranty=true)
  text: El Nissan Juke tiene motor de gasolina y ha tenido 1 propietario. Incluye garantía y cuesta 11.500 €.
- act: no_stock(city="Teruel")
  text: Lo siento, no tenemos ningún coche en Teruel.
- act: no_stock(fuel="hybrid"; price="5.000 €")
  text: Lo siento, no tenemos ningún coche con motor híbrido por 5.000 €.
- act: no_stock(fuel="gasoil"; warranty=true; city="Bilbao")
  text: Lo siento, no tenemos ningún coche con motor diésel y con garantía en Bilbao.
- act: no_stock(fuel="petrol"; warranty=false; price="2.500 €")
  text: Lo siento, no tenemos ningún coche con motor de gasolina y sin garantía por 2.500 €.
- act: stock(units=9; city="Valencia"; fuel="gasoil")
  text: Tenemos 9 coches con motor diésel en Valencia.
- act: stock(units=1; year=2019; fuel="hybrid")
  text: Tenemos 1 coche de 2019 con motor híbrido.
- act: stock(units=5; year=2017; fuel="petrol"; city="Madrid")
  text: Tenemos 5 coches de 2017 con motor de gasolina en Madrid.
- act: request(price)
  text: ¿Qué presupuesto tienes?
- act: request(fuel)
  text: ¿Prefieres gasolina, diésel o híbrido?
- act: request(city)
  text: ¿En qué ciudad quieres ver el coche?
