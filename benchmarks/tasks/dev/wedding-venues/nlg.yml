# Model-written, as a bot's author would write them.
examples:
- act: suggest_venue(venue="Larkfield Hall"; setting="manor"; area="Somerset")
  text: You might fall in love with Larkfield Hall, a country manor in Somerset.
- act: suggest_venue(venue="Tithe Farm"; setting="barn"; max_guests=140)
  text: Tithe Farm is a converted barn with room for 140 guests.
- act: suggest_venue(venue="Wren Court"; hire_fee="£6,500")
  text: You can hire Wren Court for £6,500.
- act: suggest_venue(venue="Belmont Gardens"; setting="glasshouse"; catering=true; licensed=true)
  text: Belmont Gardens is an elegant orangery, and it offers in-house catering and has a ceremony licence.
- act: suggest_venue(venue="Foxglove Mill"; bedrooms=1; area="Norfolk")
  text: Over in Norfolk, Foxglove Mill has 1 bedroom for the wedding night.
- act: suggest_venue(venue="Hartley Park"; max_guests=200; bedrooms=18; hire_fee="£11,000")
  text: Hartley Park has room for 200 guests and 18 bedrooms for the wedding night. You can hire it for £11,000.
- act: suggest_venue(venue="Oxlease"; catering=false; setting="barn"; area="Kent")
  text: Oxlease is a converted barn in Kent. Do bear in mind that it doesn't offer in-house catering.
- act: suggest_venue(venue="Heron Point"; licensed=false; max_guests=60)
  text: Heron Point has room for 60 guests, although it doesn't have a ceremony licence.
- act: suggest_venue(venue="Ashcombe"; setting="manor"; licensed=true; bedrooms=9; catering=false)
  text: Ashcombe is a country manor with a ceremony licence and 9 bedrooms for the wedding night. Do bear in mind that it doesn't offer in-house catering.
- act: suggest_venue(venue="Palm Walk"; setting="glasshouse"; area="Cheshire"; catering=true; licensed=false; hire_fee="£4,200")
  text: You might fall in love with Palm Walk, an elegant orangery in Cheshire. It offers in-house catering but doesn't have a ceremony licence. You can hire it for £4,200.
- act: suggest_venue(venue="Linden Lodge"; catering=true)
  text: Linden Lodge offers in-house catering.
- act: confirm_search(area="Devon"; party_size=80)
  text: Just so I have it right, are you dreaming of a wedding in Devon for 80 people?
- act: confirm_search(month="June"; budget="£8,000")
  text: Just so I have it right, are you dreaming of a wedding next June on a budget of £8,000?
- act: confirm_search(party_size=45; month="October"; area="Fife")
  text: Just so I have it right, are you dreaming of a wedding in Fife next October for 45 people?
- act: confirm_search(budget="£5,000")
  text: Just so I have it right, are you dreaming of a wedding on a budget of £5,000?
- act: viewing_booked(venue="Wren Court"; date="14 March")
  text: How exciting! Your viewing at Wren Court is booked for 14 March.
- act: viewing_booked(venue="Tithe Farm"; date="2 May"; host="Imogen")
  text: How exciting! Your viewing at Tithe Farm is booked for 2 May, and Imogen will show you around.
- act: viewing_booked(venue="Ashcombe"; host="Daniel")
  text: How exciting! Your viewing at Ashcombe is booked. Daniel will show you around.
- act: request(area)
  text: Where would the two of you love to get married?
- act: request(party_size)
  text: Roughly how many people will be celebrating with you?
- act: request(month)
  text: Do you have a month in mind for the big day?
