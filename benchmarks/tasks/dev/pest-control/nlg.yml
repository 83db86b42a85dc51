# Model-written, as a bot's author would write them.
examples:
- act: explain_treatment(pest="mice"; method="snap_traps"; visits=3)
  text: We deal with mice by setting traps, and it usually takes 3 visits.
- act: explain_treatment(pest="wasps"; price="$120")
  text: We can take care of the wasps for $120.
- act: explain_treatment(pest="bedbugs"; method="thermal"; hours_out=6)
  text: We deal with bedbugs by heating the rooms. You'll need to stay out of the house for 6 hours.
- act: explain_treatment(pest="ants"; method="gel_bait"; pet_safe=true)
  text: We deal with ants by putting down bait, and the treatment is safe for pets.
- act: explain_treatment(pest="fleas"; pet_safe=false; hours_out=4)
  text: Our treatment for fleas isn't safe for pets, and you'll need to stay out of the house for 4 hours.
- act: explain_treatment(pest="silverfish"; visits=1; price="$95"; guaranteed=true)
  text: We can take care of the silverfish for $95. It usually takes 1 visit and comes with a money-back guarantee.
- act: explain_treatment(pest="squirrels"; guaranteed=false)
  text: Our treatment for squirrels doesn't come with a money-back guarantee.
- act: explain_treatment(pest="cockroaches"; method="gel_bait"; visits=2; hours_out=1; price="$210")
  text: We deal with cockroaches by putting down bait. It usually takes 2 visits and costs $210. You'll need to stay out of the house for 1 hour.
- act: explain_treatment(pest="carpet beetles"; pet_safe=true; guaranteed=true)
  text: Our treatment for carpet beetles is safe for pets and comes with a money-back guarantee.
- act: explain_treatment(pest="rats"; method="snap_traps"; price="$260"; pet_safe=false; guaranteed=false)
  text: We deal with rats by setting traps, which costs $260. The treatment isn't safe for pets, and it doesn't come with a money-back guarantee.
- act: explain_treatment(pest="moths"; method="thermal"; visits=1; hours_out=5; pet_safe=true; price="$340")
  text: We deal with moths by heating the rooms, and it usually takes 1 visit. The treatment costs $340 and is safe for pets, but you'll need to stay out of the house for 5 hours.
- act: visit_booked(day="Tuesday"; technician="Marisol")
  text: You're all set for Tuesday! Marisol will be your technician.
- act: visit_booked(day="Friday"; window="am_slot"; price="$150")
  text: You're all set for Friday! We'll come by in the morning, and the treatment costs $150.
- act: visit_booked(day="March 14"; technician="Devon"; window="pm_slot"; hours_out=3)
  text: You're all set for March 14! Devon will come by in the afternoon. You'll need to stay out of the house for 3 hours.
- act: visit_booked(day="Monday"; hours_out=1)
  text: You're all set for Monday! You'll need to stay out of the house for 1 hour.
- act: fully_booked(day="Saturday")
  text: I'm so sorry, we don't have any openings on Saturday.
- act: fully_booked(day="Thursday"; window="am_slot")
  text: I'm so sorry, we don't have any openings on Thursday in the morning.
- act: fully_booked(technician="Hank"; window="pm_slot")
  text: I'm so sorry, we don't have any openings with Hank in the afternoon.
- act: request(pest)
  text: Oh dear! What kind of critter have you been seeing?
- act: request(day)
  text: Which day would be easiest for you?
- act: request(has_pets)
  text: Do you have any pets at home that we should know about?
