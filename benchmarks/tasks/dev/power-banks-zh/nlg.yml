# Model-written, as a bot's author would write them.
language: zh
examples:
- act: station_info(station="万达广场"; distance_m=200)
  text: 万达广场的租借点离您200米。
- act: station_info(station="人民医院"; available=6; hourly="3元")
  text: 人民医院的租借点还有6个充电宝可借，每小时3元。
- act: station_info(station="大悦城"; fast_charge=true; cable="multi")
  text: 大悦城的充电宝支持快充，自带三合一充电线。
- act: station_info(station="火车南站"; deposit=true; hourly="5元")
  text: 火车南站的充电宝每小时5元，需要交押金。
- act: station_info(station="市图书馆"; closes="21:00"; deposit=false)
  text: 市图书馆的租借点营业到21:00，不用交押金。
- act: station_info(station="滨江公园"; fast_charge=false; available=1)
  text: 滨江公园的租借点还有1个充电宝可借，不过不支持快充。
- act: station_info(station="银泰百货"; distance_m=450; cable="lightning"; closes="22:00")
  text: 银泰百货的租借点离您450米，营业到22:00。那里的充电宝自带苹果充电线。
- act: station_info(station="大学城"; cable="usb_c"; hourly="2元"; deposit=false; fast_charge=true)
  text: 大学城的充电宝自带安卓充电线，也支持快充。每小时2元，不用交押金。
- act: station_info(station="体育中心"; distance_m=800; available=12; hourly="4元"; deposit=true; fast_charge=false)
  text: 体育中心的租借点离您800米，还有12个充电宝可借。每小时4元，需要交押金，不支持快充。
- act: station_info(station="老街夜市"; closes="23:30")
  text: 老街夜市的租借点营业到23:30。
- act: order_status(used_min=45; returned=false)
  text: 您这笔订单已使用45分钟，充电宝还没有归还。
- act: order_status(returned=true; charged="6元")
  text: 您这笔订单的充电宝已经归还，费用共计6元。
- act: order_status(used_min=130; charged="9元"; returned=true)
  text: 您这笔订单已使用130分钟，费用共计9元，充电宝已经归还。
- act: order_status(charged="12元"; returned=false)
  text: 您这笔订单的费用共计12元，充电宝还没有归还。
- act: no_station(area="高新区")
  text: 抱歉，在高新区没有找到充电宝。
- act: no_station(area="西湖区"; fast_charge=true)
  text: 抱歉，在西湖区没有找到支持快充的充电宝。
- act: no_station(cable="lightning"; deposit=false)
  text: 抱歉，没有找到自带苹果充电线、不用交押金的充电宝。
- act: no_station(area="江北新城"; cable="usb_c")
  text: 抱歉，在江北新城没有找到自带安卓充电线的充电宝。
- act: request(area)
  text: 请问您现在在哪一带？
- act: request(cable)
  text: 您的手机用哪种接口？
- act: request(order_id)
  text: 请告诉我您的订单号。
