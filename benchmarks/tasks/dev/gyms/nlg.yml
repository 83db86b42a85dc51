# Model-written. Many yes/no flags that share their verbs.
examples:
- act: offer(gym="Iron Works"; fee="£32")
  text: Iron Works costs £32 a month.
- act: offer(gym="Pulse"; pool=true; sauna=true)
  text: Pulse has a pool and a sauna.
- act: offer(gym="The Loft"; lift=false)
  text: The Loft has no lift.
- act: offer(gym="Barbell Club"; pool=false; sauna=false)
  text: Barbell Club doesn't have a pool or a sauna.
- act: offer(gym="Riverside"; creche=true; fee="£58")
  text: Riverside has a crèche and costs £58 a month.
- act: offer(gym="Core 24"; classes=true; towels=true)
  text: Core 24 offers classes and provides towels.
- act: offer(gym="Basecamp"; classes=false; fee="£19")
  text: Basecamp costs £19 a month, but it doesn't offer classes.
- act: offer(gym="Atlas"; pool=true; lift=true; creche=true)
  text: Atlas has a pool, a lift and a crèche.
- act: offer(gym="Northside"; sauna=true; pool=false)
  text: Northside has a sauna but no pool.
- act: offer(gym="FitBox"; towels=false)
  text: FitBox doesn't provide towels.
- act: offer(gym="Summit"; lift=true; classes=true; creche=false; fee="£41")
  text: Summit has a lift and offers classes. It costs £41 a month. It has no crèche.
- act: offer(gym="Old Baths"; pool=true; towels=true; lift=false; creche=false)
  text: Old Baths has a pool and provides towels, but it doesn't have a lift or a crèche.
- act: offer(gym="Tempo"; sauna=false; classes=true)
  text: Tempo offers classes but has no sauna.
- act: offer(gym="Studio K"; sauna=true; fee="£47"; towels=false)
  text: Studio K has a sauna and costs £47 a month. It doesn't provide towels.
- act: no_match(pool=true)
  text: Sorry, I can't find a gym with a pool.
- act: no_match(sauna=true; fee="£15")
  text: Sorry, I can't find a gym with a sauna for £15 a month.
- act: no_match(creche=true; pool=false)
  text: Sorry, I can't find a gym with a crèche and no pool.
- act: request(fee)
  text: How much would you like to spend each month?
- act: request(pool)
  text: Do you want to swim?
- act: request(creche)
  text: Will you need childcare?
