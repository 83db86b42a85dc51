# Model-written, as a bot's author would write them.
language: fr
examples:
- act: conditions_resiliation(offre="Ciné Passion"; date_fin="31 mars")
  text: Si vous résiliez l'offre Ciné Passion, elle prendra fin le 31 mars.
- act: conditions_resiliation(offre="Sport Intégral"; frais="49 €")
  text: Si vous résiliez l'offre Sport Intégral, des frais de 49 € vous seront facturés.
- act: conditions_resiliation(offre="Famille"; mensualites=3; decodeur=true)
  text: Si vous résiliez l'offre Famille, il vous restera 3 mensualités à régler et vous devrez rendre le décodeur.
- act: conditions_resiliation(offre="Découverte"; decodeur=false; demarche="web")
  text: Si vous résiliez l'offre Découverte, vous ne devrez pas rendre le décodeur. La demande se fait depuis votre espace client.
- act: conditions_resiliation(offre="Séries Max"; enregistrements=true; date_fin="15 juin")
  text: Si vous résiliez l'offre Séries Max, elle prendra fin le 15 juin, mais vous conserverez vos enregistrements.
- act: conditions_resiliation(offre="Grand Écran"; demarche="lrar")
  text: Pour résilier l'offre Grand Écran, la demande se fait par lettre recommandée.
- act: conditions_resiliation(offre="Jeunesse"; mensualites=1; enregistrements=false)
  text: Si vous résiliez l'offre Jeunesse, il vous restera 1 mensualité à régler et vous ne conserverez pas vos enregistrements.
- act: conditions_resiliation(offre="Prestige"; frais="35 €"; demarche="tel"; decodeur=true)
  text: Si vous résiliez l'offre Prestige, des frais de 35 € vous seront facturés et vous devrez rendre le décodeur. La demande se fait par téléphone.
- act: conditions_resiliation(offre="Essentiel"; decodeur=false; enregistrements=true; demarche="tel")
  text: Si vous résiliez l'offre Essentiel, vous conserverez vos enregistrements et vous ne devrez pas rendre le décodeur. La demande se fait par téléphone.
- act: conditions_resiliation(offre="Panorama"; date_fin="30 septembre"; mensualites=5; frais="20 €"; enregistrements=false; demarche="lrar")
  text: Si vous résiliez l'offre Panorama, elle prendra fin le 30 septembre et vous ne conserverez pas vos enregistrements. Il vous restera 5 mensualités à régler, et des frais de 20 € vous seront facturés. La demande se fait par lettre recommandée.
- act: conditions_resiliation(offre="Docs et Nature"; demarche="web"; frais="15 €")
  text: Pour résilier l'offre Docs et Nature, la demande se fait depuis votre espace client. Des frais de 15 € vous seront facturés.
- act: geste_commercial(remise="30 %"; duree=6)
  text: Avant votre départ, je peux vous proposer une remise de 30 % pendant 6 mois.
- act: geste_commercial(remise="5 €"; films=1)
  text: Avant votre départ, je peux vous proposer une remise de 5 € et 1 film offert.
- act: geste_commercial(remise="20 %"; duree=3; films=4; engagement=false)
  text: Avant votre départ, je peux vous proposer une remise de 20 % pendant 3 mois et 4 films offerts, sans réengagement.
- act: geste_commercial(remise="50 %"; engagement=true)
  text: Avant votre départ, je peux vous proposer une remise de 50 %, avec réengagement.
- act: geste_commercial(remise="8 €"; duree=9; engagement=true)
  text: Avant votre départ, je peux vous proposer une remise de 8 € pendant 9 mois, avec réengagement.
- act: geste_commercial(remise="10 %"; engagement=false)
  text: Avant votre départ, je peux vous proposer une remise de 10 %, sans réengagement.
- act: resiliation_enregistree(offre="Famille"; dossier="R-48210")
  text: La résiliation de l'offre Famille est bien enregistrée sous le numéro R-48210.
- act: resiliation_enregistree(offre="Prestige"; date_fin="28 février"; decodeur=true)
  text: La résiliation de l'offre Prestige est bien enregistrée. Votre abonnement prendra fin le 28 février et vous devrez rendre le décodeur.
- act: resiliation_enregistree(offre="Jeunesse"; dossier="R-90377"; frais="12 €"; decodeur=false)
  text: La résiliation de l'offre Jeunesse est bien enregistrée sous le numéro R-90377. Des frais de 12 € vous seront facturés, mais vous ne devrez pas rendre le décodeur.
- act: request(offre)
  text: Quelle offre souhaitez-vous résilier ?
- act: request(date_fin)
  text: À quelle date souhaitez-vous que votre abonnement s'arrête ?
- act: request(dossier)
  text: Pourriez-vous m'indiquer votre numéro de dossier ?
