# Model-written. Japanese: no spaces, particles after values, and verb forms that change when clauses are joined.
language: ja
examples:
- act: offer(hotel="さくら旅館"; price="8,000円")
  text: さくら旅館は一泊8,000円です。
- act: offer(hotel="ホテル青葉"; area="仙台")
  text: ホテル青葉は仙台にあります。
- act: offer(hotel="みなとホテル"; area="横浜"; walk=5)
  text: みなとホテルは横浜にあり、駅から徒歩5分です。
- act: offer(hotel="松風荘"; bath=true; price="15,000円")
  text: 松風荘は一泊15,000円で、温泉があります。
- act: offer(hotel="ホテル中央"; bath=false; walk=2)
  text: ホテル中央は駅から徒歩2分です。温泉はありません。
- act: offer(hotel="山水館"; breakfast=true)
  text: 山水館は朝食付きです。
- act: offer(hotel="かもめイン"; breakfast=false; price="5,500円")
  text: かもめインは一泊5,500円で、朝食は別料金です。
- act: offer(hotel="月見亭"; area="箱根"; bath=true; rooms=2)
  text: 月見亭は箱根にあり、温泉があります。空室は残り2部屋です。
- act: offer(hotel="北山ホテル"; walk=10; price="9,800円"; breakfast=true; rooms=1)
  text: 北山ホテルは駅から徒歩10分で、一泊9,800円です。朝食付きで、空室は残り1部屋です。
- act: offer(hotel="ホテル浜風"; area="神戸"; breakfast=false; bath=false)
  text: ホテル浜風は神戸にあります。朝食は別料金で、温泉はありません。
- act: confirm(date="4月3日"; nights=2)
  text: 4月3日から2泊のご予約でよろしいですか？
- act: confirm(guests=3; style=tatami)
  text: 3名様、和室のご予約でよろしいですか？
- act: confirm(date="8月10日"; nights=1; guests=2; style=western)
  text: 8月10日から1泊、2名様、洋室のご予約でよろしいですか？
- act: confirm(date="5月5日")
  text: 5月5日からのご予約でよろしいですか？
- act: no_match(area="京都")
  text: 申し訳ございません。京都で空いている宿は見つかりませんでした。
- act: no_match(area="札幌"; date="2月6日"; guests=6)
  text: 申し訳ございません。札幌で2月6日から6名様で泊まれる宿は見つかりませんでした。
- act: no_match(style=tatami; date="1月2日")
  text: 申し訳ございません。1月2日から泊まれる和室の宿は見つかりませんでした。
- act: request(area)
  text: どちらのエリアをご希望ですか？
- act: request(date)
  text: チェックインはいつになさいますか？
- act: request(guests)
  text: 何名様でご利用ですか？
- act: request(style)
  text: 和室と洋室のどちらがよろしいですか？
