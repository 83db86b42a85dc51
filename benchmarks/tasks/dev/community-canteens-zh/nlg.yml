# Model-written, as a bot's author would write them.
language: zh
examples:
- act: introduce_canteen(name="幸福里食堂"; street="长宁路")
  text: 幸福里食堂就在长宁路上。
- act: introduce_canteen(name="邻里小厨"; set_price=15; senior_discount=true)
  text: 邻里小厨的套餐每份15元，老年人有优惠。
- act: introduce_canteen(name="银杏苑食堂"; walk_minutes=6; meals="lunch_only")
  text: 银杏苑食堂只供应午餐，您步行6分钟就能到。
- act: introduce_canteen(name="暖心饭堂"; delivery=true; low_sugar=true)
  text: 暖心饭堂提供送餐上门服务和低糖餐。
- act: introduce_canteen(name="桂花食堂"; cuisine="本帮菜"; meals="all_day")
  text: 桂花食堂主打本帮菜，一日三餐都供应。
- act: introduce_canteen(name="春晖助餐点"; delivery=false; walk_minutes=12)
  text: 您步行12分钟就能到春晖助餐点，不过那里不提供送餐上门服务。
- act: introduce_canteen(name="康乐食堂"; street="愚园路"; cuisine="淮扬菜"; set_price=18; senior_discount=false)
  text: 康乐食堂在愚园路上，主打淮扬菜。套餐每份18元，老年人没有优惠。
- act: introduce_canteen(name="和睦饭堂"; meals="lunch_dinner"; low_sugar=false; delivery=true)
  text: 和睦饭堂供应午餐和晚餐，提供送餐上门服务，但没有低糖餐。
- act: introduce_canteen(name="夕阳红食堂"; meals="all_day"; set_price=13; senior_discount=true; low_sugar=true; walk_minutes=3)
  text: 夕阳红食堂一日三餐都供应，还有低糖餐。套餐每份13元，老年人有优惠。您步行3分钟就能到。
- act: introduce_canteen(name="梧桐小灶"; delivery=false; low_sugar=false; cuisine="家常菜")
  text: 梧桐小灶主打家常菜，不提供送餐上门服务，也没有低糖餐。
- act: introduce_canteen(name="新风食堂"; street="武夷路"; meals="lunch_only"; senior_discount=false)
  text: 武夷路上的新风食堂只供应午餐，老年人没有优惠。
- act: not_found(street="定西路")
  text: 不好意思，没找到定西路上的社区食堂。
- act: not_found(cuisine="川菜"; delivery=true)
  text: 不好意思，没找到主打川菜、提供送餐上门服务的社区食堂。
- act: not_found(street="番禺路"; meals="lunch_dinner")
  text: 不好意思，在番禺路上没找到供应午餐和晚餐的社区食堂。
- act: meal_reserved(portions=2; date="明天")
  text: 已经帮您订好明天的2份套餐了。
- act: meal_reserved(portions=1; name="百合食堂"; set_price=16)
  text: 已经帮您在百合食堂订好1份套餐了，每份16元。
- act: meal_reserved(portions=3; name="友邻饭堂"; date="周五")
  text: 已经帮您在友邻饭堂订好周五的3份套餐了。
- act: request(street)
  text: 请问您住在哪条路附近？
- act: request(cuisine)
  text: 您平时爱吃什么口味的菜？
- act: request(portions)
  text: 您想订几份呢？
- act: request(age)
  text: 方便告诉我用餐人的年龄吗？
