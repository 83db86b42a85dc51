# Model-written, as a bot's author would write them.
language: zh
examples:
- act: repair_quote(device="星澜X5"; fee="399元")
  text: 亲，您的星澜X5维修费用是399元。
- act: repair_quote(device="云雀Note"; part="screen"; days=2)
  text: 亲，您的云雀Note需要更换屏幕，预计2天修好。
- act: repair_quote(device="青禾A3"; part="battery"; genuine=true)
  text: 您的青禾A3需要更换电池，我们使用原厂配件。
- act: repair_quote(device="极光Pro"; backup=true; part="mainboard")
  text: 您的极光Pro需要更换主板，送修前需要备份数据哦。
- act: repair_quote(device="星澜Air"; loaner=true; days=5)
  text: 亲，您的星澜Air预计5天修好，维修期间提供备用机。
- act: repair_quote(device="云雀Lite"; genuine=false; fee="120元")
  text: 您的云雀Lite维修费用是120元，我们使用第三方配件。
- act: repair_quote(device="青禾S2"; backup=false; loaner=false)
  text: 您的青禾S2送修前不需要备份数据，维修期间不提供备用机。
- act: repair_quote(device="远山M6"; warranty_months=3; part="screen"; fee="560元")
  text: 亲，您的远山M6需要更换屏幕，维修费用是560元，修好后保修3个月。
- act: repair_quote(device="极光Max"; part="mainboard"; fee="1280元"; genuine=true; backup=true; loaner=true)
  text: 您的极光Max需要更换主板，我们使用原厂配件，维修费用是1280元。送修前需要备份数据，维修期间提供备用机。
- act: repair_quote(device="远山Mini"; days=1; loaner=false; warranty_months=6)
  text: 您的远山Mini预计1天修好，修好后保修6个月，但维修期间不提供备用机。
- act: repair_quote(device="星澜Neo"; part="battery"; genuine=false; backup=false)
  text: 亲，您的星澜Neo需要更换电池，我们使用第三方配件。送修前不需要备份数据哦。
- act: visit_booked(store="天河店"; slot="周六上午")
  text: 好的亲，已为您预约周六上午到天河店送修。
- act: visit_booked(store="静安店"; engineer="小周")
  text: 好的亲，已为您预约到静安店送修，由工程师小周接待。
- act: visit_booked(store="南山店"; slot="明天下午3点"; backup=true)
  text: 好的亲，已为您预约明天下午3点到南山店送修。送修前需要备份数据哦。
- act: visit_booked(store="武侯店"; engineer="阿杰"; backup=false)
  text: 好的亲，已为您预约到武侯店送修，由工程师阿杰接待。送修前不需要备份数据。
- act: out_of_stock(device="云雀Note"; part="battery")
  text: 抱歉亲，云雀Note的电池暂时缺货。
- act: out_of_stock(device="极光Pro"; part="screen"; restock="下周三")
  text: 抱歉亲，极光Pro的屏幕暂时缺货，预计下周三到货。
- act: out_of_stock(device="青禾A3"; store="朝阳店"; restock="月底")
  text: 抱歉亲，青禾A3的配件在朝阳店暂时缺货，预计月底到货。
- act: out_of_stock(device="远山M6"; part="mainboard"; store="天河店")
  text: 抱歉亲，远山M6的主板在天河店暂时缺货。
- act: request(device)
  text: 请问您的手机是什么型号呢？
- act: request(store)
  text: 您去哪家门店比较方便？
- act: request(slot)
  text: 您想约在什么时间呢？
