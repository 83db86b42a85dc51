# Model-written, as a bot's author would write them.
language: ru
examples:
- act: club_info(club="Атлант"; metro="Сокол")
  text: Клуб «Атлант» находится у метро «Сокол».
- act: club_info(club="Олимп"; price="3 500 ₽"; pool=true)
  text: В клубе «Олимп» есть бассейн. Абонемент стоит 3 500 ₽ в месяц.
- act: club_info(club="Тонус"; closes="22:00"; sauna=false)
  text: Клуб «Тонус» работает до 22:00. Сауны там нет.
- act: club_info(club="Волна"; pool=true; sauna=true)
  text: В клубе «Волна» есть бассейн и сауна.
- act: club_info(club="Титан"; sauna=true; pool=false)
  text: В клубе «Титан» есть сауна, но нет бассейна.
- act: club_info(club="Форма"; trainings=1)
  text: В клубе «Форма» вы получите 1 персональную тренировку в подарок.
- act: club_info(club="Энергия"; price="4 200 ₽"; trainings=2)
  text: Абонемент в клуб «Энергия» стоит 4 200 ₽ в месяц. В подарок вы получите 2 персональные тренировки.
- act: club_info(club="Рекорд"; metro="Таганская"; closes="23:00"; sauna=true; price="5 100 ₽"; trainings=5)
  text: Клуб «Рекорд» находится у метро «Таганская» и работает до 23:00. Там есть сауна. Абонемент стоит 5 100 ₽ в месяц, а в подарок вы получите 5 персональных тренировок.
- act: club_info(club="Штанга"; metro="Перово"; pool=false; sauna=false)
  text: Клуб «Штанга» находится у метро «Перово». Там нет ни бассейна, ни сауны.
- act: club_info(club="Высота"; closes="22:30"; trainings=1)
  text: Клуб «Высота» работает до 22:30. В подарок вы получите 1 персональную тренировку.
- act: no_clubs(metro="Выхино"; pool=true)
  text: К сожалению, я не нашла клубов с бассейном у метро «Выхино».
- act: no_clubs(price="1 500 ₽"; sauna=true)
  text: К сожалению, я не нашла клубов с сауной за 1 500 ₽ в месяц.
- act: no_clubs(pool=false; metro="Арбатская"; price="2 000 ₽")
  text: К сожалению, я не нашла клубов без бассейна у метро «Арбатская» за 2 000 ₽ в месяц.
- act: no_clubs(sauna=false; metro="Динамо")
  text: К сожалению, я не нашла клубов без сауны у метро «Динамо».
- act: confirm_membership(club="Олимп"; months=1; plan="morning")
  text: Оформляем утренний абонемент в клуб «Олимп» на 1 месяц?
- act: confirm_membership(club="Волна"; months=3; price="3 900 ₽")
  text: Оформляем абонемент в клуб «Волна» на 3 месяца за 3 900 ₽ в месяц?
- act: confirm_membership(club="Атлант"; months=12; plan="unlimited")
  text: Оформляем безлимитный абонемент в клуб «Атлант» на 12 месяцев?
- act: confirm_membership(club="Энергия"; plan="family"; price="7 800 ₽")
  text: Оформляем семейный абонемент в клуб «Энергия» за 7 800 ₽ в месяц?
- act: request(metro)
  text: У какой станции метро вам удобнее заниматься?
- act: request(months)
  text: На какой срок вам нужен абонемент?
- act: request(pool)
  text: Вам важно, чтобы в клубе был бассейн?
