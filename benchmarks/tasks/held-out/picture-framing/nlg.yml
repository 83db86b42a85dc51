# Model-written, as a bot's author would write them.
examples:
- act: describe_frame(style="Belgrave"; timber="oak")
  text: The Belgrave is an oak frame.
- act: describe_frame(style="Marlowe"; timber="walnut"; width_mm=22)
  text: The Marlowe is a walnut frame measuring 22 mm across the moulding.
- act: describe_frame(style="Ashby"; glazing="anti_glare"; price="£84")
  text: Priced at £84, the Ashby is glazed with non-reflective glass.
- act: describe_frame(style="Linden"; mount=true; hanging_kit=true)
  text: The Linden is supplied with a window mount and a hanging kit.
- act: describe_frame(style="Carlton"; mount=false; price="£46")
  text: The Carlton is priced at £46 and is supplied without a window mount.
- act: describe_frame(style="Whitby"; timber="pine"; glazing="shatterproof"; hanging_kit=false)
  text: The Whitby is a pine frame glazed with clear acrylic. It does not come with a hanging kit.
- act: describe_frame(style="Regent"; width_mm=45; glazing="uv_filter")
  text: The Regent measures 45 mm across the moulding and is glazed with conservation glass.
- act: describe_frame(style="Selwyn"; timber="ash"; mount=true; hanging_kit=false; price="£112")
  text: The Selwyn, an ash frame, is priced at £112. It comes with a window mount but no hanging kit.
- act: describe_frame(style="Harcourt"; mount=false; hanging_kit=false)
  text: The Harcourt does not come with a window mount or a hanging kit.
- act: describe_frame(style="Pembroke"; timber="cherry"; width_mm=30; glazing="anti_glare"; hanging_kit=true; price="£138")
  text: The Pembroke is a cherry frame measuring 30 mm across the moulding. It is glazed with non-reflective glass, comes with a hanging kit and is priced at £138.
- act: describe_frame(style="Tilney"; width_mm=12)
  text: The Tilney measures 12 mm across the moulding.
- act: verify_order(timber="oak"; price="£95")
  text: Shall I place the order for an oak frame at £95?
- act: verify_order(glazing="uv_filter"; mount=true)
  text: Shall I place the order for a frame with conservation glass and a window mount?
- act: verify_order(timber="beech"; glazing="shatterproof"; mount=false; price="£58")
  text: Shall I place the order for a beech frame with clear acrylic, without a window mount, at £58?
- act: unavailable(timber="walnut"; width_mm=60)
  text: I regret that we are unable to supply a walnut frame measuring 60 mm across the moulding.
- act: unavailable(glazing="uv_filter")
  text: I regret that we are unable to supply a frame glazed with conservation glass.
- act: unavailable(timber="ash"; glazing="anti_glare")
  text: I regret that we are unable to supply an ash frame glazed with non-reflective glass.
- act: request(timber)
  text: Which timber would you prefer?
- act: request(glazing)
  text: How would you like the picture to be glazed?
- act: request(mount)
  text: Do you require a window mount?
