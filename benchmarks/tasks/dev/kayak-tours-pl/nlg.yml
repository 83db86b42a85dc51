# Model-written, as a bot's author would write them.
language: pl
examples:
- act: propose_tour(tour="Szlak Krutyni"; price="120 zł")
  text: Spływ „Szlak Krutyni” kosztuje 120 zł od osoby.
- act: propose_tour(tour="Dzika Drawa"; days=3; level="lvl_hard")
  text: Spływ „Dzika Drawa” trwa 3 dni i jest przeznaczony dla zaawansowanych.
- act: propose_tour(tour="Leniwa Wkra"; days=1; level="lvl_easy"; price="70 zł")
  text: Spływ „Leniwa Wkra” jest przeznaczony dla początkujących. Trwa 1 dzień i kosztuje 70 zł od osoby.
- act: propose_tour(tour="Bobrowe Zakola"; guide=true; transport=true)
  text: Spływ „Bobrowe Zakola” obejmuje opiekę przewodnika i transport powrotny.
- act: propose_tour(tour="Czarna Hańcza"; start_place="Wigry"; guide=false)
  text: Spływ „Czarna Hańcza” zaczyna się w miejscowości Wigry. Nie obejmuje opieki przewodnika.
- act: propose_tour(tour="Meandry Brdy"; guide=true; transport=false)
  text: Spływ „Meandry Brdy” obejmuje opiekę przewodnika, ale nie obejmuje transportu powrotnego.
- act: propose_tour(tour="Dolina Rospudy"; start_place="Raczki"; days=5; price="640 zł"; transport=true)
  text: Spływ „Dolina Rospudy” zaczyna się w miejscowości Raczki i trwa 5 dni. Kosztuje 640 zł od osoby i obejmuje transport powrotny.
- act: propose_tour(tour="Jar Raduni"; level="lvl_hard"; guide=false; transport=false)
  text: Spływ „Jar Raduni” jest przeznaczony dla zaawansowanych. Nie obejmuje opieki przewodnika ani transportu powrotnego.
- act: propose_tour(tour="Rodzinna Pilica"; level="lvl_easy"; start_place="Sulejów")
  text: Polecam spływ „Rodzinna Pilica” dla początkujących. Zaczyna się w miejscowości Sulejów.
- act: propose_tour(tour="Poranek na Wdzie"; days=1; guide=true; price="95 zł")
  text: Spływ „Poranek na Wdzie” trwa 1 dzień, kosztuje 95 zł od osoby i obejmuje opiekę przewodnika.
- act: booked(kayaks=1; date="14 lipca")
  text: Gotowe, rezerwuję 1 kajak na 14 lipca.
- act: booked(kayaks=3; tour="Dzika Drawa")
  text: Gotowe, rezerwuję 3 kajaki na spływ „Dzika Drawa”.
- act: booked(kayaks=6; tour="Leniwa Wkra"; date="2 sierpnia")
  text: Gotowe, rezerwuję 6 kajaków na spływ „Leniwa Wkra” na 2 sierpnia.
- act: booked(kayaks=2; date="9 czerwca"; price="80 zł")
  text: Gotowe, rezerwuję 2 kajaki na 9 czerwca w cenie 80 zł od osoby.
- act: no_tours(date="1 maja")
  text: Niestety nie mamy spływów na 1 maja.
- act: no_tours(level="lvl_easy"; start_place="Żukowo")
  text: Niestety nie mamy spływów dla początkujących ze startem w miejscowości Żukowo.
- act: no_tours(level="lvl_hard"; date="20 września"; price="50 zł")
  text: Niestety nie mamy spływów dla zaawansowanych na 20 września w cenie 50 zł od osoby.
- act: request(date)
  text: Kiedy chcesz popłynąć?
- act: request(kayaks)
  text: Ile kajaków potrzebujesz?
- act: request(level)
  text: Jakie masz doświadczenie w kajaku?
