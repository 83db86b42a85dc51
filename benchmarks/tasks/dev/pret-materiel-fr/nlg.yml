# Model-written, as a bot's author would write them.
language: fr
examples:
- act: proposer_portable(poste="Latitude 5440"; duree_semaines=4)
  text: Nous pouvons vous prêter le Latitude 5440 pendant 4 semaines.
- act: proposer_portable(poste="ThinkPad T14"; memoire="16 Go"; clavier="fr_FR")
  text: Le ThinkPad T14 dispose de 16 Go de mémoire et d'un clavier français.
- act: proposer_portable(poste="MacBook Air"; autonomie=15; retrait="Lyon")
  text: Le MacBook Air offre 15 heures d'autonomie. Il est à retirer au guichet de Lyon.
- act: proposer_portable(poste="EliteBook 840"; vpn=true; sacoche=true)
  text: Le portable EliteBook 840 est fourni avec un accès VPN et une sacoche.
- act: proposer_portable(poste="Vostro 15"; vpn=false; duree_semaines=1)
  text: Nous pouvons vous prêter le Vostro 15 pendant 1 semaine. Attention, il n'a pas d'accès VPN.
- act: proposer_portable(poste="ZBook Power"; memoire="64 Go"; sacoche=false)
  text: Le ZBook Power dispose de 64 Go de mémoire, mais il n'a pas de sacoche.
- act: proposer_portable(poste="Surface Laptop"; clavier="en_US"; autonomie=12; vpn=true)
  text: Le Surface Laptop, doté d'un clavier américain, offre 12 heures d'autonomie et dispose d'un accès VPN.
- act: proposer_portable(poste="ProBook 450"; vpn=false; sacoche=false; retrait="Nantes")
  text: Le ProBook 450 est à retirer au guichet de Nantes. Attention, il n'a ni accès VPN ni sacoche.
- act: proposer_portable(poste="TravelMate P4"; duree_semaines=6; memoire="8 Go"; clavier="fr_CH"; sacoche=true; retrait="Genève")
  text: Nous pouvons vous prêter le TravelMate P4 pendant 6 semaines. Il dispose de 8 Go de mémoire et d'un clavier suisse. Il est fourni avec une sacoche et vous attend au guichet de Genève.
- act: proposer_portable(poste="Lifebook U7"; autonomie=9)
  text: Le Lifebook U7 offre 9 heures d'autonomie.
- act: proposer_portable(poste="Yoga Slim"; retrait="Lille"; clavier="fr_FR")
  text: Le Yoga Slim, doté d'un clavier français, vous attend au guichet de Lille.
- act: stock(nombre=5; retrait="Paris")
  text: Il reste 5 portables au guichet de Paris.
- act: stock(nombre=1; clavier="en_US"; memoire="16 Go")
  text: Il reste 1 portable avec 16 Go de mémoire et un clavier américain.
- act: stock(nombre=3; clavier="fr_CH"; retrait="Grenoble")
  text: Il reste 3 portables avec un clavier suisse au guichet de Grenoble.
- act: rappel_retour(poste="Latitude 5440"; echeance="14 mars")
  text: Merci de nous rapporter le Latitude 5440 avant le 14 mars.
- act: rappel_retour(poste="MacBook Air"; retrait="Lyon"; relances=2)
  text: Merci de nous rapporter le MacBook Air au guichet de Lyon. Nous vous avons déjà envoyé 2 rappels.
- act: rappel_retour(poste="ZBook Power"; retrait="Rennes"; echeance="30 juin"; relances=1)
  text: Merci de nous rapporter le ZBook Power au guichet de Rennes avant le 30 juin. Nous vous avons déjà envoyé 1 rappel.
- act: request(duree_semaines)
  text: Pour combien de temps avez-vous besoin d'un ordinateur ?
- act: request(retrait)
  text: Sur quel site travaillez-vous ?
- act: request(clavier)
  text: Quelle disposition de clavier préférez-vous ?
