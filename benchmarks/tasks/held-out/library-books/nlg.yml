# Model-written, as a bot's author would write them.
examples:
- act: describe_item(title="The Glass Orchard"; author="Helen Varga")
  text: The Glass Orchard was written by Helen Varga.
- act: describe_item(title="Northern Waters"; author="Tom Adeyemi"; year=1998)
  text: Northern Waters was written by Tom Adeyemi and published in 1998.
- act: describe_item(title="Small Mercies"; binding="soft"; year=2021)
  text: Small Mercies is a paperback published in 2021.
- act: describe_item(title="The Clockmaker's Niece"; copies=3; branch="Westgate")
  text: We hold 3 copies of The Clockmaker's Niece at the Westgate branch.
- act: describe_item(title="Birds of the Estuary"; binding="hard"; large_print=true)
  text: Birds of the Estuary is a hardback and is set in large print.
- act: describe_item(title="Letters from Lisbon"; renewable=false)
  text: Letters from Lisbon may not be renewed.
- act: describe_item(title="The Long Field"; author="Priya Nair"; copies=1; renewable=true)
  text: The Long Field was written by Priya Nair. We hold 1 copy, and it may be renewed.
- act: describe_item(title="An Honest Thief"; large_print=false; branch="Hillside")
  text: An Honest Thief is shelved at the Hillside branch. It is not set in large print.
- act: describe_item(title="Paper Kingdoms"; binding="hard"; author="Owen Marsh"; year=1984; copies=2; branch="Central")
  text: Paper Kingdoms is a hardback by Owen Marsh, published in 1984. We hold 2 copies at the Central branch.
- act: describe_item(title="The Ninth Wave"; large_print=true; renewable=true)
  text: The Ninth Wave is set in large print and may be renewed.
- act: describe_item(title="Harvest Home"; binding="soft"; large_print=false; renewable=false)
  text: Harvest Home is a paperback. It is not set in large print, and it may not be renewed.
- act: describe_item(title="Under the Lindens"; copies=4)
  text: We hold 4 copies of Under the Lindens.
- act: search_failed(author="Clara Whitlow")
  text: I regret that the catalogue lists no titles by Clara Whitlow.
- act: search_failed(year=1931; branch="Hillside")
  text: I regret that the catalogue lists no titles published in 1931 at the Hillside branch.
- act: search_failed(author="Owen Marsh"; year=2005)
  text: I regret that the catalogue lists no titles by Owen Marsh published in 2005.
- act: hold_placed(title="Small Mercies"; branch="Westgate")
  text: Small Mercies has been reserved for you at the Westgate branch.
- act: hold_placed(title="The Long Field"; branch="Central"; hold_days=7)
  text: The Long Field has been reserved for you at the Central branch. It will be kept for 7 days.
- act: hold_placed(title="Northern Waters"; hold_days=1)
  text: Northern Waters has been reserved for you. It will be kept for 1 day.
- act: request(title)
  text: Which title are you looking for?
- act: request(branch)
  text: Which branch would be most convenient for you?
- act: request(card_number)
  text: May I have your library card number, please?
