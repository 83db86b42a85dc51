# Model-written. Booking confirmations for a home cleaning service.
examples:
- act: confirm(service="deep clean"; day="Monday")
  text: I've booked a deep clean for Monday.
- act: confirm(service="end-of-tenancy clean"; day="Friday"; price="£180")
  text: I've booked an end-of-tenancy clean for Friday. It costs £180.
- act: confirm(service="regular clean"; cleaner="Marta"; hours=2)
  text: I've booked a regular clean with Marta. It will take 2 hours.
- act: confirm(service="express clean"; hours=1; price="£24"; supplies=false)
  text: I've booked an express clean. It will take 1 hour and costs £24. You'll need to provide the cleaning products.
- act: confirm(service="deep clean"; oven=true; ironing=true)
  text: I've booked a deep clean, which includes oven cleaning and ironing.
- act: confirm(service="regular clean"; day="Tuesday"; cleaner="Dev"; oven=false)
  text: I've booked a regular clean with Dev for Tuesday. It doesn't include oven cleaning.
- act: confirm(service="one-off clean"; day="Saturday"; supplies=true)
  text: I've booked a one-off clean for Saturday, and we'll bring the cleaning products.
- act: confirm(service="move-in clean"; price="£140"; oven=true; ironing=false)
  text: I've booked a move-in clean. It costs £140 and includes oven cleaning, but not ironing.
- act: confirm(service="office clean"; hours=3; oven=false; ironing=false; supplies=true)
  text: I've booked an office clean. It will take 3 hours and doesn't include oven cleaning or ironing. We'll bring the cleaning products.
- act: confirm(service="regular clean"; cleaner="Joy"; ironing=true; supplies=false)
  text: I've booked a regular clean with Joy. It includes ironing, but you'll need to provide the cleaning products.
- act: confirm(service="deep clean"; day="Thursday"; cleaner="Tomasz"; hours=5; price="£115"; ironing=false)
  text: I've booked a deep clean with Tomasz for Thursday. It will take 5 hours and costs £115. It doesn't include ironing.
- act: confirm(service="kitchen clean"; hours=1; oven=true)
  text: I've booked a kitchen clean, which will take 1 hour. It includes oven cleaning.
- act: unavailable(day="Sunday")
  text: Sorry, we have nothing available for Sunday.
- act: unavailable(cleaner="Marta"; day="Friday")
  text: Sorry, we have nothing available with Marta for Friday.
- act: unavailable(service="office clean"; cleaner="Dev")
  text: Sorry, we have nothing available for an office clean with Dev.
- act: cancelled(service="deep clean"; day="Monday"; refund=true)
  text: I've cancelled your booking of a deep clean for Monday. You'll get your deposit back.
- act: cancelled(service="express clean"; cleaner="Joy"; refund=false)
  text: I've cancelled your booking of an express clean with Joy, but we can't refund your deposit.
- act: request(day)
  text: Which day suits you best?
- act: request(service)
  text: What kind of clean do you need?
- act: request(ironing)
  text: Would you like us to do any ironing?
