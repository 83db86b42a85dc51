# Model-written, as a bot's author would write them.
examples:
- act: present_vehicle(vehicle="Lincoln Town Car"; passengers=8)
  text: The Lincoln Town Car accommodates 8 passengers.
- act: present_vehicle(vehicle="Chrysler 300"; finish="black"; hourly_rate="$120")
  text: May I suggest the Chrysler 300, a black limousine offered at $120 per hour.
- act: present_vehicle(vehicle="Cadillac XTS"; finish="ivory"; champagne=true)
  text: The Cadillac XTS is an ivory limousine, and it comes with complimentary champagne.
- act: present_vehicle(vehicle="Hummer H2"; passengers=16; minimum_hours=4)
  text: May I suggest the Hummer H2, which accommodates 16 passengers. Please note that it must be reserved for at least 4 hours.
- act: present_vehicle(vehicle="Mercedes Pullman"; partition=true; champagne=true; hourly_rate="$310")
  text: The Mercedes Pullman comes with a privacy partition and complimentary champagne. The rate is $310 per hour.
- act: present_vehicle(vehicle="Lincoln MKT"; partition=false; minimum_hours=1)
  text: The Lincoln MKT does not have a privacy partition. It must be reserved for at least 1 hour.
- act: present_vehicle(vehicle="Bentley Arnage"; champagne=false; hourly_rate="$260")
  text: The Bentley Arnage is offered at $260 per hour, which does not include champagne.
- act: present_vehicle(vehicle="Daimler DS420"; finish="silver"; passengers=6; partition=true)
  text: The Daimler DS420 is a silver limousine with a privacy partition, and it accommodates 6 passengers.
- act: present_vehicle(vehicle="Audi Q7"; partition=false; champagne=false)
  text: Please note that the Audi Q7 does not come with a privacy partition or champagne.
- act: present_vehicle(vehicle="Cadillac Escalade"; finish="white"; passengers=14; champagne=true; hourly_rate="$185"; minimum_hours=3)
  text: May I suggest the Cadillac Escalade, a white limousine that accommodates 14 passengers and comes with complimentary champagne. It is offered at $185 per hour and must be reserved for at least 3 hours.
- act: present_vehicle(vehicle="Jaguar XJ"; minimum_hours=2; hourly_rate="$140")
  text: The Jaguar XJ must be reserved for at least 2 hours, at $140 per hour.
- act: verify_journey(pickup="the Drake Hotel"; time="7:30 pm")
  text: Shall I arrange for your chauffeur to collect you from the Drake Hotel at 7:30 pm?
- act: verify_journey(passengers=6; destination="Symphony Center")
  text: Shall I arrange a limousine to Symphony Center for 6 passengers?
- act: verify_journey(pickup="Union Station"; destination="Navy Pier"; time="6:15 pm"; passengers=1)
  text: Shall I arrange a limousine for 1 passenger from Union Station to Navy Pier at 6:15 pm?
- act: verify_journey(destination="Midway Airport"; time="5:45 am")
  text: Shall I arrange for your chauffeur to take you to Midway Airport at 5:45 am?
- act: chauffeur_dispatched(chauffeur="Mr. Alvarez"; minutes_away=12)
  text: Your chauffeur, Mr. Alvarez, is on the way and will be with you in 12 minutes.
- act: chauffeur_dispatched(chauffeur="Ms. Whitlock"; plate="LV 4821")
  text: Your chauffeur, Ms. Whitlock, is on the way. Kindly look for license plate LV 4821.
- act: chauffeur_dispatched(chauffeur="Mr. Osei"; minutes_away=1; plate="LV 9035")
  text: Your chauffeur, Mr. Osei, will be with you in 1 minute. Kindly look for license plate LV 9035.
- act: request(passengers)
  text: How many will there be in your party?
- act: request(pickup)
  text: From which address may we collect you?
- act: request(time)
  text: At what time would you like the chauffeur to arrive?
