# Model-written, as a bot's author would write them.
examples:
- act: introduce(partner="Marta"; native="Polish")
  text: Marta speaks Polish.
- act: introduce(partner="Kenji"; native="Japanese"; learning="English")
  text: Kenji speaks Japanese and would love to practise English.
- act: introduce(partner="Lucia"; job="nurse"; meets="in_person")
  text: Lucia is a nurse who likes to meet face to face.
- act: introduce(partner="Omar"; job="architect"; native="Arabic"; sessions=1)
  text: Omar is an architect who speaks Arabic and has time for 1 session a week.
- act: introduce(partner="Freya"; corrects=true; meets="remote")
  text: Freya likes to meet over video and offers written feedback.
- act: introduce(partner="Tomas"; corrects=false; sessions=2)
  text: Tomas has time for 2 sessions a week but doesn't offer written feedback.
- act: introduce(partner="Ines"; job="teacher"; learning="Dutch"; sessions=4; corrects=true)
  text: Ines is a teacher who would love to practise Dutch. Your match has time for 4 sessions a week and also offers written feedback.
- act: introduce(partner="Ravi"; learning="French"; corrects=false)
  text: Ravi would love to practise French but doesn't offer written feedback.
- act: introduce(partner="Elif"; native="Turkish"; learning="Italian"; meets="remote"; sessions=1)
  text: Elif speaks Turkish and would love to practise Italian. Your match likes to meet over video and has time for 1 session a week.
- act: nobody(native="Welsh")
  text: I'm so sorry, there's nobody yet who speaks Welsh.
- act: nobody(learning="Finnish"; meets="in_person")
  text: I'm so sorry, there's nobody yet who wants to practise Finnish and likes to meet face to face.
- act: nobody(native="Thai"; meets="remote")
  text: I'm so sorry, there's nobody yet who speaks Thai and likes to meet over video.
- act: check_date(partner="Marta"; weekday="Monday")
  text: Shall I set up a chat with Marta on Monday?
- act: check_date(partner="Kenji"; weekday="Friday"; hour="6 pm")
  text: Shall I set up a chat with Kenji on Friday at 6 pm?
- act: check_date(partner="Lucia"; place="Central Library")
  text: Shall I set up a chat with Lucia at Central Library?
- act: check_date(partner="Omar"; weekday="Sunday"; hour="11 am"; place="Bean House")
  text: Shall I set up a chat with Omar at Bean House on Sunday at 11 am?
- act: request(native)
  text: Which language are you hoping to learn?
- act: request(learning)
  text: And which one could you help with in return?
- act: request(meets)
  text: How would you like to meet?
- act: request(weekday)
  text: Which day suits you best?
