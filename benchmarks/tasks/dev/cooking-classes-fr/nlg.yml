# Model-written, as a bot's author would write them.
language: fr
examples:
- act: suggest(workshop="Macarons"; day="samedi")
  text: L'atelier Macarons a lieu le samedi.
- act: suggest(workshop="Sushis"; duration=2; price="75 €")
  text: L'atelier Sushis dure 2 heures et coûte 75 € par personne.
- act: suggest(workshop="Pain au levain"; chef="Camille")
  text: L'atelier Pain au levain est animé par Camille.
- act: suggest(workshop="Crêpes"; level="beginner"; duration=1)
  text: L'atelier Crêpes s'adresse aux débutants et dure 1 heure.
- act: suggest(workshop="Grandes sauces"; level="advanced"; places_left=3)
  text: L'atelier Grandes sauces s'adresse aux cuisiniers confirmés. Il compte encore 3 places libres.
- act: suggest(workshop="Risotto"; tasting=true; price="59 €")
  text: L'atelier Risotto coûte 59 € par personne et comprend une dégustation.
- act: suggest(workshop="Confitures"; tasting=false)
  text: L'atelier Confitures ne comprend pas de dégustation.
- act: suggest(workshop="Chocolat"; day="12 mars"; places_left=1)
  text: L'atelier Chocolat a lieu le 12 mars et compte encore 1 place libre.
- act: suggest(workshop="Cuisine thaïe"; chef="Malee"; day="mardi"; duration=3; price="89 €"; tasting=true)
  text: L'atelier Cuisine thaïe est animé par Malee, a lieu le mardi et dure 3 heures. Il coûte 89 € par personne et comprend une dégustation.
- act: suggest(workshop="Bocaux"; level="beginner"; duration=1; tasting=false)
  text: L'atelier Bocaux s'adresse aux débutants. Il dure 1 heure, mais ne comprend pas de dégustation.
- act: suggest(workshop="Feuilletage"; level="advanced"; chef="Julien"; price="110 €"; places_left=5)
  text: L'atelier Feuilletage est animé par Julien et s'adresse aux cuisiniers confirmés. Il coûte 110 € par personne et compte encore 5 places libres.
- act: no_class(day="lundi")
  text: Désolée, je n'ai trouvé aucun atelier le lundi.
- act: no_class(level="beginner"; price="25 €")
  text: Désolée, je n'ai trouvé aucun atelier pour débutants à 25 € par personne.
- act: no_class(level="advanced"; tasting=true; day="dimanche")
  text: Désolée, je n'ai trouvé aucun atelier pour cuisiniers confirmés avec dégustation le dimanche.
- act: no_class(tasting=false; price="30 €"; day="8 mai")
  text: Désolée, je n'ai trouvé aucun atelier sans dégustation à 30 € par personne le 8 mai.
- act: check(level="beginner"; day="mercredi")
  text: Vous cherchez bien un atelier pour débutants le mercredi ?
- act: check(chef="Camille"; day="20 juin")
  text: Vous cherchez bien un atelier animé par Camille le 20 juin ?
- act: check(level="advanced"; chef="Julien")
  text: Vous cherchez bien un atelier pour cuisiniers confirmés animé par Julien ?
- act: request(day)
  text: Quel jour vous conviendrait ?
- act: request(level)
  text: Quel est votre niveau en cuisine ?
- act: request(price)
  text: Quel budget avez-vous en tête ?
