# Model-written, as a bot's author would write them.
examples:
- act: stay_booked(cat="Mittens"; check_in="3 August"; check_out="10 August")
  text: Mittens will be staying with us from 3 August until 10 August!
- act: stay_booked(cat="Pickle"; branch="Willow Farm")
  text: Pickle will be staying at Willow Farm!
- act: stay_booked(cat="Luna"; pen="deluxe"; rate="£19")
  text: Luna will be staying in a garden chalet for £19 a night.
- act: stay_booked(cat="Salem"; buddy="Pepper"; pen="std"; check_in="Friday")
  text: Salem will be staying in a cosy indoor pen alongside Pepper from Friday!
- act: stay_booked(cat="Duchess"; grooming=true; check_out="Monday")
  text: Duchess will be staying with us until Monday, with daily grooming.
- act: stay_booked(cat="Biscuit"; rate="£14"; grooming=false)
  text: Biscuit will be staying with us for £14 a night, without grooming.
- act: stay_booked(cat="Otis"; branch="Hill Top"; check_in="20 December"; check_out="27 December"; rate="£17"; grooming=true)
  text: Otis will be staying at Hill Top from 20 December until 27 December for £17 a night, with daily grooming.
- act: stay_booked(cat="Nala"; branch=dontcare; buddy="Simba")
  text: Nala will be staying alongside Simba at either of our catteries.
- act: stay_booked(cat="Marmite"; pen=dontcare; branch="Willow Farm"; grooming=false)
  text: Marmite will be staying at Willow Farm in any type of pen, without grooming.
- act: confirm_stay(cat="Smudge"; check_in="5 May"; check_out="12 May")
  text: Shall we book Smudge a stay from 5 May until 12 May?
- act: confirm_stay(cat="Cleo"; branch="Hill Top"; pen="deluxe")
  text: Shall we book Cleo a stay at Hill Top in a garden chalet?
- act: confirm_stay(cat="Toffee"; branch=dontcare; check_in="Saturday")
  text: Shall we book Toffee a stay at either of our catteries from Saturday?
- act: confirm_stay(cat="Jasper"; pen=dontcare; check_out="2 April")
  text: Shall we book Jasper a stay in any type of pen until 2 April?
- act: full_up(branch="Willow Farm"; check_in="18 December")
  text: Oh dear, we have no room at Willow Farm from 18 December.
- act: full_up(pen="std"; branch=dontcare)
  text: Oh dear, we have no room in a cosy indoor pen at either of our catteries.
- act: full_up(pen=dontcare; check_in="14 August")
  text: Oh dear, we have no room in any type of pen from 14 August.
- act: request(cat)
  text: What's your little one called?
- act: request(check_in)
  text: When will you be dropping your cat off?
- act: request(check_out)
  text: And when will you be back for cuddles?
- act: request(pen)
  text: Would your cat prefer an indoor pen or a garden chalet?
