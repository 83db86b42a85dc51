# Model-written, as a bot's author would write them.
language: ru
examples:
- act: bron_gotova(date="12 марта"; start="19:00")
  text: Стол забронирован на 12 марта с 19:00.
- act: bron_gotova(players=4; hours=2)
  text: Стол для 4 игроков забронирован на 2 часа.
- act: bron_gotova(game="pool"; club="«Классика»")
  text: Стол под пул забронирован в зале «Классика».
- act: bron_gotova(players=1; hours=5; marker=true)
  text: Стол для 1 игрока забронирован на 5 часов с маркёром.
- act: bron_gotova(game="snooker"; start="18:30"; hours=1; marker=false)
  text: Стол под снукер забронирован с 18:30 на 1 час без маркёра.
- act: bron_gotova(game="pyramid"; players=2; date="субботу"; start="20:00"; club="«Дубовый»")
  text: Стол под русскую пирамиду для 2 игроков забронирован на субботу с 20:00 в зале «Дубовый».
- act: bron_gotova(game=dontcare; date="пятницу"; marker=true)
  text: Стол под любую игру забронирован на пятницу с маркёром.
- act: bron_gotova(club="«Малый»"; marker=false)
  text: Стол забронирован в зале «Малый» без маркёра.
- act: bron_gotova(players=6; start="15:00"; hours=4)
  text: Стол для 6 игроков забронирован с 15:00 на 4 часа.
- act: utochnit(branch="Таганке"; date="завтра")
  text: Искать стол в клубе на Таганке на завтра?
- act: utochnit(game="snooker"; from_time="18:00")
  text: Искать стол под снукер после 18:00?
- act: utochnit(game="pyramid"; branch=dontcare)
  text: Искать стол под русскую пирамиду в любом клубе?
- act: utochnit(game="pool"; date="среду"; from_time=dontcare)
  text: Искать стол под пул на среду в любое время?
- act: utochnit(game=dontcare; branch="Соколе"; from_time="21:00")
  text: Искать стол под любую игру в клубе на Соколе после 21:00?
- act: stolov_net(date="8 марта"; from_time="17:00")
  text: К сожалению, на 8 марта после 17:00 свободных столов нет.
- act: stolov_net(branch="Арбате"; date="четверг")
  text: К сожалению, в клубе на Арбате на четверг свободных столов нет.
- act: stolov_net(branch=dontcare; from_time="22:00")
  text: К сожалению, после 22:00 свободных столов нет ни в одном клубе.
- act: stolov_net(date="31 декабря"; from_time=dontcare)
  text: К сожалению, на 31 декабря свободных столов нет ни на какое время.
- act: request(date)
  text: На какой день нужен стол?
- act: request(game)
  text: "Во что будете играть: в пул, снукер или русскую пирамиду?"
- act: request(players)
  text: Сколько будет игроков?
