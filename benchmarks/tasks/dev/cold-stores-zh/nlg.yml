# Model-written, as a bot's author would write them.
language: zh
examples:
- act: recommend_store(store="北辰冷链园"; district="青浦区"; pallets=300)
  text: 北辰冷链园位于青浦区，目前还有300个托盘位。
- act: recommend_store(store="海盛一号库"; zone="frozen"; daily_rate="4.5元")
  text: 海盛一号库是冷冻库，每托每天收费4.5元。
- act: recommend_store(store="绿源仓储中心"; zone="chilled"; dock=true)
  text: 绿源仓储中心是冷藏库，配有装卸月台。
- act: recommend_store(store="东港物流基地"; dock=true; backup_power=true)
  text: 东港物流基地配有装卸月台和备用电源。
- act: recommend_store(store="顺达冷仓"; backup_power=false; min_days=7)
  text: 顺达冷仓没有备用电源，7天起租。
- act: recommend_store(store="极鲜水产仓"; zone="ultra_low"; district="宝山区"; daily_rate="9元"; backup_power=true)
  text: 极鲜水产仓是位于宝山区的超低温库，配有备用电源。每托每天收费9元。
- act: recommend_store(store="丰禾果蔬仓"; dock=false; pallets=45)
  text: 丰禾果蔬仓目前还有45个托盘位，不过没有装卸月台。
- act: recommend_store(store="恒通二号库"; min_days=30)
  text: 恒通二号库最少30天起租。
- act: recommend_store(store="新桥冷链园"; district="松江区"; zone="frozen"; pallets=120; daily_rate="3.8元"; min_days=15)
  text: 新桥冷链园位于松江区，是冷冻库，目前还有120个托盘位。每托每天收费3.8元，15天起租。
- act: recommend_store(store="康宁仓储中心"; dock=false; backup_power=false; zone="chilled")
  text: 康宁仓储中心是冷藏库，没有装卸月台，也没有备用电源。
- act: recommend_store(store="远洋三号库"; zone="ultra_low"; dock=true; backup_power=false)
  text: 远洋三号库是超低温库，配有装卸月台，但没有备用电源。
- act: recommend_store(store="万家冷仓"; district="奉贤区")
  text: 万家冷仓位于奉贤区。
- act: no_vacancy(district="静安区")
  text: 抱歉，静安区暂时找不到合适的仓库。
- act: no_vacancy(zone="ultra_low"; district="金山区")
  text: 抱歉，金山区暂时找不到合适的超低温库。
- act: no_vacancy(zone="chilled"; backup_power=true)
  text: 抱歉，暂时找不到配有备用电源的冷藏库。
- act: no_vacancy(district="崇明区"; backup_power=false)
  text: 抱歉，崇明区暂时找不到不带备用电源的仓库。
- act: inbound_booked(store="北辰冷链园"; date="6月12日"; goods="带鱼")
  text: 已为您预约6月12日入库北辰冷链园，货品为带鱼。
- act: inbound_booked(store="丰禾果蔬仓"; trucks=2; goods="荔枝")
  text: 已为您预约入库丰禾果蔬仓，货品为荔枝，共2车。
- act: inbound_booked(store="顺达冷仓"; date="下周一"; trucks=5)
  text: 已为您预约下周一入库顺达冷仓，共5车。
- act: request(goods)
  text: 请问您要存放什么货品？
- act: request(district)
  text: 您希望仓库在哪个区？
- act: request(date)
  text: 您打算哪天入库？
