# Model-written, as a bot's author would write them.
examples:
- act: report_status(ref="HW-10482"; stage="TRIAGE")
  text: Report HW-10482 is waiting for an inspection.
- act: report_status(ref="HW-20715"; fault="pothole"; street="Mill Lane")
  text: Report HW-20715 is about a pothole on Mill Lane.
- act: report_status(ref="HW-31206"; stage="SCHEDULED"; fix_days=5)
  text: Report HW-31206 has been passed to a repair crew. We expect to fix it within 5 working days.
- act: report_status(ref="HW-11873"; fault="overflowing drain"; urgent=true)
  text: Report HW-11873 is about an overflowing drain. We're treating it as urgent.
- act: report_status(ref="HW-40951"; other_reports=6; urgent=false)
  text: We have report HW-40951 on file. 6 other people have told us about this problem, but we're not treating it as urgent.
- act: report_status(ref="HW-22064"; stage="ON_SITE"; street="Canal Street"; road_closure=true)
  text: Report HW-22064 on Canal Street is being worked on now. We'll need to close the road.
- act: report_status(ref="HW-35519"; fault="broken street light"; fix_days=1; road_closure=false)
  text: Report HW-35519 is about a broken street light. We expect to fix it within 1 working day, and we won't need to close the road.
- act: report_status(ref="HW-17730"; stage="TRIAGE"; other_reports=1; fault="loose kerbstone")
  text: Report HW-17730 is about a loose kerbstone and is waiting for an inspection. 1 other person has told us about this problem.
- act: report_status(ref="HW-28647"; fault="sunken manhole cover"; street="Albert Road"; stage="SCHEDULED"; urgent=true; road_closure=true)
  text: Report HW-28647, about a sunken manhole cover on Albert Road, has been passed to a repair crew. We're treating it as urgent and we'll need to close the road.
- act: report_status(ref="HW-43398"; urgent=false; fix_days=20)
  text: We're not treating report HW-43398 as urgent. We expect to fix the problem within 20 working days.
- act: report_status(ref="HW-39025"; stage="ON_SITE"; other_reports=12; fix_days=2; road_closure=false)
  text: Report HW-39025 is being worked on now, and 12 other people have told us about this problem. We expect to fix it within 2 working days. We won't need to close the road.
- act: check_report(fault="fallen sign"; street="Priory Walk")
  text: Do you want to report a fallen sign on Priory Walk?
- act: check_report(fault="uneven pavement"; photos=2)
  text: Do you want to report an uneven pavement and attach 2 photos?
- act: check_report(fault="damaged bollard"; street="Quarry Hill"; photos=1; anonymous=true)
  text: Do you want to report a damaged bollard on Quarry Hill anonymously and attach 1 photo?
- act: check_report(fault="blocked gully"; anonymous=false)
  text: Do you want to report a blocked gully under your own name?
- act: check_report(fault="faded crossing"; anonymous=true)
  text: Do you want to report a faded crossing anonymously?
- act: check_report(fault="bent railing"; street="Dock Parade"; anonymous=false; photos=3)
  text: Do you want to report a bent railing on Dock Parade under your own name and attach 3 photos?
- act: no_reports(street="Elm Grove")
  text: We have no open reports on Elm Grove.
- act: no_reports(fault="fallen tree"; street="Kiln Road")
  text: We have no open reports of a fallen tree on Kiln Road.
- act: no_reports(fault="oil spill")
  text: We have no open reports of an oil spill.
- act: request(street)
  text: Which street is the problem on?
- act: request(ref)
  text: What is your report number? It's in the email we sent you.
- act: request(fault)
  text: Tell us what is wrong.
