# Model-written, as a bot's author would write them.
examples:
- act: licence_details(application="Figma"; free_seats=6)
  text: The company's Figma licence has 6 seats available.
- act: licence_details(application="Tableau"; free_seats=1; approval_needed=true)
  text: The company's Tableau licence has 1 seat available. You will require your manager's approval.
- act: licence_details(application="Miro"; approval_needed=false; recharge="$8")
  text: For Miro, your department is charged $8 per month. You will not require your manager's approval.
- act: licence_details(application="AutoCAD"; platform="win"; administrator="Priya Raman")
  text: AutoCAD is provided for Windows computers and is administered by Priya Raman.
- act: licence_details(application="Sketch"; platform="osx"; home_use=true)
  text: Sketch is provided for Apple computers, and you may install it on a personal device.
- act: licence_details(application="MATLAB"; home_use=false; valid_until="31 March")
  text: The company's MATLAB licence is valid until 31 March. Please note that you may not install it on a personal device.
- act: licence_details(application="Stata"; administrator="Tom Whitlock"; valid_until="30 June"; free_seats=14)
  text: The company's Stata licence, which is administered by Tom Whitlock, has 14 seats available and is valid until 30 June.
- act: licence_details(application="Camtasia"; recharge="$15"; home_use=true; approval_needed=true)
  text: For Camtasia, your department is charged $15 per month, and you will require your manager's approval. You may install it on a personal device.
- act: licence_details(application="Ansys"; platform="nix"; free_seats=2; recharge="$240"; home_use=false)
  text: Ansys is provided for Linux workstations and has 2 seats available. Your department is charged $240 per month. Please note that you may not install it on a personal device.
- act: licence_details(application="Visio"; platform="win"; valid_until="15 January"; approval_needed=false; administrator="Grace Oduya"; free_seats=1)
  text: The company's Visio licence is provided for Windows computers and is valid until 15 January. It has 1 seat available and is administered by Grace Oduya. You will not require your manager's approval.
- act: licence_details(application="Notion"; administrator="Lars Engdahl")
  text: Notion is administered by Lars Engdahl.
- act: request_submitted(application="Tableau"; ticket="SW-2041")
  text: Your request for Tableau has been submitted under reference SW-2041.
- act: request_submitted(application="Stata"; working_days=3; administrator="Tom Whitlock")
  text: Your request for Stata has been submitted to Tom Whitlock. You may expect a reply within 3 working days.
- act: request_submitted(application="Ansys"; ticket="SW-2177"; working_days=1)
  text: Your request for Ansys has been submitted under reference SW-2177, and you may expect a reply within 1 working day.
- act: request_submitted(application="Visio"; administrator="Grace Oduya"; ticket="SW-1980")
  text: Your request for Visio has been submitted to Grace Oduya under reference SW-1980.
- act: not_licensed(application="OmniGraffle"; platform="osx")
  text: I regret that the company holds no licence for OmniGraffle on Apple computers.
- act: not_licensed(application="Photoshop"; platform="nix"; alternative="GIMP")
  text: I regret that the company holds no licence for Photoshop on Linux workstations. You may wish to consider GIMP instead.
- act: not_licensed(application="Trello"; alternative="Jira")
  text: I regret that the company holds no licence for Trello. You may wish to consider Jira instead.
- act: request(application)
  text: Which application do you require?
- act: request(platform)
  text: On which type of computer will it be installed?
- act: request(cost_centre)
  text: Please state the cost centre to be charged.
