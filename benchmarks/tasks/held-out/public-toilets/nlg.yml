# Model-written, as a bot's author would write them.
examples:
- act: nearest(place="Victoria Gardens"; metres=150)
  text: The toilets at Victoria Gardens are 150 metres away.
- act: nearest(place="Buttermarket"; closes="8 pm"; entry="no_charge")
  text: The toilets at Buttermarket are open until 8 pm and are free to use.
- act: nearest(place="Riverside Walk"; step_free=true; baby_change=true)
  text: The toilets at Riverside Walk have level access and a changing table.
- act: nearest(place="Castle Green"; attendant=false; cubicles=1)
  text: The toilets at Castle Green have 1 cubicle and no attendant.
- act: nearest(place="North Pier"; entry="coin"; metres=400; attendant=true)
  text: Try the toilets at North Pier, 400 metres away. They're coin-operated and have an attendant.
- act: nearest(place="Abbey Fields"; step_free=false; baby_change=false)
  text: The toilets at Abbey Fields don't have level access or a changing table.
- act: nearest(place="Guildhall Square"; cubicles=12; baby_change=true; closes="10 pm")
  text: The toilets at Guildhall Square have 12 cubicles and a changing table. They're open until 10 pm.
- act: nearest(place="Tanner's Yard"; entry="keypad"; step_free=true; attendant=false)
  text: You'll need a door code for the toilets at Tanner's Yard. They have level access but no attendant.
- act: nearest(place="Priory Park"; metres=650; entry="no_charge"; cubicles=4; baby_change=false; closes="5:30 pm")
  text: The toilets at Priory Park are 650 metres away and are free to use. They have 4 cubicles but no changing table, and they're open until 5:30 pm.
- act: nearest(place="Ferry Steps"; entry="coin"; step_free=false)
  text: The toilets at Ferry Steps are coin-operated and have no level access.
- act: nearest(place="Library Court"; attendant=true; entry="keypad")
  text: The toilets at Library Court have an attendant. You'll need a door code.
- act: results(n=4; district="Old Town")
  text: There are 4 public toilets in Old Town.
- act: results(n=1; baby_change=true; closes="11 pm")
  text: There is 1 public toilet with a changing table that's open until 11 pm.
- act: results(n=3; district="Harbourside"; baby_change=false)
  text: There are 3 public toilets in Harbourside without a changing table.
- act: results(n=2; closes="9 pm"; district="Westfield")
  text: There are 2 public toilets in Westfield that are open until 9 pm.
- act: none_found(district="Southbank"; step_free=true)
  text: I couldn't find any toilets in Southbank with level access.
- act: none_found(closes="2 am")
  text: I couldn't find any toilets that are open until 2 am.
- act: none_found(district="Old Town"; attendant=true; closes="11 pm")
  text: I couldn't find any toilets in Old Town with an attendant that are open until 11 pm.
- act: request(district)
  text: Which part of town are you in?
- act: request(step_free)
  text: Do you need to avoid steps?
- act: request(baby_change)
  text: Will you need somewhere to change a baby?
