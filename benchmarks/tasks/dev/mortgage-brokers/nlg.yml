# Model-written, as a bot's author would write them.
examples:
- act: recommend_broker(firm="Alder Finance"; town="Leeds")
  text: Alder Finance is based in Leeds.
- act: recommend_broker(firm="Penrose Advice"; lenders=90; fee_basis="flat_rate")
  text: Penrose Advice works with 90 lenders and charges a fixed fee.
- act: recommend_broker(firm="Castlegate"; lenders=1; fee_basis="lender_paid")
  text: Castlegate works with 1 lender and is paid by commission.
- act: recommend_broker(firm="Hartley Cole"; experience=25; speciality="remortgages")
  text: Hartley Cole has been trading for 25 years and specialises in remortgages.
- act: recommend_broker(firm="Keystone"; home_visits=true; evenings=true)
  text: Keystone offers home visits and evening appointments.
- act: recommend_broker(firm="Northway"; home_visits=false; evenings=false; town="Durham")
  text: Northway is based in Durham. The firm does not offer home visits or evening appointments.
- act: recommend_broker(firm="Linden Row"; experience=1; evenings=true; home_visits=false)
  text: Linden Row has been trading for 1 year. It offers evening appointments but does not offer home visits.
- act: recommend_broker(firm="Ashby Grant"; town="Bath"; speciality="bridging loans"; lenders=40; fee_basis="flat_rate")
  text: Ashby Grant, which is based in Bath, specialises in bridging loans. The firm works with 40 lenders and charges a fixed fee.
- act: recommend_broker(firm="Fenwick Money"; fee_basis="lender_paid"; evenings=false)
  text: Fenwick Money is paid by commission and does not offer evening appointments.
- act: recommend_broker(firm="Oakmere"; town="Exeter"; experience=8; lenders=55; home_visits=true)
  text: Oakmere is based in Exeter and has been trading for 8 years. It works with 55 lenders and also offers home visits.
- act: no_broker(town="Truro")
  text: I regret that we list no brokers in Truro.
- act: no_broker(speciality="equity release"; town="Hull")
  text: I regret that we list no brokers in Hull who specialise in equity release.
- act: no_broker(home_visits=true)
  text: I regret that we list no brokers who offer home visits.
- act: no_broker(home_visits=false; town="Derby")
  text: I regret that we list no brokers in Derby who do not offer home visits.
- act: confirm_enquiry(loan="£200,000")
  text: May I confirm that you wish to borrow £200,000?
- act: confirm_enquiry(town="York")
  text: May I confirm that you require a broker in York?
- act: confirm_enquiry(town="Ely"; loan="£145,000")
  text: May I confirm that you require a broker in Ely and wish to borrow £145,000?
- act: request(loan)
  text: How much do you wish to borrow?
- act: request(town)
  text: In which town is the property?
- act: request(deposit)
  text: What deposit do you have available?
