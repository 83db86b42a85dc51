# Model-written. Mixed sentence shapes.
examples:
- act: sent(amount="$40"; payee="Maria")
  text: I've sent $40 to Maria.
- act: sent(amount="$250"; payee="Tom Baker"; account=SAV)
  text: I've sent $250 to Tom Baker from your savings account.
- act: sent(amount="$18.20"; reference="Lunch"; instant=true)
  text: Your payment of $18.20 has gone through with the reference Lunch. The money should show up right away.
- act: sent(amount="$900"; payee="Hill Lettings"; instant=false; fee="$2")
  text: I've sent $900 to Hill Lettings for a fee of $2. The money can take a few days to clear.
- act: sent(amount="$75"; account=CHK; balance="$1,310")
  text: I've sent $75 from your checking account, which leaves you with $1,310.
- act: sent(amount="$60"; payee="Priya"; balance="$482.15"; instant=true)
  text: Your payment of $60 to Priya has gone through, and the money should show up right away. Your balance is now $482.15.
- act: sent(amount="$1,200"; payee="City College"; account=SAV; reference="Tuition"; fee="$5")
  text: I've sent $1,200 to City College from your savings account with the reference Tuition. There was a fee of $5.
- act: sent(amount="$33"; instant=false)
  text: Your payment of $33 has gone through, but the money can take a few days to clear.
- act: confirm(amount="$120"; payee="Dad"; date="June 1")
  text: Do you want me to send $120 to Dad on June 1?
- act: confirm(amount="$55"; account=CHK; repeat=true)
  text: Do you want me to send $55 from your checking account every month?
- act: confirm(amount="$300"; payee="Lena Fox"; repeat=false; reference="Deposit")
  text: Just to check, should I send $300 to Lena Fox as a one-off with the reference Deposit?
- act: confirm(amount="$15"; date="Friday"; account=SAV)
  text: Just to check, should I send $15 from your savings account on Friday?
- act: history(count=4; merchant="Costco")
  text: You made 4 purchases at Costco.
- act: history(count=1; month="March"; total="$62")
  text: You made 1 purchase in March, for a total of $62.
- act: history(count=17; category="grocery"; month="July")
  text: In July you made 17 grocery purchases.
- act: history(count=2; category="fuel"; merchant="Shell"; total="$96.40")
  text: You made 2 fuel purchases at Shell. That comes to $96.40.
- act: declined(amount="$5,000"; payee="Acme Corp")
  text: Sorry, I couldn't send $5,000 to Acme Corp.
- act: declined(amount="$700"; account=CHK; balance="$120")
  text: Sorry, I couldn't send $700 from your checking account. Your balance is only $120.
- act: request(payee)
  text: Who would you like to pay?
- act: request(amount)
  text: How much do you want to send?
- act: request(account)
  text: Which account should the money come from?
- act: request(date)
  text: When should the payment go out?
