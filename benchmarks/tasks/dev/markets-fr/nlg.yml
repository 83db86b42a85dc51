# Model-written, as a bot's author would write them.
language: fr
examples:
- act: presenter_marche(nom="Saint-Antoine"; jour="samedi")
  text: Le marché Saint-Antoine a lieu le samedi.
- act: presenter_marche(nom="Gambetta"; lieu="place de la Mairie"; fermeture="13 h")
  text: Le marché Gambetta s'installe place de la Mairie et ferme à 13 h.
- act: presenter_marche(nom="Notre-Dame"; couvert=true; etals=60)
  text: Le marché Notre-Dame est couvert et compte 60 étals.
- act: presenter_marche(nom="Pasteur"; etals=1; specialite="flowers")
  text: Le marché Pasteur compte 1 étal. Vous y trouverez surtout des fleurs.
- act: presenter_marche(nom="Jean-Macé"; couvert=false; parking=true)
  text: Le marché Jean-Macé se tient en plein air et dispose d'un parking.
- act: presenter_marche(nom="Carnot"; specialite="organic")
  text: Au marché Carnot, vous trouverez surtout des produits bio.
- act: presenter_marche(nom="Saint-Michel"; jour="dimanche"; specialite="antiques"; parking=false)
  text: Le marché Saint-Michel a lieu le dimanche. Vous y trouverez surtout de la brocante. En revanche, il ne dispose pas de parking.
- act: presenter_marche(nom="Voltaire"; couvert=true; parking=false)
  text: Le marché Voltaire est couvert, mais il ne dispose pas de parking.
- act: presenter_marche(nom="Bellevue"; jour="mercredi"; lieu="cours Lafayette"; fermeture="14 h 30"; etals=35; couvert=false)
  text: Le marché Bellevue s'installe cours Lafayette le mercredi, jusqu'à 14 h 30. Il se tient en plein air et compte 35 étals.
- act: presenter_marche(nom="Montplaisir"; fermeture="19 h"; parking=true)
  text: Le marché Montplaisir ferme à 19 h et dispose d'un parking.
- act: presenter_marche(nom="Colbert"; lieu="rue des Tanneurs"; etals=22; specialite="organic")
  text: Le marché Colbert s'installe rue des Tanneurs et compte 22 étals. Vous y trouverez surtout des produits bio.
- act: aucun_marche(jour="mardi"; couvert=true)
  text: Désolée, je ne connais aucun marché couvert ouvert le mardi.
- act: aucun_marche(specialite="antiques"; parking=true)
  text: Désolée, je ne connais aucun marché spécialisé dans la brocante avec parking.
- act: aucun_marche(couvert=false; specialite="flowers")
  text: Désolée, je ne connais aucun marché en plein air spécialisé dans les fleurs.
- act: nombre_marches(nombre=5; jour="vendredi")
  text: Notre guide recense 5 marchés ouverts le vendredi.
- act: nombre_marches(nombre=1; specialite="organic"; parking=true)
  text: Notre guide recense 1 marché spécialisé dans les produits bio avec parking.
- act: nombre_marches(nombre=3; specialite="flowers"; parking=false)
  text: Notre guide recense 3 marchés spécialisés dans les fleurs, sans parking.
- act: nombre_marches(nombre=1; jour="dimanche")
  text: Notre guide recense 1 marché ouvert le dimanche.
- act: request(jour)
  text: Quel jour souhaitez-vous faire votre marché ?
- act: request(specialite)
  text: Quels produits recherchez-vous ?
- act: request(parking)
  text: Aurez-vous besoin de vous garer sur place ?
