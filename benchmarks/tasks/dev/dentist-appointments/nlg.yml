# Model-written, as a bot's author would write them.
examples:
- act: appointment_booked(date="Monday 4 March"; time="9:30 am")
  text: I've booked you in on Monday 4 March at 9:30 am.
- act: appointment_booked(treatment="check-up"; dentist="Dr. Patel")
  text: I've booked you in for a check-up with Dr. Patel.
- act: appointment_booked(treatment="filling"; date="12 June"; length_minutes=40)
  text: I've booked you in for a filling on 12 June. The visit will take about 40 minutes.
- act: appointment_booked(dentist="Dr. Novak"; time="2:15 pm"; surgery="High Street")
  text: I've booked you in with Dr. Novak at 2:15 pm in our High Street surgery.
- act: appointment_booked(treatment="extraction"; covered=true)
  text: I've booked you in for an extraction. The visit is covered by your dental plan.
- act: appointment_booked(treatment="whitening session"; surgery="Parkside"; covered=false)
  text: I've booked you in for a whitening session in our Parkside surgery. The visit isn't covered by your dental plan.
- act: appointment_booked(treatment="crown fitting"; dentist="Dr. Hughes"; date="Friday 9 August"; time="11:00 am"; surgery="Millbank")
  text: I've booked you in for a crown fitting with Dr. Hughes on Friday 9 August at 11:00 am in our Millbank surgery.
- act: appointment_booked(dentist="Dr. Chen"; length_minutes=20; covered=true)
  text: I've booked you in with Dr. Chen. The visit will take about 20 minutes and is covered by your dental plan.
- act: appointment_booked(time="4:45 pm"; length_minutes=60; covered=false)
  text: I've booked you in at 4:45 pm. The visit will take about 60 minutes, and it isn't covered by your dental plan.
- act: appointment_booked(surgery="Parkside")
  text: I've booked you in at our Parkside surgery.
- act: ask_confirm(dentist="Dr. Patel"; date="Tuesday 21 May")
  text: Would you like me to put you down with Dr. Patel on Tuesday 21 May?
- act: ask_confirm(treatment="X-ray review"; time="10:20 am")
  text: Would you like me to put you down for an X-ray review at 10:20 am?
- act: ask_confirm(treatment="check-up"; dentist="Dr. Chen"; date="6 July"; time="1:30 pm")
  text: Would you like me to put you down for a check-up with Dr. Chen on 6 July at 1:30 pm?
- act: ask_confirm(date="28 February")
  text: Would you like me to put you down on 28 February?
- act: nothing_free(dentist="Dr. Hughes")
  text: I'm sorry, I don't have any openings with Dr. Hughes.
- act: nothing_free(date="24 December"; surgery="Millbank")
  text: I'm sorry, I don't have any openings on 24 December in our Millbank surgery.
- act: nothing_free(dentist="Dr. Novak"; date="Thursday 2 May")
  text: I'm sorry, I don't have any openings with Dr. Novak on Thursday 2 May.
- act: request(treatment)
  text: What would you like to come in for?
- act: request(date)
  text: Which day suits you best?
- act: request(dentist)
  text: Is there a dentist you usually see?
- act: request(date_of_birth)
  text: Could I take your date of birth?
