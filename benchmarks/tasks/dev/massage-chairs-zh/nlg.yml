# Model-written, as a bot's author would write them.
language: zh
examples:
- act: introduce(model="舒岚A3"; price="4999元")
  text: 舒岚A3售价4999元。
- act: introduce(model="悦享Max"; heating=true; foot_roller=true)
  text: 悦享Max带热敷功能和足底滚轮。
- act: introduce(model="轻舟Mini"; zero_gravity=false; price="2680元")
  text: 轻舟Mini售价2680元，不过不支持零重力模式。
- act: introduce(model="安泰L6"; programs=12; voice_control=true)
  text: 安泰L6内置12种按摩程序，还支持语音控制。
- act: introduce(model="小蜗壳"; heating=false; foot_roller=false)
  text: 小蜗壳不带热敷功能，也没有足底滚轮。
- act: introduce(model="星河旗舰版"; voice_control=true; zero_gravity=true; heating=true; programs=30; price="15900元")
  text: 星河旗舰版支持语音控制和零重力模式，带热敷功能，内置30种按摩程序，售价15900元。
- act: introduce(model="舒岚A5"; zero_gravity=true; voice_control=false)
  text: 舒岚A5支持零重力模式，但不支持语音控制。
- act: introduce(model="暖山T2"; heating=true; foot_roller=false; programs=8)
  text: 暖山T2内置8种按摩程序，带热敷功能，但没有足底滚轮。
- act: introduce(model="安泰L3"; foot_roller=true; heating=false; price="3599元")
  text: 安泰L3售价3599元，配有足底滚轮，不过不带热敷功能。
- act: introduce(model="轻舟青春版"; voice_control=false; zero_gravity=false)
  text: 轻舟青春版不支持语音控制和零重力模式。
- act: introduce(model="悦享Air"; programs=15)
  text: 悦享Air内置15种按摩程序。
- act: not_found(budget="1000元")
  text: 抱歉，暂时没有找到1000元以内的按摩椅。
- act: not_found(budget="3000元"; voice_control=true; zero_gravity=true)
  text: 抱歉，暂时没有找到3000元以内、支持语音控制和零重力模式的按摩椅。
- act: not_found(heating=false; voice_control=true)
  text: 抱歉，暂时没有找到支持语音控制但不带热敷功能的按摩椅。
- act: found_count(count=7; heating=true)
  text: 为您找到7款带热敷功能的按摩椅。
- act: found_count(count=1; budget="4000元"; zero_gravity=true; foot_roller=true)
  text: 为您找到1款4000元以内、支持零重力模式且配有足底滚轮的按摩椅。
- act: found_count(count=5; zero_gravity=false)
  text: 为您找到5款不支持零重力模式的按摩椅。
- act: confirm_need(budget="8000元"; heating=true)
  text: 您想要一台8000元以内、带热敷功能的按摩椅，对吗？
- act: confirm_need(voice_control=false; foot_roller=true)
  text: 您想要一台配有足底滚轮、不支持语音控制的按摩椅，对吗？
- act: request(budget)
  text: 请问您的预算大概是多少？
- act: request(user)
  text: 这台按摩椅主要是给谁用呢？
- act: request(heating)
  text: 您需要热敷功能吗？
