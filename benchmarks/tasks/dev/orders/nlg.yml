# Model-written. Several sentence subjects, flags worded in unrelated words, and paraphrase between examples.
examples:
- act: status(item="printer paper"; day="Monday")
  text: Your order of printer paper will arrive on Monday.
- act: status(item="coffee beans"; courier="DHL")
  text: Your order of coffee beans is on its way with DHL.
- act: status(item="garden lights"; day="4 March"; parcels=2)
  text: Your order of garden lights will arrive on 4 March in 2 parcels.
- act: status(item="wine glasses"; day="Friday"; signature=true)
  text: Your order of wine glasses should reach you on Friday. Someone will need to be at home.
- act: status(item="dog food"; signature=false)
  text: Your order of dog food is on its way. The driver will leave it in a safe place.
- act: status(item="bath towels"; paid=true; day="Tuesday")
  text: Your order of bath towels will arrive on Tuesday, and there's nothing more to pay.
- act: status(item="floor tiles"; paid=false; courier="DPD"; parcels=6)
  text: Your order of floor tiles is on its way in 6 parcels. DPD will deliver it, and you can settle up at the door.
- act: status(item="notebooks"; parcels=1; tracking="JD0142")
  text: Your order of notebooks is coming in 1 parcel. The tracking number is JD0142.
- act: status(item="candles"; courier="Evri"; tracking="H77-210"; signature=false)
  text: Your order of candles is on its way with Evri, and the driver will leave it in a safe place. You can follow it with the code H77-210.
- act: status(item="paint"; day="Saturday"; signature=true; paid=false)
  text: Your order of paint will arrive on Saturday. Someone will need to be at home, and you can settle up at the door.
- act: status(item="seed trays"; paid=true; courier="UPS")
  text: UPS will deliver your order of seed trays. There's nothing more to pay.
- act: delay(item="curtains"; day="Thursday")
  text: I'm sorry, your order of curtains is running late. It will now arrive on Thursday.
- act: delay(item="light bulbs"; voucher="£5")
  text: I'm sorry, your order of light bulbs is running late. We've added a £5 voucher to your account.
- act: delay(item="plant pots"; day="9 April"; voucher="£10"; tracking="ZX9901")
  text: Your order of plant pots has been held up and should reach you on 9 April. The tracking number is ZX9901. We've added a £10 voucher to your account.
- act: refund(amount="£24.50"; working_days=3)
  text: Your refund of £24.50 will reach you within 3 working days.
- act: refund(amount="£60"; send_back=true)
  text: Your refund of £60 has been approved. Please post the goods to us with the prepaid label.
- act: refund(amount="£7.99"; send_back=false; working_days=1)
  text: Your refund of £7.99 will reach you within 1 working day, and the goods are yours to keep.
- act: refund(amount="£132"; card="Visa"; working_days=5)
  text: We'll refund £132 to your Visa card within 5 working days.
- act: refund(amount="£15"; card="Amex"; send_back=false)
  text: We'll refund £15 to your Amex card. The goods are yours to keep.
- act: request(order_number)
  text: What's your order number?
- act: request(postcode)
  text: Could you give me the postcode for the delivery?
