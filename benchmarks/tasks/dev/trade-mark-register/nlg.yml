# Model-written, as a bot's author would write them.
examples:
- act: register_entry(mark="Larkspur"; proprietor="Hale & Finch Ltd")
  text: The mark Larkspur stands in the name of Hale & Finch Ltd.
- act: register_entry(mark="Voltaro"; standing="st_registered"; territory="Norway")
  text: The mark Voltaro is duly registered. It extends to Norway.
- act: register_entry(mark="Brewhaven"; standing="st_pending"; filed="8 January 2024"; opposed=true)
  text: The mark Brewhaven, filed on 8 January 2024, is awaiting examination and has been opposed.
- act: register_entry(mark="Quillon"; classes=1; licensed=false)
  text: The mark Quillon covers 1 class of goods. It has not been licensed.
- act: register_entry(mark="Marrowby"; standing="st_lapsed"; proprietor="Edith Crane")
  text: The mark Marrowby, which stands in the name of Edith Crane, has expired.
- act: register_entry(mark="Tessaline"; classes=3; territory="Canada"; opposed=false)
  text: The mark Tessaline covers 3 classes of goods and extends to Canada. It has not been opposed.
- act: register_entry(mark="Oakhollow"; filed="2 March 2016")
  text: The mark Oakhollow was filed on 2 March 2016.
- act: register_entry(mark="Zephyra"; proprietor="Castellan plc"; licensed=true; standing="st_registered"; classes=5; filed="30 June 2011")
  text: The mark Zephyra was filed on 30 June 2011 and stands in the name of Castellan plc. It is duly registered, covers 5 classes of goods and has been licensed.
- act: register_entry(mark="Pinmoor"; opposed=false; licensed=false)
  text: The mark Pinmoor has been neither opposed nor licensed.
- act: register_entry(mark="Duskwell"; opposed=true; licensed=true; territory="the Benelux")
  text: The mark Duskwell extends to the Benelux. It has been opposed and has also been licensed.
- act: register_entry(mark="Corvina"; standing="st_pending")
  text: The mark Corvina is awaiting examination.
- act: register_entry(mark="Ambleside Gold"; standing="st_lapsed"; filed="17 May 2003"; classes=2)
  text: The mark Ambleside Gold was filed on 17 May 2003 and covers 2 classes of goods; however, it has expired.
- act: nil_return(proprietor="Denholm LLP")
  text: My search disclosed no marks in the name of Denholm LLP.
- act: nil_return(territory="Japan"; filed="4 April 2022")
  text: My search disclosed no marks filed on 4 April 2022 and extending to Japan.
- act: nil_return(proprietor="Marcus Obi"; territory="Ireland")
  text: My search disclosed no marks in the name of Marcus Obi extending to Ireland.
- act: confirm_watch(mark="Larkspur"; months=12)
  text: Am I instructed to keep the mark Larkspur under watch for 12 months?
- act: confirm_watch(mark="Voltaro"; months=1; fee="£40")
  text: Am I instructed to keep the mark Voltaro under watch for 1 month, at a fee of £40?
- act: confirm_watch(mark="Quillon"; fee="£275")
  text: Am I instructed to keep the mark Quillon under watch, at a fee of £275?
- act: request(mark)
  text: Kindly state the mark you wish me to search.
- act: request(territory)
  text: In which territory is protection sought?
- act: request(proprietor)
  text: Do you know the name of the proprietor?
