# Model-written, as a bot's author would write them.
examples:
- act: offer(operator="Swiftway"; origin="Leeds"; destination="York")
  text: Swiftway runs a coach from Leeds to York.
- act: offer(operator="Bluebird"; destination="Bath"; day="Monday")
  text: Bluebird runs a coach to Bath on Monday.
- act: offer(operator="Redline"; origin="Derby"; changes=1)
  text: Redline runs a coach from Derby with 1 change.
- act: offer(operator="Swiftway"; origin="Hull"; destination="Cardiff"; day="Friday"; changes=2)
  text: Swiftway runs a coach from Hull to Cardiff on Friday with 2 changes.
- act: offer(operator="Northstar"; day="Sunday"; wifi=true)
  text: Northstar runs a coach on Sunday with free Wi-Fi.
- act: offer(operator="Bluebird"; destination="Dover"; wifi=false)
  text: Bluebird runs a coach to Dover without Wi-Fi.
- act: offer(operator="Redline"; origin="Bristol"; wifi=true; toilet=true)
  text: Redline runs a coach from Bristol with free Wi-Fi and a toilet.
- act: offer(operator="Citylink"; day="Tuesday"; toilet=false)
  text: Citylink runs a coach on Tuesday without a toilet.
- act: offer(operator="Northstar"; destination="Glasgow"; seat="window")
  text: Northstar can take you to Glasgow in a window seat.
- act: offer(operator="Citylink"; origin="Perth"; destination="Dundee"; seat="aisle"; toilet=true)
  text: Citylink can take you from Perth to Dundee in an aisle seat. The coach comes with a toilet.
- act: offer(operator="Swiftway"; destination="Exeter"; day="Saturday"; changes=1; wifi=false; toilet=false)
  text: Swiftway can take you to Exeter on Saturday with 1 change. The coach comes without Wi-Fi or a toilet.
- act: no_match(origin="Leeds"; destination="Truro"; day="Sunday")
  text: Sorry, there is no coach from Leeds to Truro on Sunday.
- act: no_match(destination="Hull"; wifi=true)
  text: Sorry, there is no coach to Hull with free Wi-Fi.
- act: confirm(origin="York"; destination="Bath")
  text: So you want to travel from York to Bath, is that right?
- act: confirm(destination="Derby"; seat="window")
  text: So you want to travel to Derby in a window seat, is that right?
- act: confirm(seat="aisle")
  text: So you want to travel in an aisle seat, is that right?
- act: request(origin)
  text: Where are you leaving from?
- act: request(destination)
  text: Where would you like to go?
- act: request(day)
  text: Which day do you want to travel?
- act: request(seat)
  text: Where would you like to sit?
