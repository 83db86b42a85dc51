# Model-written, as a bot's author would write them.
examples:
- act: appointment(language="Polish"; venue="Harrow Crown Court"; date="6 February")
  text: A Polish interpreter will attend at Harrow Crown Court on 6 February.
- act: appointment(language="Arabic"; start="10:00"; end="12:30")
  text: An Arabic interpreter has been engaged from 10:00 until 12:30.
- act: appointment(language="Somali"; client="Mrs Warsame")
  text: A Somali interpreter has been engaged for Mrs Warsame.
- act: appointment(language="Italian"; date="18 March"; channel=video_call)
  text: An Italian interpreter will attend by video link on 18 March.
- act: appointment(language="Tamil"; client="Mr Selvam"; venue="Brent Civic Centre"; date="2 April"; start="14:00")
  text: A Tamil interpreter has been engaged for Mr Selvam at Brent Civic Centre on 2 April from 14:00.
- act: appointment(language="Romanian"; channel=onsite; end="16:00")
  text: A Romanian interpreter will attend in person until 16:00.
- act: appointment(language="Farsi"; client="Ms Karimi"; channel=voice_call)
  text: A Farsi interpreter will assist Ms Karimi by telephone.
- act: appointment(language="Albanian"; venue="Ealing Town Hall"; channel=onsite; start="09:30"; end="11:00")
  text: An Albanian interpreter will attend in person at Ealing Town Hall from 09:30 until 11:00.
- act: appointment(language="Korean"; channel=video_call; client="Dr Han")
  text: A Korean interpreter will assist Dr Han by video link.
- act: appointment(language="Greek"; channel=voice_call; date="23 May")
  text: A Greek interpreter will be available by telephone on 23 May.
- act: rescheduled(old_date="6 February"; new_date="13 February")
  text: The appointment has been moved from 6 February to 13 February.
- act: rescheduled(new_date="20 June"; client="Mr Selvam"; venue="Ealing Town Hall")
  text: The appointment for Mr Selvam at Ealing Town Hall has been moved to 20 June.
- act: rescheduled(old_date="2 April"; new_date="9 April"; client="Ms Karimi")
  text: The appointment for Ms Karimi has been moved from 2 April to 9 April.
- act: confirm_search(language="Turkish"; borough="Hackney"; weekday="Monday")
  text: Am I to look for a Turkish interpreter in Hackney on Monday?
- act: confirm_search(language="Estonian"; borough=dontcare; weekday="Friday"; hours=1)
  text: Am I to look for an Estonian interpreter in any borough on Friday, for 1 hour?
- act: confirm_search(language="Bengali"; weekday=dontcare; hours=3)
  text: Am I to look for a Bengali interpreter for 3 hours on any day of the week?
- act: confirm_search(language="Czech"; borough=dontcare)
  text: Am I to look for a Czech interpreter in any borough?
- act: confirm_search(language="Hindi"; borough="Camden"; weekday=dontcare)
  text: Am I to look for a Hindi interpreter in Camden on any day of the week?
- act: request(language)
  text: Which language is required, please?
- act: request(date)
  text: On which date is the appointment to take place?
- act: request(client)
  text: May I have the name of the person who is to be assisted?
