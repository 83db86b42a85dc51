# Model-written, as a bot's author would write them.
examples:
- act: propose_unit(unit="Kestrel RS11"; pressure_bar=10; stage="rotary_screw")
  text: The Kestrel RS11 is a screw compressor rated at 10 bar.
- act: propose_unit(unit="Norvik P200"; stage="reciprocating"; receiver_litres=200; dryer=false)
  text: The Norvik P200 is a piston compressor with a receiver of 200 litres. It does not have an integrated dryer.
- act: propose_unit(unit="Aeron Pure 5"; stage="scroll_oil_free")
  text: The Aeron Pure 5 is an oil-free scroll compressor.
- act: propose_unit(unit="Kestrel RS22"; dryer=true; auto_drain=true)
  text: The Kestrel RS22 has an integrated dryer and an automatic drain.
- act: propose_unit(unit="Halden Compact"; lead_weeks=1; list_price="£2,140")
  text: The Halden Compact lists at £2,140 and can be on your site within 1 week.
- act: propose_unit(unit="Norvik P90"; auto_drain=false; pressure_bar=8)
  text: The Norvik P90 is rated at 8 bar. It does not have an automatic drain.
- act: propose_unit(unit="Tamar Duplex"; receiver_litres=500; lead_weeks=6)
  text: The Tamar Duplex has a receiver of 500 litres and can be on your site within 6 weeks.
- act: propose_unit(unit="Aeron Pure 8"; stage="scroll_oil_free"; pressure_bar=7; dryer=true; list_price="£9,600"; lead_weeks=4)
  text: The Aeron Pure 8 is an oil-free scroll compressor rated at 7 bar, and it has an integrated dryer. It lists at £9,600 and can be on your site within 4 weeks.
- act: propose_unit(unit="Halden Shopmate"; auto_drain=true; dryer=false; list_price="£1,380")
  text: The Halden Shopmate has an automatic drain but no integrated dryer. It lists at £1,380.
- act: propose_unit(unit="Tamar VS30"; stage="rotary_screw"; receiver_litres=900; auto_drain=true; pressure_bar=13)
  text: The Tamar VS30 is a screw compressor with a receiver of 900 litres and an automatic drain. It is rated at 13 bar.
- act: propose_unit(unit="Norvik P50"; stage="reciprocating"; dryer=false; auto_drain=false)
  text: The Norvik P50 is a piston compressor. It has neither an integrated dryer nor an automatic drain.
- act: propose_unit(unit="Kestrel RS15"; list_price="£7,250")
  text: The Kestrel RS15 lists at £7,250.
- act: check_spec(stage="rotary_screw"; pressure_bar=10)
  text: May I confirm that you require a screw compressor rated at 10 bar?
- act: check_spec(receiver_litres=270; dryer=true)
  text: May I confirm that you require a compressor with a receiver of 270 litres and an integrated dryer?
- act: check_spec(stage="reciprocating"; dryer=false)
  text: May I confirm that you require a piston compressor without an integrated dryer?
- act: check_spec(pressure_bar=15)
  text: May I confirm that you require a compressor rated at 15 bar?
- act: quote_issued(unit="Tamar Duplex"; recipient="Ms Okafor")
  text: Our quotation for the Tamar Duplex has been sent to Ms Okafor.
- act: quote_issued(unit="Kestrel RS11"; valid_days=30)
  text: Our quotation for the Kestrel RS11 has been sent. It remains valid for 30 days.
- act: quote_issued(unit="Aeron Pure 5"; recipient="your purchasing team"; valid_days=14)
  text: Our quotation for the Aeron Pure 5 has been sent to your purchasing team and remains valid for 14 days.
- act: request(pressure_bar)
  text: What working pressure does your plant require?
- act: request(recipient)
  text: To whom should we address the quotation?
- act: request(dryer)
  text: Does your process call for dry air?
