# Model-written, as a bot's author would write them.
examples:
- act: ask_approval(item="oat milk"; pallets=4; source="Leeds DC"; target="York Depot"; ship_date="12 May")
  text: Move 4 pallets of oat milk from Leeds DC to York Depot on 12 May?
- act: ask_approval(item="tinned tomatoes"; target="Bristol Hub")
  text: Move tinned tomatoes to Bristol Hub?
- act: ask_approval(item="rice"; pallets=1; source="Luton Annex")
  text: Take 1 pallet of rice out of Luton Annex?
- act: ask_approval(item="butter"; carrier="Polar Haulage"; chilled=true)
  text: Ship butter with Polar Haulage in a refrigerated trailer?
- act: ask_approval(item="flour"; ship_date="3 June"; chilled=false)
  text: Ship flour on 3 June in a dry trailer?
- act: ask_approval(item="yoghurt"; source="York Depot"; target="Derby Store"; chilled=true)
  text: Move yoghurt from York Depot to Derby Store in a refrigerated trailer?
- act: ask_approval(item="pasta"; pallets=12; target="Leeds DC"; carrier="Redline"; chilled=false)
  text: Ship 12 pallets of pasta to Leeds DC with Redline in a dry trailer?
- act: ask_approval(item="olive oil"; source="Bristol Hub"; ship_date="28 July"; carrier="Kestrel Freight")
  text: Ship olive oil from Bristol Hub on 28 July with Kestrel Freight?
- act: ask_approval(item="sugar"; pallets=2)
  text: Move 2 pallets of sugar?
- act: transfer_posted(item="coffee beans"; pallets=6; source="Luton Annex"; target="Derby Store")
  text: Posted. Moved 6 pallets of coffee beans from Luton Annex to Derby Store.
- act: transfer_posted(item="rice"; target="York Depot"; ship_date="9 April"; approver="J. Okafor")
  text: Posted. Moved rice to York Depot on 9 April, signed off by J. Okafor.
- act: transfer_posted(item="honey"; pallets=1; approver="Sam Reid")
  text: Posted. Moved 1 pallet of honey, signed off by Sam Reid.
- act: transfer_posted(item="lentils"; source="Leeds DC"; ship_date="15 August")
  text: Posted. Moved lentils out of Leeds DC on 15 August.
- act: short_stock(item="butter"; source="Bristol Hub"; target="Leeds DC")
  text: Not enough butter for a transfer from Bristol Hub to Leeds DC.
- act: short_stock(item="sugar"; ship_date="2 October")
  text: Not enough sugar for a transfer on 2 October.
- act: stocked_at(item="flour"; sites=["Leeds DC", "York Depot", "Derby Store"])
  text: We hold flour at Leeds DC, York Depot and Derby Store.
- act: stocked_at(item="honey"; sites=["Luton Annex", "Bristol Hub"])
  text: We hold honey at Luton Annex and Bristol Hub.
- act: request(item)
  text: Which product?
- act: request(source)
  text: From which site?
- act: request(target)
  text: To which site?
- act: request(pallets)
  text: How many pallets?
