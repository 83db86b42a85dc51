# Model-written, as a bot's author would write them.
examples:
- act: booked(treatment="hot stone massage"; day="Friday")
  text: Your hot stone massage is reserved on Friday.
- act: booked(treatment="seaweed wrap"; day="Monday"; time="10:30")
  text: Your seaweed wrap is reserved on Monday at 10:30.
- act: booked(treatment="rose facial"; therapist="Isabelle")
  text: Your rose facial is reserved with Isabelle.
- act: booked(treatment="salt scrub"; room="wet_suite"; time="14:00")
  text: Your salt scrub is reserved in the thermal suite at 14:00.
- act: booked(treatment="foot ritual"; guests=2; room="pavilion_ext")
  text: Your foot ritual is reserved for 2 guests in the garden pavilion.
- act: booked(treatment="scalp massage"; guests=1; therapist="Mei"; day="Sunday")
  text: Your scalp massage is reserved for 1 guest with Mei on Sunday.
- act: booked(treatment="clay mask"; time="16:15"; pool=true)
  text: Your clay mask is reserved at 16:15. You are welcome to use the pool afterwards.
- act: booked(treatment="manicure"; therapist="Anton"; pool=false)
  text: Your manicure is reserved with Anton. Pool access is not included.
- act: booked(treatment="mud bath"; total="£140"; guests=3)
  text: Your mud bath is reserved for 3 guests. The total comes to £140.
- act: booked(treatment="reflexology session"; room="pavilion_ext"; day="Tuesday"; total="£65"; pool=true)
  text: Your reflexology session is reserved in the garden pavilion on Tuesday. The total comes to £65, and you are welcome to use the pool afterwards.
- act: booked(treatment="body polish"; therapist="Clara"; room="wet_suite"; time="09:45"; total="£90"; pool=false)
  text: Your body polish is reserved with Clara in the thermal suite at 09:45. The total comes to £90. Pool access is not included.
- act: fully_booked(day="Saturday")
  text: I regret that we have no appointments on Saturday.
- act: fully_booked(therapist="Mei"; time="18:00")
  text: I regret that we have no appointments with Mei at 18:00.
- act: verify(treatment="pedicure"; day="Thursday")
  text: Shall I reserve your pedicure on Thursday?
- act: verify(treatment="back massage"; guests=2; time="11:00")
  text: Shall I reserve your back massage for 2 guests at 11:00?
- act: request(treatment)
  text: Which treatment may I arrange for you?
- act: request(day)
  text: On which day would you like to visit us?
- act: request(therapist)
  text: Do you have a preferred therapist?
- act: request(guests)
  text: How many guests shall we expect?
- act: goodbye()
  text: We look forward to welcoming you.
