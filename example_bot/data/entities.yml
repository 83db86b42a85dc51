version: "3.1"

# Entities are found by these patterns alone. A lookup lists a phrase before any shorter one that starts it.
nlu:
- regex: budget
  examples: |
    - (?<![\d,:.])[$£€]?(\d{1,2},\d{3}|\d{3,5}|\d(\.\d)?k)\b

- regex: time
  examples: |
    - \b(\d{1,2}([:.]\d\d)? ?[ap]m|\d{1,2}[:.]\d\d|(?<=at )\d{1,2}|noon)\b

- regex: number
  examples: |
    - (?<!\bat )(?<![:.,$£€])\b(\d{1,2}|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|just me|(?<=for )one|^one(?= person|$))\b(?![:.,]\d| ?[ap]m\b)

- lookup: food
  examples: |
    - Italian
    - pizza
    - pasta
    - Japanese
    - sushi
    - ramen
    - Indian
    - curry
    - Mexican
    - tacos
    - Thai
    - French
    - Greek
    - Chinese
    - Korean
    - Spanish
    - tapas
    - Vietnamese
    - Turkish
    - American
    - burgers
    - burger
    - any food
    - any cuisine
    - any kind
    - anything
    - whatever
    - surprise me
    - don't mind
    - don't care
    - Nordic

- lookup: area
  examples: |
    - Old Town
    - downtown
    - town centre
    - town center
    - city centre
    - city center
    - Harbourside
    - harborside
    - harbour
    - harbor
    - waterfront
    - Westgate
    - Millbrook
    - anywhere
    - any area

- lookup: price_range
  examples: |
    - moderate
    - not too expensive
    - not expensive
    - moderately priced
    - reasonably priced
    - mid-range
    - mid-priced
    - cheap
    - inexpensive
    - affordable
    - low-cost
    - expensive
    - fancy
    - upmarket
    - upscale
    - high-end
    - pricey
    - any price
    - any budget

- lookup: purpose
  examples: |
    - travel
    - travelling
    - traveling
    - commuting
    - gaming
    - games
    - work
    - business
    - office
    - programming
    - coding
    - study
    - studying
    - student
    - school
    - college
    - university
    - design
    - video editing
    - photo editing
    - graphics

- lookup: better
  examples: |
    - cheaper
    - less expensive
    - too expensive
    - lighter
    - too heavy

- lookup: detail
  examples: |
    - address
    - where is
    - where's
    - located
    - location
    - phone
    - telephone
    - their number
    - call
    - terrace
    - outside
    - outdoor
    - outdoors
    - patio
    - vegan
    - vegans
    - plant-based
    - closes
    - close
    - closing
    - shut
    - open
    - rating
    - rated
    - reviews
    - stars
    - any good
    - price
    - cost
    - costs
    - how much is
    - how much for
    - weight
    - weigh
    - heavy
    - light
    - battery
    - memory
    - RAM
    - touchscreen
    - touch screen
    - touch
    - kind of food
    - cuisine

- lookup: restaurant
  examples: |
    - Forno Rosso
    - La Lanterna
    - Nonna Pia
    - Lime Leaf
    - Night Market
    - Kumo
    - Noodle Yard
    - Saffron Court
    - Tiffin Box
    - Casa Nopal
    - El Faro
    - Chez Odile
    - Salt & Sail
    - Salt and Sail

- lookup: laptop
  examples: |
    - Wren Air
    - Wren Pro
    - Tern Flip
    - Pika Go
    - Pika Plus
    - Basalt X
    - Basalt Core
    - Oxbow Studio
    - Marlin Desk

- synonym: Italian
  examples: |
    - pizza
    - pasta

- synonym: Japanese
  examples: |
    - sushi
    - ramen

- synonym: Indian
  examples: |
    - curry

- synonym: Mexican
  examples: |
    - tacos

- synonym: Spanish
  examples: |
    - tapas

- synonym: American
  examples: |
    - burgers
    - burger

- synonym: any
  examples: |
    - any food
    - any cuisine
    - any kind
    - anything
    - whatever
    - surprise me
    - don't mind
    - don't care
    - anywhere
    - any area
    - any price
    - any budget

- synonym: Old Town
  examples: |
    - downtown
    - town centre
    - town center
    - city centre
    - city center

- synonym: Harbourside
  examples: |
    - harborside
    - harbour
    - harbor
    - waterfront

- synonym: moderate
  examples: |
    - not too expensive
    - not expensive
    - moderately priced
    - reasonably priced
    - mid-range
    - mid-priced

- synonym: cheap
  examples: |
    - inexpensive
    - affordable
    - low-cost

- synonym: expensive
  examples: |
    - fancy
    - upmarket
    - upscale
    - high-end
    - pricey

- synonym: travel
  examples: |
    - travelling
    - traveling
    - commuting

- synonym: gaming
  examples: |
    - games

- synonym: work
  examples: |
    - business
    - office
    - programming
    - coding

- synonym: study
  examples: |
    - studying
    - student
    - school
    - college
    - university

- synonym: design
  examples: |
    - video editing
    - photo editing
    - graphics

- synonym: cheaper
  examples: |
    - less expensive
    - too expensive

- synonym: lighter
  examples: |
    - too heavy

- synonym: address
  examples: |
    - where is
    - where's
    - located
    - location

- synonym: phone
  examples: |
    - telephone
    - their number
    - call

- synonym: terrace
  examples: |
    - outside
    - outdoor
    - outdoors
    - patio

- synonym: vegan
  examples: |
    - vegans
    - plant-based

- synonym: closes
  examples: |
    - close
    - closing
    - shut
    - open

- synonym: rating
  examples: |
    - rated
    - reviews
    - stars
    - any good

- synonym: price
  examples: |
    - cost
    - costs
    - how much is
    - how much for

- synonym: weight
  examples: |
    - weigh
    - heavy
    - light

- synonym: memory
  examples: |
    - RAM

- synonym: touchscreen
  examples: |
    - touch screen
    - touch

- synonym: food
  examples: |
    - kind of food
    - cuisine

- synonym: Salt & Sail
  examples: |
    - Salt and Sail
