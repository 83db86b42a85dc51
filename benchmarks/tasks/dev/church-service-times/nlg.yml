# Model-written, as a bot's author would write them.
examples:
- act: service_details(service="Morning Prayer"; church="St Mary's")
  text: Morning Prayer is held at St Mary's.
- act: service_details(service="Evensong"; day="Sunday"; time="6pm"; choir=true)
  text: Evensong is held on Sunday at 6pm with the choir.
- act: service_details(service="Holy Communion"; church="All Saints"; celebrant="Canon Hughes")
  text: Holy Communion takes place at All Saints, led by Canon Hughes.
- act: service_details(service="Matins"; time="8am"; choir=false)
  text: Matins is held at 8am without the choir.
- act: service_details(service="Family Worship"; church="Trinity Chapel"; day="Palm Sunday"; time="10.30am"; signed=true)
  text: Family Worship takes place at Trinity Chapel on Palm Sunday at 10.30am with sign language.
- act: service_details(service="Vespers"; day="Thursday"; celebrant="Father Paul"; signed=false)
  text: Vespers is held on Thursday without sign language, led by Father Paul.
- act: service_details(service="Midnight Mass"; church="St Joseph's"; choir=true; signed=true)
  text: Midnight Mass takes place at St Joseph's with the choir and sign language.
- act: service_details(service="Night Prayer"; time="9pm"; choir=false; signed=false)
  text: Night Prayer is held at 9pm without the choir or sign language.
- act: clarify(tradition="Methodist"; town="Brecon")
  text: Are you hoping to attend a Methodist service in Brecon?
- act: clarify(tradition="Anglican"; when="Sunday"; from_time="5pm")
  text: Are you hoping to attend an Anglican service on Sunday after 5pm?
- act: clarify(language="Welsh"; when=dontcare)
  text: Are you hoping to attend a service in Welsh on any day?
- act: clarify(tradition=dontcare; town="Monmouth"; when="Christmas Eve")
  text: Are you hoping to attend a service of any tradition in Monmouth on Christmas Eve?
- act: clarify(tradition="Catholic"; language=dontcare; town=dontcare)
  text: Are you hoping to attend a Catholic service in any language, anywhere in the county?
- act: clarify(tradition=dontcare; from_time="7pm")
  text: Are you hoping to attend a service of any tradition after 7pm?
- act: none_listed(town="Raglan"; when="Monday")
  text: I'm sorry, I know of no services in Raglan on Monday.
- act: none_listed(language="Polish"; town=dontcare)
  text: I'm sorry, I know of no services in Polish anywhere in the county.
- act: none_listed(from_time="10pm"; when=dontcare)
  text: I'm sorry, I know of no services after 10pm on any day.
- act: none_listed(town="Tintern"; when="Saturday"; language=dontcare)
  text: I'm sorry, I know of no services in any language in Tintern on Saturday.
- act: request(town)
  text: Which town is nearest to you?
- act: request(tradition)
  text: Is there a tradition in which you feel most at home?
- act: request(when)
  text: On which day would you like to come?
