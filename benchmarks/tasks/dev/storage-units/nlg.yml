# Model-written. A sales voice that speaks as "we" and "you", in short sentences.
examples:
- act: offer(site="Mill Lane"; size=50)
  text: We have a unit at Mill Lane. It measures 50 square feet.
- act: offer(site="Dockside"; price="$89")
  text: We have a unit at Dockside for $89 a month.
- act: offer(site="Canal Street"; heated=true; alarm=true)
  text: We have a unit at Canal Street. It's heated and comes with an alarm.
- act: offer(site="Westgate"; floor="second"; drive_up=false)
  text: We have a unit at Westgate. It's on the second floor. You can't drive up to the door.
- act: offer(site="Airport Road"; size=150; price="$210"; drive_up=true)
  text: We have a unit at Airport Road for $210 a month. It measures 150 square feet, and you can drive up to the door.
- act: offer(site="Foundry Yard"; heated=false)
  text: We have a unit at Foundry Yard. It isn't heated.
- act: offer(site="Elm Park"; padlocks=1; alarm=false)
  text: We have a unit at Elm Park. It doesn't come with an alarm, but you get 1 free padlock.
- act: offer(site="Harbor Point"; floor="third"; heated=true; padlocks=2)
  text: We have a unit at Harbor Point. It's heated and it's on the third floor. You get 2 free padlocks.
- act: offer(site="Quarry Hill"; size=75; alarm=true; heated=false; price="$104")
  text: We have a unit at Quarry Hill for $104 a month. It measures 75 square feet and comes with an alarm. It isn't heated.
- act: offer(site="Depot Square"; drive_up=true; padlocks=3)
  text: We have a unit at Depot Square. You can drive up to the door, and you get 3 free padlocks.
- act: offer(site="Linden Avenue"; size=25; floor="top"; alarm=false; drive_up=false)
  text: We have a unit at Linden Avenue. It measures 25 square feet and is on the top floor. It doesn't come with an alarm, and you can't drive up to the door.
- act: offer(site="Brickfields"; price="$62"; floor="first"; alarm=true)
  text: We have a unit at Brickfields for $62 a month. It's on the first floor and comes with an alarm.
- act: sold_out(site="Westgate"; size=200)
  text: We're out of units at Westgate that measure 200 square feet.
- act: sold_out(site="Dockside"; floor="first"; price="$45")
  text: We're out of units on the first floor at Dockside for $45 a month.
- act: reserved(site="Elm Park"; date="March 4")
  text: All set! Your unit at Elm Park is reserved from March 4.
- act: reserved(site="Mill Lane"; price="$77"; padlocks=1)
  text: All set! Your unit at Mill Lane is reserved for $77 a month. You get 1 free padlock.
- act: reserved(site="Brickfields"; date="June 12"; price="$130")
  text: All set! Your unit at Brickfields is reserved from June 12 for $130 a month.
- act: request(size)
  text: Roughly how much space do you need?
- act: request(date)
  text: When would you like to move your things in?
- act: request(heated)
  text: Are you storing anything that has to stay warm?
