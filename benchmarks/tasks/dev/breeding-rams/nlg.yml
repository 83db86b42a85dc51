# Model-written, as a bot's author would write them.
examples:
- act: describe_lot(ram="Fellside Major"; breed="Texel"; weight_kg=112)
  text: Fellside Major is a Texel and he weighs 112 kilos.
- act: describe_lot(ram="Brackenber Duke"; guide_price="£850")
  text: We're guiding Brackenber Duke at £850.
- act: describe_lot(ram="Old Bosun"; lambs_sired=140; pedigree=true)
  text: Old Bosun is pedigree registered and has sired 140 lambs.
- act: describe_lot(ram="Highmoor Jet"; breed="Easycare"; breeder="Tom Raine"; fertility_tested=true)
  text: Highmoor Jet is an Easycare bred by Tom Raine. He's fertility tested.
- act: describe_lot(ram="Thornby Lad"; lambs_sired=1; fertility_tested=false; guide_price="£320")
  text: Thornby Lad has sired 1 lamb and he isn't fertility tested. We're guiding him at £320.
- act: describe_lot(ram="Cragg Samson"; pedigree=false; weight_kg=98)
  text: Cragg Samson weighs 98 kilos, but he isn't pedigree registered.
- act: describe_lot(ram="Whinfell Ace"; breeder="Megan Pryce")
  text: Whinfell Ace was bred by Megan Pryce.
- act: describe_lot(ram="Dalehead Boxer"; breed="Charollais"; weight_kg=125; pedigree=true; fertility_tested=true; guide_price="£1,400")
  text: Dalehead Boxer is a Charollais weighing 125 kilos. He's pedigree registered and fertility tested, and we're guiding him at £1,400.
- act: describe_lot(ram="Moss Rigg Ted"; pedigree=false; fertility_tested=false)
  text: Moss Rigg Ted isn't pedigree registered or fertility tested.
- act: describe_lot(ram="Kirkbeck Rocket"; breeder="the Dodd brothers"; lambs_sired=62; guide_price="£700")
  text: Kirkbeck Rocket was bred by the Dodd brothers and has sired 62 lambs. We're guiding him at £700.
- act: describe_lot(ram="Langthwaite Earl"; breed="Ile de France")
  text: Langthwaite Earl is an Ile de France.
- act: describe_lot(ram="Birks Captain"; fertility_tested=true; weight_kg=104; lambs_sired=35)
  text: Birks Captain weighs 104 kilos, has sired 35 lambs and is fertility tested.
- act: none_entered(breed="Herdwick")
  text: Sorry, there's no Herdwick ram in the catalogue.
- act: none_entered(breeder="Alun Bevan"; pedigree=true)
  text: Sorry, there's no pedigree registered ram bred by Alun Bevan in the catalogue.
- act: none_entered(breed="Beltex"; breeder="Tom Raine")
  text: Sorry, there's no Beltex ram bred by Tom Raine in the catalogue.
- act: none_entered(breed="Lleyn"; pedigree=false)
  text: Sorry, there's no unregistered Lleyn ram in the catalogue.
- act: bid_left(ram="Old Bosun"; max_bid="£900")
  text: Right you are, I've left a bid on Old Bosun for you, up to £900.
- act: bid_left(ram="Highmoor Jet"; sale_day="Friday"; max_bid="£650")
  text: Right you are, I've left a bid on Highmoor Jet for you, up to £650. He goes through the ring on Friday.
- act: bid_left(ram="Whinfell Ace"; sale_day="Saturday")
  text: Right you are, I've left a bid on Whinfell Ace for you. He goes through the ring on Saturday.
- act: request(breed)
  text: What breed are you after?
- act: request(max_bid)
  text: How high are you willing to go?
- act: request(holding_number)
  text: Can I take your holding number?
