# Model-written, as a bot's author would write them.
examples:
- act: inform(sku_name="Drywell Home"; litres=12)
  text: The Drywell Home extracts up to 12 litres a day.
- act: inform(sku_name="Kestrel D25"; humidistat=true; laundry_mode=true; timer=true)
  text: The Kestrel D25 has a humidistat, a laundry mode and a timer.
- act: inform(sku_name="Nook Mini"; litres=1; cost="$69"; humidistat=false)
  text: The Nook Mini sells for $69 and extracts up to 1 litre a day. It has no humidistat.
- act: inform(sku_name="Cellarman"; drain_hose=true; castors=true)
  text: The Cellarman is supplied with a drain hose and sits on castors.
- act: inform(sku_name="Drywell Slim"; castors=false; timer=true)
  text: The Drywell Slim has a timer but no castors.
- act: inform(sku_name="Outback Pro"; cost="$529"; litres=35; drain_hose=true)
  text: At $529, the Outback Pro extracts up to 35 litres a day and is supplied with a drain hose.
- act: inform(sku_name="Nook Plus"; laundry_mode=false; timer=false)
  text: The Nook Plus has neither a laundry mode nor a timer.
- act: inform(sku_name="Kestrel D10"; drain_hose=false; cost="$199")
  text: The Kestrel D10 sells for $199. A drain hose is not included.
- act: inform(sku_name="Tasman Quiet"; litres=16; humidistat=true; castors=true; laundry_mode=false; cost="$289")
  text: The Tasman Quiet extracts up to 16 litres a day, has a humidistat and sits on castors. It has no laundry mode. It sells for $289.
- act: inform(sku_name="Breezeway"; laundry_mode=true; humidistat=false; drain_hose=false)
  text: The Breezeway has a laundry mode but no humidistat. A drain hose is not included.
- act: inform(sku_name="Tasman Compact"; timer=false; castors=false; litres=8)
  text: The Tasman Compact extracts up to 8 litres a day. It has no timer and no castors.
- act: inform_no_match(litres=60)
  text: Nothing in the catalogue extracts 60 litres a day.
- act: inform_no_match(laundry_mode=true; castors=true; litres=40)
  text: Nothing in the catalogue with a laundry mode and castors extracts 40 litres a day.
- act: inform_no_match(laundry_mode=true; castors=false)
  text: Nothing in the catalogue comes with a laundry mode and without castors.
- act: inform_count(matches=9; humidistat=true; timer=true)
  text: Your search returned 9 dehumidifiers with a humidistat and a timer.
- act: inform_count(matches=1; drain_hose=true)
  text: Your search returned 1 dehumidifier with a drain hose.
- act: inform_count(matches=3; timer=false)
  text: Your search returned 3 dehumidifiers without a timer.
- act: confirm(litres=20; laundry_mode=true)
  text: Do you want a dehumidifier that extracts 20 litres a day and has a laundry mode?
- act: confirm(drain_hose=true; laundry_mode=false)
  text: Do you want a dehumidifier with a drain hose and without a laundry mode?
- act: request(room_size)
  text: How large is the room, in square metres?
- act: request(laundry_mode)
  text: Will you use it to dry washing?
