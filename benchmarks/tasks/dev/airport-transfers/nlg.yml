# Model-written, as a bot's author would write them.
examples:
- act: transfer_booked(origin="Heathrow"; destination="Oxford")
  text: Your transfer from Heathrow to Oxford is booked.
- act: transfer_booked(date="Friday"; time="06:15")
  text: Your transfer is booked, leaving on Friday at 06:15.
- act: transfer_booked(destination="Stansted"; passengers=3)
  text: I've booked your transfer to Stansted for 3 passengers.
- act: transfer_booked(fare="£48")
  text: I've booked your transfer. The fare is £48.
- act: transfer_booked(origin="Bristol Airport"; passengers=1; fare="£36")
  text: I've booked your transfer from Bristol Airport for 1 passenger. The fare is £36.
- act: transfer_booked(origin="Reading"; destination="Heathrow"; date="12 May"; time="09:30")
  text: I've booked your transfer from Reading to Heathrow on 12 May at 09:30.
- act: transfer_booked(destination="City Airport"; date="Monday"; fare="£62")
  text: Your transfer to City Airport on Monday is booked, and the fare is £62.
- act: transfer_booked(time="22:00")
  text: I've booked your transfer at 22:00.
- act: transfer_booked(origin="Stansted"; destination="Cambridge"; time="14:20"; passengers=4; fare="£71")
  text: I've booked your transfer from Stansted to Cambridge at 14:20 for 4 passengers. The fare is £71.
- act: check_details(destination="Heathrow")
  text: Just to check, do you need a transfer to Heathrow?
- act: check_details(origin="Manchester Airport"; date="Sunday")
  text: Just to check, do you need a transfer from Manchester Airport on Sunday?
- act: check_details(origin="Bath"; destination="Bristol Airport"; time="05:00")
  text: So that's a transfer from Bath to Bristol Airport at 05:00, is that right?
- act: check_details(date="8 June"; passengers=2)
  text: So that's a transfer on 8 June for 2 passengers, is that right?
- act: check_details(origin="Ely"; destination="Stansted"; date="Tuesday"; time="11:45"; passengers=1)
  text: Just to check, do you need a transfer from Ely to Stansted on Tuesday at 11:45 for 1 passenger?
- act: no_drivers(date="25 December")
  text: Sorry, we have no drivers for a transfer on 25 December.
- act: no_drivers(origin="Southend"; destination="Brighton")
  text: Sorry, we have no drivers for a transfer from Southend to Brighton.
- act: no_drivers(destination="Heathrow"; date="Saturday")
  text: Sorry, we have no drivers for a transfer to Heathrow on Saturday.
- act: request(origin)
  text: Where should the driver pick you up?
- act: request(destination)
  text: Where are you heading?
- act: request(time)
  text: What time would you like to leave?
- act: request(passengers)
  text: How many people are travelling?
