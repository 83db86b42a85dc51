# Model-written, as a bot's author would write them.
examples:
- act: bag_move(bags=2; from_inn="Keld Lodge"; to_inn="Reeth House"; day="Sunday")
  text: Lovely, we'll carry 2 bags from Keld Lodge to Reeth House on Sunday!
- act: bag_move(to_inn="Glebe Barn"; arrive_by="4pm")
  text: Your luggage will be waiting at Glebe Barn by 4pm.
- act: bag_move(from_inn="Hawes Bunkhouse")
  text: We'll fetch your luggage from Hawes Bunkhouse.
- act: bag_move(bags=1; price="£11")
  text: Lovely, we'll carry 1 bag for £11!
- act: bag_move(from_inn="Shap Wells"; to_inn="Orton Mill"; price="£24")
  text: We'll run your luggage over from Shap Wells to Orton Mill for £24.
- act: bag_move(day="Thursday"; arrive_by="3pm")
  text: We'll have your luggage there by 3pm on Thursday, so just enjoy the walk!
- act: bag_move(bags=4; from_inn="Reeth House"; day="Monday")
  text: We'll fetch 4 bags from Reeth House on Monday.
- act: bag_move(bags=3; from_inn="Orton Mill"; to_inn="Keld Lodge"; day="Friday"; price="£33")
  text: We'll run 3 bags over from Orton Mill to Keld Lodge on Friday. That comes to £33.
- act: bag_move(price="£18")
  text: That comes to £18.
- act: bag_move(bags=1; to_inn="Hawes Bunkhouse"; arrive_by="5pm")
  text: We'll get 1 bag to Hawes Bunkhouse by 5pm, so just enjoy the walk!
- act: double_check(bags=2; from_inn="Glebe Barn"; to_inn="Shap Wells"; day="Saturday")
  text: Quick check, are we carrying 2 bags from Glebe Barn to Shap Wells on Saturday?
- act: double_check(to_inn="Keld Lodge"; arrive_by="2pm")
  text: Quick check, do you need your luggage at Keld Lodge by 2pm?
- act: double_check(from_inn="Orton Mill"; day="Tuesday")
  text: Are we fetching your luggage from Orton Mill on Tuesday?
- act: double_check(bags=1)
  text: Is it just 1 bag we're carrying?
- act: double_check(bags=5; to_inn="Reeth House"; arrive_by="4pm")
  text: Are we getting 5 bags to Reeth House by 4pm?
- act: dropped_off(driver="Maggie"; to_inn="Glebe Barn"; bags=2)
  text: Good news, Maggie has dropped off 2 bags at Glebe Barn!
- act: dropped_off(driver="Tom"; from_inn="Shap Wells")
  text: Good news, Tom has dropped off your luggage from Shap Wells!
- act: van_route(villages=["Keld", "Muker", "Gunnerside"])
  text: Today the van calls at Keld, Muker and Gunnerside.
- act: van_route(villages=["Grasmere", "Patterdale"]; day="Friday")
  text: On Friday the van calls at Grasmere and Patterdale.
- act: request(from_inn)
  text: Where are you staying the night before?
- act: request(to_inn)
  text: And where are you walking to?
- act: request(bags)
  text: How many bags have you got for us?
