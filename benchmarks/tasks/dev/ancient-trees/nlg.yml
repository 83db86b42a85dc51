# Model-written, as a bot's author would write them.
examples:
- act: tell_tree(tree="the Gallows Tree"; species="oak"; age_years=700)
  text: They call it the Gallows Tree, an oak some 700 years old.
- act: tell_tree(tree="Old Meg"; parish="Withycombe")
  text: You will find Old Meg in the parish of Withycombe.
- act: tell_tree(tree="Long Tom"; girth="8.2 m"; hollow=true)
  text: Long Tom measures 8.2 m around and has a hollow trunk.
- act: tell_tree(tree="Friar's Rest"; species="yew"; setting="church_ground")
  text: Friar's Rest is a yew that stands among gravestones.
- act: tell_tree(tree="Grey Sister"; bat_roost=true; hollow=false)
  text: Grey Sister has a solid trunk and shelters a bat roost.
- act: tell_tree(tree="Drover's Mark"; setting="field_boundary"; age_years=450; parish="Kelby")
  text: Some 450 years old, Drover's Mark grows in a hedgerow in the parish of Kelby.
- act: tell_tree(tree="King Harry"; species="sweet chestnut"; girth="11 m"; bat_roost=false)
  text: King Harry is a sweet chestnut measuring 11 m around. It does not shelter a bat roost.
- act: tell_tree(tree="Green Lady"; setting="wood_pasture")
  text: Green Lady stands alone in open parkland.
- act: tell_tree(tree="Crooked Jack"; species="ash"; parish="Nether Aldon"; age_years=320; hollow=true; bat_roost=true)
  text: Crooked Jack, an ash some 320 years old, grows in the parish of Nether Aldon. It has a hollow trunk and shelters a bat roost.
- act: tell_tree(tree="Pilgrim's Staff"; setting="church_ground"; girth="6.5 m"; hollow=false)
  text: Pilgrim's Staff stands among gravestones. It measures 6.5 m around and has a solid trunk.
- act: tell_tree(tree="Widow Gray"; species="beech"; setting="wood_pasture"; bat_roost=false)
  text: Widow Gray is a beech that stands alone in open parkland. It shelters no bat roost.
- act: tell_tree(tree="Bent Billy"; setting="field_boundary"; hollow=true)
  text: Bent Billy grows in a hedgerow and has a hollow trunk.
- act: unrecorded(parish="Saxham")
  text: Alas, the register holds no tree in the parish of Saxham.
- act: unrecorded(hollow=true; bat_roost=true)
  text: Alas, the register holds no tree with a hollow trunk and a bat roost.
- act: unrecorded(hollow=false; parish="Kelby")
  text: Alas, the register holds no tree with a solid trunk in the parish of Kelby.
- act: unrecorded(bat_roost=false; parish="Withycombe")
  text: Alas, the register holds no tree without a bat roost in the parish of Withycombe.
- act: nomination_received(species="hornbeam"; photos=3)
  text: Thank you for nominating a hornbeam. I have saved 3 photographs with your entry.
- act: nomination_received(species="elm"; parish="Saxham")
  text: Thank you for nominating an elm in the parish of Saxham.
- act: nomination_received(species="field maple"; girth="4.4 m"; photos=1)
  text: Thank you for nominating a field maple measuring 4.4 m around. I have saved 1 photograph with your entry.
- act: request(parish)
  text: In which parish shall we go looking?
- act: request(species)
  text: Do you know what kind of tree it is?
- act: request(girth)
  text: How far is it around the trunk, at about chest height?
