# Model-written. One clause of prepositions, where two facts share each of at, on and for.
examples:
- act: booked(venue="Queen's Park"; time="10:00")
  text: Your lesson is booked at Queen's Park at 10:00.
- act: booked(day="Monday"; court=3)
  text: Your lesson is booked on Monday on court 3.
- act: booked(coach="Priya"; day="Friday"; time="18:30")
  text: Your lesson is booked with Priya on Friday at 18:30.
- act: booked(minutes=45; price="£28")
  text: Your lesson is booked for 45 minutes for £28.
- act: booked(coach="Marco"; court=5; venue="Hill Road")
  text: I've booked you in with Marco on court 5 at Hill Road.
- act: booked(day="9 June"; time="07:15"; minutes=60)
  text: I've booked you in on 9 June at 07:15 for 60 minutes.
- act: booked(coach="Elena"; venue="The Dome"; day="Sunday"; time="14:00"; price="£35")
  text: Your lesson is booked with Elena at The Dome on Sunday at 14:00 for £35.
- act: booked(venue="Westway")
  text: I've booked you in at Westway.
- act: confirm(day="Tuesday"; time="16:00")
  text: Shall I book a lesson on Tuesday at 16:00?
- act: confirm(coach="Dan"; venue="Hill Road")
  text: Shall I book a lesson with Dan at Hill Road?
- act: confirm(venue="Westway"; time="09:30"; minutes=30)
  text: Do you want to play at Westway at 09:30 for 30 minutes?
- act: confirm(court=2; day="Saturday")
  text: Do you want to play on court 2 on Saturday?
- act: confirm(price="£40"; coach="Priya")
  text: Shall I book a lesson with Priya for £40?
- act: moved(old_time="11:00"; new_time="15:00")
  text: I've moved your lesson from 11:00 to 15:00.
- act: moved(old_venue="The Dome"; new_venue="Westway")
  text: I've moved your lesson from The Dome to Westway.
- act: moved(day="Wednesday"; old_time="08:00"; new_venue="Hill Road"; new_time="12:30")
  text: I've moved your lesson on Wednesday from 08:00 to 12:30 at Hill Road.
- act: moved(coach="Marco"; new_time="19:00")
  text: I've moved your lesson with Marco to 19:00.
- act: request(day)
  text: On which day would you like to play?
- act: request(time)
  text: At what time?
- act: request(venue)
  text: Which club suits you best?
