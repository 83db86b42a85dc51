# Model-written. Facts that hang on prepositions inside one clause, in statements and in questions.
examples:
- act: inform(ship="Nordlys"; origin="Bergen"; destination="Stavanger")
  text: The Nordlys sails from Bergen to Stavanger.
- act: inform(ship="Sea Swift"; destination="Mallaig"; time="09:15")
  text: The Sea Swift sails to Mallaig at 09:15.
- act: inform(ship="Clansman"; origin="Oban"; destination="Tiree"; via="Coll"; day="Monday")
  text: The Clansman sails from Oban to Tiree via Coll on Monday.
- act: inform(ship="Ulysses"; origin="Dublin"; day="Friday"; time="20:55")
  text: The Ulysses leaves from Dublin on Friday at 20:55.
- act: inform(ship="Armorique"; destination="Roscoff"; fare="£48")
  text: You can take the Armorique to Roscoff for £48.
- act: inform(ship="Hamnavoe"; time="06:30")
  text: The Hamnavoe leaves at 06:30.
- act: inform(ship="Hrossey"; origin="Aberdeen"; destination="Lerwick"; via="Kirkwall"; time="17:00"; fare="£36")
  text: The Hrossey sails from Aberdeen to Lerwick via Kirkwall at 17:00, and tickets cost £36.
- act: inform(ship="Manxman"; day="3 May"; fare="£29")
  text: You can take the Manxman on 3 May for £29.
- act: inform(ship="Galicia"; origin="Portsmouth"; destination="Santander"; day="Sunday"; time="21:30")
  text: The Galicia sails from Portsmouth to Santander on Sunday at 21:30.
- act: confirm(origin="Dover"; destination="Calais")
  text: So you want to travel from Dover to Calais?
- act: confirm(destination="Harwich"; day="Tuesday"; passengers=2)
  text: Do you want to travel to Harwich on Tuesday with 2 passengers?
- act: confirm(origin="Hull"; time="18:30")
  text: Do you want to leave from Hull at 18:30?
- act: confirm(origin="Poole"; destination="Cherbourg"; day="12 June"; time="08:30"; passengers=1)
  text: So you want to travel from Poole to Cherbourg on 12 June at 08:30 with 1 passenger?
- act: confirm(day="Saturday")
  text: So you want to travel on Saturday?
- act: confirm(passengers=4; destination="Belfast")
  text: Shall I book a crossing to Belfast for 4 passengers?
- act: no_sailing(origin="Ullapool"; day="Sunday")
  text: Sorry, there are no sailings from Ullapool on Sunday.
- act: no_sailing(origin="Troon"; destination="Larne")
  text: Sorry, there are no sailings from Troon to Larne.
- act: no_sailing(destination="Barra"; day="25 December"; time="07:00")
  text: I can't find a ferry to Barra on 25 December at 07:00.
- act: request(origin)
  text: Which port are you leaving from?
- act: request(destination)
  text: Where would you like to go?
- act: request(day)
  text: What day do you want to travel?
- act: request(passengers)
  text: How many people are travelling?
