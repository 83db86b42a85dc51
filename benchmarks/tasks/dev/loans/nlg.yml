# Model-written, as a bot's author would write them.
examples:
- act: quote_loan(lender="Northbank"; amount="£5,000")
  text: Northbank can offer you a loan of £5,000.
- act: quote_loan(lender="Harlow Credit"; amount="£1,200"; term_years=1)
  text: Harlow Credit can offer you a loan of £1,200 over 1 year.
- act: quote_loan(lender="Meridian"; kind="unsecured"; apr="7.9%")
  text: Meridian can offer you an unsecured loan at 7.9% APR.
- act: quote_loan(lender="Castle Mutual"; kind="secured"; amount="£25,000"; term_years=10)
  text: Castle Mutual can offer you a secured loan of £25,000 over 10 years.
- act: quote_loan(lender="Oakfield"; rate_type="FIX"; term_years=5)
  text: Oakfield can offer you a loan over 5 years with a fixed rate.
- act: quote_loan(lender="Penny Lane Finance"; rate_type="VAR"; monthly="£96")
  text: Penny Lane Finance can offer you a loan with a variable rate. Repayments are £96 a month.
- act: quote_loan(lender="Northbank"; apr="6.4%"; early_fee=false)
  text: Northbank can offer you a loan at 6.4% APR. There is no charge for repaying early.
- act: quote_loan(lender="Albion Trust"; kind="personal"; early_fee=true)
  text: Albion Trust can offer you a personal loan. A charge applies if you repay early.
- act: quote_loan(lender="Meridian"; amount="£8,000"; term_years=4; apr="9.1%"; monthly="£198"; early_fee=false)
  text: Meridian can offer you a loan of £8,000 over 4 years at 9.1% APR. Repayments are £198 a month, and there is no charge for repaying early.
- act: quote_loan(lender="Oakfield"; monthly="£310"; early_fee=true)
  text: Oakfield can offer you a loan. Repayments are £310 a month, and a charge applies if you repay early.
- act: quote_loan(lender="Harlow Credit"; kind="emergency"; amount="£600"; rate_type="FIX")
  text: Harlow Credit can offer you an emergency loan of £600 with a fixed rate.
- act: quote_loan(lender="Albion Trust"; apr="11.2%"; rate_type="VAR")
  text: Albion Trust can offer you a loan at 11.2% APR with a variable rate.
- act: declined(amount="£90,000")
  text: Unfortunately, we are unable to arrange a loan of £90,000.
- act: declined(kind="unsecured"; term_years=20)
  text: Unfortunately, we are unable to arrange an unsecured loan over 20 years.
- act: confirm_application(amount="£3,500"; term_years=2)
  text: Do you wish to apply for a loan of £3,500 over 2 years?
- act: confirm_application(rate_type="FIX")
  text: Do you wish to apply for a loan with a fixed rate?
- act: request(amount)
  text: How much do you wish to borrow?
- act: request(term_years)
  text: Over how many years do you wish to repay?
- act: request(rate_type)
  text: Would you prefer a fixed or a variable rate?
- act: request(income)
  text: What is your annual income before tax?
