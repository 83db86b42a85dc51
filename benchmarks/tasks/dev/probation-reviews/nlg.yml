# Model-written, as a bot's author would write them.
examples:
- act: probation_summary(employee="Amara Okafor"; end_date="30 June")
  text: Amara Okafor is on probation until 30 June.
- act: probation_summary(employee="Tom Whitlock"; line_manager="Helen Marsh"; objectives_met=4)
  text: Tom Whitlock reports to Helen Marsh and has met 4 objectives.
- act: probation_summary(employee="Priya Nair"; training_complete=true; form_signed=true)
  text: Priya Nair has completed the mandatory training and signed the review form.
- act: probation_summary(employee="Luca Ferri"; recommendation="confirm_in_post")
  text: Luca Ferri is recommended for a permanent contract.
- act: probation_summary(employee="Joanne Reid"; training_complete=false; recommendation="extend_period"; end_date="12 May")
  text: Joanne Reid is on probation until 12 May and has not yet completed the mandatory training. An extension is recommended.
- act: probation_summary(employee="Samir Haddad"; absence_days=1; objectives_met=5)
  text: Samir Haddad has met 5 objectives. Our records show 1 day of absence.
- act: probation_summary(employee="Greta Lindqvist"; form_signed=false; line_manager="Paul Adeyemi")
  text: Greta Lindqvist, who reports to Paul Adeyemi, has not yet signed the review form.
- act: probation_summary(employee="Owen Pryce"; objectives_met=1; absence_days=9; recommendation="refer_to_panel")
  text: Owen Pryce has met 1 objective and has had 9 days of absence. A referral to the review panel is recommended.
- act: probation_summary(employee="Mei Tanaka"; end_date="3 November"; objectives_met=6; training_complete=true; form_signed=false; recommendation="confirm_in_post")
  text: Mei Tanaka is on probation until 3 November and has met 6 objectives. The employee has completed the mandatory training but has not yet signed the review form. A permanent contract is recommended.
- act: probation_summary(employee="Daniel Voss"; absence_days=3)
  text: Our records show 3 days of absence for Daniel Voss.
- act: probation_summary(employee="Ruth Calloway"; form_signed=true; line_manager="Ian Booth"; recommendation="extend_period")
  text: Ruth Calloway reports to Ian Booth and has signed the review form. An extension is recommended.
- act: probation_summary(employee="Karl Jensen"; training_complete=false; recommendation="refer_to_panel")
  text: Karl Jensen has not yet completed the mandatory training. A referral to the review panel is recommended.
- act: meeting_arranged(employee="Priya Nair"; meeting_date="8 April"; start_time="10:30")
  text: A meeting with Priya Nair has been arranged for 8 April at 10:30.
- act: meeting_arranged(employee="Owen Pryce"; room="the Boardroom"; hr_present=true)
  text: A meeting with Owen Pryce has been arranged in the Boardroom. An HR adviser will attend.
- act: meeting_arranged(employee="Luca Ferri"; meeting_date="19 July"; hr_present=false)
  text: A meeting with Luca Ferri has been arranged for 19 July. An HR adviser will not attend.
- act: meeting_arranged(employee="Karl Jensen"; meeting_date="22 August"; start_time="14:00"; room="Room 4B"; hr_present=true)
  text: A meeting with Karl Jensen has been arranged for 22 August at 14:00 in Room 4B. An HR adviser will attend.
- act: meeting_arranged(employee="Mei Tanaka"; start_time="09:15"; hr_present=false)
  text: A meeting with Mei Tanaka has been arranged for 09:15. An HR adviser will not attend.
- act: request(employee)
  text: Please give the full name of the employee concerned.
- act: request(meeting_date)
  text: On which date should the meeting be held?
- act: request(hr_present)
  text: Do you require an HR adviser to be present?
