# Model-written, as a bot's author would write them.
examples:
- act: suggest(item="Kestrel Trail"; price="£129")
  text: I think you'd like the Kestrel Trail, which sells for £129.
- act: suggest(item="Orion Deepfield"; best_for="astronomy"; magnification="15x")
  text: Have a look at the Orion Deepfield. It gives you 15x magnification and is lovely for stargazing.
- act: suggest(item="Marsh Ranger"; best_for="birding"; waterproof=true)
  text: The Marsh Ranger is fully waterproof, and it's lovely for watching birds.
- act: suggest(item="Aria Mini"; weight="190 g"; best_for="stage"; carry_case=true)
  text: I think you'd like the Aria Mini, which is lovely for the theatre. It weighs 190 g and comes with a padded case.
- act: suggest(item="Pipit Scout"; waterproof=false; price="£45")
  text: The Pipit Scout sells for £45, but it isn't waterproof.
- act: suggest(item="Halden Pro"; guarantee_years=10; carry_case=true)
  text: The Halden Pro comes with a padded case and a guarantee of 10 years.
- act: suggest(item="Wren Pocket"; guarantee_years=1; weight="240 g"; carry_case=false)
  text: The Wren Pocket weighs 240 g and has a guarantee of 1 year. It doesn't come with a case, I'm afraid.
- act: suggest(item="Tern Coastal"; magnification="7x"; waterproof=true; weight="880 g"; price="£215")
  text: Have a look at the Tern Coastal. It's fully waterproof, gives you 7x magnification and weighs 880 g. You can have it for £215.
- act: suggest(item="Vega Giant"; waterproof=false; carry_case=false; best_for="astronomy")
  text: The Vega Giant is lovely for stargazing, but it isn't waterproof and doesn't come with a case.
- act: suggest(item="Heron ED"; magnification="10x"; best_for="birding"; guarantee_years=5; carry_case=true; price="£349")
  text: With 10x magnification, the Heron ED is lovely for watching birds. It sells for £349 and comes with a padded case and a guarantee of 5 years.
- act: suggest(item="Lumen Classic"; magnification="6x")
  text: The Lumen Classic gives you 6x magnification.
- act: suggest(item="Foyer Pearl"; guarantee_years=1; price="£38")
  text: You can have the Foyer Pearl for £38, with a guarantee of 1 year.
- act: out_of_stock(magnification="20x")
  text: Sorry, I have nothing in stock with 20x magnification.
- act: out_of_stock(best_for="stage"; budget="£25")
  text: Sorry, I have nothing in stock for the theatre under £25.
- act: out_of_stock(best_for="birding"; magnification="12x"; budget="£80")
  text: Sorry, I have nothing in stock for watching birds with 12x magnification under £80.
- act: add_to_basket(item="Marsh Ranger"; pairs=2)
  text: I've popped 2 pairs of the Marsh Ranger in your basket.
- act: add_to_basket(item="Aria Mini"; pairs=1; gift_wrap=true)
  text: I've popped 1 pair of the Aria Mini in your basket, with gift wrapping.
- act: add_to_basket(item="Heron ED"; gift_wrap=false)
  text: I've popped the Heron ED in your basket, without gift wrapping.
- act: request(best_for)
  text: What are you hoping to look at?
- act: request(budget)
  text: Roughly how much would you like to spend?
- act: request(gift_wrap)
  text: Shall I wrap them as a present?
