# Model-written, as a bot's author would write them.
examples:
- act: loan_terms(object_no="1932.14"; borrower="Harwick Art Gallery")
  text: Object 1932.14 is going to Harwick Art Gallery.
- act: loan_terms(object_no="1978.203"; valuation="£45,000"; crates=2)
  text: Object 1978.203 is valued at £45,000 and travels in 2 crates.
- act: loan_terms(object_no="2004.61"; courier=true; sealed_case=true)
  text: Object 2004.61 needs a courier and a sealed case.
- act: loan_terms(object_no="1899.7"; condition="grade_c"; courier=true)
  text: Object 1899.7 is too fragile to handle often. It needs a courier.
- act: loan_terms(object_no="1955.88"; condition="grade_a"; sealed_case=false; borrower="Tollgate Museum")
  text: Object 1955.88 is going to Tollgate Museum. It is in sound condition and does not need a sealed case.
- act: loan_terms(object_no="1967.42"; crates=1; courier=false)
  text: Object 1967.42 travels in 1 crate. It does not need a courier.
- act: loan_terms(object_no="1910.350"; condition="grade_b")
  text: Object 1910.350 shows minor wear.
- act: loan_terms(object_no="1986.9"; borrower="Eastmere Castle"; valuation="£220,000"; crates=3; sealed_case=true; courier=false)
  text: Object 1986.9, valued at £220,000, is going to Eastmere Castle in 3 crates. It needs a sealed case but not a courier.
- act: loan_terms(object_no="2011.30"; valuation="£6,500"; condition="grade_b")
  text: Object 2011.30 shows minor wear and is valued at £6,500.
- act: loan_terms(object_no="1948.76"; courier=false; sealed_case=false; condition="grade_a")
  text: Object 1948.76 is in sound condition. It needs neither a courier nor a sealed case.
- act: loan_terms(object_no="1923.5"; condition="grade_c"; borrower="Penhallow House"; crates=1)
  text: Object 1923.5 is going to Penhallow House in 1 crate. Note that it is too fragile to handle often.
- act: check_move(object_no="1932.14"; destination="Store B")
  text: Move object 1932.14 to Store B, correct?
- act: check_move(object_no="2004.61"; move_date="6 March"; handlers=2)
  text: Move object 2004.61 on 6 March with 2 handlers, correct?
- act: check_move(object_no="1899.7"; destination="the conservation studio"; handlers=1; trolley=false)
  text: Move object 1899.7 to the conservation studio with 1 handler and no trolley, correct?
- act: check_move(object_no="1986.9"; destination="the loading bay"; move_date="27 October"; trolley=true)
  text: Move object 1986.9 to the loading bay on 27 October with a trolley, correct?
- act: check_move(object_no="1955.88"; handlers=3; trolley=true)
  text: Move object 1955.88 with 3 handlers and a trolley, correct?
- act: check_move(object_no="1967.42"; move_date="15 January"; trolley=false)
  text: Move object 1967.42 on 15 January without a trolley, correct?
- act: overdue_loans(total=4; borrower="Tollgate Museum")
  text: 4 loans to Tollgate Museum are overdue.
- act: overdue_loans(total=1; since="April")
  text: 1 loan has been overdue since April.
- act: overdue_loans(total=2; borrower="Eastmere Castle"; since="last autumn")
  text: 2 loans to Eastmere Castle have been overdue since last autumn.
- act: request(object_no)
  text: Accession number, please.
- act: request(destination)
  text: Where is it going?
- act: request(handlers)
  text: How many handlers?
