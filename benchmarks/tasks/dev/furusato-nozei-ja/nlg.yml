# Model-written, as a bot's author would write them.
language: ja
examples:
- act: gift_detail(gift="ホタテ貝柱"; town="紋別市")
  text: ホタテ貝柱は紋別市の返礼品です。
- act: gift_detail(gift="黒毛和牛切り落とし"; donation="15,000円"; volume="1.2kg")
  text: 黒毛和牛切り落としは寄付額が15,000円で、内容量は1.2kgです。
- act: gift_detail(gift="シャインマスカット"; ship_month="9月"; shipping="chilled")
  text: シャインマスカットは9月に発送され、冷蔵便で届きます。
- act: gift_detail(gift="つや姫"; deliveries=6; shipping="ambient")
  text: つや姫は全6回のお届けで、常温便で届きます。
- act: gift_detail(gift="うなぎ蒲焼"; online_filing=true)
  text: うなぎ蒲焼はワンストップ特例のオンライン申請に対応しています。
- act: gift_detail(gift="辛子明太子"; town="飯塚市"; shipping="frozen"; online_filing=false)
  text: 辛子明太子は飯塚市の返礼品で、冷凍便で届きます。ワンストップ特例のオンライン申請には対応していません。
- act: gift_detail(gift="有田みかん"; volume="5kg"; deliveries=1)
  text: 有田みかんは内容量が5kgで、全1回のお届けです。
- act: gift_detail(gift="いくら醤油漬け"; town="白糠町"; donation="18,000円"; volume="400g"; ship_month="12月"; online_filing=true)
  text: いくら醤油漬けは白糠町の返礼品で、寄付額は18,000円、内容量は400gです。12月に発送されます。ワンストップ特例のオンライン申請にも対応しています。
- act: gift_detail(gift="讃岐うどん"; donation="7,000円"; online_filing=false)
  text: 讃岐うどんは寄付額が7,000円ですが、ワンストップ特例のオンライン申請には対応していません。
- act: gift_detail(gift="完熟マンゴー"; ship_month="6月")
  text: 完熟マンゴーは6月に発送されます。
- act: gift_detail(gift="手ごねハンバーグ"; deliveries=3; donation="36,000円"; shipping="frozen")
  text: 手ごねハンバーグは全3回のお届けで、寄付額は36,000円です。冷凍便で届きます。
- act: search_hits(hits=24; town="都城市")
  text: 都城市の返礼品が24件見つかりました。
- act: search_hits(hits=8; donation="10,000円"; shipping="chilled")
  text: 寄付額が10,000円で、冷蔵便で届く返礼品が8件見つかりました。
- act: search_hits(hits=1; town="南魚沼市"; shipping="ambient"; ship_month="10月")
  text: 10月に発送され、常温便で届く南魚沼市の返礼品が1件見つかりました。
- act: search_hits(hits=15; ship_month="7月")
  text: 7月に発送される返礼品が15件見つかりました。
- act: search_hits(hits=40; donation="5,000円")
  text: 寄付額が5,000円の返礼品が40件見つかりました。
- act: confirm_donation(gift="つや姫"; town="天童市"; donation="30,000円")
  text: 天童市のつや姫を寄付額30,000円でお申し込みになりますか？
- act: confirm_donation(gift="ホタテ貝柱"; deliveries=2)
  text: ホタテ貝柱を全2回のお届けでお申し込みになりますか？
- act: confirm_donation(gift="うなぎ蒲焼"; town="大崎町")
  text: 大崎町のうなぎ蒲焼をお申し込みになりますか？
- act: request(donation)
  text: 寄付のご予算はおいくらですか？
- act: request(town)
  text: 応援したい自治体はありますか？
- act: request(ship_month)
  text: いつ頃のお届けをご希望ですか？
