# Model-written. A chatty shop assistant: an opener with the name, then contractions and "you".
examples:
- act: recommend(game="Harbour Lights"; genre="trading")
  text: Try Harbour Lights! It's a trading game.
- act: recommend(game="Gavel"; genre="auction"; players=5)
  text: Try Gavel! It's an auction game for up to 5 players.
- act: recommend(game="Moth and Lantern"; minutes=20; easy=true)
  text: Try Moth and Lantern! It's easy to learn and takes about 20 minutes.
- act: recommend(game="Deep Survey"; solo=true; price="£39")
  text: You might like Deep Survey. You can play it solo, and it costs £39.
- act: recommend(game="Iron Senate"; genre="strategy"; easy=false; minutes=150)
  text: You might like Iron Senate. It's a strategy game that takes about 150 minutes, though it isn't easy to learn.
- act: recommend(game="Blurt Box"; players=10; solo=false)
  text: Try Blurt Box! It's for up to 10 players, but you can't play it solo.
- act: recommend(game="Pocket Orchard"; price="£12"; in_stock=true)
  text: Try Pocket Orchard! It costs £12 and it's in stock.
- act: recommend(game="Tin Rockets"; in_stock=false)
  text: You might like Tin Rockets. It isn't in stock.
- act: recommend(game="Fogbound"; genre="escape-room"; solo=true; easy=true; in_stock=true)
  text: Try Fogbound! It's an escape-room game, and you can play it solo. It's easy to learn and it's in stock.
- act: recommend(game="Salt Road"; players=4; minutes=60; price="£45"; in_stock=false)
  text: You might like Salt Road. It's for up to 4 players and takes about 60 minutes. It costs £45, but it isn't in stock.
- act: recommend(game="Crown Court"; easy=false; solo=false)
  text: You might like Crown Court. It isn't easy to learn, and you can't play it solo.
- act: recommend(game="Hedgerow"; genre="tile-laying"; players=6; minutes=30; solo=true; price="£24")
  text: Try Hedgerow! It's a tile-laying game for up to 6 players that takes about 30 minutes. You can play it solo, and it costs £24.
- act: confirm(genre="trivia"; players=8)
  text: So you're after a trivia game for up to 8 players?
- act: confirm(minutes=15)
  text: So you're after a game that takes about 15 minutes?
- act: confirm(genre="adventure"; price="£30")
  text: So you're after an adventure game that costs £30?
- act: reserved(game="Gavel"; copies=1; day="Saturday")
  text: Done! I've put 1 copy of Gavel aside until Saturday.
- act: reserved(game="Hedgerow"; copies=2)
  text: Done! I've put 2 copies of Hedgerow aside.
- act: reserved(game="Fogbound"; day="Monday")
  text: Done! I've put Fogbound aside until Monday.
- act: request(players)
  text: How many of you will be round the table?
- act: request(genre)
  text: What sort of thing do you usually enjoy?
