# Model-written. French: negation around the verb, elision and plurals.
language: fr
examples:
- act: inform(museum="Fabre"; price="9 €")
  text: Le musée Fabre coûte 9 € par personne.
- act: inform(museum="Rodin"; opens="10 h"; garden=true)
  text: Le musée Rodin ouvre à 10 h et possède un jardin.
- act: inform(museum="Granet"; garden=false)
  text: Le musée Granet ne possède pas de jardin.
- act: inform(museum="Matisse"; audioguide=true; price="12 €")
  text: Le musée Matisse propose un audioguide et coûte 12 € par personne.
- act: inform(museum="Bourdelle"; audioguide=false; accessible=true)
  text: Le musée Bourdelle est accessible en fauteuil roulant, mais il ne propose pas d'audioguide.
- act: inform(museum="Hébert"; accessible=false)
  text: Le musée Hébert n'est pas accessible en fauteuil roulant.
- act: inform(museum="Guimet"; exhibitions=3; city="Paris")
  text: Le musée Guimet se trouve à Paris et présente 3 expositions temporaires.
- act: inform(museum="Ziem"; exhibitions=1; opens="14 h")
  text: Le musée Ziem ouvre à 14 h. Il présente 1 exposition temporaire.
- act: inform(museum="Soulages"; city="Rodez"; price="11 €"; garden=true; audioguide=true)
  text: Le musée Soulages se trouve à Rodez et coûte 11 € par personne. Il possède un jardin et propose un audioguide.
- act: inform(museum="Calvet"; city="Avignon")
  text: Le musée Calvet se trouve à Avignon.
- act: inform(museum="Ingres"; opens="9 h"; exhibitions=2; accessible=true; garden=false)
  text: Le musée Ingres ouvre à 9 h, présente 2 expositions temporaires et est accessible en fauteuil roulant. Il ne possède pas de jardin.
- act: found(count=4; city="Lyon")
  text: J'ai trouvé 4 musées à Lyon.
- act: found(count=1; city="Albi"; day="lundi")
  text: J'ai trouvé 1 musée ouvert le lundi à Albi.
- act: found(count=6; day="dimanche"; garden=true)
  text: J'ai trouvé 6 musées ouverts le dimanche avec un jardin.
- act: found(count=2; garden=false; city="Dijon")
  text: J'ai trouvé 2 musées sans jardin à Dijon.
- act: booked(museum="Fabre"; tickets=2; day="samedi")
  text: J'ai réservé 2 billets pour le musée Fabre le samedi.
- act: booked(museum="Rodin"; tickets=1; time="11 h")
  text: J'ai réservé 1 billet pour le musée Rodin à 11 h.
- act: request(city)
  text: Dans quelle ville cherchez-vous ?
- act: request(tickets)
  text: Combien de billets voulez-vous ?
- act: request(day)
  text: Quel jour souhaitez-vous venir ?
