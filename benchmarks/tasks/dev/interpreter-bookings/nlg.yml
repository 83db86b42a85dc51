# Model-written, as a bot's author would write them.
examples:
- act: propose_interpreter(interpreter="Amira Haddad"; language="Arabic")
  text: Amira Haddad is an Arabic interpreter.
- act: propose_interpreter(interpreter="Piotr Zielak"; language="Polish"; years=12)
  text: Piotr Zielak is a Polish interpreter with 12 years of experience.
- act: propose_interpreter(interpreter="Linh Tran"; field="MED"; fee="£42")
  text: Linh Tran specialises in medical appointments and charges £42 an hour.
- act: propose_interpreter(interpreter="Rui Carvalho"; field="LAW"; sworn=true)
  text: Rui Carvalho, who specialises in legal proceedings, holds a court accreditation.
- act: propose_interpreter(interpreter="Elif Kaya"; years=1; sworn=false)
  text: Elif Kaya has 1 year of experience and does not hold a court accreditation.
- act: propose_interpreter(interpreter="Hodan Warsame"; language="Somali"; attendance="REMOTE"; clearance=true)
  text: We can offer Hodan Warsame, a Somali interpreter who holds security clearance. The session would take place by video link.
- act: propose_interpreter(interpreter="Marco Bellini"; field="BIZ"; attendance="ONSITE"; fee="£65")
  text: Marco Bellini specialises in business negotiations and would attend in person. The fee is £65 an hour.
- act: propose_interpreter(interpreter="Ioana Petrescu"; sworn=true; clearance=false)
  text: Ioana Petrescu holds a court accreditation but does not have security clearance.
- act: propose_interpreter(interpreter="Farid Rahimi"; language="Dari"; years=9; field="LAW"; sworn=true; clearance=true)
  text: We can offer Farid Rahimi, a Dari interpreter with 9 years of experience in legal proceedings. This interpreter holds both a court accreditation and security clearance.
- act: propose_interpreter(interpreter="Mei Lin Chow"; field="BIZ"; sworn=false; clearance=false)
  text: Mei Lin Chow specialises in business negotiations but does not hold a court accreditation or security clearance.
- act: propose_interpreter(interpreter="Sana Qureshi"; language="Urdu"; field="MED"; attendance="REMOTE"; fee="£36")
  text: Sana Qureshi is an Urdu interpreter who specialises in medical appointments. The session would take place by video link, at a fee of £36 an hour.
- act: propose_interpreter(interpreter="Jonas Petraitis"; years=6; attendance="ONSITE")
  text: Jonas Petraitis has 6 years of experience and would attend in person.
- act: unavailable(language="Tigrinya")
  text: We regret that no Tigrinya interpreter is available.
- act: unavailable(language="Romanian"; date="4 March"; attendance="ONSITE")
  text: We regret that no Romanian interpreter is available to attend in person on 4 March.
- act: unavailable(date="18 October"; attendance="REMOTE")
  text: We regret that no interpreter is available by video link on 18 October.
- act: assignment_confirmed(interpreter="Linh Tran"; date="7 May"; duration=2)
  text: Your booking with Linh Tran is confirmed for 2 hours on 7 May.
- act: assignment_confirmed(interpreter="Rui Carvalho"; duration=1; job_number="INT-5530")
  text: Your booking with Rui Carvalho is confirmed for 1 hour. Please quote INT-5530 in any correspondence.
- act: assignment_confirmed(interpreter="Elif Kaya"; date="23 January"; job_number="INT-4876")
  text: Your booking with Elif Kaya on 23 January is confirmed. Please quote INT-4876 in any correspondence.
- act: request(language)
  text: Which language do you require?
- act: request(date)
  text: On what date is the interpreter needed?
- act: request(field)
  text: What is the nature of the appointment?
- act: request(attendance)
  text: Should the interpreter attend in person or join by video link?
- act: request(duration)
  text: How long do you expect the session to last?
- act: request(clearance)
  text: Does the assignment call for security clearance?
