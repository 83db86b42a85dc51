# Model-written, as a bot's author would write them.
language: zh
examples:
- act: recommend_shop(shop="蜀香阁"; district="春熙路")
  text: 给你推荐蜀香阁，就在春熙路附近。
- act: recommend_shop(shop="老码头"; broth="spicy"; per_head=95)
  text: 老码头主打麻辣牛油锅，人均95元。
- act: recommend_shop(shop="潮牛记"; broth="clear"; signature="手切吊龙")
  text: 潮牛记主打牛骨清汤锅，招牌菜是手切吊龙。
- act: recommend_shop(shop="山野人家"; broth="mushroom"; private_room=true)
  text: 山野人家主打野生菌汤锅，店里有包间。
- act: recommend_shop(shop="巷子口"; private_room=false; parking=false)
  text: 巷子口没有包间，也没有停车位。
- act: recommend_shop(shop="红灯笼"; queue_tables=23)
  text: 红灯笼现在有23桌在排队。
- act: recommend_shop(shop="聚福楼"; private_room=true; parking=true; per_head=160)
  text: 聚福楼人均160元，有包间和停车位。
- act: recommend_shop(shop="二娃子"; district="玉林路"; signature="鲜毛肚"; queue_tables=8; parking=false)
  text: 二娃子在玉林路附近，招牌菜是鲜毛肚。不过店里没有停车位，现在有8桌在排队。
- act: recommend_shop(shop="云上鲜"; broth="mushroom"; district="金融城"; per_head=138; parking=true; private_room=false)
  text: 云上鲜在金融城附近，主打野生菌汤锅，人均138元。店里有停车位，但没有包间。
- act: recommend_shop(shop="八里香"; signature="现炸酥肉")
  text: 去八里香可以尝尝招牌菜现炸酥肉。
- act: recommend_shop(shop="江湖灶"; broth="spicy"; signature="鲜鸭肠"; queue_tables=1)
  text: 江湖灶主打麻辣牛油锅，招牌菜是鲜鸭肠，现在有1桌在排队。
- act: recommend_shop(shop="阿海牛肉"; broth="clear"; district="万象城")
  text: 阿海牛肉在万象城附近，主打牛骨清汤锅。
- act: no_result(district="双流机场")
  text: 不好意思，双流机场附近没找到合适的火锅店。
- act: no_result(broth="mushroom"; per_head=50)
  text: 不好意思，没找到人均50元、主打野生菌汤锅的火锅店。
- act: no_result(district="宽窄巷子"; broth="clear")
  text: 不好意思，宽窄巷子附近没找到主打牛骨清汤锅的火锅店。
- act: confirm_table(shop="老码头"; diners=4; time="今晚七点")
  text: 帮你订今晚七点老码头的位子，一共4位，可以吗？
- act: confirm_table(shop="聚福楼"; diners=10; baby_chair=true)
  text: 帮你订聚福楼的位子，一共10位，需要宝宝椅，可以吗？
- act: confirm_table(shop="云上鲜"; time="周六中午"; baby_chair=false)
  text: 帮你订周六中午云上鲜的位子，不需要宝宝椅，可以吗？
- act: request(district)
  text: 你想在哪一带吃？
- act: request(broth)
  text: 想吃辣的还是清淡点的？
- act: request(diners)
  text: 你们一共几位呀？
