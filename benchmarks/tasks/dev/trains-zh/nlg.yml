# Model-written, as a bot's author would write them.
language: zh
examples:
- act: inform_train(train_no="G7"; destination="上海虹桥")
  text: G7次列车开往上海虹桥。
- act: inform_train(train_no="D311"; origin="北京南"; destination="南京")
  text: D311次列车从北京南开往南京。
- act: inform_train(train_no="G89"; depart_time="06:53")
  text: G89次列车于06:53出发。
- act: inform_train(train_no="K599"; date="明天"; origin="包头")
  text: K599次列车明天从包头出发。
- act: inform_train(train_no="G403"; via="贵阳北"; destination="大理")
  text: G403次列车经贵阳北开往大理。
- act: inform_train(train_no="G21"; speed=350; destination="杭州东")
  text: G21次列车以350公里的时速开往杭州东。
- act: inform_train(train_no="D1905"; date="5月3日"; depart_time="09:20"; origin="西安北"; destination="成都东")
  text: D1905次列车5月3日于09:20从西安北开往成都东。
- act: inform_train(train_no="Z165"; origin="兰州"; via="西宁"; destination="拉萨")
  text: Z165次列车从兰州经西宁开往拉萨。
- act: inform_train(train_no="C2017"; date="周五"; speed=300)
  text: C2017次列车周五以300公里的时速运行。
- act: inform_train(train_no="D2286"; depart_time="14:35"; origin="厦门北"; via="福州南"; speed=250; destination="宁波")
  text: D2286次列车于14:35从厦门北经福州南以250公里的时速开往宁波。
- act: inform_train(train_no="T109"; date="今天"; via="徐州")
  text: T109次列车今天经徐州运行。
- act: inform_train(train_no="G662"; date="周日"; depart_time="11:42"; destination="郑州东")
  text: G662次列车周日于11:42开往郑州东。
- act: no_train(destination="漠河")
  text: 没有查到开往漠河的列车。
- act: no_train(date="今天"; origin="桂林"; destination="青岛")
  text: 没有查到今天从桂林开往青岛的列车。
- act: no_train(origin="合肥南"; via="武汉"; destination="重庆北")
  text: 没有查到从合肥南经武汉开往重庆北的列车。
- act: no_train(date="2月9日"; origin="丽江")
  text: 没有查到2月9日从丽江出发的列车。
- act: no_train(date="周六"; via="南昌西")
  text: 没有查到周六经南昌西运行的列车。
- act: confirm(origin="天津"; destination="大连"; seat_class="second")
  text: 你是要订从天津开往大连的二等座车票吗？
- act: confirm(date="明天"; seat_class="first")
  text: 你是要订明天的一等座车票吗？
- act: confirm(date="6月18日"; origin="苏州")
  text: 你是要订6月18日从苏州出发的车票吗？
- act: confirm(destination="广州南")
  text: 你是要订开往广州南的车票吗？
- act: request(origin)
  text: 你从哪个站出发？
- act: request(destination)
  text: 你要去哪儿？
- act: request(date)
  text: 打算哪天走？
