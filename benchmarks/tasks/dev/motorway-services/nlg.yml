# Model-written, as a bot's author would write them.
examples:
- act: next_stop(site="Oakley Cross"; miles=12)
  text: Oakley Cross is 12 miles ahead.
- act: next_stop(site="Fenny Bridge"; miles=1; junction="23")
  text: Fenny Bridge is coming up in 1 mile. Leave at junction 23.
- act: next_stop(site="Harwell Moor"; diesel="152.9p")
  text: Diesel at Harwell Moor is 152.9p a litre.
- act: next_stop(site="Kings Ferry"; chargers=8; hotel=true)
  text: Kings Ferry has 8 rapid chargers and a hotel.
- act: next_stop(site="Ashby Vale"; showers=false; hotel=false)
  text: Ashby Vale has no showers or hotel.
- act: next_stop(site="Coldwater"; hours="H24"; showers=true)
  text: Coldwater is open around the clock and has showers.
- act: next_stop(site="Birch Hollow"; hours="DAYTIME"; chargers=1)
  text: Birch Hollow closes overnight. There is 1 rapid charger on site.
- act: next_stop(site="Stanmoor"; junction="9"; showers=true; hotel=false)
  text: For Stanmoor, leave at junction 9. It has showers but no hotel.
- act: next_stop(site="Teal Marsh"; miles=27; diesel="149.7p"; chargers=16; hours="H24")
  text: Teal Marsh is 27 miles ahead and is open around the clock. It has 16 rapid chargers. Diesel is 149.7p a litre.
- act: next_stop(site="Wexcombe"; hotel=true; showers=false; diesel="158.4p")
  text: Wexcombe has a hotel but no showers. Diesel is 158.4p a litre.
- act: next_stop(site="Drovers Rest"; miles=6; junction="41"; hours="DAYTIME"; showers=true; chargers=4)
  text: Drovers Rest is 6 miles ahead, at junction 41. It has 4 rapid chargers and showers, but it closes overnight.
- act: next_stop(site="Ridgeway"; hotel=true)
  text: There is a hotel at Ridgeway.
- act: none_ahead(road="M50")
  text: I can't find any services on the M50.
- act: none_ahead(range_miles=10; brand="Shell")
  text: I can't find any Shell services in the next 10 miles.
- act: none_ahead(road="A74"; range_miles=25)
  text: I can't find any services on the A74 in the next 25 miles.
- act: none_ahead(road="M11"; brand="Texaco")
  text: I can't find any Texaco services on the M11.
- act: stop_added(site="Coldwater"; delay=4)
  text: Coldwater is now on your route. It adds 4 minutes to the journey.
- act: stop_added(site="Stanmoor"; delay=1; eta="18:05")
  text: Stanmoor is now on your route and adds 1 minute to the journey. You will arrive at 18:05.
- act: stop_added(site="Teal Marsh"; eta="09:40")
  text: Teal Marsh is now on your route. You will arrive at 09:40.
- act: request(road)
  text: Which road are you on?
- act: request(range_miles)
  text: How far can you drive before you need to stop?
- act: request(brand)
  text: Which fuel brand do you want?
