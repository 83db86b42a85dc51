# Model-written, as a bot's author would write them.
language: zh
examples:
- act: class_moved(course="高等数学"; old_day="周一"; new_day="周三")
  text: 高等数学已从周一调到周三。
- act: class_moved(course="大学物理"; new_day="周五"; room="理科楼302")
  text: 大学物理已调到周五，在理科楼302上课。
- act: class_moved(course="线性代数"; teacher="王老师")
  text: 线性代数改由王老师上课。
- act: class_moved(course="英语写作"; old_day="4月8日"; new_day="4月15日"; periods=2)
  text: 英语写作的2节课已从4月8日调到4月15日。
- act: class_moved(course="有机化学"; room="实验楼105"; teacher="陈教授")
  text: 有机化学改由陈教授在实验楼105上课。
- act: class_moved(course="宏观经济学"; old_day="周二"; notified=false)
  text: 原定周二的宏观经济学已调整，还没有通知学生。
- act: class_moved(course="数据结构"; new_day="下周一"; notified=true)
  text: 数据结构已调到下周一，已经通知学生。
- act: class_moved(course="中国近代史"; periods=1; room="文科楼210")
  text: 中国近代史的1节课改在文科楼210上。
- act: class_moved(course="概率论"; old_day="5月6日"; new_day="5月9日"; teacher="刘老师"; notified=true)
  text: 概率论已从5月6日调到5月9日，由刘老师上课，已经通知学生。
- act: class_moved(course="工程制图"; periods=3; notified=false)
  text: 工程制图的3节课已调整，还没有通知学生。
- act: confirm_move(course="大学物理"; old_day="周二"; new_day="周五")
  text: 您是要把大学物理从周二调到周五吗？
- act: confirm_move(course="概率论"; new_day="6月3日"; room="理科楼118")
  text: 您是要把概率论调到6月3日，在理科楼118上课吗？
- act: confirm_move(course="英语写作"; old_day="周三"; periods=2)
  text: 您是要调整原定周三的2节英语写作课吗？
- act: confirm_move(course="线性代数"; room="文科楼401")
  text: 您是要把线性代数改在文科楼401上吗？
- act: search_room(campus="东校区"; wanted_day="周五"; seats=80)
  text: 好的，我在东校区帮您找周五能坐80人的空教室。
- act: search_room(campus=dontcare; wanted_day="周一")
  text: 好的，我帮您找周一的空教室，校区不限。
- act: search_room(campus="南校区"; wanted_day=dontcare)
  text: 好的，我在南校区帮您找空教室，日期不限。
- act: search_room(campus=dontcare; wanted_day=dontcare; seats=45)
  text: 好的，我帮您找能坐45人的空教室，校区不限，日期不限。
- act: request(course)
  text: 请问您要调哪门课？
- act: request(new_day)
  text: 您想调到哪一天？
- act: request(room)
  text: 您想在哪间教室上课？
