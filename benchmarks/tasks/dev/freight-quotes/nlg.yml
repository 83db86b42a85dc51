# Model-written, as a bot's author would write them.
examples:
- act: give_quote(rate="€420"; origin="Antwerp"; dest="Lyon")
  text: We can ship your load from Antwerp to Lyon for €420.
- act: give_quote(rate="€1,150"; mode="OCEAN"; dest="Casablanca")
  text: We can ship your load to Casablanca by sea for €1,150.
- act: give_quote(rate="€2,900"; mode="AIRFRT"; transit_days=1)
  text: We can ship your load by air for €2,900. Transit takes 1 day.
- act: give_quote(rate="€680"; origin="Gdansk"; mode="FTL"; transit_days=3)
  text: We can ship your load from Gdansk by road for €680. Transit takes 3 days.
- act: give_quote(rate="€540"; pickup="Monday"; customs=true)
  text: We can ship your load on Monday for €540. We handle customs clearance.
- act: give_quote(rate="€760"; dest="Basel"; customs=false)
  text: We can ship your load to Basel for €760. You arrange customs clearance yourself.
- act: give_quote(rate="€390"; origin="Porto"; tracked=true)
  text: We can ship your load from Porto with live tracking for €390.
- act: give_quote(rate="€310"; mode="FTL"; tracked=false)
  text: We can ship your load by road without tracking for €310.
- act: give_quote(rate="€1,840"; origin="Hamburg"; dest="Izmir"; mode="OCEAN"; transit_days=14; customs=true)
  text: We can ship your load from Hamburg to Izmir by sea for €1,840. Transit takes 14 days, and we handle customs clearance.
- act: give_quote(rate="€3,300"; mode="AIRFRT"; pickup="Thursday"; tracked=true)
  text: We can ship your load by air on Thursday with live tracking for €3,300.
- act: give_quote(rate="€905"; dest="Oslo"; tracked=false; transit_days=6; customs=false)
  text: We can ship your load to Oslo without tracking for €905. Transit takes 6 days, and you arrange customs clearance yourself.
- act: no_capacity(origin="Riga"; dest="Malaga")
  text: We have no capacity from Riga to Malaga.
- act: no_capacity(pickup="Friday")
  text: We have no capacity on Friday.
- act: confirm_lane(origin="Turin"; dest="Ghent"; carrier="dontcare")
  text: Should I price a shipment from Turin to Ghent through any carrier?
- act: confirm_lane(dest="Oslo"; carrier="Nordlink")
  text: Should I price a shipment to Oslo through Nordlink?
- act: confirm_lane(mode="OCEAN"; carrier="dontcare")
  text: Should I price a shipment by sea through any carrier?
- act: request(origin)
  text: Where is the load now?
- act: request(dest)
  text: What is the destination?
- act: request(pickup)
  text: When will the goods be ready?
- act: request(carrier)
  text: Do you have a preferred carrier?
