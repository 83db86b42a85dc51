# Model-written, as a bot's author would write them.
language: ru
examples:
- act: offer_resort(name="Сосновый бор"; town="Кисловодск")
  text: Санаторий «Сосновый бор» находится в городе Кисловодск.
- act: offer_resort(name="Родник"; profile="cardio"; price="5400 ₽")
  text: Санаторий «Родник» специализируется на лечении сердца и сосудов. Сутки стоят 5400 ₽.
- act: offer_resort(name="Заря"; procedures=3)
  text: В санатории «Заря» вам назначат 3 процедуры в день.
- act: offer_resort(name="Берёзки"; pool=true; pump_room=false)
  text: В санатории «Берёзки» есть бассейн, но нет бювета.
- act: offer_resort(name="Горный воздух"; profile="respiratory"; town="Нальчик"; pool=false)
  text: Санаторий «Горный воздух» находится в городе Нальчик и специализируется на лечении органов дыхания. Бассейна там нет.
- act: offer_resort(name="Дубрава"; meals="buffet"; price="7200 ₽")
  text: Сутки в санатории «Дубрава» стоят 7200 ₽, питание организовано по системе «шведский стол».
- act: offer_resort(name="Целебный ключ"; pump_room=true; pool=true; procedures=5)
  text: В санатории «Целебный ключ» есть бассейн и бювет. Вам назначат 5 процедур в день.
- act: offer_resort(name="Волжские дали"; profile="joints"; meals="diet_menu")
  text: Санаторий «Волжские дали» специализируется на лечении суставов. Питание организовано по диетическому меню.
- act: offer_resort(name="Ласточка"; procedures=1; price="3100 ₽"; pool=false; pump_room=false)
  text: В санатории «Ласточка» вам назначат 1 процедуру в день. Сутки стоят 3100 ₽. Там нет ни бассейна, ни бювета.
- act: offer_resort(name="Нива"; town="Ессентуки"; profile="joints"; pump_room=true; meals="buffet"; price="6800 ₽")
  text: Санаторий «Нива» находится в городе Ессентуки и специализируется на лечении суставов. Там есть бювет, а питание организовано по системе «шведский стол». Сутки стоят 6800 ₽.
- act: offer_resort(name="Янтарь"; profile="cardio"; procedures=4; meals="diet_menu")
  text: Санаторий «Янтарь» специализируется на лечении сердца и сосудов. Вам назначат 4 процедуры в день, питание организовано по диетическому меню.
- act: offer_resort(name="Кедр"; profile="respiratory"; procedures=6)
  text: Санаторий «Кедр» специализируется на лечении органов дыхания. Вам назначат 6 процедур в день.
- act: not_found(town="Анапа"; month="июль")
  text: К сожалению, в городе Анапа не нашлось путёвок на июль.
- act: not_found(budget="2000 ₽")
  text: К сожалению, не нашлось путёвок дешевле 2000 ₽ за сутки.
- act: not_found(month="май"; budget="3500 ₽")
  text: К сожалению, не нашлось путёвок на май дешевле 3500 ₽ за сутки.
- act: booked(name="Родник"; nights=14; arrival="5 июня")
  text: Готово! Путёвка в санаторий «Родник» забронирована на 14 ночей, заезд 5 июня.
- act: booked(name="Нива"; nights=21)
  text: Готово! Путёвка в санаторий «Нива» забронирована на 21 ночь.
- act: booked(name="Кедр"; nights=3)
  text: Готово! Путёвка в санаторий «Кедр» забронирована на 3 ночи.
- act: booked(name="Заря"; arrival="18 марта")
  text: Готово! Путёвка в санаторий «Заря» забронирована, заезд 18 марта.
- act: request(profile)
  text: Что вы хотели бы подлечить?
- act: request(month)
  text: На какой месяц подобрать путёвку?
- act: request(nights)
  text: На сколько ночей вы планируете поехать?
