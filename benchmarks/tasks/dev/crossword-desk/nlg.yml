# Model-written, as a bot's author would write them.
examples:
- act: pitch_puzzle(puzzle="Double Dutch"; setter="Magpie")
  text: Try Double Dutch, set by Magpie.
- act: pitch_puzzle(puzzle="Salad Days"; style="cryptic"; clues=28)
  text: Try Salad Days, a cryptic crossword with 28 clues.
- act: pitch_puzzle(puzzle="Big Apple"; style="American-style"; grade="easy")
  text: Try Big Apple, an American-style crossword. It's gentle going.
- act: pitch_puzzle(puzzle="Night Shift"; grade="hard"; solve_minutes=55)
  text: Try Night Shift. It's fiendish and takes about 55 minutes.
- act: pitch_puzzle(puzzle="Blink"; clues=6; solve_minutes=1)
  text: Try Blink. It has 6 clues and takes about 1 minute.
- act: pitch_puzzle(puzzle="Loose Ends"; themed=true; hints=true)
  text: Try Loose Ends. It has a hidden theme and built-in hints.
- act: pitch_puzzle(puzzle="Plain Sailing"; setter="Orlop"; themed=false)
  text: Try Plain Sailing, set by Orlop. There's no hidden theme.
- act: pitch_puzzle(puzzle="Cold Comfort"; style="barred"; setter="Vesper"; grade="hard"; hints=false)
  text: Try Cold Comfort, a barred crossword set by Vesper. It's fiendish, and it has no built-in hints.
- act: pitch_puzzle(puzzle="Elevenses"; grade="medium"; clues=24; themed=true; hints=false)
  text: Try Elevenses. It's moderately tricky and has 24 clues. There's a hidden theme but no built-in hints.
- act: pitch_puzzle(puzzle="First Steps"; style="quick"; grade="easy"; solve_minutes=8; themed=false; hints=true)
  text: Try First Steps, a quick crossword with built-in hints. It's gentle going, takes about 8 minutes and has no hidden theme.
- act: draw_blank(setter="Tansy")
  text: "Drawn a blank: no crosswords set by Tansy."
- act: draw_blank(style="barred"; hints=true)
  text: "Drawn a blank: no barred crosswords with built-in hints."
- act: draw_blank(style="acrostic"; setter="Magpie"; themed=true)
  text: "Drawn a blank: no acrostic crosswords with a hidden theme set by Magpie."
- act: solved(puzzle="Salad Days"; finish_time="14:32")
  text: Bravo. You finished Salad Days in 14:32.
- act: solved(puzzle="Elevenses"; mistakes=1; streak=12)
  text: Bravo. You finished Elevenses with 1 mistake. Your streak stands at 12 days.
- act: solved(puzzle="Night Shift"; finish_time="48:05"; mistakes=3)
  text: Bravo. You finished Night Shift in 48:05 with 3 mistakes.
- act: solved(puzzle="Blink"; streak=1)
  text: Bravo. You finished Blink, and your streak stands at 1 day.
- act: request(style)
  text: What sort of crossword do you fancy?
- act: request(grade)
  text: How much of a fight do you want?
- act: request(setter)
  text: Any favourite setter?
