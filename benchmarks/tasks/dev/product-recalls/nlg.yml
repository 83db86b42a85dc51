# Model-written, as a bot's author would write them.
examples:
- act: recall_notice(product="Emberline heater"; hazard="overheat")
  text: The Emberline heater has been recalled because it can catch fire.
- act: recall_notice(product="TinyTot rattle"; hazard="small_parts"; stop_use=true)
  text: The TinyTot rattle has been recalled because it poses a choking risk. You need to stop using it.
- act: recall_notice(product="Corvo blender"; batch="B2291"; remedy="money_back")
  text: The Corvo blender has been recalled in batch B2291. You are entitled to a full refund.
- act: recall_notice(product="Lumo desk lamp"; reports=1; stop_use=false)
  text: The Lumo desk lamp has been recalled after 1 reported incident. You do not need to stop using it.
- act: recall_notice(product="Aldra hairdryer"; hazard="live_wire"; reports=16; seller="Homeway")
  text: The Aldra hairdryer sold at Homeway has been recalled after 16 reported incidents. It can give an electric shock.
- act: recall_notice(product="Summit stepladder"; remedy="swap"; receipt=false)
  text: The Summit stepladder has been recalled. You are entitled to a free replacement, and you do not need a receipt.
- act: recall_notice(product="Kestrel power bank"; seller="Gadget Barn"; receipt=true)
  text: The Kestrel power bank sold at Gadget Barn has been recalled. You need a receipt to make a claim.
- act: recall_notice(product="Perchwell highchair"; remedy="fix_kit"; stop_use=false; batch="HC-07")
  text: The Perchwell highchair has been recalled in batch HC-07. You do not need to stop using it, and you are entitled to a repair kit.
- act: recall_notice(product="Vesta toaster"; hazard="overheat"; reports=4; stop_use=true; remedy="money_back"; receipt=true)
  text: The Vesta toaster has been recalled after 4 reported incidents. It can catch fire, and you need to stop using it. You are entitled to a full refund, but you need a receipt.
- act: recall_notice(product="Bobbin train set"; hazard="small_parts"; receipt=false)
  text: The Bobbin train set has been recalled because it poses a choking risk. You do not need a receipt to make a claim.
- act: recall_notice(product="Arcus travel iron"; hazard="live_wire"; remedy="swap")
  text: The Arcus travel iron has been recalled because it can give an electric shock. You are entitled to a free replacement.
- act: all_clear(product="Corvo juicer"; batch="J5540")
  text: I can find no recall for the Corvo juicer in batch J5540.
- act: all_clear(product="Lumo night light"; seller="Baby Corner")
  text: I can find no recall for the Lumo night light sold at Baby Corner.
- act: all_clear(product="Vesta grill"; seller="Homeway"; batch="G118")
  text: I can find no recall for the Vesta grill sold at Homeway in batch G118.
- act: claim_logged(product="Summit stepladder"; remedy="fix_kit")
  text: I have logged your claim for the Summit stepladder. You are entitled to a repair kit.
- act: claim_logged(product="Aldra hairdryer"; case_id="RC-3306"; email="jo@example.com")
  text: I have logged your claim for the Aldra hairdryer as case RC-3306. Instructions have been sent to jo@example.com.
- act: claim_logged(product="Corvo blender"; case_id="RC-8120"; remedy="money_back")
  text: I have logged your claim for the Corvo blender as case RC-8120. You are entitled to a full refund.
- act: claim_logged(product="TinyTot rattle"; email="s.adams@example.org")
  text: I have logged your claim for the TinyTot rattle, and instructions have been sent to s.adams@example.org.
- act: request(product)
  text: Which product are you concerned about?
- act: request(batch)
  text: Please read me the batch code printed on the label.
- act: request(seller)
  text: Where did you buy it?
