# Model-written, as a bot's author would write them.
language: zh
examples:
- act: recommend_shop(shop="川味坊"; dish="水煮鱼")
  text: 试试川味坊吧，他家的招牌是水煮鱼。
- act: recommend_shop(shop="老张面馆"; eta=25; free_delivery=true)
  text: 老张面馆大约25分钟送达，还免配送费哦。
- act: recommend_shop(shop="湘里人家"; spice="hot"; min_order=30)
  text: 湘里人家的口味是特辣，30元起送。
- act: recommend_shop(shop="粥员外"; pickup=true)
  text: 粥员外支持到店自取。
- act: recommend_shop(shop="小杨生煎"; min_order=20; free_delivery=false)
  text: 小杨生煎是20元起送，要另付配送费。
- act: recommend_shop(shop="云南小馆"; dish="过桥米线"; spice="mild"; eta=35)
  text: 试试云南小馆吧，他家的招牌是过桥米线，口味是微辣，大约35分钟送达。
- act: recommend_shop(shop="深夜烧烤"; free_delivery=true; pickup=false)
  text: 深夜烧烤免配送费，但不支持到店自取。
- act: recommend_shop(shop="黔香阁"; dish="酸汤牛肉"; spice="medium"; min_order=45; eta=40; pickup=true)
  text: 黔香阁的招牌是酸汤牛肉，口味是中辣。这家店45元起送，大约40分钟送达，也支持到店自取。
- act: recommend_shop(shop="东北饺子王"; eta=50; free_delivery=false; pickup=false)
  text: 东北饺子王大约50分钟送达，要另付配送费，而且不支持到店自取。
- act: no_shop(dish="肠粉")
  text: 哎呀，附近没搜到卖肠粉的店。
- act: no_shop(eta=15; free_delivery=true)
  text: 哎呀，附近没搜到15分钟送达又免配送费的店。
- act: no_shop(dish="烤鸭"; pickup=true)
  text: 哎呀，附近没搜到卖烤鸭又支持到店自取的店。
- act: check_order(shop="川味坊"; dish="麻婆豆腐"; portions=2; spice="medium")
  text: 你点的是川味坊的麻婆豆腐，共2份，口味是中辣。现在下单吗？
- act: check_order(shop="老张面馆"; dish="牛肉面"; address="文三路90号"; cutlery=true)
  text: 你点的是老张面馆的牛肉面，需要餐具，送到文三路90号。现在下单吗？
- act: check_order(shop="湘里人家"; dish="小炒肉"; portions=1; spice="hot"; cutlery=false)
  text: 你点的是湘里人家的小炒肉，共1份，口味是特辣，不需要餐具。现在下单吗？
- act: check_order(shop="云南小馆"; dish="过桥米线"; spice="mild"; cutlery=true)
  text: 你点的是云南小馆的过桥米线，口味是微辣，需要餐具。现在下单吗？
- act: check_order(shop="粥员外"; dish="皮蛋瘦肉粥"; portions=3; cutlery=false; address="阳光小区南门")
  text: 你点的是粥员外的皮蛋瘦肉粥，共3份，不需要餐具，送到阳光小区南门。现在下单吗？
- act: request(dish)
  text: 今天想吃点什么呀？
- act: request(address)
  text: 给你送到哪里？
- act: request(spice)
  text: 你能吃多辣？
