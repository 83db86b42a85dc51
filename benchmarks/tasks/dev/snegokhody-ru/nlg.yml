# Model-written, as a bot's author would write them.
language: ru
examples:
- act: offer_sled(model="Буран Лидер"; price="2500 ₽")
  text: Снегоход «Буран Лидер» можно взять за 2500 ₽ в час.
- act: offer_sled(model="Тайга Варяг"; seats=2; power=55)
  text: Снегоход «Тайга Варяг» рассчитан на 2 места, мощность двигателя — 55 лошадиных сил.
- act: offer_sled(model="Polaris Indy"; seats=1; level="expert")
  text: Снегоход «Polaris Indy» рассчитан на 1 место и подойдёт только опытным водителям.
- act: offer_sled(model="Yamaha Viking"; heated_grips=true; reverse=true)
  text: У снегохода «Yamaha Viking» есть подогрев ручек и задний ход.
- act: offer_sled(model="Irbis Dingo"; level="novice"; heated_grips=false; price="1400 ₽")
  text: Снегоход «Irbis Dingo» отлично подойдёт новичкам и стоит 1400 ₽ в час. Подогрева ручек у него нет.
- act: offer_sled(model="Stels Капитан"; power=21; reverse=false)
  text: Мощность снегохода «Stels Капитан» — 21 лошадиная сила. Заднего хода у него нет.
- act: offer_sled(model="Lynx Ranger"; instructor=true; price="4200 ₽")
  text: Снегоход «Lynx Ranger» стоит 4200 ₽ в час. С вами поедет инструктор.
- act: offer_sled(model="Arctic Cat Norseman"; instructor=false; level="expert")
  text: Снегоход «Arctic Cat Norseman» выдаётся без инструктора и подойдёт только опытным водителям.
- act: offer_sled(model="Вектор"; power=62; seats=2; heated_grips=true; level="novice"; instructor=true)
  text: Снегоход «Вектор» рассчитан на 2 места и отлично подойдёт новичкам. Мощность двигателя — 62 лошадиные силы, есть подогрев ручек. С вами поедет инструктор.
- act: offer_sled(model="Рыбинка"; heated_grips=false; reverse=false)
  text: У снегохода «Рыбинка» нет ни подогрева ручек, ни заднего хода.
- act: offer_sled(model="Ski-Doo Tundra"; reverse=true; instructor=false; price="3600 ₽")
  text: У снегохода «Ski-Doo Tundra» есть задний ход. Он стоит 3600 ₽ в час и выдаётся без инструктора.
- act: offer_sled(model="Фронтьер"; power=87; heated_grips=true)
  text: Советую снегоход «Фронтьер» с подогревом ручек. Мощность двигателя — 87 лошадиных сил.
- act: available(count=1; base="Хибины")
  text: На базе «Хибины» свободен 1 снегоход.
- act: available(count=3; date="12 января"; time="10:00")
  text: На 12 января в 10:00 свободны 3 снегохода.
- act: available(count=7; base="Кедровая"; date="23 февраля")
  text: На базе «Кедровая» на 23 февраля свободно 7 снегоходов.
- act: available(count=5; time="14:30")
  text: В 14:30 свободно 5 снегоходов.
- act: ride_booked(order="С-408"; date="6 марта"; hours=2)
  text: Готово, бронь С-408 оформлена на 6 марта. Катание продлится 2 часа.
- act: ride_booked(order="С-377"; time="11:00"; hours=1)
  text: Готово, бронь С-377 оформлена. Старт в 11:00, катание продлится 1 час.
- act: ride_booked(order="С-692"; date="18 декабря"; time="09:30"; hours=5)
  text: Бронь С-692 оформлена на 18 декабря, старт в 09:30. Катание продлится 5 часов.
- act: request(date)
  text: На какой день планируете поездку?
- act: request(level)
  text: Вы раньше управляли снегоходом?
- act: request(hours)
  text: Сколько часов хотите кататься?
- act: request(instructor)
  text: Нужно ли вам сопровождение инструктора?
