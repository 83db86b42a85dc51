# Model-written, as a bot's author would write them.
examples:
- act: quote_cabin(cabin="Comfort Class"; deck=7)
  text: Our Comfort Class cabin is on deck 7.
- act: quote_cabin(cabin="Solo"; berths=1; fare="£49")
  text: Our Solo cabin has 1 berth and costs £49 per crossing.
- act: quote_cabin(cabin="Horizon"; view="sea_view"; shower=true)
  text: Our Horizon cabin has a sea-facing window and a private shower.
- act: quote_cabin(cabin="Mariner"; view="small_round"; shower=false; berths=2)
  text: Our Mariner cabin has 2 berths and a porthole, but no private shower.
- act: quote_cabin(cabin="Commodore"; breakfast=true; fare="£210")
  text: Our Commodore cabin costs £210 per crossing and includes breakfast.
- act: quote_cabin(cabin="Rover"; pets=true; deck=5; breakfast=false)
  text: Our Rover cabin is on deck 5 and welcomes pets. It does not include breakfast.
- act: quote_cabin(cabin="Panorama"; view="sea_view"; berths=3; deck=8; breakfast=true; pets=false)
  text: Our Panorama cabin on deck 8 has 3 berths and a sea-facing window. It includes breakfast but does not allow pets.
- act: quote_cabin(cabin="Budget"; shower=false; breakfast=false; fare="£35")
  text: Our Budget cabin costs £35 per crossing. It has no private shower and does not include breakfast.
- act: quote_cabin(cabin="Family"; berths=6; shower=true; pets=true)
  text: Our Family cabin has 6 berths and a private shower. It also welcomes pets.
- act: quote_cabin(cabin="Quiet Zone"; pets=false)
  text: Our Quiet Zone cabin does not allow pets.
- act: availability(left=14; sailing="Harwich–Hoek")
  text: We have 14 cabins remaining on the Harwich–Hoek sailing.
- act: availability(left=1; view="small_round")
  text: We have 1 cabin with a porthole remaining.
- act: availability(left=5; view="sea_view"; shower=true; sailing="Kiel–Oslo")
  text: We have 5 cabins with a sea-facing window and a private shower remaining on the Kiel–Oslo sailing.
- act: availability(left=8; shower=false)
  text: We have 8 cabins without a private shower remaining.
- act: reserved(cabin="Horizon"; sailing="Kiel–Oslo")
  text: We have reserved your Horizon cabin on the Kiel–Oslo sailing.
- act: reserved(cabin="Solo"; reference="AB-2093")
  text: We have reserved your Solo cabin. Your reference is AB-2093.
- act: reserved(cabin="Family"; sailing="Poole–Cherbourg"; reference="KT-5508")
  text: We have reserved your Family cabin on the Poole–Cherbourg sailing. Your reference is KT-5508.
- act: request(sailing)
  text: Which route are you travelling on?
- act: request(berths)
  text: How many passengers will share the cabin?
- act: request(pets)
  text: Will you be bringing a pet on board?
