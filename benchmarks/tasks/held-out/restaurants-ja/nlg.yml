# Model-written, as a bot's author would write them.
language: ja
examples:
- act: recommend(shop="鮨よしだ"; genre="寿司")
  text: 「鮨よしだ」は寿司のお店です。
- act: recommend(shop="トラットリア青葉"; genre="イタリアン"; station="恵比寿駅")
  text: 「トラットリア青葉」はイタリアンのお店で、最寄りは恵比寿駅です。
- act: recommend(shop="炭火亭"; station="新橋駅"; walk_minutes=3)
  text: 「炭火亭」は新橋駅から徒歩3分です。
- act: recommend(shop="龍華楼"; budget="4,000円"; private_room=true)
  text: 「龍華楼」のご予算は4,000円ほどです。個室がございます。
- act: recommend(shop="そば処まつ川"; walk_minutes=7; smoking="banned")
  text: 「そば処まつ川」は駅から徒歩7分で、全席禁煙です。
- act: recommend(shop="鳥吉"; private_room=false; smoking="allowed")
  text: 「鳥吉」には個室はございません。店内は喫煙可能です。
- act: recommend(shop="牛若丸"; genre="焼肉"; private_room=true; parking=true)
  text: 「牛若丸」は焼肉のお店です。個室と駐車場がございます。
- act: recommend(shop="ラ・メール"; budget="9,000円"; parking=false)
  text: 「ラ・メール」のご予算は9,000円ほどです。なお、駐車場はございません。
- act: recommend(shop="天一庵"; genre="天ぷら"; station="浅草駅"; walk_minutes=5; budget="6,500円"; smoking="separated")
  text: 「天一庵」は浅草駅から徒歩5分の天ぷらのお店です。ご予算は6,500円ほどで、店内は分煙です。
- act: recommend(shop="洋食こばやし"; parking=true; private_room=false; smoking="banned")
  text: 「洋食こばやし」は全席禁煙です。駐車場はございますが、個室はございません。
- act: recommend(shop="魚政"; station="神田駅"; smoking="allowed"; parking=false)
  text: 「魚政」の最寄りは神田駅です。店内は喫煙可能です。なお、駐車場はございません。
- act: recommend(shop="茶寮ふじ"; smoking="separated"; parking=true)
  text: 「茶寮ふじ」は分煙で、駐車場もございます。
- act: not_found(genre="フレンチ"; station="上野駅")
  text: あいにく、上野駅周辺でフレンチのお店は見つかりませんでした。
- act: not_found(budget="1,000円"; private_room=true)
  text: あいにく、ご予算1,000円で個室のあるお店は見つかりませんでした。
- act: not_found(genre="懐石料理"; private_room=false)
  text: あいにく、個室のない懐石料理のお店は見つかりませんでした。
- act: reserved(shop="龍華楼"; date="6月8日"; time="19時"; guests=4)
  text: 「龍華楼」のご予約を、6月8日の19時から4名様で承りました。
- act: reserved(shop="鮨よしだ"; guests=2)
  text: 「鮨よしだ」のご予約を2名様で承りました。
- act: reserved(shop="炭火亭"; time="18時30分")
  text: 「炭火亭」のご予約を18時30分から承りました。
- act: reserved(shop="鳥吉"; date="10月5日")
  text: 「鳥吉」のご予約を10月5日で承りました。
- act: request(genre)
  text: どのようなお料理をご希望ですか？
- act: request(guests)
  text: 何名様でのご利用でしょうか？
- act: request(date)
  text: ご来店のお日にちはお決まりですか？
