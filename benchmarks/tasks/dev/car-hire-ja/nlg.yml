# Model-written, as a bot's author would write them.
language: ja
examples:
- act: propose(car="ヤリス"; fee="5,500円")
  text: ヤリスは日額5,500円です。
- act: propose(car="セレナ"; capacity=8; navi=true)
  text: セレナは8人乗りで、カーナビが付いています。
- act: propose(car="フォレスター"; drive="four_wheel")
  text: フォレスターは四輪駆動です。
- act: propose(car="フィット"; smoking=false; shop="博多駅前店")
  text: フィットは禁煙車で、博多駅前店でお受け取りいただけます。
- act: propose(car="プリウス"; fee="8,800円"; insurance=true)
  text: プリウスは日額8,800円で、免責補償が含まれています。
- act: propose(car="アルト"; fee="4,400円"; navi=false)
  text: アルトは日額4,400円です。カーナビは付いていません。
- act: propose(car="ハイエース"; smoking=true; capacity=10; insurance=false)
  text: ハイエースは10人乗りの喫煙車です。免責補償は含まれていません。
- act: propose(car="ノート"; drive="front_wheel"; navi=true; shop="那覇空港店")
  text: ノートは前輪駆動です。カーナビが付いており、那覇空港店でお受け取りいただけます。
- act: propose(car="ジムニー"; capacity=4; drive="four_wheel"; navi=false; fee="7,700円")
  text: ジムニーは4人乗りの四輪駆動です。カーナビは付いておらず、日額7,700円です。
- act: propose(car="シエンタ"; capacity=7; smoking=false; fee="9,900円"; insurance=true; shop="京都駅前店")
  text: シエンタは7人乗りの禁煙車で、日額9,900円です。免責補償が含まれており、京都駅前店でお受け取りいただけます。
- act: propose(car="カローラ"; drive="front_wheel"; smoking=true; insurance=false; fee="6,600円")
  text: カローラは前輪駆動の喫煙車です。免責補償は含まれておらず、日額6,600円です。
- act: propose(car="タント"; shop="仙台東口店")
  text: タントは仙台東口店でお受け取りいただけます。
- act: not_found(shop="函館駅前店")
  text: あいにく、函館駅前店でお受け取りいただけるお車は見つかりませんでした。
- act: not_found(capacity=8; drive="four_wheel")
  text: あいにく、8人乗りで四輪駆動のお車は見つかりませんでした。
- act: not_found(drive="front_wheel"; fee="3,000円")
  text: あいにく、前輪駆動で日額3,000円のお車は見つかりませんでした。
- act: not_found(shop="金沢駅西店"; capacity=7; fee="6,000円")
  text: あいにく、金沢駅西店でお受け取りいただける7人乗りで日額6,000円のお車は見つかりませんでした。
- act: result_count(cars=5; shop="那覇空港店")
  text: 那覇空港店でお受け取りいただけるお車が5台見つかりました。
- act: result_count(cars=1; capacity=8; fee="12,000円")
  text: 8人乗りで日額12,000円のお車が1台見つかりました。
- act: result_count(cars=9; capacity=5)
  text: 5人乗りのお車が9台見つかりました。
- act: request(shop)
  text: どちらの店舗でお受け取りになりますか？
- act: request(capacity)
  text: 何名様でご乗車になりますか？
- act: request(fee)
  text: ご予算はおいくらでしょうか？
