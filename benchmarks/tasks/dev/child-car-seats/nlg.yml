# Model-written, as a bot's author would write them.
examples:
- act: present_seat(product="Larkin Infant"; direction="rwf"; airline_approved=true)
  text: The Larkin Infant is a rear-facing seat and is approved for air travel.
- act: present_seat(product="Pemberton Turn"; isofix=true; swivel=true)
  text: The Pemberton Turn is fitted with ISOFIX connectors and a swivel base.
- act: present_seat(product="Marlow Junior"; direction="fwd"; price="£119")
  text: The Marlow Junior is a forward-facing seat, priced at £119.
- act: present_seat(product="Wren Compact"; reclines=false; washable_cover=true)
  text: The Wren Compact has a washable cover; however, it does not recline.
- act: present_seat(product="Larkin Classic"; isofix=false; swivel=false)
  text: The Larkin Classic is not fitted with ISOFIX connectors or a swivel base.
- act: present_seat(product="Halcyon Plus"; reclines=true; washable_cover=true; price="£275")
  text: The Halcyon Plus reclines and has a washable cover. It is priced at £275.
- act: present_seat(product="Pemberton Grow"; airline_approved=false)
  text: Please note that the Pemberton Grow is not approved for air travel.
- act: present_seat(product="Dormer Elite"; direction="rwf"; swivel=true; reclines=true; airline_approved=false; price="£349")
  text: The Dormer Elite is a rear-facing seat with a swivel base, and it reclines. It is priced at £349. Please note that it is not approved for air travel.
- act: present_seat(product="Marlow Lite"; washable_cover=false; reclines=false)
  text: The Marlow Lite does not recline and does not have a washable cover.
- act: present_seat(product="Wren Traveller"; airline_approved=true; isofix=true; swivel=false)
  text: The Wren Traveller is approved for air travel and is fitted with ISOFIX connectors, but it does not have a swivel base.
- act: present_seat(product="Halcyon Basic"; direction="fwd"; isofix=false; washable_cover=false)
  text: The Halcyon Basic is forward-facing. It has neither ISOFIX connectors nor a washable cover.
- act: unavailable(direction="fwd"; swivel=true)
  text: We regret that we stock no forward-facing car seats with a swivel base.
- act: unavailable(isofix=false; swivel=true)
  text: We regret that we stock no car seats with a swivel base and without ISOFIX connectors.
- act: unavailable(direction="rwf"; isofix=false)
  text: We regret that we stock no rear-facing car seats without ISOFIX connectors.
- act: range_size(number=9; direction="rwf"; isofix=true)
  text: Our range includes 9 rear-facing car seats with ISOFIX connectors.
- act: range_size(number=1; washable_cover=false)
  text: Our range includes 1 car seat without a washable cover.
- act: range_size(number=12; isofix=true; washable_cover=true)
  text: Our range includes 12 car seats with ISOFIX connectors and a washable cover.
- act: confirm_order(product="Halcyon Plus"; quantity=2; branch="Reading")
  text: May I confirm your order for 2 units of the Halcyon Plus, for collection from our Reading branch?
- act: confirm_order(product="Dormer Elite"; quantity=1; fitting=true)
  text: May I confirm your order for 1 unit of the Dormer Elite, with a fitting appointment?
- act: confirm_order(product="Marlow Junior"; branch="Leeds"; fitting=false)
  text: May I confirm your order for the Marlow Junior, for collection from our Leeds branch, without a fitting appointment?
- act: request(child_age)
  text: May I ask how old your child is?
- act: request(vehicle)
  text: In which vehicle will the seat be used?
- act: request(branch)
  text: From which branch would you prefer to collect your order?
