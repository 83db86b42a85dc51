# Model-written, as a bot's author would write them.
examples:
- act: box_status(container="MSKU 481220"; stage="on_water"; vessel="Nordic Tern")
  text: Container MSKU 481220 is at sea. It's booked on the Nordic Tern.
- act: box_status(container="TGHU 903117"; eta="14 May"; depot="Daventry")
  text: Container TGHU 903117 is due at our Daventry depot on 14 May.
- act: box_status(container="CMAU 226854"; customs_cleared=true; stage="discharged")
  text: Container CMAU 226854 is on the quay and has cleared customs.
- act: box_status(container="HLXU 570339"; days_late=1)
  text: Heads up, container HLXU 570339 is running 1 day late.
- act: box_status(container="OOLU 118762"; customs_cleared=false; freight_paid=false)
  text: Container OOLU 118762 hasn't cleared customs yet, and the freight is still unpaid.
- act: box_status(container="TCNU 664095"; stage="rail_leg"; depot="Trafford Park"; eta="Monday"; freight_paid=true)
  text: Container TCNU 664095 is on the train and is due at our Trafford Park depot on Monday. The freight is fully paid.
- act: box_status(container="EGHU 337408"; vessel="Coral Meridian"; days_late=4; eta="2 June")
  text: Container EGHU 337408 is booked on the Coral Meridian. It's running 4 days late and is due on 2 June.
- act: box_status(container="MSKU 752981"; depot="Hams Hall")
  text: Container MSKU 752981 is due at our Hams Hall depot.
- act: box_status(container="SEGU 409573"; stage="discharged"; customs_cleared=false; days_late=3)
  text: Container SEGU 409573 is on the quay but hasn't cleared customs yet. It's running 3 days late.
- act: box_status(container="FCIU 285146"; freight_paid=true; customs_cleared=true; stage="rail_leg")
  text: Container FCIU 285146 has cleared customs and is on the train. The freight is fully paid.
- act: box_status(container="CAIU 846630"; stage="on_water"; vessel="Baltic Dawn"; eta="Friday"; depot="Daventry"; freight_paid=false)
  text: Container CAIU 846630 is booked on the Baltic Dawn and is at sea. It's due at our Daventry depot on Friday, but the freight is still unpaid.
- act: box_status(container="TRLU 193724"; freight_paid=false)
  text: The freight on container TRLU 193724 is still unpaid.
- act: box_count(total=7; vessel="Nordic Tern")
  text: You've got 7 containers booked on the Nordic Tern.
- act: box_count(total=1; depot="Hams Hall"; eta="Wednesday")
  text: You've got 1 container due at our Hams Hall depot on Wednesday.
- act: box_count(total=3; vessel="Baltic Dawn"; eta="9 July")
  text: You've got 3 containers booked on the Baltic Dawn and due on 9 July.
- act: alert_set(container="HLXU 570339"; channel="by_sms")
  text: Done! I'll text you whenever container HLXU 570339 moves.
- act: alert_set(container="TGHU 903117"; channel="by_mail"; copy_to="Priya")
  text: Done! I'll email you whenever container TGHU 903117 moves, and I'll copy in Priya.
- act: alert_set(container="SEGU 409573"; copy_to="your broker")
  text: Done! I'll let you know whenever container SEGU 409573 moves, and I'll copy in your broker.
- act: request(container)
  text: Which container are you chasing?
- act: request(channel)
  text: Want your updates by text or by email?
- act: request(depot)
  text: Which depot is it headed for?
