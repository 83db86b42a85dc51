# Model-written, as a bot's author would write them.
examples:
- act: summons_details(reply="accepted")
  text: Your jury service has been confirmed.
- act: summons_details(reply="deferred"; start_date="14 April")
  text: Your jury service has been postponed. You are due to attend from 14 April.
- act: summons_details(reply="outstanding"; court="Leeds Crown Court")
  text: We are still awaiting your reply to the summons. You are due to attend at Leeds Crown Court.
- act: summons_details(court="Reading Crown Court"; start_date="2 June"; sitting_days=10)
  text: You are due to attend at Reading Crown Court from 2 June for 10 working days.
- act: summons_details(sitting_days=1; photo_id=true)
  text: You are due to attend for 1 working day and must bring photo identification.
- act: summons_details(meal_allowance="£5.71"; parking_refund=true)
  text: You may claim £5.71 a day for meals, and your parking will be reimbursed.
- act: summons_details(parking_refund=false)
  text: Your parking will not be reimbursed.
- act: summons_details(reply="accepted"; court="Truro Crown Court"; photo_id=false)
  text: Your jury service at Truro Crown Court has been confirmed. You do not need to bring photo identification.
- act: summons_details(start_date="8 September"; meal_allowance="£12.17"; parking_refund=false)
  text: You are due to attend from 8 September. You may claim £12.17 a day for meals, but your parking will not be reimbursed.
- act: summons_details(reply="deferred"; court="Durham Crown Court"; sitting_days=15; photo_id=true; parking_refund=true)
  text: Your jury service at Durham Crown Court has been postponed. You are due to attend for 15 working days and must bring photo identification. Your parking will be reimbursed.
- act: summons_details(reply="outstanding"; meal_allowance="£6.40")
  text: We are still awaiting your reply to the summons. You may claim £6.40 a day for meals.
- act: summons_details(photo_id=false; sitting_days=5)
  text: You are due to attend for 5 working days. You do not need to bring photo identification.
- act: confirm_change(start_date="20 October")
  text: Do you wish to apply to serve from 20 October instead?
- act: confirm_change(court="Exeter Crown Court"; sitting_days=5)
  text: Do you wish to apply to serve at Exeter Crown Court for 5 working days instead?
- act: confirm_change(court="Leeds Crown Court"; start_date="3 March")
  text: Do you wish to apply to serve at Leeds Crown Court from 3 March instead?
- act: no_record(court="Luton Crown Court")
  text: We have no record of a summons for you to attend at Luton Crown Court.
- act: no_record(court="Truro Crown Court"; start_date="6 May")
  text: We have no record of a summons for you to attend at Truro Crown Court from 6 May.
- act: request(juror_number)
  text: Please enter the juror number printed on your summons.
- act: request(court)
  text: Which court is named in your letter?
- act: request(start_date)
  text: From what date would you be able to serve?
