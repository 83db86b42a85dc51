# Model-written, as a bot's author would write them.
examples:
- act: spec(device="Lynx Home"; coverage=120)
  text: The Lynx Home covers 120 square metres.
- act: spec(device="Vega Max"; bands="three_bands"; standard="Wi-Fi 7")
  text: The Vega Max is a tri-band router that runs Wi-Fi 7.
- act: spec(device="Nano Link"; lan_ports=1; msrp="€35")
  text: The Nano Link has 1 Ethernet port. It sells for €35.
- act: spec(device="Orion Plus"; bands="two_bands"; lan_ports=4)
  text: The Orion Plus is a dual-band router with 4 Ethernet ports.
- act: spec(device="Tower X"; mesh=true; vpn=true)
  text: The Tower X supports mesh networking and VPN passthrough.
- act: spec(device="Basic Box"; mesh=false; vpn=false; msrp="€28")
  text: The Basic Box sells for €28. It does not support mesh networking or VPN passthrough.
- act: spec(device="Relay Go"; vpn=true; mesh=false; standard="Wi-Fi 5")
  text: The Relay Go runs Wi-Fi 5. It supports VPN passthrough but does not support mesh networking.
- act: spec(device="Atlas Pro"; bands="three_bands"; lan_ports=8; coverage=300; mesh=true; msrp="€249")
  text: The Atlas Pro is a tri-band router with 8 Ethernet ports. It covers 300 square metres, supports mesh networking and sells for €249.
- act: spec(device="Pico Air"; bands="two_bands"; vpn=false)
  text: The Pico Air is a dual-band router. It does not support VPN passthrough.
- act: spec(device="Loft Hub"; standard="Wi-Fi 7"; coverage=90; lan_ports=2)
  text: The Loft Hub runs Wi-Fi 7, covers 90 square metres and has 2 Ethernet ports.
- act: spec(device="Summit S"; mesh=true; msrp="€119")
  text: The Summit S supports mesh networking and sells for €119.
- act: status(device="Lynx Home"; clients=7)
  text: Your Lynx Home is online with 7 clients connected.
- act: status(device="Vega Max"; uptime=1)
  text: Your Vega Max is online. It last restarted 1 day ago.
- act: status(device="Tower X"; firmware="v2.0.3")
  text: Your Tower X is online and is on firmware v2.0.3.
- act: status(device="Pico Air"; clients=1; uptime=48)
  text: Your Pico Air is online with 1 client connected. It last restarted 48 days ago.
- act: status(device="Loft Hub"; clients=12; firmware="v3.8"; uptime=6)
  text: Your Loft Hub is online with 12 clients connected. It is on firmware v3.8 and last restarted 6 days ago.
- act: request(device)
  text: Which model do you have?
- act: request(coverage)
  text: How large is the area to cover?
- act: request(lan_ports)
  text: How many wired connections do you need?
- act: request(msrp)
  text: What is your price limit?
