# Model-written. Mixed sentence shapes.
examples:
- act: offer(company="Brightwell"; role="nurse"; city="Leeds")
  text: Brightwell is looking for a nurse in Leeds.
- act: offer(company="Northgate Labs"; role="analyst"; salary="£42,000")
  text: Northgate Labs is looking for an analyst. The job pays £42,000 a year.
- act: offer(company="Kite Media"; role="designer"; contract=PT; remote=true)
  text: Kite Media is hiring a part-time designer, and you can work from home.
- act: offer(company="Harlow & Sons"; role="plumber"; years=3; contract=FT)
  text: Harlow & Sons is hiring a full-time plumber with 3 years of experience.
- act: offer(company="Oakfield School"; role="teacher"; remote=false; deadline="30 June")
  text: Oakfield School is looking for a teacher. You would be based on site, and applications close on 30 June.
- act: offer(company="Vantage"; role="engineer"; city="Bristol"; years=1; salary="£51,000")
  text: Vantage is hiring an engineer in Bristol with 1 year of experience. The job pays £51,000 a year.
- act: offer(company="Pinewood Care"; role="cook"; deadline="8 May")
  text: Pinewood Care is hiring a cook. Applications close on 8 May.
- act: offer(company="Lumen"; role="editor"; contract=FT; salary="£35,500"; remote=true)
  text: Lumen is looking for a full-time editor. The job pays £35,500 a year, and you can work from home.
- act: offer(company="Redbridge Council"; role="gardener"; contract=PT; city="Ilford"; remote=false; salary="£14,000")
  text: Redbridge Council is looking for a part-time gardener in Ilford. You would be based on site. The salary is £14,000 a year.
- act: found(count=9; city="Glasgow")
  text: I found 9 vacancies in Glasgow.
- act: found(count=1; sector="retail"; contract=PT)
  text: I found 1 part-time vacancy in retail.
- act: found(count=31; minimum="£30,000"; city="Cardiff")
  text: There are 31 vacancies in Cardiff paying at least £30,000.
- act: found(count=1; minimum="£90,000"; sector="finance")
  text: There is 1 vacancy in finance paying at least £90,000.
- act: confirm_alert(sector="logistics"; frequency=daily)
  text: Shall I email you every morning about new jobs in logistics?
- act: confirm_alert(city="York"; minimum="£25,000")
  text: Shall I email you about new jobs in York paying at least £25,000?
- act: confirm_alert(contract=FT; frequency=weekly; city="Derby")
  text: Would you like me to email you once a week about new full-time jobs in Derby?
- act: applied(company="Brightwell"; role="porter")
  text: I've sent your application for the porter job to Brightwell.
- act: request(city)
  text: Where would you like to work?
- act: request(sector)
  text: Which industry are you interested in?
- act: request(minimum)
  text: What's the lowest salary you would accept?
- act: request(contract)
  text: Are you after full-time or part-time work?
