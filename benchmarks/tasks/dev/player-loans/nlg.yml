# Model-written, as a bot's author would write them.
examples:
- act: loan_deal(player="Danny Royle"; parent_club="Everton"; loan_club="Preston"; until="May")
  text: Danny Royle has gone on loan from Everton to Preston until May.
- act: loan_deal(player="Teo Marchetti"; loan_club="Genoa"; fee="€2m")
  text: Teo Marchetti has been loaned to Genoa for €2m.
- act: loan_deal(player="Yusuf Demirel"; parent_club="Fulham")
  text: Yusuf Demirel is out on loan from Fulham.
- act: loan_deal(player="Callum Frayne"; signed_on="Friday"; buy_option=true)
  text: Callum Frayne went out on loan on Friday, and the deal includes an option to buy.
- act: loan_deal(player="Mats Verhoef"; parent_club="Ajax"; loan_club="Burnley"; signed_on="31 August"; fee="£750,000")
  text: Mats Verhoef moved on loan from Ajax to Burnley on 31 August for £750,000.
- act: loan_deal(player="Jonah Pike"; until="January"; recall=true)
  text: Jonah Pike is out on loan until January with a recall clause.
- act: loan_deal(player="Rui Tavares"; buy_option=false; recall=false)
  text: The loan deal for Rui Tavares has no option to buy and no recall clause.
- act: loan_deal(player="Sami Haddou"; loan_club="Lille"; buy_option=true; recall=false)
  text: Sami Haddou has been loaned to Lille. The deal includes an option to buy but no recall clause.
- act: loan_deal(player="Owen Blakey"; fee="£300,000"; until="the end of the season"; buy_option=false)
  text: Owen Blakey has been loaned out until the end of the season for £300,000. There is no option to buy.
- act: loan_deal(player="Nico Aranda"; parent_club="Sevilla"; loan_club="Watford"; signed_on="Monday"; recall=true)
  text: Nico Aranda moved on loan from Sevilla to Watford on Monday. The deal includes a recall clause.
- act: loan_count(total=5; parent_club="Chelsea"; window=jul_aug)
  text: I make it 5 loan moves from Chelsea in the summer window.
- act: loan_count(total=1; parent_club="Ajax"; loan_club="Preston")
  text: I make it 1 loan move from Ajax to Preston.
- act: loan_count(total=3; loan_club="Genoa"; window=midseason)
  text: I make it 3 loan moves to Genoa in the winter window.
- act: loan_count(total=1; window=midseason)
  text: There was just 1 loan move in the winter window.
- act: compare_fees(player_a="Danny Royle"; fee_a="£400,000"; player_b="Jonah Pike"; fee_b="£90,000"; loan_club="Burnley")
  text: Danny Royle went to Burnley for £400,000, while Jonah Pike went there for £90,000.
- act: compare_fees(player_a="Rui Tavares"; fee_a="€3m"; player_b="Nico Aranda"; fee_b="€800,000"; parent_club="Sevilla"; loan_club="Lille")
  text: Both moved from Sevilla to Lille, Rui Tavares for €3m and Nico Aranda for €800,000.
- act: compare_fees(player_a="Owen Blakey"; fee_a="£150,000"; player_b="Callum Frayne"; fee_b="£600,000"; parent_club="Everton")
  text: Both were loaned out from Everton, Owen Blakey for £150,000 and Callum Frayne for £600,000.
- act: request(player)
  text: Which player are you after?
- act: request(loan_club)
  text: Whose incoming loans shall I pull up?
- act: request(window)
  text: Summer window or winter window?
