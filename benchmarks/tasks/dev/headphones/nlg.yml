# Model-written, as a bot's author would write them.
examples:
- act: describe(product="Aero 300"; battery_h=30)
  text: The Aero 300 runs for 30 hours on a charge.
- act: describe(product="Pebble Mini"; battery_h=1; price="$19")
  text: The Pebble Mini runs for 1 hour on a charge and sells for $19.
- act: describe(product="Nimbus Pro"; finish="silver"; anc=true)
  text: The Nimbus Pro is a silver headset with noise cancelling.
- act: describe(product="Tempo Go"; finish="olive"; anc=false)
  text: The Tempo Go is an olive headset without noise cancelling.
- act: describe(product="Studio Arc"; link="jack35"; weight="290 g")
  text: The Studio Arc has a detachable cable and weighs 290 g.
- act: describe(product="Halo Lite"; finish="black"; link="bt"; price="$79")
  text: The Halo Lite is a black headset with Bluetooth. It sells for $79.
- act: describe(product="Vista Max"; anc=true; foldable=true)
  text: The Vista Max has noise cancelling and folds flat.
- act: describe(product="Forge X"; foldable=false; weight="340 g")
  text: The Forge X weighs 340 g and doesn't fold.
- act: describe(product="Quill Air"; link="bt"; battery_h=45; foldable=true; price="$149")
  text: The Quill Air has Bluetooth, runs for 45 hours on a charge, and folds flat. It sells for $149.
- act: describe(product="Basso One"; finish="amber"; link="jack35"; foldable=false)
  text: The Basso One is an amber headset with a detachable cable. It doesn't fold.
- act: describe(product="Drift S"; anc=false; weight="180 g"; price="$45")
  text: The Drift S ships without noise cancelling. It weighs 180 g and sells for $45.
- act: describe(product="Echo Ridge"; finish="white")
  text: The Echo Ridge is a white headset.
- act: out_of_stock(price="$10")
  text: We don't stock any headsets for $10.
- act: out_of_stock(link="bt"; price="$15")
  text: We don't stock any headsets with Bluetooth for $15.
- act: confirm_filter(finish="green")
  text: You want a green headset, right?
- act: confirm_filter(anc=true; price="$120")
  text: You want a headset with noise cancelling for $120, right?
- act: hits(n=1; link="jack35")
  text: There is 1 headset with a detachable cable.
- act: hits(n=8; price="$60")
  text: There are 8 headsets for $60.
- act: request(price)
  text: What's your budget?
- act: request(anc)
  text: Do you need noise cancelling?
- act: request(finish)
  text: Any color in mind?
