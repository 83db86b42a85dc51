# Model-written, as a bot's author would write them.
language: ja
examples:
- act: schedule(item="お米"; date="5月8日")
  text: お米を5月8日にお届けします。
- act: schedule(item="書籍"; address="ご自宅")
  text: 書籍をご自宅へお届けします。
- act: schedule(item="ケーキ"; time="15時"; method="chilled")
  text: ケーキを15時までにクール便でお届けします。
- act: schedule(item="本棚"; depot="川崎倉庫"; address="ご新居")
  text: 本棚を川崎倉庫からご新居へお届けします。
- act: schedule(item="タオル"; fee="550円")
  text: タオルを送料550円でお届けします。
- act: schedule(item="飲料水"; boxes=3; method="standard")
  text: 飲料水を3箱に分けて通常便でお届けします。
- act: schedule(item="花束"; date="土曜日"; time="正午"; address="式場")
  text: 花束を土曜日の正午までに式場へお届けします。
- act: schedule(item="メロン"; date="7月12日"; depot="札幌センター"; address="ご自宅"; method="chilled")
  text: メロンを7月12日に札幌センターからご自宅へクール便でお届けします。
- act: schedule(item="コピー用紙"; time="10時"; address="お勤め先"; boxes=4; fee="900円")
  text: コピー用紙を10時までにお勤め先へ4箱に分けて送料900円でお届けします。
- act: schedule(item="食器"; date="金曜日"; time="18時"; depot="名古屋倉庫"; boxes=5; method="standard")
  text: 食器を金曜日の18時までに名古屋倉庫から5箱に分けて通常便でお届けします。
- act: schedule(item="日本酒"; depot="新潟営業所"; fee="1,100円"; method="chilled")
  text: 日本酒を新潟営業所からクール便で、送料1,100円でお届けします。
- act: cannot_deliver(date="1月1日")
  text: あいにく、1月1日にお届けすることはできません。
- act: cannot_deliver(address="宅配ボックス"; method="chilled")
  text: あいにく、宅配ボックスへクール便でお届けすることはできません。
- act: cannot_deliver(date="日曜日"; time="9時"; method="standard")
  text: あいにく、日曜日の9時までに通常便でお届けすることはできません。
- act: cannot_deliver(time="正午"; address="ご宿泊先")
  text: あいにく、正午までにご宿泊先へお届けすることはできません。
- act: confirm_delivery(address="お勤め先")
  text: お勤め先へお届けしてよろしいですか？
- act: confirm_delivery(date="6月4日"; address="ご自宅")
  text: 6月4日にご自宅へお届けしてよろしいですか？
- act: confirm_delivery(date="月曜日"; time="17時")
  text: 月曜日の17時までにお届けしてよろしいですか？
- act: request(date)
  text: ご希望のお届け日はいつですか？
- act: request(address)
  text: どちらへお届けしましょうか？
- act: request(method)
  text: 通常便とクール便のどちらになさいますか？
