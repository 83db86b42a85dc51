# Model-written, as a bot's author would write them.
examples:
- act: hold_seats(show="The Seagull"; seats=2)
  text: I'm holding 2 seats for The Seagull.
- act: hold_seats(show="Blithe Spirit"; seats=1; section="STL")
  text: I'm holding 1 seat in the stalls for Blithe Spirit.
- act: hold_seats(show="Macbeth"; seats=4; date="3 May")
  text: I'm holding 4 seats for Macbeth on 3 May.
- act: hold_seats(show="Private Lives"; seats=3; venue="Lyric"; section="DRC")
  text: I'm holding 3 seats in the dress circle for Private Lives at the Lyric.
- act: hold_seats(show="Our Town"; seats=2; each="£28"; clear_view=true)
  text: I'm holding 2 seats for Our Town at £28 a ticket. You'll have a clear view of the stage.
- act: hold_seats(show="Hamlet"; seats=1; section="GAL"; clear_view=false)
  text: I'm holding 1 seat in the gallery for Hamlet. A pillar blocks part of the stage.
- act: hold_seats(show="The Tempest"; seats=5; curtain="7.30pm")
  text: I'm holding 5 seats for The Tempest. The curtain rises at 7.30pm.
- act: hold_seats(show="Pygmalion"; seats=2; venue="Playhouse"; date="18 June"; curtain="2pm")
  text: I'm holding 2 seats for Pygmalion at the Playhouse on 18 June. The curtain rises at 2pm.
- act: hold_seats(show="Uncle Vanya"; seats=6; section="GAL"; each="£15"; clear_view=false)
  text: I'm holding 6 seats in the gallery for Uncle Vanya at £15 a ticket. A pillar blocks part of the stage.
- act: hold_seats(show="Medea"; seats=3; section="STL"; curtain="8pm"; clear_view=true)
  text: I'm holding 3 seats in the stalls for Medea. The curtain rises at 8pm, and you'll have a clear view of the stage.
- act: hold_seats(show="Twelfth Night"; seats=2; venue="Old Market"; date="9 July"; each="£42")
  text: I'm holding 2 seats for Twelfth Night at the Old Market on 9 July at £42 a ticket.
- act: sold_out(show="Hamlet"; date="14 April")
  text: Alas, nothing is left for Hamlet on 14 April.
- act: sold_out(show="Medea"; section="DRC")
  text: Alas, nothing is left in the dress circle for Medea.
- act: confirm_order(show="Macbeth"; seats=2; date="5 May")
  text: Would you like 2 seats for Macbeth on 5 May?
- act: confirm_order(show="Our Town"; seats=1; section="STL")
  text: Would you like 1 seat in the stalls for Our Town?
- act: performances(count=3; venue="Lyric")
  text: There are 3 performances at the Lyric.
- act: performances(count=1; date="22 June")
  text: There is 1 performance on 22 June.
- act: request(show)
  text: Which production would you like to see?
- act: request(seats)
  text: How many will be in your party?
- act: request(section)
  text: Where in the house do you like to sit?
- act: request(date)
  text: Which date suits you?
