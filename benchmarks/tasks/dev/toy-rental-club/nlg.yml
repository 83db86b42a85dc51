# Model-written, as a bot's author would write them.
examples:
- act: suggestToy(toy="Marble Mountain"; minAge=4)
  text: Marble Mountain is made for ages 4 and up.
- act: suggestToy(toy="Dino Dig"; tokens=2; messy=true)
  text: Dino Dig takes 2 tokens to borrow. Fair warning, it makes a mess!
- act: suggestToy(toy="Stack-a-Cat"; material="wooden"; tokens=1)
  text: Stack-a-Cat is a wooden toy that takes 1 token to borrow.
- act: suggestToy(toy="Robo Pup"; batteries=true; skill="logic")
  text: Robo Pup is great for problem solving, and it needs batteries.
- act: suggestToy(toy="Splash Castle"; material="inflatable"; batteries=false)
  text: Splash Castle is an inflatable toy, and it doesn't need batteries.
- act: suggestToy(toy="Puppet Parade"; skill="pretend"; minAge=3; messy=false)
  text: Puppet Parade is made for ages 3 and up and is great for make-believe. It doesn't make a mess!
- act: suggestToy(toy="Bead Safari"; skill="motor")
  text: Bead Safari is great for hand-eye coordination.
- act: suggestToy(toy="Gear Garden"; material="magnetic"; skill="logic"; minAge=5; tokens=3)
  text: Gear Garden is a magnetic toy for ages 5 and up. It's great for problem solving and takes 3 tokens to borrow.
- act: suggestToy(toy="Spin Art Studio"; batteries=true; messy=true; minAge=6)
  text: Spin Art Studio is made for ages 6 and up. It needs batteries and it makes a mess!
- act: suggestToy(toy="Little Bakery"; material="felt"; skill="pretend"; batteries=false; messy=false; tokens=1)
  text: Little Bakery is a felt toy that's great for make-believe. It doesn't need batteries or make a mess, and it takes 1 token to borrow.
- act: addedToCrate(toy="Robo Pup"; child="Mia")
  text: Hooray, I've popped Robo Pup in the crate for Mia!
- act: addedToCrate(toy="Dino Dig"; arrives="Saturday"; loanWeeks=4)
  text: Hooray, I've popped Dino Dig in the crate! It arrives on Saturday, and it's yours for 4 weeks.
- act: addedToCrate(toy="Bead Safari"; child="Theo"; tokens=2; loanWeeks=1)
  text: Hooray, I've popped Bead Safari in the crate for Theo! It takes 2 tokens to borrow, and it's yours for 1 week.
- act: addedToCrate(toy="Gear Garden"; arrives="9 April")
  text: Hooray, I've popped Gear Garden in the crate! It arrives on 9 April.
- act: shelfCount(found=12; skill="motor")
  text: I spy 12 toys that are great for hand-eye coordination!
- act: shelfCount(found=1; minAge=8; batteries=false)
  text: I spy 1 toy for ages 8 and up that doesn't need batteries!
- act: shelfCount(found=5; batteries=true)
  text: I spy 5 toys that need batteries!
- act: shelfCount(found=1; skill="pretend"; minAge=2)
  text: I spy 1 toy for ages 2 and up that's great for make-believe!
- act: request(minAge)
  text: How old is your little one?
- act: request(child)
  text: Who's the lucky kid?
- act: request(loanWeeks)
  text: How long would you like to hang on to it?
