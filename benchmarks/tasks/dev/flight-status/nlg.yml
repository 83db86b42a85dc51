# Model-written. Terse labels and fragments, with few verbs.
examples:
- act: status(flight="BA117"; gate="B4"; boarding="10:30")
  text: "Flight BA117. Gate: B4. Boarding at 10:30."
- act: status(flight="LH903"; terminal=2)
  text: "Flight LH903. Terminal: 2."
- act: status(flight="KL1008"; delayed=false; gate="A12")
  text: "Flight KL1008. On time. Gate: A12."
- act: status(flight="AF1281"; delayed=true; departure="16:05")
  text: Flight AF1281. Delayed. Departs 16:05.
- act: status(flight="EI155"; seat="14C")
  text: "Flight EI155. Seat: 14C."
- act: status(flight="SK502"; terminal=3; gate="C7"; seat="22A")
  text: "Flight SK502. Terminal: 3. Gate: C7. Seat: 22A."
- act: status(flight="IB3163"; boarding="07:10"; departure="07:45")
  text: Flight IB3163. Boarding at 07:10, departs 07:45.
- act: status(flight="TP1351"; bags=1; seat="9F")
  text: "Flight TP1351. Seat: 9F. 1 checked bag."
- act: status(flight="AY1332"; bags=2)
  text: Flight AY1332. 2 checked bags.
- act: status(flight="LX317"; delayed=false; terminal=5; boarding="12:20"; bags=3)
  text: "Flight LX317. On time. Terminal: 5. Boarding at 12:20. 3 checked bags."
- act: status(flight="OS452"; gate="D1"; departure="21:00")
  text: "Flight OS452. Gate: D1. Departs 21:00."
- act: arrival(flight="QR3"; landed="06:25")
  text: Arrival QR3. Landed at 06:25.
- act: arrival(flight="EK29"; belt=6; terminal=3)
  text: "Arrival EK29. Terminal: 3. Baggage: belt 6."
- act: arrival(flight="AC854"; origin="Vancouver"; landed="11:40"; belt=9)
  text: "Arrival AC854 from Vancouver. Landed at 11:40. Baggage: belt 9."
- act: arrival(flight="VS4"; origin="New York"; passport=true)
  text: Arrival VS4 from New York. Passport check required.
- act: arrival(flight="LM21"; passport=false; belt=4)
  text: "Arrival LM21. No passport check. Baggage: belt 4."
- act: request(flight)
  text: Flight number?
- act: request(seat)
  text: Preferred seat?
- act: request(bags)
  text: Bags to check in?
- act: request(origin)
  text: Flying from?
