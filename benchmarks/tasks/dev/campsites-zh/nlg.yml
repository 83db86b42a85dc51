# Model-written. Chinese: verb clauses, measure words and yes/no flags.
language: zh
examples:
- act: offer(site="青山营地"; price=120)
  text: 青山营地每晚收费120元。
- act: offer(site="月亮湾"; tents=30; cabins=6)
  text: 月亮湾有30顶帐篷和6间木屋。
- act: offer(site="松林谷"; pets=true)
  text: 松林谷允许带宠物。
- act: offer(site="白沙滩"; pets=false; price=80)
  text: 白沙滩每晚收费80元，不允许带宠物。
- act: offer(site="云顶营地"; shower=true; breakfast=true)
  text: 云顶营地提供热水淋浴和早餐。
- act: offer(site="野鸭湖"; shower=false; fire=true)
  text: 野鸭湖可以生火，但不提供热水淋浴。
- act: offer(site="红叶坡"; cabins=12; fire=false)
  text: 红叶坡有12间木屋。营地内禁止生火。
- act: offer(site="星空牧场"; tents=45; breakfast=false; price=150)
  text: 星空牧场有45顶帐篷，每晚收费150元，不提供早餐。
- act: offer(site="竹溪"; pets=true; fire=true; shower=true)
  text: 竹溪允许带宠物，也可以生火，还提供热水淋浴。
- act: offer(site="石门寨"; breakfast=true; cabins=8; pets=false)
  text: 石门寨有8间木屋，提供早餐，但不允许带宠物。
- act: offer(site="南岭营地"; shower=false; breakfast=false)
  text: 南岭营地不提供热水淋浴，也不提供早餐。
- act: found(count=3; city="杭州")
  text: 我在杭州找到了3个营地。
- act: found(count=5; pets=true)
  text: 我找到了5个允许带宠物的营地。
- act: found(count=1; city="大理"; breakfast=true; fire=true)
  text: 我在大理找到了1个提供早餐、可以生火的营地。
- act: booked(site="月亮湾"; nights=2)
  text: 已为您预订月亮湾，共住2晚。
- act: booked(site="竹溪"; guests=4; day="周六")
  text: 已为您预订竹溪，周六入住，共4位客人。
- act: booked(site="松林谷"; day="5月1日"; nights=3)
  text: 已为您预订松林谷，5月1日入住，共住3晚。
- act: request(city)
  text: 您想去哪个城市露营？
- act: request(guests)
  text: 请问一共几位？
- act: request(pets)
  text: 您会带宠物吗？
