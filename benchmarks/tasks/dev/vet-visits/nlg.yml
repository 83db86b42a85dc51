# Model-written. Appointments: facts on prepositions, in statements and questions, and two yes/no flags.
examples:
- act: booked(pet="Biscuit"; day="Monday"; time="9:30")
  text: Biscuit is booked in on Monday at 9:30.
- act: booked(pet="Luna"; vet="Dr Patel")
  text: Luna is booked in with Dr Patel.
- act: booked(pet="Otto"; reason="check-up"; clinic="Mill Lane")
  text: Otto is booked in for a check-up at our Mill Lane surgery.
- act: booked(pet="Pepper"; reason="operation"; day="Friday"; fasting=true)
  text: Pepper is booked in for an operation on Friday and needs to fast beforehand.
- act: booked(pet="Milo"; time="14:15"; vet="Dr Hughes"; insured=true)
  text: Milo is booked in with Dr Hughes at 14:15. The visit is covered by your insurance.
- act: booked(pet="Nala"; fasting=false)
  text: Nala is booked in and doesn't need to fast beforehand.
- act: booked(pet="Rufus"; reason="dental clean"; insured=false)
  text: Rufus is booked in for a dental clean, but the visit isn't covered by your insurance.
- act: booked(pet="Clover"; clinic="Harbour Road"; day="Tuesday"; time="11:00"; vet="Dr Novak")
  text: Clover is booked in with Dr Novak at our Harbour Road surgery on Tuesday at 11:00.
- act: booked(pet="Ziggy"; reason="blood test"; time="8:45"; fasting=true; insured=true)
  text: Ziggy is booked in for a blood test at 8:45 and needs to fast beforehand. The visit is covered by your insurance.
- act: booked(pet="Mabel"; reason="eye exam"; vet="Dr Reyes"; day="Saturday"; fasting=false)
  text: Mabel is booked in for an eye exam with Dr Reyes on Saturday and doesn't need to fast beforehand.
- act: booked(pet="Toffee"; clinic="Westgate"; insured=false)
  text: Toffee is booked in at our Westgate surgery. The visit isn't covered by your insurance.
- act: confirm(pet="Bruno"; day="Wednesday"; time="16:00")
  text: Shall I book Bruno in on Wednesday at 16:00?
- act: confirm(pet="Willow"; reason="vaccination"; vet="Dr Hughes")
  text: Shall I book Willow in for a vaccination with Dr Hughes?
- act: confirm(pet="Smudge"; reason="ear check"; day="Monday")
  text: Shall I book Smudge in for an ear check on Monday?
- act: no_slot(day="Sunday")
  text: Sorry, we have no appointments on Sunday.
- act: no_slot(vet="Dr Patel"; day="Friday")
  text: Sorry, we have no appointments with Dr Patel on Friday.
- act: no_slot(clinic="Mill Lane")
  text: Sorry, we have no appointments at our Mill Lane surgery.
- act: request(pet)
  text: What's your pet's name?
- act: request(day)
  text: Which day would suit you?
- act: request(reason)
  text: What does your pet need to be seen for?
