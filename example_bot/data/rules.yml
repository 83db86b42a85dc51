version: "3.1"

rules:
- rule: Greet
  steps:
  - intent: greet
  - action: utter_greet

- rule: Explain
  steps:
  - intent: help
  - action: utter_help

- rule: Accept thanks
  steps:
  - intent: thank
  - action: utter_welcome

- rule: Admit to not following
  steps:
  - intent: out_of_scope
  - action: utter_default

- rule: Go by the entities when the intent is unclear
  steps:
  - intent: nlu_fallback
  - action: action_guess

- rule: Recommend
  steps:
  - or:
    - intent: find_restaurant
    - intent: find_laptop
    - intent: inform
    - intent: another
  - action: action_recommend

- rule: Count
  steps:
  - intent: ask_count
  - action: action_count

- rule: Compare
  steps:
  - intent: compare
  - action: action_compare

- rule: Answer a follow-up question
  steps:
  - intent: ask_detail
  - action: action_answer

- rule: Drop whatever was going on
  steps:
  - intent: stop
  - action: action_deactivate_loop
  - active_loop: null
  - action: action_clear_booking
  - action: utter_stopped

- rule: Say goodbye
  steps:
  - intent: goodbye
  - action: action_deactivate_loop
  - active_loop: null
  - action: action_clear_booking
  - action: utter_goodbye

- rule: Start a booking
  steps:
  - intent: book_table
  - action: booking_form
  - active_loop: booking_form

- rule: Finish a booking
  condition:
  - active_loop: booking_form
  steps:
  - action: booking_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_booked
  - action: action_clear_booking
