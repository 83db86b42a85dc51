# Model-written, as a bot's author would write them.
examples:
- act: offer(artist="Nora Vale"; venue="Union Chapel")
  text: Good news! Nora Vale is playing at Union Chapel.
- act: offer(artist="Kit Rowe"; date="4 May"; price="$30")
  text: Kit Rowe is playing on 4 May. Tickets are $30 each.
- act: offer(artist="Luma"; kind="charity"; venue="Riverside Arena"; date="9 June")
  text: Luma is playing a charity show at Riverside Arena on 9 June.
- act: offer(artist="Joe Marsh"; kind="acoustic"; seated=true)
  text: Joe Marsh is playing an acoustic show with reserved seating.
- act: offer(artist="Ada Finch"; tickets=1)
  text: Hurry, there is just 1 ticket left for Ada Finch!
- act: offer(artist="Zed Carter"; venue="Corn Exchange"; tickets=5)
  text: Zed Carter is playing at Corn Exchange. There are just 5 tickets left!
- act: offer(artist="Mira Sol"; date="18 July"; seated=false)
  text: Mira Sol is playing on 18 July. It's standing room only.
- act: offer(artist="Eli Stone"; price="$55"; refundable=true)
  text: Tickets for Eli Stone are $55 each and fully refundable.
- act: offer(artist="Luma"; refundable=false)
  text: Tickets for Luma are non-refundable.
- act: offer(artist="Ivy Lane"; venue="City Hall"; date="2 March"; seated=true; refundable=true)
  text: Good news! Ivy Lane is playing at City Hall on 2 March. There's reserved seating, and tickets are fully refundable.
- act: offer(artist="Rex Ono"; kind="intimate"; price="$25"; tickets=3; seated=false; refundable=false)
  text: Rex Ono is playing an intimate show. It's standing room only. Tickets are $25 each and non-refundable. There are just 3 tickets left!
- act: no_match(venue="City Hall"; date="6 April")
  text: Sorry, nothing is available at City Hall on 6 April.
- act: no_match(price="$10"; seated=true)
  text: Sorry, nothing is available with reserved seating for $10 each.
- act: no_match(date="8 August"; seated=false)
  text: Sorry, nothing is available on 8 August with standing room only.
- act: count(count=4; venue="Union Chapel"; date="20 May")
  text: There are 4 concerts at Union Chapel on 20 May.
- act: count(count=1; price="$20")
  text: There is 1 concert with tickets for $20 each.
- act: request(artist)
  text: Who would you like to see?
- act: request(date)
  text: Which night works for you?
- act: request(tickets)
  text: How many tickets do you need?
- act: request(seated)
  text: Would you rather sit or stand?
