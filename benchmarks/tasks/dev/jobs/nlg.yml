# Model-written. Relative clauses whose verbs agree with the count.
examples:
- act: found(count=3; salary="£42,000"; remote=true)
  text: I found 3 jobs that pay £42,000 and allow remote work.
- act: found(count=1; salary="£55,000")
  text: I found 1 job that pays £55,000.
- act: found(count=8; city="Leeds")
  text: I found 8 jobs in Leeds.
- act: found(count=1; city="Bristol"; remote=true; degree=false)
  text: I found 1 job in Bristol that allows remote work and doesn't require a degree.
- act: found(count=5; degree=true; holiday=28)
  text: I found 5 jobs that require a degree and offer 28 days of holiday.
- act: found(count=2; remote=false; company="Ocado")
  text: I found 2 jobs at Ocado that don't allow remote work.
- act: found(count=1; holiday=30; start="March")
  text: I found 1 job that offers 30 days of holiday and starts in March.
- act: found(count=12; city="Cardiff"; salary="£31,500"; start="June"; degree=false)
  text: I found 12 jobs in Cardiff that pay £31,500, start in June and don't require a degree.
- act: found(count=1; company="Arup"; degree=true; remote=false)
  text: I found 1 job at Arup that requires a degree and doesn't allow remote work.
- act: found(count=6; company="Tesco"; city="Dundee"; holiday=25)
  text: I found 6 jobs at Tesco in Dundee that offer 25 days of holiday.
- act: found(count=4; start="May")
  text: I found 4 jobs that start in May.
- act: no_match(city="Truro"; salary="£90,000")
  text: Sorry, there are no jobs in Truro that pay £90,000.
- act: no_match(remote=true; company="Greggs")
  text: Sorry, there are no jobs at Greggs that allow remote work.
- act: no_match(holiday=40; degree=false)
  text: Sorry, there are no jobs that offer 40 days of holiday and don't require a degree.
- act: alert(salary="£60,000"; remote=true)
  text: I'll email you when I see a job that pays £60,000 and allows remote work.
- act: alert(city="Derby"; start="April")
  text: I'll email you when I see a job in Derby that starts in April.
- act: alert(company="Dyson")
  text: I'll email you when I see a job at Dyson.
- act: request(city)
  text: Where would you like to work?
- act: request(salary)
  text: What salary are you hoping for?
- act: request(remote)
  text: Would you like to work from home?
