version: "3.1"

intents:
- another
- ask_count
- ask_detail
- book_table
- compare
- find_laptop
- find_restaurant
- goodbye
- greet
- help
- inform
- out_of_scope
- stop
- thank

entities:
- area
- better
- budget
- detail
- food
- laptop
- number
- price_range
- purpose
- restaurant
- time

slots:
  # What the user is looking for and has been shown: see actions/search.py.
  search:
    type: any
    mappings:
    - type: custom
  restaurant:
    type: text
    influence_conversation: false
    mappings:
    - type: from_entity
      entity: restaurant
  people:
    type: any
    mappings:
    - type: from_entity
      entity: number
      intent: book_table
    - type: from_entity
      entity: number
      conditions:
      - {active_loop: booking_form, requested_slot: people}
  time:
    type: text
    influence_conversation: false
    mappings:
    - type: from_entity
      entity: time
    - type: from_entity
      entity: number
      not_intent: book_table
      conditions:
      - {active_loop: booking_form, requested_slot: time}

forms:
  booking_form:
    required_slots: [restaurant, people, time]

actions:
- action_answer
- action_clear_booking
- action_compare
- action_count
- action_guess
- action_recommend
- validate_booking_form

responses:
  # These are generated. Their text is only the fallback.
  utter_ask_restaurant:
  - text: Which restaurant?
    metadata:
      vdanlg: {request: [restaurant]}
  utter_ask_people:
  - text: For how many people?
    metadata:
      vdanlg: {request: [people]}
  utter_ask_time:
  - text: At what time?
    metadata:
      vdanlg: {request: [time]}
  utter_booked:
  - text: "Booked: {restaurant}, {time}, party of {people}."
    metadata:
      vdanlg: {act: booked, slots: [restaurant, people, time]}

  # Keeps `utter_act` answering, with a plain listing, if `nlg` is taken out of endpoints.yml.
  utter_vdanlg:
  - text: "{vdanlg_text}"

  # These are ordinary responses.
  utter_greet:
  - text: Hello! I can find you a restaurant or help you choose a laptop.
  utter_help:
  - text: I'm a demo bot. I recommend, count and compare made-up restaurants and laptops, and book pretend tables.
    buttons:
    - title: Find a restaurant
      payload: /find_restaurant
    - title: Choose a laptop
      payload: /find_laptop
  utter_default:
  - text: Sorry, I didn't get that. Try "Italian food in Old Town" or "a laptop for travel under $1,000".
  utter_pick_first:
  - text: Let's find one first. Are you after a restaurant or a laptop?
  utter_pick_two:
  - text: Name two restaurants or two laptops, or ask me for another one first.
  utter_party_size:
  - text: I can book for 1 to 12 people.
  utter_stopped:
  - text: No problem. Anything else?
  utter_welcome:
  - text: You're welcome!
  - text: My pleasure.
  utter_goodbye:
  - text: Goodbye!

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
