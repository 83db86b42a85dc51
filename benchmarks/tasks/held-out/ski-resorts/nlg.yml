# Model-written, as a bot's author would write them.
examples:
- act: recommend_resort(resort="Alpenried"; level="easy")
  text: Check out Alpenried! It's great for beginners.
- act: recommend_resort(resort="Mont Clair"; lifts=14; night_skiing=true)
  text: Check out Mont Clair! It's got 14 lifts and night skiing.
- act: recommend_resort(resort="Wolf Ridge"; level="hard"; ski_school=false)
  text: Check out Wolf Ridge! It's great for experts, but there's no ski school.
- act: recommend_resort(resort="Pine Hollow"; lifts=1; pass_price="€24")
  text: Check out Pine Hollow! It's got 1 lift, and a day pass will set you back €24.
- act: recommend_resort(resort="Sonnalm"; ski_school=true; terrain_park=true)
  text: Check out Sonnalm! It's got a ski school and a terrain park.
- act: recommend_resort(resort="Les Aiguilles"; night_skiing=false; terrain_park=false; pass_price="€49")
  text: Check out Les Aiguilles! A day pass will set you back €49. It doesn't have night skiing or a terrain park.
- act: recommend_resort(resort="Monte Bruna"; level="easy"; lifts=9; ski_school=true; night_skiing=false)
  text: Check out Monte Bruna! It's great for beginners, with 9 lifts and a ski school. There's no night skiing, though.
- act: recommend_resort(resort="Storfjell"; level="hard"; terrain_park=true; night_skiing=true; pass_price="€66")
  text: Check out Storfjell! It's great for experts, and it's got a terrain park and night skiing. A day pass will set you back €66.
- act: recommend_resort(resort="Birch Basin"; terrain_park=false)
  text: Check out Birch Basin! There's no terrain park, though.
- act: recommend_resort(resort="Hochegg"; lifts=22; ski_school=false)
  text: Check out Hochegg! It's got 22 lifts but no ski school.
- act: no_resorts(country="Spain"; night_skiing=true)
  text: Bummer, I couldn't find any resorts in Spain with night skiing.
- act: no_resorts(level="hard"; pass_price="€20")
  text: Bummer, I couldn't find any resorts for experts with a day pass at €20.
- act: no_resorts(country="Scotland"; level="easy")
  text: Bummer, I couldn't find any resorts in Scotland for beginners.
- act: no_resorts(country="Japan"; night_skiing=false)
  text: Bummer, I couldn't find any resorts in Japan without night skiing.
- act: snow_report(resort="Alpenried"; fresh_cm=30)
  text: Alpenried picked up 30 cm of fresh snow overnight!
- act: snow_report(resort="Wolf Ridge"; open_runs=19; sky="clear")
  text: Wolf Ridge has 19 runs open, and you can expect sunshine all day.
- act: snow_report(resort="Pine Hollow"; fresh_cm=5; open_runs=1; sky="overcast")
  text: Pine Hollow picked up 5 cm of fresh snow overnight and has 1 run open. You can expect thick cloud all day.
- act: snow_report(resort="Sonnalm"; sky="clear")
  text: You can expect sunshine all day at Sonnalm.
- act: snow_report(resort="Storfjell"; sky="overcast"; fresh_cm=12)
  text: Storfjell picked up 12 cm of fresh snow overnight, and you can expect thick cloud all day.
- act: request(level)
  text: So, how good a skier are you?
- act: request(country)
  text: Any country in mind?
- act: request(pass_price)
  text: What's your budget for a day on the slopes?
