# Model-written. People as subjects, with she, he and they.
examples:
- act: introduce(teacher="Hannah Cole"; pronoun=female; instrument="piano"; rate="£35")
  text: Hannah Cole teaches piano. She charges £35 an hour.
- act: introduce(teacher="Marcus Bell"; pronoun=male; instrument="guitar"; years=12)
  text: Marcus Bell teaches guitar. He has 12 years of experience.
- act: introduce(teacher="Robin Ash"; pronoun=neutral; instrument="drums"; rate="£28")
  text: Robin Ash teaches drums. They charge £28 an hour.
- act: introduce(teacher="Yuki Mori"; pronoun=female; instrument="violin"; language="Japanese"; online=true)
  text: Yuki Mori teaches violin. She speaks Japanese and offers online lessons.
- act: introduce(teacher="Pablo Sanz"; pronoun=male; instrument="cello"; online=false; area="Camden")
  text: Pablo Sanz teaches cello. He is based in Camden and doesn't offer online lessons.
- act: introduce(teacher="Sam Ito"; pronoun=neutral; instrument="flute"; years=1; online=true)
  text: Sam Ito teaches flute. They have 1 year of experience and offer online lessons.
- act: introduce(teacher="Ada Novak"; pronoun=female; instrument="harp"; years=1; children=true)
  text: Ada Novak teaches harp. She has 1 year of experience and is happy to take children.
- act: introduce(teacher="Tom Reilly"; pronoun=male; instrument="banjo"; children=false; rate="£30")
  text: Tom Reilly teaches banjo. He charges £30 an hour, but he doesn't take children.
- act: introduce(teacher="Alex Kerr"; pronoun=neutral; instrument="bass"; area="Hackney"; language="French"; children=false)
  text: Alex Kerr teaches bass. They are based in Hackney and speak French. They don't take children.
- act: introduce(teacher="Nina Roth"; pronoun=female; instrument="clarinet"; area="Ealing"; years=20; rate="£48")
  text: Nina Roth teaches clarinet. She is based in Ealing, has 20 years of experience and charges £48 an hour.
- act: introduce(teacher="Kofi Mensah"; pronoun=male; instrument="trumpet"; language="Twi")
  text: Kofi Mensah teaches trumpet, and he speaks Twi.
- act: introduce(teacher="Jo Lind"; pronoun=neutral; instrument="organ"; children=true; online=false)
  text: Jo Lind teaches organ. They are happy to take children, but they don't offer online lessons.
- act: free(teacher="Hannah Cole"; day="Monday")
  text: Hannah Cole can see you on Monday.
- act: free(teacher="Robin Ash"; day="Friday"; time="17:00")
  text: Robin Ash can see you on Friday at 17:00.
- act: free(teacher="Pablo Sanz"; time="09:30"; area="Brixton")
  text: Pablo Sanz can see you at 09:30 in Brixton.
- act: free(teacher="Nina Roth"; day="Sunday"; rate="£42")
  text: Nina Roth can see you on Sunday and charges £42 an hour.
- act: request(instrument)
  text: Which instrument would you like to learn?
- act: request(area)
  text: Where do you live?
- act: request(children)
  text: Are the lessons for a child?
- act: request(day)
  text: Which day suits you?
