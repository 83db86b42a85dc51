# Model-written, as a bot's author would write them.
examples:
- act: introduce_pet(name="Biscuit"; breed="beagle")
  text: Meet Biscuit, a beagle!
- act: introduce_pet(name="Luna"; age_years=4)
  text: Luna is 4 years old.
- act: introduce_pet(name="Otto"; breed="Irish setter"; age_years=1)
  text: Otto is an Irish setter and is just 1 year old.
- act: introduce_pet(name="Maple"; vaccinated=true; house_trained=true)
  text: Maple is vaccinated and house-trained.
- act: introduce_pet(name="Rufus"; good_with_cats=false)
  text: Just so you know, Rufus isn't good with cats.
- act: introduce_pet(name="Nala"; shelter="Hilltop Kennels"; fee="$150")
  text: Nala is staying at Hilltop Kennels, and the adoption fee is $150.
- act: introduce_pet(name="Scout"; age_years=1; vaccinated=false; house_trained=false)
  text: Scout is 1 year old and isn't vaccinated or house-trained yet.
- act: introduce_pet(name="Hazel"; breed="spaniel"; good_with_cats=true; shelter="Happy Tails")
  text: Hazel is a spaniel who is good with cats. You can say hello at Happy Tails!
- act: introduce_pet(name="Bruno"; house_trained=true; good_with_cats=false; fee="$95")
  text: Bruno is house-trained but isn't good with cats. The adoption fee is $95.
- act: introduce_pet(name="Tilly"; vaccinated=false)
  text: Tilly isn't vaccinated yet.
- act: introduce_pet(name="Moss"; breed="collie"; age_years=6; vaccinated=true; good_with_cats=true; fee="$120")
  text: Meet Moss, a collie! This sweetheart is 6 years old, vaccinated and good with cats. The adoption fee is $120.
- act: introduce_pet(name="Peanut"; house_trained=false; shelter="Riverside Shelter")
  text: Peanut is staying at Riverside Shelter and isn't house-trained yet.
- act: nothing_found(breed="poodle")
  text: I'm so sorry, we don't have a poodle right now.
- act: nothing_found(breed="Alsatian"; shelter="Happy Tails")
  text: I'm so sorry, we don't have an Alsatian at Happy Tails right now.
- act: nothing_found(house_trained=true; good_with_cats=true)
  text: I'm so sorry, we don't have a dog who is house-trained and good with cats right now.
- act: nothing_found(shelter="Hilltop Kennels"; good_with_cats=true)
  text: I'm so sorry, we don't have a dog at Hilltop Kennels who is good with cats right now.
- act: request(breed)
  text: Is there a breed you've set your heart on?
- act: request(shelter)
  text: Which of our shelters is easiest for you to visit?
- act: request(good_with_cats)
  text: Do you have a cat at home?
- act: request(age_years)
  text: How old would you like your new friend to be?
