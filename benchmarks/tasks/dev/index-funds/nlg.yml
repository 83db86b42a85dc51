# Model-written, as a bot's author would write them.
examples:
- act: describe_fund(fund="Harbor Total Market"; expense_ratio="0.04%")
  text: Harbor Total Market charges 0.04% a year in fees.
- act: describe_fund(fund="Meridian Global"; holdings=1480; region="world")
  text: Meridian Global spreads your money across 1480 companies around the globe.
- act: describe_fund(fund="Juniper Frontier"; region="frontier_mkts"; risk="r_high")
  text: Juniper Frontier invests in emerging markets, so be aware that it carries high risk.
- act: describe_fund(fund="Oakline Income"; pays_dividends=true; risk="r_low")
  text: Oakline Income is a low-risk fund that pays out dividends.
- act: describe_fund(fund="Summit Growth"; pays_dividends=false; minimum="$500")
  text: You can get into Summit Growth with as little as $500. It doesn't pay out dividends.
- act: describe_fund(fund="Clearwater Leaders"; esg=true; expense_ratio="0.18%"; holdings=310)
  text: Clearwater Leaders holds 310 companies and screens out fossil fuels. It charges 0.18% a year in fees.
- act: describe_fund(fund="Liberty Core"; region="usa"; esg=false; risk="r_mid")
  text: Liberty Core is a medium-risk fund that invests in the United States. It doesn't screen out fossil fuels.
- act: describe_fund(fund="Atlas Select"; minimum="$1,000"; expense_ratio="0.25%"; risk="r_high")
  text: Atlas Select is a high-risk fund. It charges 0.25% a year in fees, and you can get in with as little as $1,000.
- act: describe_fund(fund="Evergreen Yield"; esg=true; pays_dividends=true; region="world"; holdings=95; minimum="$50")
  text: Evergreen Yield holds 95 companies around the globe. It pays out dividends and screens out fossil fuels. You can get in with as little as $50.
- act: describe_fund(fund="Keystone Value"; esg=false; pays_dividends=false; expense_ratio="0.09%")
  text: Keystone Value charges 0.09% a year in fees, but it doesn't pay out dividends or screen out fossil fuels.
- act: describe_fund(fund="Beacon Steady"; risk="r_low")
  text: Beacon Steady carries low risk.
- act: screener_result(n_funds=8; region="frontier_mkts")
  text: I see 8 funds that invest in emerging markets.
- act: screener_result(n_funds=1; risk="r_low"; region="usa")
  text: I see 1 low-risk fund that invests in the United States.
- act: screener_result(n_funds=5; risk="r_mid"; max_fee="0.20%")
  text: I see 5 medium-risk funds with fees below 0.20%.
- act: screener_result(n_funds=1; max_fee="0.03%")
  text: I see 1 fund with fees below 0.03%.
- act: confirm_buy(fund="Liberty Core"; shares=20)
  text: Do you want me to buy 20 shares of Liberty Core?
- act: confirm_buy(fund="Oakline Income"; shares=1; share_price="$84.10"; account="Roth IRA")
  text: Do you want me to buy 1 share of Oakline Income at $84.10 per share for your Roth IRA?
- act: confirm_buy(fund="Atlas Select"; account="college savings plan")
  text: Do you want me to buy Atlas Select for your college savings plan?
- act: confirm_buy(fund="Summit Growth"; share_price="$212.75")
  text: Do you want me to buy Summit Growth at $212.75 per share?
- act: request(risk)
  text: How much risk are you comfortable with?
- act: request(account)
  text: Which account should this go in?
- act: request(shares)
  text: How many shares would you like?
