# Model-written, as a bot's author would write them.
language: zh
examples:
- act: quote(vehicle="大众朗逸"; daily_rate="158元")
  text: 大众朗逸日租金158元。
- act: quote(vehicle="别克GL8"; seats=7; gearbox="automatic")
  text: 别克GL8有7个座位，配的是自动挡。
- act: quote(vehicle="比亚迪海豚"; power="electric")
  text: 比亚迪海豚是纯电动车。
- act: quote(vehicle="五菱宏光"; gearbox="manual"; branch="南宁东站")
  text: 五菱宏光配的是手动挡，可在南宁东站取车。
- act: quote(vehicle="本田雅阁"; daily_rate="260元"; insurance=true)
  text: 本田雅阁日租金260元，已含全险。
- act: quote(vehicle="日产轩逸"; deposit_free=true)
  text: 日产轩逸支持免押金。
- act: quote(vehicle="宝马X3"; deposit_free=false; insurance=false)
  text: 宝马X3不支持免押金，也不含保险。
- act: quote(vehicle="哈弗H6"; power="petrol"; seats=5; daily_rate="199元")
  text: 哈弗H6是燃油车，有5个座位，日租金199元。
- act: quote(vehicle="小鹏P7"; power="electric"; daily_rate="299元"; insurance=true; deposit_free=true; branch="虹桥机场")
  text: 小鹏P7是纯电动车，日租金299元，已含全险。这款车支持免押金，可在虹桥机场取车。
- act: quote(vehicle="大众捷达"; power="petrol"; gearbox="manual"; daily_rate="99元"; insurance=false)
  text: 大众捷达是燃油车，配的是手动挡。日租金99元，但不含保险。
- act: quote(vehicle="奥迪A6L"; gearbox="automatic"; seats=5; branch="北京南站"; deposit_free=false)
  text: 奥迪A6L有5个座位，配的是自动挡。这款车可在北京南站取车，但不支持免押金。
- act: unavailable(branch="三亚湾")
  text: 抱歉，暂时没有可在三亚湾取车的车型。
- act: unavailable(seats=9; gearbox="automatic")
  text: 抱歉，暂时没有自动挡、有9个座位的车型。
- act: unavailable(gearbox="manual"; daily_rate="60元")
  text: 抱歉，暂时没有手动挡、日租金60元的车型。
- act: unavailable(daily_rate="120元"; seats=7; branch="成都东站")
  text: 抱歉，暂时没有日租金120元、有7个座位、可在成都东站取车的车型。
- act: available(amount=12; branch="虹桥机场")
  text: 为您找到12辆可在虹桥机场取车的车。
- act: available(amount=1; seats=7; daily_rate="350元")
  text: 为您找到1辆有7个座位、日租金350元的车。
- act: available(amount=4; daily_rate="180元")
  text: 为您找到4辆日租金180元的车。
- act: request(branch)
  text: 请问您想在哪里取车？
- act: request(seats)
  text: 请问您需要几座的车？
- act: request(gearbox)
  text: 您要自动挡还是手动挡？
