# Model-written. Adjectives before a noun, modifiers on the subject, worded enumerations and dontcare.
examples:
- act: offer(brand="Barbour"; price="£189"; colour="green")
  text: The green Barbour jacket costs £189.
- act: offer(brand="Levi's"; price="£45"; fabric="denim"; condition=used)
  text: The second-hand denim Levi's jacket costs £45.
- act: offer(brand="Rains"; price="£79"; hood=true; waterproof=true)
  text: The waterproof Rains jacket with a hood costs £79.
- act: offer(brand="Reiss"; price="£240"; fit=narrow; colour="black"; fabric="leather")
  text: The slim-fit black leather Reiss jacket is £240.
- act: offer(brand="Uniqlo"; price="£39"; hood=false; condition=unworn)
  text: The brand-new Uniqlo jacket without a hood is £39.
- act: offer(brand="Carhartt"; price="£120"; fit=wide; waterproof=false)
  text: The loose-fitting Carhartt jacket costs £120, but it isn't waterproof.
- act: offer(brand="Arket"; price="£95"; colour="orange"; fabric="wool"; hood=true)
  text: We have an orange wool jacket with a hood from Arket for £95.
- act: offer(brand="Patagonia"; price="£60"; condition=used; waterproof=true; colour="red")
  text: We have a second-hand waterproof red jacket from Patagonia for £60.
- act: offer(brand="Boden"; price="£110"; condition=unworn; fit=narrow; waterproof=false)
  text: The brand-new slim-fit Boden jacket is £110. It isn't waterproof.
- act: search(colour="navy"; size=MD)
  text: I'll look for a navy jacket in a medium.
- act: search(fabric="linen"; budget="£70")
  text: I'll look for a linen jacket under £70.
- act: search(size=dontcare; hood=true)
  text: I'll look for a jacket with a hood in any size.
- act: search(colour="olive"; fabric="cotton"; size=LG; budget=dontcare)
  text: Let me find you an olive cotton jacket in a large, at any price.
- act: search(size=SM; hood=false; budget="£150")
  text: Let me find you a jacket without a hood in a small, under £150.
- act: search(budget=dontcare)
  text: I'll look for a jacket at any price.
- act: found(count=12; colour="grey")
  text: I found 12 grey jackets.
- act: found(count=1; fit=wide; size=LG)
  text: I found 1 loose-fitting jacket in a large.
- act: found(count=5; size=dontcare; budget="£50")
  text: There are 5 jackets under £50 in any size.
- act: found(count=1; fit=narrow; colour="brown"; size=SM)
  text: There is 1 slim-fit brown jacket in a small.
- act: request(size)
  text: What size do you wear?
- act: request(colour)
  text: Which colour do you have in mind?
- act: request(budget)
  text: How much would you like to spend?
