# Model-written, as a bot's author would write them.
language: ja
examples:
- act: reserved(from_port="宇野港"; to_port="直島"; date="5月3日")
  text: 5月3日に宇野港から直島までお送りします。
- act: reserved(to_port="豊島"; time="9時30分")
  text: 9時30分に豊島へ向けて出航します。
- act: reserved(from_port="高松港"; date="8月12日"; time="7時")
  text: 8月12日の7時に高松港から出航します。
- act: reserved(from_port="土庄港"; via="女木島"; to_port="高松港")
  text: 土庄港から女木島経由で高松港までお送りします。
- act: reserved(passengers=4; to_port="犬島")
  text: 犬島まで4名様でご予約を承りました。
- act: reserved(passengers=1; date="10月6日"; bicycle=true)
  text: 10月6日に1名様でご予約を承りました。自転車も積み込めます。
- act: reserved(via="男木島"; bicycle=false)
  text: 男木島経由で運航します。なお、自転車は積み込めません。
- act: reserved(from_port="宝伝港"; to_port="豊島"; date="4月20日"; time="14時"; passengers=6)
  text: 4月20日の14時に宝伝港から豊島まで、6名様でご予約を承りました。
- act: reserved(from_port="宇野港"; bicycle=true)
  text: 宇野港から出航します。自転車も積み込めます。
- act: reserved(time="16時15分"; bicycle=false)
  text: 16時15分に出航しますが、自転車は積み込めません。
- act: confirm_search(from_port="高松港"; to_port="犬島"; wish_date="7月7日")
  text: 7月7日に高松港から犬島までの便をお探しですか？
- act: confirm_search(to_port="直島"; wish_date=dontcare)
  text: 日にちは問わず、直島までの便をお探しですか？
- act: confirm_search(from_port="土庄港"; wish_time="10時")
  text: 10時ごろに土庄港から出る便をお探しですか？
- act: confirm_search(wish_date="9月15日"; wish_time=dontcare)
  text: 時間帯は問わず、9月15日の便をお探しですか？
- act: confirm_search(from_port="宝伝港"; to_port="男木島"; wish_date=dontcare; wish_time="13時")
  text: 日にちは問わず、13時ごろに宝伝港から男木島まで行く便をお探しですか？
- act: confirm_search(to_port="女木島"; wish_time=dontcare)
  text: 時間帯は問わず、女木島までの便をお探しですか？
- act: compare_boats(boat_a="はやぶさ"; fare_a="12,000円"; boat_b="せとひめ"; fare_b="9,500円"; from_port="宇野港"; to_port="豊島")
  text: 宇野港から豊島まで、はやぶさは12,000円、せとひめは9,500円です。
- act: compare_boats(boat_a="あさなぎ"; fare_a="18,000円"; boat_b="はやぶさ"; fare_b="21,000円"; to_port="犬島")
  text: 犬島までは、あさなぎが18,000円、はやぶさが21,000円です。
- act: compare_boats(boat_a="せとひめ"; fare_a="7,000円"; boat_b="あさなぎ"; fare_b="8,800円"; from_port="高松港")
  text: 高松港からですと、せとひめは7,000円、あさなぎは8,800円です。
- act: request(from_port)
  text: どちらの港からお乗りになりますか？
- act: request(to_port)
  text: どちらまで行かれますか？
- act: request(passengers)
  text: 何名様でのご利用でしょうか？
