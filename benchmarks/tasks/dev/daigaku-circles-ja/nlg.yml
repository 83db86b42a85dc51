# Model-written, as a bot's author would write them.
language: ja
examples:
- act: introduce_circle(circle="青空クラブ"; genre="テニス")
  text: 青空クラブはテニスのサークルです。
- act: introduce_circle(circle="すばる会"; members=32; weekday="水曜日")
  text: すばる会は部員が32人で、毎週水曜日に活動しています。
- act: introduce_circle(circle="劇団ひなた"; beginners=true)
  text: 劇団ひなたは初心者も大歓迎ですよ。
- act: introduce_circle(circle="ブルーノーツ"; genre="ジャズ"; beginners=false; annual_fee="8,000円")
  text: ブルーノーツはジャズのサークルで、経験者のみ募集しています。年会費は8,000円です。
- act: introduce_circle(circle="やまびこ"; summer_camp=true; vibe="serious")
  text: やまびこは本格的に練習する雰囲気で、夏合宿があります。
- act: introduce_circle(circle="墨友会"; annual_fee="2,000円"; summer_camp=false)
  text: 墨友会の年会費は2,000円です。夏合宿はありません。
- act: introduce_circle(circle="こもれび"; genre="写真"; vibe="relaxed"; weekday="金曜日")
  text: こもれびは写真のサークルです。のんびりした雰囲気で、毎週金曜日に活動しています。
- act: introduce_circle(circle="ハーモニー"; members=58; vibe="lively")
  text: ハーモニーは部員が58人で、にぎやかな雰囲気です。
- act: introduce_circle(circle="疾風"; genre="フットサル"; members=24; weekday="土曜日"; beginners=true; summer_camp=true)
  text: 疾風はフットサルのサークルで、部員は24人です。毎週土曜日に活動していて、夏合宿もあります。初心者も大歓迎です。
- act: introduce_circle(circle="白鷺会"; vibe="serious"; beginners=false; summer_camp=false)
  text: 白鷺会は本格的に練習する雰囲気で、経験者のみ募集しています。夏合宿はありません。
- act: introduce_circle(circle="まどか"; vibe="relaxed"; annual_fee="1,500円"; beginners=true)
  text: まどかはのんびりした雰囲気で、初心者も大歓迎です。年会費は1,500円です。
- act: introduce_circle(circle="ステップス"; weekday="月曜日"; vibe="lively"; annual_fee="5,000円"; members=41)
  text: ステップスは毎週月曜日に活動しています。部員は41人で、にぎやかな雰囲気です。年会費は5,000円です。
- act: not_found(genre="乗馬")
  text: ごめんなさい、乗馬のサークルは見つかりませんでした。
- act: not_found(weekday="日曜日"; summer_camp=true)
  text: ごめんなさい、毎週日曜日に活動していて夏合宿があるサークルは見つかりませんでした。
- act: not_found(genre="スキー"; summer_camp=false)
  text: ごめんなさい、夏合宿がないスキーのサークルは見つかりませんでした。
- act: not_found(genre="落語"; weekday="月曜日")
  text: ごめんなさい、毎週月曜日に活動している落語のサークルは見つかりませんでした。
- act: visit_booked(circle="すばる会"; visit_date="4月12日")
  text: すばる会の見学を4月12日で予約しました。
- act: visit_booked(circle="こもれび"; visitors=2; meeting_point="正門前")
  text: こもれびの見学を2名で予約しました。集合場所は正門前です。
- act: visit_booked(circle="疾風"; visit_date="5月9日"; visitors=1; meeting_point="第二体育館")
  text: 疾風の見学を5月9日に1名で予約しました。集合場所は第二体育館です。
- act: request(genre)
  text: どんなジャンルのサークルに興味がありますか？
- act: request(weekday)
  text: 何曜日なら参加できそうですか？
- act: request(visit_date)
  text: 見学はいつがいいですか？
