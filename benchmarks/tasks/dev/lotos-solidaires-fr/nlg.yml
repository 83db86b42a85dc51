# Model-written, as a bot's author would write them.
language: fr
examples:
- act: proposer_loto(loto="Loto des Écoliers"; commune="Pézenas")
  text: Le Loto des Écoliers a lieu à Pézenas.
- act: proposer_loto(loto="Grand Loto du Cœur"; date="12 octobre"; cause="aide_alimentaire")
  text: Le Grand Loto du Cœur a lieu le 12 octobre au profit de la banque alimentaire.
- act: proposer_loto(loto="Loto des Moustaches"; cause="spa"; prix_carton="3 €")
  text: Le Loto des Moustaches est organisé au profit du refuge pour animaux. Le carton coûte 3 €.
- act: proposer_loto(loto="Loto de la Saint-Jean"; parties=18; buvette=true)
  text: Le Loto de la Saint-Jean compte 18 parties et propose une buvette.
- act: proposer_loto(loto="Loto Éclair"; parties=1; prix_carton="1,50 €")
  text: Le Loto Éclair compte 1 partie, et le carton coûte 1,50 €.
- act: proposer_loto(loto="Loto des Vendanges"; buvette=false; tombola=false)
  text: Le Loto des Vendanges ne propose ni buvette ni tombola.
- act: proposer_loto(loto="Loto des Blouses Roses"; commune="Castres"; cause="pediatrie"; tombola=true)
  text: Le Loto des Blouses Roses a lieu à Castres au profit des enfants hospitalisés. Il propose aussi une tombola.
- act: proposer_loto(loto="Loto de l'Amicale"; date="7 février"; commune="Millau"; buvette=true; tombola=false)
  text: Le Loto de l'Amicale a lieu le 7 février à Millau. Il propose une buvette, mais pas de tombola.
- act: proposer_loto(loto="Loto du Printemps"; date="22 mars"; parties=14; prix_carton="4 €"; buvette=false)
  text: Le Loto du Printemps a lieu le 22 mars et compte 14 parties. Le carton coûte 4 €. Attention, il n'y a pas de buvette.
- act: proposer_loto(loto="Super Loto des Halles"; commune="Narbonne"; cause="aide_alimentaire"; parties=20; buvette=true; tombola=true)
  text: Le Super Loto des Halles a lieu à Narbonne au profit de la banque alimentaire. Il compte 20 parties et propose une buvette et une tombola.
- act: aucun_resultat(commune="Lodève")
  text: Désolée, je ne trouve aucun loto à Lodève.
- act: aucun_resultat(date="15 août"; cause="spa")
  text: Désolée, je ne trouve aucun loto le 15 août au profit du refuge pour animaux.
- act: aucun_resultat(commune="Albi"; buvette=true; cause="pediatrie")
  text: Désolée, je ne trouve aucun loto avec buvette à Albi au profit des enfants hospitalisés.
- act: reservation_faite(loto="Loto des Écoliers"; cartons=6)
  text: C'est noté ! Votre réservation pour le Loto des Écoliers comprend 6 cartons.
- act: reservation_faite(loto="Loto du Printemps"; cartons=1; places=1)
  text: C'est noté ! Votre réservation pour le Loto du Printemps comprend 1 carton et 1 place assise.
- act: reservation_faite(loto="Loto des Vendanges"; places=4; nom="Madame Fabre")
  text: C'est noté ! Votre réservation pour le Loto des Vendanges, au nom de Madame Fabre, comprend 4 places assises.
- act: reservation_faite(loto="Loto Éclair"; nom="Karim Benali")
  text: C'est noté ! Votre réservation pour le Loto Éclair est au nom de Karim Benali.
- act: request(commune)
  text: Dans quelle commune cherchez-vous un loto ?
- act: request(cartons)
  text: Combien de cartons souhaitez-vous ?
- act: request(nom)
  text: À quel nom dois-je faire la réservation ?
- act: request(cause)
  text: Quelle cause aimeriez-vous soutenir ?
