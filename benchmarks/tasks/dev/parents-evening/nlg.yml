# Model-written, as a bot's author would write them.
examples:
- act: propose_meeting(teacher="Mrs Patel"; time="5:10pm")
  text: Would you like to meet Mrs Patel at 5:10pm?
- act: propose_meeting(teacher="Mr Lowe"; date="12 March"; pupil="Maya")
  text: Would you like to meet Mr Lowe about Maya on 12 March?
- act: propose_meeting(teacher="Ms Grant"; room="the library"; length=10)
  text: Would you like to meet Ms Grant in the library for 10 minutes?
- act: propose_meeting(teacher="Mr Osei"; date="13 March"; time="6pm"; interpreter=true)
  text: Could you meet Mr Osei on 13 March at 6pm with an interpreter?
- act: propose_meeting(teacher="Mrs Doyle"; time="4:20pm"; interpreter=false)
  text: Could you meet Mrs Doyle at 4:20pm without an interpreter?
- act: propose_meeting(teacher="Miss Chen"; pupil="Oscar"; date="6 February"; time="6:30pm"; room="Room 14")
  text: Would you like to meet Miss Chen about Oscar on 6 February at 6:30pm in Room 14?
- act: propose_meeting(teacher="Mr Hart"; length=15; pupil="Amir"; interpreter=true)
  text: Would you like to meet Mr Hart about Amir for 15 minutes, with an interpreter?
- act: propose_meeting(teacher="Ms Novak"; room="the main hall"; length=5; interpreter=false)
  text: Could you meet Ms Novak in the main hall for 5 minutes, without an interpreter?
- act: waitlisted(subject="Maths"; evening="Wednesday")
  text: I've put you on the waiting list for Maths on Wednesday.
- act: waitlisted(pupil="Freya"; not_before="6pm")
  text: I've put you on the waiting list for an appointment about Freya after 6pm.
- act: waitlisted(evening=dontcare; not_after="5pm")
  text: I've put you on the waiting list for an appointment on either evening before 5pm.
- act: waitlisted(subject=dontcare; evening="Thursday"; not_before="4:30pm"; not_after="7pm")
  text: I've put you on the waiting list for any subject on Thursday after 4:30pm but before 7pm.
- act: waitlisted(pupil="Noah"; evening="Thursday")
  text: I've put you on the waiting list for an appointment about Noah on Thursday.
- act: slots_free(total=4; subject="History")
  text: We still have 4 appointments free for History.
- act: slots_free(total=1; evening="Wednesday"; not_before="7pm")
  text: We still have 1 appointment free on Wednesday after 7pm.
- act: slots_free(total=9; subject="French"; evening=dontcare)
  text: We still have 9 appointments free for French, on either evening.
- act: slots_free(total=23; subject=dontcare; not_after="5:30pm")
  text: We still have 23 appointments free before 5:30pm, for any subject.
- act: request(pupil)
  text: Which of your children is the appointment about?
- act: request(evening)
  text: Which evening would be easier for you?
- act: request(interpreter)
  text: Would it help to have an interpreter with you?
