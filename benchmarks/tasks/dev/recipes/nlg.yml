# Model-written. A chatty bot, with interjections and closing questions that state no fact.
examples:
- act: suggest(dish="mushroom risotto"; minutes=35)
  text: Ooh, how about mushroom risotto? It only takes 35 minutes!
- act: suggest(dish="lentil soup"; serves=4; vegan=true)
  text: Let's see, how about lentil soup? It feeds 4 people and it's totally vegan. Sound good?
- act: suggest(dish="chicken curry"; spicy=true; minutes=45)
  text: You could make chicken curry! It takes 45 minutes, and it's got a real kick. Fancy giving it a go?
- act: suggest(dish="mac and cheese"; spicy=false; vegan=false)
  text: Ooh, how about mac and cheese? It's nice and mild, but it isn't vegan.
- act: suggest(dish="shakshuka"; serves=1; calories=420)
  text: Right then, you could make shakshuka. It feeds 1 person and comes in at 420 calories. What do you think?
- act: suggest(dish="banana bread"; effort=low)
  text: How about banana bread? Honestly, it's a doddle to make. Sound good?
- act: suggest(dish="beef Wellington"; effort=high; serves=6; vegan=false)
  text: Feeling brave? You could make beef Wellington! It's a bit of a project and it feeds 6 people. It isn't vegan, mind you.
- act: suggest(dish="chana masala"; vegan=true; spicy=true; calories=380)
  text: Ooh, you could make chana masala! It's totally vegan, it's got a real kick, and it comes in at 380 calories. Fancy giving it a go?
- act: suggest(dish="fish pie"; minutes=60; effort=low; spicy=false)
  text: How about fish pie? It takes 60 minutes, but it's a doddle to make. Oh, and it's nice and mild.
- act: found(count=8; ingredient="leeks")
  text: Good news! I've dug up 8 recipes with leeks. Want to hear one?
- act: found(count=1; cuisine="Thai"; limit=20)
  text: Aha! I've dug up 1 Thai recipe that you can make in under 20 minutes. Shall we take a look?
- act: found(count=15; cuisine="Italian"; meal="lunch")
  text: Good news! I've got 15 Italian recipes for lunch. Shall we take a look?
- act: found(count=3; ingredient="eggs"; meal="breakfast"; limit=10)
  text: Aha! I've got 3 recipes with eggs for breakfast that you can make in under 10 minutes.
- act: no_match(ingredient="durian")
  text: Oh dear, I couldn't find any recipes with durian. Want to try something else?
- act: no_match(cuisine="French"; limit=5)
  text: Hmm, I couldn't find any French recipes that you can make in under 5 minutes. Sorry about that!
- act: no_match(meal="brunch"; ingredient="liver")
  text: Hmm, I couldn't find any recipes with liver for brunch. Want to try something else?
- act: saved(dish="pad thai")
  text: Done! I've popped pad thai in your favourites. Anything else?
- act: request(ingredient)
  text: So, what have you got in the fridge?
- act: request(serves)
  text: Lovely! How many mouths are we feeding?
- act: request(spicy)
  text: Quick question, do you like a bit of heat?
- act: request(cuisine)
  text: What sort of food are you in the mood for?
