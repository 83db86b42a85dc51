# Model-written. A bookshop, in Chinese: no spaces, a measure word and three yes/no flags.
language: zh
examples:
- act: offer(title="山间来信"; price=45)
  text: 《山间来信》售价45元。
- act: offer(title="夜航"; author="林晓舟")
  text: 《夜航》的作者是林晓舟。
- act: offer(title="南方的雨"; publisher="青禾出版社"; stock=12)
  text: 《南方的雨》由青禾出版社出版，库存还剩12本。
- act: offer(title="灯塔守望"; signed=true; ebook=true)
  text: 《灯塔守望》有签名版，也有电子版。
- act: offer(title="旧城漫步"; ebook=false)
  text: 《旧城漫步》没有电子版。
- act: offer(title="四季厨房"; price=68; free_shipping=true)
  text: 《四季厨房》售价68元，可以包邮。
- act: offer(title="星河彼岸"; author="陈默远"; price=39; free_shipping=false)
  text: 《星河彼岸》的作者是陈默远，售价39元，不包邮。
- act: offer(title="纸上花园"; signed=false; ebook=true)
  text: 《纸上花园》有电子版，但没有签名版。
- act: offer(title="长街"; stock=3; signed=true)
  text: 《长街》有签名版，库存还剩3本。
- act: offer(title="海边的课堂"; author="苏宁夏"; publisher="远帆书局"; price=52; stock=20; free_shipping=true)
  text: 《海边的课堂》的作者是苏宁夏，由远帆书局出版。这本书售价52元，库存还剩20本，可以包邮。
- act: offer(title="慢车去北方"; publisher="白鹭文化"; signed=false; ebook=false; free_shipping=false)
  text: 《慢车去北方》由白鹭文化出版，不包邮。这本书没有签名版，也没有电子版。
- act: confirm_order(title="夜航"; quantity=2)
  text: 您要订购《夜航》，数量是2本，对吗？
- act: confirm_order(title="长街"; city="杭州")
  text: 您要订购《长街》，寄到杭州，对吗？
- act: confirm_order(title="四季厨房"; quantity=5; city="成都")
  text: 您要订购《四季厨房》，数量是5本，寄到成都，对吗？
- act: no_match(author="周一苇")
  text: 抱歉，没有找到作者是周一苇的书。
- act: no_match(publisher="青禾出版社"; price=15)
  text: 抱歉，没有找到由青禾出版社出版、售价15元的书。
- act: no_match(author="林晓舟"; publisher="白鹭文化")
  text: 抱歉，没有找到作者是林晓舟、由白鹭文化出版的书。
- act: request(title)
  text: 请问您想找哪本书？
- act: request(quantity)
  text: 您需要几本？
- act: request(city)
  text: 请问要寄到哪个城市？
