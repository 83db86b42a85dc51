# Model-written, as a bot's author would write them.
examples:
- act: pitch(booth="Magic Mirror"; props=true; prints=true)
  text: Ooh, the Magic Mirror! That one comes with props and unlimited prints.
- act: pitch(booth="Retro Box"; fee="€320"; hours=3)
  text: The Retro Box costs €320, and you'd have it for 3 hours.
- act: pitch(booth="Selfie Pod"; attendant=false)
  text: There's no attendant with the Selfie Pod, mind.
- act: pitch(booth="Glam Studio"; attendant=true; guest_book=true; fee="€550")
  text: With the Glam Studio you get an attendant and a guest book. It costs €550.
- act: pitch(booth="Snap Stand"; hours=1; fee="€95"; prints=false)
  text: You'd have the Snap Stand for 1 hour and it costs €95. You don't get unlimited prints, mind.
- act: pitch(booth="Little Caravan"; props=true; guest_book=false)
  text: The Little Caravan comes with props, but there's no guest book.
- act: pitch(booth="Halo Ring"; props=false; attendant=false)
  text: The Halo Ring doesn't come with props or an attendant.
- act: pitch(booth="Red Carpet"; hours=5; attendant=true; prints=true; guest_book=true; fee="€690")
  text: Ooh, the Red Carpet! You'd have it for 5 hours, and you get an attendant, unlimited prints and a guest book. It costs €690.
- act: pitch(booth="Flower Wall"; prints=true; props=false)
  text: With the Flower Wall you get unlimited prints, but there are no props.
- act: pitch(booth="Pocket Studio"; fee="€180"; prints=false; guest_book=false)
  text: The Pocket Studio costs €180, but you don't get unlimited prints or a guest book.
- act: pitch(booth="Spin Cam"; hours=2; attendant=true)
  text: You'd have the Spin Cam for 2 hours, and it comes with an attendant.
- act: nothing_available(town="Sligo"; attendant=true)
  text: Ah, I haven't got a booth with an attendant in Sligo.
- act: nothing_available(props=true; prints=true)
  text: Ah, I haven't got a booth with props and unlimited prints.
- act: nothing_available(attendant=false; town="Tralee")
  text: Ah, I haven't got a booth without an attendant in Tralee.
- act: how_many(booths=7; town="Galway")
  text: I've got 7 booths in Galway for you!
- act: how_many(booths=1; attendant=true; guest_book=true)
  text: I've got 1 booth with an attendant and a guest book for you!
- act: how_many(booths=3; prints=false; town="Cork")
  text: I've got 3 booths without unlimited prints in Cork for you!
- act: double_check(booth="Retro Box"; hours=4; town="Limerick")
  text: So that's the Retro Box for 4 hours in Limerick, yeah?
- act: double_check(booth="Halo Ring"; props=true; guest_book=false)
  text: So that's the Halo Ring with props but without a guest book, yeah?
- act: double_check(booth="Spin Cam"; hours=1; guest_book=true)
  text: So that's the Spin Cam with a guest book for 1 hour, yeah?
- act: request(town)
  text: Whereabouts is the party?
- act: request(hours)
  text: How long do you want the booth for?
- act: request(event_date)
  text: And when's the big day?
