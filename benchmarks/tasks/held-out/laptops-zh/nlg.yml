# Model-written, as a bot's author would write them.
language: zh
examples:
- act: introduce(model="小新 Pro"; price=5499)
  text: 小新 Pro售价5499元。
- act: introduce(model="MateBook D"; memory=16; usage="office")
  text: MateBook D配备16GB内存，适合日常办公。
- act: introduce(model="拯救者 Y"; discrete_gpu=true; usage="gaming")
  text: 拯救者 Y带独立显卡，适合玩大型游戏。
- act: introduce(model="MacBook Air"; weight="1.24公斤"; battery_hours=18)
  text: MacBook Air整机重1.24公斤，续航可达18小时。
- act: introduce(model="Surface Laptop"; touchscreen=true; discrete_gpu=false)
  text: Surface Laptop带触控屏，但没有独立显卡。
- act: introduce(model="战 X"; touchscreen=false; price=4799)
  text: 战 X没有触控屏，售价4799元。
- act: introduce(model="ProArt 创"; memory=64; touchscreen=true; discrete_gpu=true; usage="design")
  text: ProArt 创配备64GB内存，带触控屏和独立显卡，适合做设计。
- act: introduce(model="RedmiBook"; touchscreen=false; discrete_gpu=false; battery_hours=10)
  text: RedmiBook续航可达10小时，但没有触控屏，也没有独立显卡。
- act: introduce(model="暗影精灵"; price=8999; memory=32; weight="2.3公斤"; battery_hours=5; usage="gaming")
  text: 暗影精灵售价8999元，配备32GB内存，适合玩大型游戏。它整机重2.3公斤，续航可达5小时。
- act: introduce(model="非凡 Go"; weight="1.3公斤")
  text: 非凡 Go整机重1.3公斤。
- act: introduce(model="YOGA Slim"; usage="office"; weight="1.1公斤"; price=6999)
  text: YOGA Slim适合日常办公，整机重1.1公斤，售价6999元。
- act: search_count(count=8; usage="design")
  text: 已为您筛选出8款适合做设计的笔记本。
- act: search_count(count=3; memory=32; touchscreen=true)
  text: 已为您筛选出3款配备32GB内存、带触控屏的笔记本。
- act: search_count(count=12; touchscreen=false; usage="office")
  text: 已为您筛选出12款不带触控屏、适合日常办公的笔记本。
- act: search_empty(price=2500; discrete_gpu=true)
  text: 抱歉，没有找到售价2500元、带独立显卡的笔记本。
- act: search_empty(memory=128)
  text: 抱歉，没有找到配备128GB内存的笔记本。
- act: search_empty(discrete_gpu=false; usage="gaming")
  text: 抱歉，没有找到不带独立显卡、适合玩大型游戏的笔记本。
- act: request(price)
  text: 您的预算大概是多少？
- act: request(usage)
  text: 您买电脑主要用来做什么？
- act: request(memory)
  text: 您需要多大的内存？
