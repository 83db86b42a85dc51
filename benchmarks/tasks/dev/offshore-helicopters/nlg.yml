# Model-written, as a bot's author would write them.
examples:
- act: flight_info(flight="HS 412"; heliport="Aberdeen"; installation="Tern Alpha"; date="4 March")
  text: Flight HS 412 goes from Aberdeen to Tern Alpha on 4 March.
- act: flight_info(flight="HS 377"; installation="Magnus Deep"; fuel_stop="Sumburgh")
  text: Flight HS 377 goes to Magnus Deep via Sumburgh.
- act: flight_info(flight="PD 160"; heliport="Norwich")
  text: Flight PD 160 departs from Norwich.
- act: flight_info(flight="PD 225"; date="19 April"; free_seats=1)
  text: Flight PD 225 departs on 19 April with 1 seat free.
- act: flight_info(flight="HS 630"; free_seats=7)
  text: Flight HS 630 has 7 seats free.
- act: flight_info(flight="GR 48"; heliport="Humberside"; installation="Ravel Bravo"; fuel_stop="Norwich"; date="2 May")
  text: Flight GR 48 goes from Humberside to Ravel Bravo via Norwich on 2 May.
- act: flight_info(flight="GR 52"; installation="Skua Field"; weather_hold=true)
  text: Flight GR 52 to Skua Field is on weather hold.
- act: flight_info(flight="HS 905"; weather_hold=false; free_seats=4)
  text: Flight HS 905 is not on weather hold. It has 4 seats free.
- act: flight_info(flight="PD 318"; heliport="Blackpool"; date="27 June"; weather_hold=true)
  text: Flight PD 318 from Blackpool on 27 June is on weather hold.
- act: flight_info(flight="GR 66"; fuel_stop="Kirkwall"; weather_hold=false)
  text: Flight GR 66 routes via Kirkwall and is not on weather hold.
- act: flight_info(flight="HS 741"; heliport="Aberdeen"; installation="Skua Field"; free_seats=1)
  text: Flight HS 741 from Aberdeen to Skua Field has 1 seat free.
- act: no_flights(heliport="Norwich"; installation="Tern Alpha"; date="8 July")
  text: No flights from Norwich to Tern Alpha on 8 July.
- act: no_flights(installation="Magnus Deep"; fuel_stop="Kirkwall")
  text: No flights to Magnus Deep via Kirkwall.
- act: no_flights(date="25 December")
  text: No flights on 25 December.
- act: compare_flights(flight_a="HS 412"; time_a="06:30"; flight_b="PD 160"; time_b="11:15"; installation="Ravel Bravo")
  text: To Ravel Bravo, flight HS 412 lifts at 06:30 and flight PD 160 at 11:15.
- act: compare_flights(flight_a="GR 48"; time_a="07:10"; flight_b="HS 630"; time_b="15:40"; heliport="Aberdeen"; installation="Tern Alpha"; date="6 August")
  text: From Aberdeen to Tern Alpha on 6 August, flight GR 48 lifts at 07:10 and flight HS 630 at 15:40.
- act: compare_flights(flight_a="PD 225"; time_a="09:00"; flight_b="GR 66"; time_b="12:20"; date="30 May")
  text: On 30 May, flight PD 225 lifts at 09:00 and flight GR 66 at 12:20.
- act: request(installation)
  text: Which installation?
- act: request(heliport)
  text: Flying from which heliport?
- act: request(date)
  text: Crew change date?
- act: request(weight)
  text: Body weight and bag weight, in kilos?
