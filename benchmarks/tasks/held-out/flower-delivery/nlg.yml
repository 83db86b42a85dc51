# Model-written, as a bot's author would write them.
examples:
- act: order_placed(bouquet="Summer Meadow"; recipient="Hannah")
  text: Lovely! We'll deliver the Summer Meadow to Hannah.
- act: order_placed(bouquet="Blush Peonies"; day="Friday"; deadline="noon")
  text: Lovely! We'll deliver the Blush Peonies on Friday by noon.
- act: order_placed(bouquet="Golden Hour"; recipient="Aunt Rosa"; address="14 Linden Avenue"; day="Saturday")
  text: Lovely! We'll deliver the Golden Hour to Aunt Rosa at 14 Linden Avenue on Saturday.
- act: order_placed(bouquet="Cottage Garden"; recipient="Daniel"; gift_note=true; price="£32")
  text: Lovely! We'll deliver the Cottage Garden to Daniel with a gift note. Your order comes to £32.
- act: order_placed(bouquet="Velvet Rose"; address="8 Quarry Hill"; deadline="6 pm"; gift_note=false)
  text: Lovely! We'll deliver the Velvet Rose at 8 Quarry Hill by 6 pm, without a gift note.
- act: order_placed(bouquet="Spring Chorus"; day="2 May"; price="£28")
  text: Lovely! We'll deliver the Spring Chorus on 2 May. Your order comes to £28.
- act: order_placed(bouquet="Winter Berry"; recipient="Mr Okafor"; day="Monday"; deadline="10 am"; gift_note=true)
  text: Lovely! We'll deliver the Winter Berry to Mr Okafor on Monday by 10 am, with a gift note.
- act: order_placed(bouquet="Sweet Pea Jar"; gift_note=false)
  text: Lovely! We'll deliver the Sweet Pea Jar without a gift note.
- act: check_order(bouquet="Golden Hour"; recipient="Mei"; day="Tuesday")
  text: Shall we send the Golden Hour to Mei on Tuesday?
- act: check_order(bouquet="Velvet Rose"; recipient="Grandma Jo"; address="3 Chapel Lane"; deadline="5 pm")
  text: Shall we send the Velvet Rose to Grandma Jo at 3 Chapel Lane by 5 pm?
- act: check_order(bouquet="Summer Meadow"; price="£35")
  text: Shall we send the Summer Meadow for £35?
- act: check_order(bouquet="Winter Berry"; day="Sunday"; deadline="noon"; price="£44")
  text: Shall we send the Winter Berry on Sunday by noon for £44?
- act: check_order(bouquet="Spring Chorus"; recipient="Luca"; address="60 Park Crescent")
  text: Shall we send the Spring Chorus to Luca at 60 Park Crescent?
- act: suggest(bouquet="Cottage Garden"; stems=24; scent="light")
  text: You might love the Cottage Garden, which has 24 stems and a delicate scent.
- act: suggest(bouquet="Single Orchid"; stems=1; vase=true; price="£19")
  text: You might love the Single Orchid, which has 1 stem and comes with a glass vase. It costs £19.
- act: suggest(bouquet="Velvet Rose"; scent="strong"; vase=false)
  text: You might love the Velvet Rose, which has a rich fragrance. It doesn't come with a vase.
- act: suggest(bouquet="Lily Cloud"; scent="strong"; vase=true)
  text: You might love the Lily Cloud, which has a rich fragrance and comes with a glass vase.
- act: suggest(bouquet="Sweet Pea Jar"; scent="light"; price="£22"; vase=false)
  text: You might love the Sweet Pea Jar, which has a delicate scent. It costs £22 and doesn't come with a vase.
- act: request(recipient)
  text: Who's the lucky person?
- act: request(day)
  text: Which day would you like the flowers to arrive?
- act: request(address)
  text: And where should we bring them?
