# Model-written, as a bot's author would write them.
language: ru
examples:
- act: describe(model="Тайфун Мини"; price="7 990 ₽")
  text: Пылесос Тайфун Мини стоит 7 990 ₽.
- act: describe(model="Bosch Unlimited"; runtime=40)
  text: Пылесос Bosch Unlimited работает 40 минут на одном заряде.
- act: describe(model="Polaris Air"; nozzles=1; bin="bag")
  text: Пылесос Polaris Air собирает пыль в мешок. В комплекте 1 насадка.
- act: describe(model="Dreame Neo"; mop=true; price="24 500 ₽")
  text: Пылесос Dreame Neo поддерживает влажную уборку и стоит 24 500 ₽.
- act: describe(model="Tefal Force"; mop=false)
  text: Пылесос Tefal Force не поддерживает влажную уборку.
- act: describe(model="Samsung Jet"; warranty=2; nozzles=5)
  text: Пылесос Samsung Jet продаётся с гарантией на 2 года. В комплекте 5 насадок.
- act: describe(model="Буран Лайт"; bin="container"; runtime=30; warranty=1)
  text: Пылесос Буран Лайт собирает пыль в контейнер и работает 30 минут на одном заряде. Гарантия — 1 год.
- act: describe(model="Philips Aqua"; runtime=60; mop=true; nozzles=4; price="31 000 ₽")
  text: Пылесос Philips Aqua работает 60 минут на одном заряде и поддерживает влажную уборку. В комплекте 4 насадки. Он стоит 31 000 ₽.
- act: describe(model="Redmond Slim"; bin="bag"; mop=false; warranty=3)
  text: Пылесос Redmond Slim собирает пыль в мешок и не поддерживает влажную уборку. Гарантия — 3 года.
- act: describe(model="Haier Flex"; bin="container"; price="15 900 ₽")
  text: Пылесос Haier Flex собирает пыль в контейнер и стоит 15 900 ₽.
- act: describe(model="Midea Go"; nozzles=2)
  text: В комплекте с пылесосом Midea Go 2 насадки.
- act: not_found(price="3 000 ₽")
  text: К сожалению, пылесосов за 3 000 ₽ не нашлось.
- act: not_found(bin="bag"; price="4 500 ₽")
  text: К сожалению, пылесосов с мешком за 4 500 ₽ не нашлось.
- act: not_found(bin="container"; runtime=120)
  text: К сожалению, пылесосов с контейнером и временем работы 120 минут не нашлось.
- act: order_placed(model="Samsung Jet"; store="ТЦ «Мега»")
  text: Заказ на пылесос Samsung Jet оформлен. Забрать его можно в ТЦ «Мега».
- act: order_placed(model="Midea Go"; price="9 900 ₽"; warranty=1)
  text: Заказ на пылесос Midea Go за 9 900 ₽ оформлен. Гарантия — 1 год.
- act: order_placed(model="Tefal Force"; nozzles=7; store="ТРК «Питер»")
  text: Заказ на пылесос Tefal Force оформлен. В комплекте 7 насадок. Забрать его можно в ТРК «Питер».
- act: request(price)
  text: На какую сумму вы рассчитываете?
- act: request(mop)
  text: Вам нужна влажная уборка?
- act: request(store)
  text: Где вам удобнее забрать заказ?
