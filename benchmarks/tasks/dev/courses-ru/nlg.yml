# Model-written. Russian: three plural forms, with verbs that agree with the number.
language: ru
examples:
- act: offer(course="Основы Python"; weeks=6)
  text: Курс «Основы Python» длится 6 недель.
- act: offer(course="Веб-дизайн"; lessons=24; price="9 900 ₽")
  text: Курс «Веб-дизайн» включает 24 урока и стоит 9 900 ₽.
- act: offer(course="Фотография"; weeks=1; lessons=5)
  text: Курс «Фотография» длится 1 неделю и включает 5 уроков.
- act: offer(course="Анализ данных"; weeks=3; online=true)
  text: Курс «Анализ данных» длится 3 недели и проходит онлайн.
- act: offer(course="Керамика"; online=false; places=2)
  text: Курс «Керамика» проходит в учебном центре. В группе осталось 2 места.
- act: offer(course="Бухучёт"; certificate=true; price="15 000 ₽")
  text: Курс «Бухучёт» стоит 15 000 ₽. По окончании вы получите сертификат.
- act: offer(course="Акварель"; certificate=false; lessons=31)
  text: Курс «Акварель» включает 31 урок. Сертификат не выдаётся.
- act: offer(course="Маркетинг"; places=8)
  text: На курсе «Маркетинг» осталось 8 мест.
- act: offer(course="Ораторское мастерство"; weeks=10; lessons=20; price="12 500 ₽"; places=1)
  text: Курс «Ораторское мастерство» длится 10 недель, включает 20 уроков и стоит 12 500 ₽. В группе осталось 1 место.
- act: offer(course="Excel с нуля"; online=true; price="3 000 ₽"; certificate=true)
  text: Курс «Excel с нуля» проходит онлайн и стоит 3 000 ₽. По окончании вы получите сертификат.
- act: offer(course="Гитара"; online=false; weeks=4; certificate=false)
  text: Курс «Гитара» проходит в учебном центре и длится 4 недели, но сертификат не выдаётся.
- act: found(count=1; topic="история")
  text: Нашёлся 1 курс по теме «история».
- act: found(count=4; budget="5 000 ₽")
  text: Нашлось 4 курса не дороже 5 000 ₽.
- act: found(count=17; topic="языки"; start="1 сентября")
  text: Нашлось 17 курсов по теме «языки» с началом 1 сентября.
- act: found(count=2; level=beginner)
  text: Нашлось 2 курса для начинающих.
- act: found(count=9; level=advanced; topic="финансы"; budget="20 000 ₽")
  text: Нашлось 9 курсов по теме «финансы» для опытных слушателей не дороже 20 000 ₽.
- act: no_match(topic="астрономия")
  text: К сожалению, курсов по теме «астрономия» сейчас нет.
- act: no_match(level=beginner; start="10 января")
  text: К сожалению, курсов для начинающих с началом 10 января сейчас нет.
- act: request(topic)
  text: Какая тема вас интересует?
- act: request(budget)
  text: На какую сумму вы рассчитываете?
- act: request(level)
  text: Какой у вас уровень подготовки?
