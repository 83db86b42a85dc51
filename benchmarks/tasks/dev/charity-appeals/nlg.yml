# Model-written, as a bot's author would write them.
examples:
- act: suggest_appeal(appeal="Warm Rooms"; cause="seniors")
  text: The Warm Rooms appeal helps older people.
- act: suggest_appeal(appeal="Otters Return"; charity="Wye Rivers Trust"; cause="nature")
  text: The Otters Return appeal is run by Wye Rivers Trust and protects wildlife.
- act: suggest_appeal(appeal="Little Hearts"; raised="£18,400"; supporters=612)
  text: The Little Hearts appeal has raised £18,400 so far and has 612 supporters.
- act: suggest_appeal(appeal="Sunday Lunch"; supporters=1; days_left=28)
  text: The Sunday Lunch appeal has 1 supporter, and it closes in 28 days.
- act: suggest_appeal(appeal="Clear Sight"; cause="health"; match_funded=true; days_left=1)
  text: The Clear Sight appeal pays for medical research and has match funding. It closes in 1 day.
- act: suggest_appeal(appeal="Hedgehog Highways"; gift_aid=true)
  text: The Hedgehog Highways appeal is eligible for Gift Aid.
- act: suggest_appeal(appeal="Friendly Voices"; charity="Good Neighbours Leeds"; match_funded=false; gift_aid=true)
  text: The Friendly Voices appeal is run by Good Neighbours Leeds. It doesn't have match funding, but it is eligible for Gift Aid.
- act: suggest_appeal(appeal="Puffin Island"; raised="£930"; gift_aid=false)
  text: The Puffin Island appeal has raised £930 so far. Just so you know, it isn't eligible for Gift Aid.
- act: suggest_appeal(appeal="Breathe Again"; charity="Northern Lung Fund"; cause="health"; raised="£52,075"; supporters=1480; days_left=9)
  text: Run by Northern Lung Fund, the Breathe Again appeal pays for medical research. It has 1480 supporters, has raised £52,075 so far and closes in 9 days.
- act: suggest_appeal(appeal="Minibus Miles"; cause="seniors"; supporters=47; match_funded=true; gift_aid=false)
  text: The Minibus Miles appeal helps older people and has 47 supporters. It has match funding but isn't eligible for Gift Aid.
- act: suggest_appeal(appeal="Meadow Makers"; match_funded=false; days_left=14)
  text: The Meadow Makers appeal closes in 14 days and doesn't have match funding.
- act: nothing_open(cause="nature")
  text: I'm so sorry, I couldn't find an appeal that protects wildlife.
- act: nothing_open(cause="seniors"; match_funded=true)
  text: I'm so sorry, I couldn't find an appeal that helps older people and has match funding.
- act: nothing_open(gift_aid=true)
  text: I'm so sorry, I couldn't find an appeal that is eligible for Gift Aid.
- act: thank_donor(amount="£20"; charity="Wye Rivers Trust")
  text: Thank you! We've received your gift of £20 to Wye Rivers Trust.
- act: thank_donor(amount="£5"; repeats="every_month"; anonymous=true)
  text: Thank you! We've received your gift of £5. It will repeat monthly, and your name will stay private.
- act: thank_donor(amount="£100"; charity="Northern Lung Fund"; anonymous=false)
  text: Thank you! We've received your gift of £100 to Northern Lung Fund. Your name will appear on the donor wall.
- act: thank_donor(amount="£60"; repeats="every_year")
  text: Thank you! We've received your gift of £60, and it will repeat annually.
- act: request(cause)
  text: Which cause is closest to your heart?
- act: request(amount)
  text: How much would you like to give?
- act: request(anonymous)
  text: Would you like us to keep your name private?
