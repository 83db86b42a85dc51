# Model-written, as a bot's author would write them.
examples:
- act: load_report(ticket="WB-2041"; net_tonnes=28)
  text: Load WB-2041 weighed in at 28 tonnes.
- act: load_report(ticket="WB-2057"; moisture="17.8%"; drying=true)
  text: Load WB-2057 tested at 17.8% moisture and needs drying.
- act: load_report(ticket="WB-1988"; grade="grade_milling"; silo="C")
  text: Load WB-1988 made milling grade. It went into silo C.
- act: load_report(ticket="WB-2103"; net_tonnes=1; grade="grade_feed")
  text: Load WB-2103 weighed in at 1 tonne and was classed as feed.
- act: load_report(ticket="WB-2110"; moisture="14.2%"; drying=false; grade="grade_seed"; net_tonnes=26)
  text: Load WB-2110 weighed in at 26 tonnes and passed for seed. It tested at 14.2% moisture and doesn't need drying.
- act: load_report(ticket="WB-2126"; ergot=true; grade="grade_feed")
  text: Load WB-2126 showed traces of ergot and was classed as feed.
- act: load_report(ticket="WB-2132"; ergot=false; moisture="15.1%"; silo="F")
  text: Load WB-2132 tested at 15.1% moisture and showed no traces of ergot. It went into silo F.
- act: load_report(ticket="WB-2149"; drying=false)
  text: Load WB-2149 doesn't need drying.
- act: load_report(ticket="WB-2155"; net_tonnes=29; grade="grade_milling"; ergot=false; drying=true; silo="B")
  text: Load WB-2155 weighed in at 29 tonnes, showed no traces of ergot and made milling grade. It needs drying and went into silo B.
- act: load_report(ticket="WB-2160"; grade="grade_seed")
  text: Load WB-2160 passed for seed.
- act: load_report(ticket="WB-2174"; ergot=true; net_tonnes=17)
  text: Load WB-2174 weighed in at 17 tonnes. It showed traces of ergot.
- act: tip_booked(day="Monday"; loads=3; crop="barley")
  text: Booked. You're tipping 3 loads of barley on Monday.
- act: tip_booked(day="12 August"; loads=1; haulier="Fenland Bulk")
  text: Booked. You're tipping 1 load on 12 August. Fenland Bulk will haul.
- act: tip_booked(day="Thursday"; crop="oats"; site="Marsh Lane")
  text: Booked. You're tipping oats at Marsh Lane on Thursday.
- act: tip_booked(day="Friday"; loads=5; crop="wheat"; site="Dock Road"; haulier="Clarke Transport")
  text: Booked. You're tipping 5 loads of wheat at Dock Road on Friday. Clarke Transport will haul.
- act: queue_status(lorries=6; site="Dock Road")
  text: There are 6 lorries queuing at Dock Road.
- act: queue_status(lorries=1; wait_minutes=10)
  text: There is 1 lorry queuing. Expect a wait of 10 minutes.
- act: queue_status(lorries=9; site="Marsh Lane"; wait_minutes=55)
  text: There are 9 lorries queuing at Marsh Lane. Expect a wait of 55 minutes.
- act: request(ticket)
  text: Ticket number?
- act: request(crop)
  text: What are you bringing in?
- act: request(day)
  text: Which day do you want to tip?
