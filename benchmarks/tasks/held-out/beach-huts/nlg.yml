# Model-written, as a bot's author would write them.
examples:
- act: present_hut(hut="Puffin"; beach="Sandy Cove"; position="front")
  text: Puffin sits right on the sand at Sandy Cove.
- act: present_hut(hut="Driftwood"; day_rate="£32")
  text: You can have Driftwood for £32 a day.
- act: present_hut(hut="Sea Holly"; deckchairs=4; stove=true)
  text: Sea Holly comes with 4 deckchairs and a gas stove.
- act: present_hut(hut="Limpet"; deckchairs=1; stove=false; day_rate="£19")
  text: Limpet comes with 1 deckchair but no gas stove. It's yours for £19 a day.
- act: present_hut(hut="Kittiwake"; position="promenade"; dogs=true)
  text: Kittiwake sits up on the promenade, and dogs are welcome.
- act: present_hut(hut="Mermaid's Purse"; dogs=false; beach="West Shore")
  text: Mermaid's Purse is at West Shore. Dogs aren't allowed.
- act: present_hut(hut="Samphire"; position="back_row"; stove=true; day_rate="£27")
  text: Tucked away in the dunes, Samphire has a gas stove and is yours for £27 a day.
- act: present_hut(hut="Cockle"; beach="Gull Point"; position="promenade"; deckchairs=2; dogs=false; day_rate="£38")
  text: Cockle sits up on the promenade at Gull Point and comes with 2 deckchairs. It's yours for £38 a day, but dogs aren't allowed.
- act: present_hut(hut="Bosun"; dogs=true; stove=false)
  text: Dogs are welcome in Bosun, but it doesn't have a gas stove.
- act: present_hut(hut="Starfish"; position="front"; deckchairs=6)
  text: Starfish sits right on the sand and comes with 6 deckchairs.
- act: present_hut(hut="Marram"; position="back_row"; beach="Long Strand")
  text: Marram is tucked away in the dunes at Long Strand.
- act: hut_reserved(hut="Puffin"; first_day="12 July"; days=3)
  text: Lovely, I've reserved Puffin for 3 days from 12 July.
- act: hut_reserved(hut="Cockle"; beach="Gull Point"; days=1; total="£38")
  text: Lovely, I've reserved Cockle at Gull Point for 1 day. That's £38 altogether.
- act: hut_reserved(hut="Samphire"; first_day="4 August"; total="£189")
  text: Lovely, I've reserved Samphire from 4 August. That's £189 altogether.
- act: hut_reserved(hut="Bosun"; beach="West Shore")
  text: Lovely, I've reserved Bosun at West Shore.
- act: all_taken(beach="Sandy Cove"; first_day="26 July")
  text: Oh dear, all the huts at Sandy Cove are taken from 26 July.
- act: all_taken(stove=true; beach="Long Strand")
  text: Oh dear, all the huts with a gas stove at Long Strand are taken.
- act: all_taken(stove=false; first_day="9 August")
  text: Oh dear, all the huts without a gas stove are taken from 9 August.
- act: request(beach)
  text: Which beach do you fancy?
- act: request(first_day)
  text: When would you like to pick up the key?
- act: request(days)
  text: How many days would you like?
- act: request(dogs)
  text: Is a dog coming along?
