# Model-written, as a bot's author would write them.
language: ja
examples:
- act: suggest_model(model="チューリップ"; level="beginner")
  text: 「チューリップ」は初心者向けです。
- act: suggest_model(model="くす玉"; sheets=12; glue=true)
  text: 「くす玉」は折り紙12枚で作ります。のりを使います。
- act: suggest_model(model="ぴょんぴょんガエル"; minutes=5; sheets=1)
  text: 「ぴょんぴょんガエル」は折り紙1枚で作り、5分ほどで完成します。
- act: suggest_model(model="西洋のドラゴン"; level="expert"; steps=86)
  text: 「西洋のドラゴン」は上級者向けで、手順は86ステップです。
- act: suggest_model(model="八重のバラ"; designer="森川あおい"; video=true)
  text: 「八重のバラ」は森川あおいさんの作品です。解説動画があります。
- act: suggest_model(model="ふた付きの箱"; glue=false; video=false)
  text: 「ふた付きの箱」はのりを使いません。解説動画はありません。
- act: suggest_model(model="おすわり柴犬"; designer="高橋健"; level="intermediate"; minutes=20)
  text: 「おすわり柴犬」は高橋健さんの作品で、中級者向けです。20分ほどで完成します。
- act: suggest_model(model="星のリース"; sheets=8; glue=false; steps=14; video=true)
  text: 「星のリース」は折り紙8枚で作り、のりは使いません。手順は14ステップで、解説動画もあります。
- act: suggest_model(model="おひなさま"; level="beginner"; sheets=2; minutes=15; glue=true; video=false)
  text: 「おひなさま」は初心者向けです。折り紙2枚で作り、15分ほどで完成します。のりを使いますが、解説動画はありません。
- act: suggest_model(model="カブトムシ"; steps=52)
  text: 「カブトムシ」の手順は52ステップです。
- act: suggest_model(model="羽ばたく鳳凰"; designer="小野寺ゆき"; level="expert"; minutes=45; video=true)
  text: 「羽ばたく鳳凰」は小野寺ゆきさんの作品で、上級者向けです。45分ほどで完成します。解説動画もありますよ。
- act: not_found(motif="ペンギン")
  text: ごめんなさい、ペンギンの折り方は見つかりませんでした。
- act: not_found(motif="恐竜"; level="beginner")
  text: ごめんなさい、初心者向けの恐竜の折り方は見つかりませんでした。
- act: not_found(level="intermediate"; video=true)
  text: ごめんなさい、解説動画がある中級者向けの折り方は見つかりませんでした。
- act: not_found(motif="あじさい"; glue=false)
  text: ごめんなさい、のりを使わないあじさいの折り方は見つかりませんでした。
- act: result_count(count=9; motif="うさぎ")
  text: うさぎの折り方が9件見つかりました。
- act: result_count(count=3; level="expert"; glue=true)
  text: のりを使う上級者向けの折り方が3件見つかりました。
- act: result_count(count=1; motif="金魚"; video=false)
  text: 解説動画がない金魚の折り方が1件見つかりました。
- act: request(motif)
  text: 何を折ってみたいですか？
- act: request(level)
  text: 折り紙にはどのくらい慣れていますか？
- act: request(sheets)
  text: お手元に折り紙は何枚ありますか？
