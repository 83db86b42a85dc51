# Model-written, as a bot's author would write them.
examples:
- act: pitch_crew(crew="Shake Rattle Pour"; bartenders=2; flat_fee="$480")
  text: "How about this: Shake Rattle Pour will send 2 bartenders for a flat $480."
- act: pitch_crew(crew="Tipsy Fox"; signature="smoked old fashioned")
  text: Tipsy Fox is famous for its smoked old fashioned!
- act: pitch_crew(crew="Garnish Gang"; glassware=true; portable_bar=true)
  text: Garnish Gang brings glassware and a portable bar, so that's less for you to worry about.
- act: pitch_crew(crew="Neat & Tidy"; bartenders=1; alcohol="host_buys")
  text: Book Neat & Tidy and you'll get 1 bartender. You supply the liquor.
- act: pitch_crew(crew="Copper Jigger"; alcohol="crew_stocks"; flat_fee="$1,200")
  text: Copper Jigger charges a flat $1,200, and all the liquor is taken care of.
- act: pitch_crew(crew="Last Call"; portable_bar=false; flat_fee="$300")
  text: Last Call charges a flat $300 but doesn't bring a portable bar.
- act: pitch_crew(crew="Muddle Up"; signature="blackberry mojito"; glassware=false)
  text: "Muddle Up makes a killer blackberry mojito! One catch: it doesn't bring glassware."
- act: pitch_crew(crew="High Spirits"; bartenders=4; signature="espresso martini"; portable_bar=true; alcohol="crew_stocks")
  text: High Spirits is famous for its espresso martini and will send 4 bartenders with a portable bar. Plus, all the liquor is taken care of.
- act: pitch_crew(crew="Two Straws"; glassware=false; portable_bar=false; alcohol="host_buys")
  text: Two Straws doesn't bring glassware or a portable bar, and you supply the liquor.
- act: pitch_crew(crew="Velvet Rope"; bartenders=3; glassware=true; portable_bar=false; flat_fee="$720"; signature="spicy paloma")
  text: Book Velvet Rope and you'll get 3 bartenders for a flat $720. This crew makes a killer spicy paloma and brings glassware, but no portable bar.
- act: pitch_crew(crew="On the Rocks"; glassware=true)
  text: Good news, On the Rocks brings glassware!
- act: double_check(occasion="birthday party"; headcount=40)
  text: So I'm finding bar staff for a birthday party with 40 guests, right?
- act: double_check(town="Austin"; party_date="June 14")
  text: So I'm finding bar staff in Austin on June 14, right?
- act: double_check(occasion="engagement party"; town="Round Rock"; party_date="March 8"; headcount=75)
  text: "Let me make sure I've got it: an engagement party for 75 guests in Round Rock on March 8?"
- act: double_check(headcount=120)
  text: So I'm finding bar staff for 120 guests, right?
- act: crew_booked(crew="Tipsy Fox"; arrival="5:30 PM")
  text: Cheers, you've booked Tipsy Fox! Expect the crew at 5:30 PM.
- act: crew_booked(crew="Last Call"; party_date="October 25"; deposit="$100")
  text: Cheers, you've booked Last Call for October 25! I've charged a deposit of $100 to your card.
- act: crew_booked(crew="Muddle Up"; party_date="May 3"; arrival="4:00 PM"; deposit="$150")
  text: You've booked Muddle Up for May 3! Expect the crew at 4:00 PM. I've charged a deposit of $150 to your card.
- act: request(occasion)
  text: Ooh, what are we celebrating?
- act: request(headcount)
  text: How many thirsty guests are you expecting?
- act: request(party_date)
  text: When's the party?
