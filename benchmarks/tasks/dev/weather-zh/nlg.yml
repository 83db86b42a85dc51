# Model-written. Chinese: no spaces, and clauses chained with commas.
language: zh
examples:
- act: forecast(city="北京"; day="明天"; sky=sunny)
  text: 北京明天是晴天。
- act: forecast(city="上海"; high=28)
  text: 上海最高气温28度。
- act: forecast(city="广州"; day="周六"; sky=rain; umbrella=true)
  text: 广州周六有雨，出门记得带伞。
- act: forecast(city="成都"; sky=cloudy; high=22; low=15)
  text: 成都多云，最高气温22度，最低气温15度。
- act: forecast(city="青岛"; day="今天"; wind=5)
  text: 青岛今天风力5级。
- act: forecast(city="西安"; umbrella=false; sky=sunny; high=31)
  text: 西安是晴天，最高气温31度，出门不用带伞。
- act: forecast(city="沈阳"; day="周一"; low=2; wind=4)
  text: 沈阳周一最低气温2度，风力4级。
- act: forecast(city="杭州"; day="周日"; sky=rain; high=19; wind=3; umbrella=true)
  text: 杭州周日有雨，最高气温19度，风力3级。出门记得带伞。
- act: forecast(city="昆明"; day="明天"; sky=cloudy; umbrella=false)
  text: 昆明明天多云。出门不用带伞。
- act: forecast(city="武汉"; low=8)
  text: 武汉的最低气温是8度。
- act: confirm(city="南京"; day="周五")
  text: 您是想查询南京周五的天气吗？
- act: confirm(city="厦门")
  text: 您是想查询厦门的天气吗？
- act: confirm(day="今天"; hour="下午三点")
  text: 您要查今天下午三点的天气，对吗？
- act: no_data(city="拉萨"; day="下周三")
  text: 抱歉，暂时查不到拉萨下周三的天气。
- act: no_data(day="明天"; hour="早上六点")
  text: 抱歉，暂时查不到明天早上六点的天气。
- act: subscribed(city="深圳"; hour="早上七点")
  text: 好的，我会在每天早上七点为您推送深圳的天气预报。
- act: subscribed(city="天津"; channel=sms)
  text: 好的，我会通过短信为您推送天津的天气预报。
- act: subscribed(hour="晚上九点"; channel=email)
  text: 好的，我会在每天晚上九点通过邮件为您推送天气预报。
- act: request(city)
  text: 请问您想查哪个城市？
- act: request(day)
  text: 请问您想查哪一天？
- act: request(hour)
  text: 您希望几点收到提醒？
