# Model-written, as a bot's author would write them.
language: ru
examples:
- act: show_flat(complex="Символ"; rent="55 000 ₽")
  text: Квартира в ЖК «Символ» стоит 55 000 ₽ в месяц.
- act: show_flat(complex="Династия"; metro="Полежаевская"; rooms=2)
  text: Квартира в ЖК «Династия» находится у метро «Полежаевская». В ней 2 комнаты.
- act: show_flat(complex="Лучи"; floor=5; balcony="open")
  text: Квартира в ЖК «Лучи» расположена на 5 этаже и имеет просторный балкон.
- act: show_flat(complex="Квартал"; furnished=true; pets=true)
  text: Квартира в ЖК «Квартал» сдаётся с мебелью и подходит для жильцов с животными.
- act: show_flat(complex="Ривер"; pets=false)
  text: Квартира в ЖК «Ривер» не подходит для жильцов с животными.
- act: show_flat(complex="Скандинавия"; furnished=false; rent="38 000 ₽"; rooms=1)
  text: Квартира в ЖК «Скандинавия» сдаётся без мебели и стоит 38 000 ₽ в месяц. В ней 1 комната.
- act: show_flat(complex="Маяк"; balcony="glazed")
  text: Квартира в ЖК «Маяк» имеет застеклённую лоджию.
- act: show_flat(complex="Пресня"; metro="Беговая"; floor=12; rooms=3; furnished=true; rent="120 000 ₽")
  text: Квартира в ЖК «Пресня» находится у метро «Беговая» и расположена на 12 этаже. В ней 3 комнаты. Она сдаётся с мебелью и стоит 120 000 ₽ в месяц.
- act: show_flat(complex="Ясный"; balcony="glazed"; furnished=false; pets=true)
  text: Квартира в ЖК «Ясный» имеет застеклённую лоджию. Она сдаётся без мебели, но подходит для жильцов с животными.
- act: show_flat(complex="Нормандия"; floor=7; balcony="open"; pets=false; rent="49 000 ₽")
  text: Квартира в ЖК «Нормандия» расположена на 7 этаже, имеет просторный балкон и стоит 49 000 ₽ в месяц. Она не подходит для жильцов с животными.
- act: show_flat(complex="Остров"; rooms=1; metro="Терехово")
  text: Квартира в ЖК «Остров» находится у метро «Терехово». В ней 1 комната.
- act: show_flat(complex="Форест"; rooms=2)
  text: Есть квартира в ЖК «Форест». В ней 2 комнаты.
- act: no_flats(metro="Арбатская")
  text: К сожалению, сейчас нет квартир у метро «Арбатская».
- act: no_flats(rooms=3; rent="30 000 ₽")
  text: К сожалению, сейчас нет квартир с 3 комнатами за 30 000 ₽ в месяц.
- act: no_flats(rooms=1; furnished=true; metro="Сокол")
  text: К сожалению, сейчас нет квартир с 1 комнатой и с мебелью у метро «Сокол».
- act: no_flats(furnished=false; metro="Динамо"; rent="35 000 ₽")
  text: К сожалению, сейчас нет квартир без мебели у метро «Динамо» за 35 000 ₽ в месяц.
- act: found(total=8; metro="Таганская")
  text: Я нашла 8 квартир у метро «Таганская».
- act: found(total=1; balcony="open"; rent="45 000 ₽")
  text: Я нашла 1 квартиру с просторным балконом за 45 000 ₽ в месяц.
- act: found(total=2; balcony="glazed"; metro="Фили")
  text: Я нашла 2 квартиры с застеклённой лоджией у метро «Фили».
- act: found(total=4; metro="Тульская"; rent="60 000 ₽")
  text: Я нашла 4 квартиры у метро «Тульская» за 60 000 ₽ в месяц.
- act: request(metro)
  text: У какой станции метро вы хотите жить?
- act: request(rooms)
  text: Сколько комнат вам нужно?
- act: request(rent)
  text: На какую сумму в месяц вы рассчитываете?
