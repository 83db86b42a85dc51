# Model-written, as a bot's author would write them.
examples:
- act: parcel_ready(site="Castle Retail Park")
  text: Your parcel is ready to collect at Castle Retail Park.
- act: parcel_ready(sender="Bookbarn"; door=12)
  text: Your Bookbarn parcel is ready to collect behind door 12.
- act: parcel_ready(code="551902"; days_left=3)
  text: Your parcel is ready to collect. Enter code 551902 on the keypad. You have 3 days left to pick it up.
- act: parcel_ready(sender="Threadline"; site="Moor Lane Co-op"; id_check=true)
  text: Your Threadline parcel is ready to collect at Moor Lane Co-op. You'll need to scan your photo ID.
- act: parcel_ready(site="Victoria Station"; door=31; code="B4T-118")
  text: Your parcel is ready to collect at Victoria Station, behind door 31. Enter code B4T-118 on the keypad.
- act: parcel_ready(days_left=1; id_check=false)
  text: Your parcel is ready to collect. You have 1 day left to pick it up, and you won't need to scan your photo ID.
- act: parcel_ready(sender="Gadgetry"; site="Northgate Mall"; door=7; code="209654"; days_left=4)
  text: Your Gadgetry parcel is ready to collect at Northgate Mall, behind door 7. Enter code 209654 on the keypad. You have 4 days left to pick it up.
- act: parcel_ready(code="773026"; id_check=true)
  text: Your parcel is ready to collect. Enter code 773026 on the keypad. You'll need to scan your photo ID.
- act: parcel_ready(door=24; id_check=false)
  text: Your parcel is ready to collect behind door 24. You won't need to scan your photo ID.
- act: confirm_redirect(old_site="Victoria Station"; new_site="Northgate Mall")
  text: Do you want us to move your parcel from Victoria Station to Northgate Mall?
- act: confirm_redirect(sender="Bookbarn"; new_site="Moor Lane Co-op"; move_day="Friday")
  text: Do you want us to move your Bookbarn parcel to Moor Lane Co-op on Friday?
- act: confirm_redirect(new_site="Castle Retail Park"; fee="£1.50")
  text: Do you want us to move your parcel to Castle Retail Park for £1.50?
- act: confirm_redirect(sender="Gadgetry"; old_site="Northgate Mall")
  text: Do you want us to move your Gadgetry parcel from Northgate Mall?
- act: confirm_redirect(old_site="Moor Lane Co-op"; new_site="Victoria Station"; move_day="8 July"; fee="£3")
  text: Do you want us to move your parcel from Moor Lane Co-op to Victoria Station on 8 July for £3?
- act: free_lockers(available=8; site="Northgate Mall")
  text: We have 8 lockers free at Northgate Mall.
- act: free_lockers(available=1; size="oversize")
  text: We have 1 extra-large locker free.
- act: free_lockers(available=4; size="compact"; site="Moor Lane Co-op")
  text: We have 4 small lockers free at Moor Lane Co-op.
- act: free_lockers(available=2; size="oversize"; site="Castle Retail Park")
  text: We have 2 extra-large lockers free at Castle Retail Park.
- act: request(tracking_number)
  text: What's your tracking number?
- act: request(new_site)
  text: Which locker site would you prefer?
- act: request(size)
  text: What size of locker do you need?
