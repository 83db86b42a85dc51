# Model-written, as a bot's author would write them.
examples:
- act: machine_spec(machine="Kubota KX016"; weight_t="1.6"; dig_depth="2.25 m")
  text: The Kubota KX016 weighs 1.6 tonnes and digs to 2.25 m.
- act: machine_spec(machine="JCB 8008"; fits_doorway=true; weekly="£280")
  text: The JCB 8008 fits through a standard doorway. Hire is £280 a week plus VAT.
- act: machine_spec(machine="Takeuchi TB225"; cab=true; buckets=3)
  text: The Takeuchi TB225 is supplied with a heated cab and 3 buckets.
- act: machine_spec(machine="Bobcat E10e"; power="battery"; buckets=1; cab=false)
  text: The Bobcat E10e is all-electric. It's supplied with 1 bucket and has no heated cab.
- act: machine_spec(machine="Yanmar ViO27"; power="derv"; fits_doorway=false)
  text: The Yanmar ViO27 runs on diesel and won't fit through a standard doorway.
- act: machine_spec(machine="Cat 301.7"; weekly="£345")
  text: Hire on the Cat 301.7 is £345 a week plus VAT.
- act: machine_spec(machine="Volvo ECR25"; power="battery"; weight_t="2.7"; cab=true; weekly="£590")
  text: The Volvo ECR25 is all-electric, weighs 2.7 tonnes and has a heated cab. Hire is £590 a week plus VAT.
- act: machine_spec(machine="Hitachi ZX10"; dig_depth="1.78 m"; fits_doorway=true; cab=false)
  text: The Hitachi ZX10 digs to 1.78 m and fits through a standard doorway. No heated cab.
- act: machine_spec(machine="Kobelco SK35"; weight_t="3.8"; dig_depth="3.05 m"; buckets=4; power="derv"; fits_doorway=false)
  text: The Kobelco SK35 runs on diesel, digs to 3.05 m and is supplied with 4 buckets. At 3.8 tonnes, it won't fit through a standard doorway.
- act: machine_spec(machine="Wacker Neuson ET18"; dig_depth="2.4 m")
  text: Maximum depth on the Wacker Neuson ET18 is 2.4 m.
- act: machine_spec(machine="Doosan DX19"; buckets=2; weekly="£360")
  text: The Doosan DX19 is £360 a week plus VAT, supplied with 2 buckets.
- act: stock_level(units=5; depot="Wakefield")
  text: We have 5 diggers in stock at Wakefield.
- act: stock_level(units=1; power="battery")
  text: We have 1 all-electric digger in stock.
- act: stock_level(units=3; power="derv"; depot="Doncaster")
  text: We have 3 diesel diggers in stock at Doncaster.
- act: off_hire(contract="C-40418"; collection_day="Friday")
  text: Contract C-40418 is now off hire. We'll collect on Friday.
- act: off_hire(contract="C-39772"; refuel_charge="£26"; damage=false)
  text: Contract C-39772 is now off hire. No damage logged. Refuelling comes to £26.
- act: off_hire(contract="C-41005"; damage=true; collection_day="Monday"; refuel_charge="£48")
  text: Contract C-41005 is now off hire, with damage logged. Refuelling comes to £48 and we'll collect on Monday.
- act: off_hire(contract="C-38260"; damage=true)
  text: Contract C-38260 is now off hire, with damage logged.
- act: request(dig_depth)
  text: How deep do you need to dig?
- act: request(depot)
  text: Which depot?
- act: request(contract)
  text: What's the contract number?
- act: request(fits_doorway)
  text: Does it have to go through the house?
