# Model-written, as a bot's author would write them.
examples:
- act: show_hutch(hutch="Clover Cottage"; rabbits=2; run=true)
  text: Our Clover Cottage has room for 2 rabbits, and it's got an attached run.
- act: show_hutch(hutch="Warren House"; price="£215"; assembled=true)
  text: We're asking £215 for the Warren House, and it comes ready assembled.
- act: show_hutch(hutch="Thistle"; rabbits=1; fox_proof=false)
  text: Our Thistle has room for 1 rabbit, but it isn't fox-proof.
- act: show_hutch(hutch="Bramble Barn"; felt_roof=true; tray=true; fox_proof=true)
  text: The Bramble Barn is fox-proof, and it's got a felted roof and a pull-out tray.
- act: show_hutch(hutch="Dandelion"; assembled=false; run=false)
  text: The Dandelion comes flat-packed and hasn't got an attached run.
- act: show_hutch(hutch="Parlour"; felt_roof=false; tray=true)
  text: Our Parlour has got a pull-out tray, but it hasn't got a felted roof.
- act: show_hutch(hutch="Meadow Manor"; rabbits=4; run=true; fox_proof=true; assembled=false; price="£340")
  text: Our Meadow Manor has room for 4 rabbits. It's fox-proof and it's got an attached run. We're asking £340, and it comes flat-packed.
- act: show_hutch(hutch="Hayloft"; tray=false; run=false; price="£89")
  text: We're asking £89 for the Hayloft. It hasn't got a pull-out tray or an attached run.
- act: show_hutch(hutch="Orchard"; assembled=true; felt_roof=true; tray=false)
  text: The Orchard comes ready assembled with a felted roof, but there's no pull-out tray.
- act: show_hutch(hutch="Porch Pen"; fox_proof=false; felt_roof=false)
  text: The Porch Pen isn't fox-proof, and it hasn't got a felted roof.
- act: show_hutch(hutch="Long Acre"; price="£175")
  text: We're asking £175 for the Long Acre.
- act: out_of_stock(rabbits=6)
  text: Sorry, we're right out of hutches for 6 rabbits.
- act: out_of_stock(run=true; felt_roof=true)
  text: Sorry, we're right out of hutches with an attached run and a felted roof.
- act: out_of_stock(rabbits=1; run=false)
  text: Sorry, we're right out of hutches for 1 rabbit without an attached run.
- act: in_yard(stock=7; rabbits=2)
  text: We've got 7 hutches for 2 rabbits in the yard.
- act: in_yard(stock=1; run=true; tray=true)
  text: We've got 1 hutch with an attached run and a pull-out tray in the yard.
- act: in_yard(stock=3; tray=false)
  text: We've got 3 hutches without a pull-out tray in the yard.
- act: confirm_sale(hutch="Warren House"; assembled=true; day="Saturday")
  text: Shall we put you down for the Warren House, ready assembled, delivered on Saturday?
- act: confirm_sale(hutch="Dandelion"; run=true; assembled=false)
  text: Shall we put you down for the Dandelion with an attached run, flat-packed?
- act: confirm_sale(hutch="Hayloft"; run=false; day="Monday")
  text: Shall we put you down for the Hayloft without an attached run, delivered on Monday?
- act: request(rabbits)
  text: How many rabbits are moving in?
- act: request(day)
  text: What day suits you for delivery?
- act: request(location)
  text: Will it be going indoors or out in the garden?
