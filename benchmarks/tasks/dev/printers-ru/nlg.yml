# Model-written, as a bot's author would write them.
language: ru
examples:
- act: recommend(printer="Pantum P2500"; cost="9 490 ₽")
  text: Принтер Pantum P2500 стоит 9 490 ₽.
- act: recommend(printer="Brother HL-L2375"; tech="laser"; ppm=34)
  text: Brother HL-L2375 — лазерный принтер. Он печатает 34 страницы в минуту.
- act: recommend(printer="Epson L3250"; tech="inkjet"; wifi=true; cost="19 990 ₽")
  text: Epson L3250 — струйный принтер с Wi-Fi. Стоит он 19 990 ₽.
- act: recommend(printer="Kyocera P2040"; ppm=40; duplex=true)
  text: Принтер Kyocera P2040 печатает 40 страниц в минуту и поддерживает двустороннюю печать.
- act: recommend(printer="Canon LBP6030"; wifi=false; warranty_years=1)
  text: Принтер Canon LBP6030 не подключается к Wi-Fi. Гарантия на него — 1 год.
- act: recommend(printer="Xerox Phaser 3020"; wifi=true; duplex=false)
  text: Принтер Xerox Phaser 3020 подключается к Wi-Fi, но не поддерживает двустороннюю печать.
- act: recommend(printer="Ricoh SP 230"; shop="Горизонт"; warranty_years=3)
  text: Принтер Ricoh SP 230 можно забрать в ТЦ «Горизонт». Гарантия на него — 3 года.
- act: recommend(printer="HP Laser 107"; ppm=21; cost="13 200 ₽"; shop="Радуга")
  text: Принтер HP Laser 107 печатает 21 страницу в минуту и стоит 13 200 ₽. Забрать его можно в ТЦ «Радуга».
- act: recommend(printer="Lexmark MS331"; tech="laser"; duplex=true; ppm=38; warranty_years=5; cost="31 500 ₽")
  text: Lexmark MS331 — лазерный принтер с двусторонней печатью. Он печатает 38 страниц в минуту и стоит 31 500 ₽. Гарантия на него — 5 лет.
- act: recommend(printer="Canon Pixma G1420"; tech="inkjet"; wifi=false; duplex=false)
  text: Canon Pixma G1420 — струйный принтер без Wi-Fi. Двустороннюю печать он не поддерживает.
- act: recommend(printer="Sindoh A500"; ppm=31; wifi=true; duplex=true; warranty_years=2)
  text: Принтер Sindoh A500 печатает 31 страницу в минуту, подключается к Wi-Fi и поддерживает двустороннюю печать. Гарантия на него — 2 года.
- act: recommend(printer="Pantum P2200"; ppm=22; wifi=false; shop="Меридиан")
  text: Принтер Pantum P2200 печатает 22 страницы в минуту, но не подключается к Wi-Fi. Забрать его можно в ТЦ «Меридиан».
- act: out_of_stock(shop="Радуга"; duplex=true)
  text: К сожалению, в ТЦ «Радуга» принтеры с двусторонней печатью закончились.
- act: out_of_stock(tech="inkjet"; wifi=true)
  text: К сожалению, струйные принтеры с Wi-Fi закончились.
- act: out_of_stock(tech="laser"; wifi=false; duplex=false; shop="Горизонт")
  text: К сожалению, в ТЦ «Горизонт» лазерные принтеры без Wi-Fi и без двусторонней печати закончились.
- act: reserved(printer="Epson L8050"; shop="Меридиан")
  text: Мы отложили для вас принтер Epson L8050. Забрать его можно в ТЦ «Меридиан».
- act: reserved(printer="Kyocera PA2001"; cost="14 700 ₽"; warranty_years=1)
  text: Мы отложили для вас принтер Kyocera PA2001 за 14 700 ₽. Гарантия на него — 1 год.
- act: reserved(printer="Xerox B230"; cost="24 900 ₽"; shop="Радуга"; warranty_years=5)
  text: Мы отложили для вас принтер Xerox B230 за 24 900 ₽. Забрать его можно в ТЦ «Радуга». Гарантия на него — 5 лет.
- act: request(tech)
  text: Какой принтер вам нужен — лазерный или струйный?
- act: request(cost)
  text: Подскажите, пожалуйста, на какую сумму вы рассчитываете?
- act: request(shop)
  text: В каком магазине вам удобнее забрать заказ?
- act: request(duplex)
  text: Планируете ли вы печатать на обеих сторонах листа?
