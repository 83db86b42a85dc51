# Model-written, as a bot's author would write them.
examples:
- act: recommend(device="Quill Oasis"; waterproof=true; warm_light=true)
  text: I'd look at the Quill Oasis. It's waterproof and has a warm light.
- act: recommend(device="Margin Basic"; price_usd="$79.99"; ads=true)
  text: The Margin Basic is $79.99, but it shows lock screen ads.
- act: recommend(device="Vellum Libra"; color="white"; buttons=true)
  text: The Vellum Libra is a white e-reader with page-turn buttons.
- act: recommend(device="Leaflet Go"; audiobooks=true; waterproof=false)
  text: The Leaflet Go plays audiobooks, but it isn't waterproof.
- act: recommend(device="Quill Note"; ads=false; price_usd="$249")
  text: I'd look at the Quill Note. It's $249 and doesn't show lock screen ads.
- act: recommend(device="Margin Kids"; color="orange"; waterproof=true; audiobooks=false)
  text: The Margin Kids is an orange e-reader. It's waterproof, but it doesn't play audiobooks.
- act: recommend(device="Leaflet Nano"; buttons=false; warm_light=false)
  text: The Leaflet Nano doesn't have page-turn buttons or a warm light.
- act: recommend(device="Vellum Sage"; buttons=true; warm_light=true; audiobooks=true; ads=false; price_usd="$219")
  text: The Vellum Sage has page-turn buttons and a warm light, and it plays audiobooks. It's $219 and doesn't show lock screen ads.
- act: recommend(device="Prologue SE"; color="black"; ads=true; warm_light=false)
  text: The Prologue SE comes in black. It shows lock screen ads and doesn't have a warm light.
- act: recommend(device="Prologue Mini"; waterproof=false; audiobooks=false; price_usd="$59")
  text: The Prologue Mini is $59. It isn't waterproof and doesn't play audiobooks.
- act: recommend(device="Quill Paper"; warm_light=true; buttons=false)
  text: The Quill Paper has a warm light but no page-turn buttons.
- act: zero_results(color="pink"; buttons=true)
  text: Hmm, I don't see any pink e-readers with page-turn buttons.
- act: zero_results(color="green"; waterproof=true)
  text: Hmm, I don't see any green e-readers that are waterproof.
- act: zero_results(color="red"; buttons=false)
  text: Hmm, I don't see any red e-readers without page-turn buttons.
- act: num_results(num=5; waterproof=true; audiobooks=true)
  text: I can show you 5 e-readers that are waterproof and play audiobooks.
- act: num_results(num=1; warm_light=true; audiobooks=true)
  text: I can show you 1 e-reader that has a warm light and plays audiobooks.
- act: num_results(num=2; warm_light=false)
  text: I can show you 2 e-readers without a warm light.
- act: confirm_cart(device="Vellum Libra"; color="white"; case=true)
  text: Should I add the Vellum Libra in white to your cart, with a case?
- act: confirm_cart(device="Margin Basic"; ads=true; case=false)
  text: Should I add the Margin Basic to your cart, with lock screen ads and without a case?
- act: confirm_cart(device="Quill Paper"; ads=false)
  text: Should I add the Quill Paper to your cart, without lock screen ads?
- act: request(color)
  text: Which color do you like?
- act: request(waterproof)
  text: Do you ever read in the bath or by the pool?
