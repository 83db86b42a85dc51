# Model-written, as a bot's author would write them.
examples:
- act: request_lodged(prisoner="Daniel Reeve"; establishment="HMP Northgate")
  text: You have applied to visit Daniel Reeve at HMP Northgate.
- act: request_lodged(prisoner="Carl Whitby"; date="14 May"; session="AM")
  text: You have applied to visit Carl Whitby on 14 May in the morning.
- act: request_lodged(prisoner="Samuel Price"; adults=1; children=2; room="family_suite")
  text: You have applied to visit Samuel Price in the family room with 1 other adult and 2 children.
- act: request_lodged(prisoner="Leanne Ford"; establishment="HMP Ashcombe"; date=dontcare; session="PM")
  text: You have applied to visit Leanne Ford at HMP Ashcombe on any date in the afternoon.
- act: request_lodged(prisoner="Tomasz Wolny"; adults=2; room="standard")
  text: You have applied to visit Tomasz Wolny in the main hall with 2 other adults.
- act: request_lodged(prisoner="Peter Lang"; date="6 July"; session=dontcare; children=1)
  text: You have applied to visit Peter Lang with 1 child on 6 July at any time of day.
- act: request_lodged(prisoner="Aaron Blake"; date="19 April"; room=dontcare)
  text: You have applied to visit Aaron Blake on 19 April in any visiting area.
- act: verify_request(prisoner="Martin Shaw"; date="22 June")
  text: Do you wish to visit Martin Shaw on 22 June?
- act: verify_request(prisoner="Nadia Karim"; establishment="HMP Ashcombe"; children=3)
  text: Do you wish to visit Nadia Karim at HMP Ashcombe with 3 children?
- act: verify_request(prisoner="Owen Pugh"; session="PM"; room="standard")
  text: Do you wish to visit Owen Pugh in the main hall in the afternoon?
- act: verify_request(prisoner="Lee Barker"; date=dontcare; adults=1)
  text: Do you wish to visit Lee Barker with 1 other adult on any date?
- act: verify_request(prisoner="Victor Mensah"; establishment="HMP Redhill"; date="9 January"; session="AM"; adults=2; children=1)
  text: Do you wish to visit Victor Mensah at HMP Redhill on 9 January in the morning with 2 other adults and 1 child?
- act: verify_request(prisoner="Craig Dunn"; session=dontcare; room="family_suite")
  text: Do you wish to visit Craig Dunn in the family room at any time of day?
- act: verify_request(prisoner="Helen Voss"; room=dontcare)
  text: Do you wish to visit Helen Voss in any visiting area?
- act: unavailable(establishment="HMP Redhill"; date="25 December")
  text: We regret that no visits are available at HMP Redhill on 25 December.
- act: unavailable(room="family_suite"; date=dontcare)
  text: We regret that no visits are available in the family room on any date.
- act: unavailable(establishment="HMP Northgate"; session="AM"; room=dontcare)
  text: We regret that no visits are available in any visiting area at HMP Northgate in the morning.
- act: request(prisoner)
  text: Please state the full name of the person you wish to visit.
- act: request(date)
  text: On which date do you wish to attend?
- act: request(adults)
  text: How many other adults will accompany you?
