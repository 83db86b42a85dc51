# Model-written, as a bot's author would write them.
language: ja
examples:
- act: recommend(product="ふっくら御膳"; price="32,800円")
  text: 「ふっくら御膳」は税込32,800円でございます。
- act: recommend(product="こめ日和"; capacity=3; heating="micom")
  text: 「こめ日和」は3合炊きのマイコン式炊飯器です。
- act: recommend(product="極み羽釜"; heating="pressure"; price="68,000円"; warranty=5)
  text: おすすめは圧力式の「極み羽釜」です。お値段は税込68,000円で、5年保証が付いています。
- act: recommend(product="ひとり膳"; timer=false; capacity=2)
  text: 「ひとり膳」は2合炊きです。なお、予約タイマーは付いていません。
- act: recommend(product="穂のか"; timer=true; genmai=true)
  text: 「穂のか」には予約タイマーと玄米モードが付いています。
- act: recommend(product="かまど名人"; heating="induction"; color="ブラック"; capacity=10)
  text: 「かまど名人」は10合炊きのIH式炊飯器で、色はブラックです。
- act: recommend(product="ミニライス"; timer=true; genmai=false; price="6,980円")
  text: 「ミニライス」は税込6,980円です。予約タイマーは付いていますが、玄米モードはありません。
- act: recommend(product="朝ごはん"; color="ホワイト"; warranty=1)
  text: 「朝ごはん」の色はホワイトで、1年保証が付いています。
- act: recommend(product="シンプル炊き"; timer=false; genmai=false; heating="micom")
  text: 「シンプル炊き」はマイコン式です。予約タイマーも玄米モードも付いていません。
- act: recommend(product="銀しゃり"; capacity=5; heating="pressure"; genmai=true; color="レッド"; price="45,500円")
  text: おすすめは5合炊きの「銀しゃり」です。圧力式で、玄米モードが付いています。色はレッド、お値段は税込45,500円です。
- act: recommend(product="大地の恵み"; warranty=3; genmai=true)
  text: 「大地の恵み」には玄米モードがあり、3年保証も付いています。
- act: not_found(heating="pressure"; budget="10,000円")
  text: 申し訳ございません。10,000円以下の圧力式炊飯器は見つかりませんでした。
- act: not_found(color="ピンク")
  text: 申し訳ございません。ピンクの炊飯器は見つかりませんでした。
- act: not_found(capacity=10; heating="induction"; budget="15,000円")
  text: 申し訳ございません。15,000円以下で10合炊きのIH式炊飯器は見つかりませんでした。
- act: confirm_order(product="こめ日和"; quantity=2)
  text: 「こめ日和」を2台ご用意してよろしいでしょうか？
- act: confirm_order(product="極み羽釜"; payment="cod"; delivery_date="4月12日")
  text: 「極み羽釜」を4月12日のお届け、代金引換でご用意してよろしいでしょうか？
- act: confirm_order(product="穂のか"; quantity=1; payment="card")
  text: 「穂のか」を1台、クレジットカード払いでご用意してよろしいでしょうか？
- act: confirm_order(product="銀しゃり"; delivery_date="10月3日")
  text: 「銀しゃり」を10月3日のお届けでご用意してよろしいでしょうか？
- act: request(capacity)
  text: 何合炊きをお探しですか？
- act: request(budget)
  text: ご予算はおいくらぐらいでしょうか？
- act: request(payment)
  text: お支払い方法はいかがなさいますか？
