# Model-written, as a bot's author would write them.
examples:
- act: propose_locksmith(firm="Keyline"; eta_min=25)
  text: Keyline can be with you in 25 minutes.
- act: propose_locksmith(firm="Baxter Locks"; distance_mi=3; callout_fee="£60")
  text: Baxter Locks is 3 miles away. Call-out is £60.
- act: propose_locksmith(firm="Doorwise"; distance_mi=1; eta_min=10; takes_cards=true)
  text: Doorwise is 1 mile away and can be with you in 10 minutes. They take cards.
- act: propose_locksmith(firm="Latch Brothers"; cover="always_open"; vetted=true)
  text: Latch Brothers is police-checked and works round the clock.
- act: propose_locksmith(firm="Northgate Security"; callout_fee="£85"; spare_keys=2)
  text: Northgate Security charges £85 for the call-out. You get 2 spare keys.
- act: propose_locksmith(firm="Quickturn"; vetted=false; takes_cards=false)
  text: Quickturn isn't police-checked, and they don't take cards.
- act: propose_locksmith(firm="Mortice Masters"; cover="day_shift"; distance_mi=7; spare_keys=1)
  text: Mortice Masters is 7 miles away and works daytime only. You get 1 spare key.
- act: propose_locksmith(firm="Owl Lock Service"; cover="night_shift"; eta_min=45; callout_fee="£110"; takes_cards=true)
  text: Owl Lock Service works nights only and can be with you in 45 minutes. Call-out is £110, and they take cards.
- act: propose_locksmith(firm="Patel Locksmiths"; vetted=true; callout_fee="£70"; takes_cards=false)
  text: Patel Locksmiths is police-checked. They charge £70 for the call-out but don't take cards.
- act: propose_locksmith(firm="Open Sesame"; distance_mi=4; cover="always_open"; vetted=false; callout_fee="£55"; spare_keys=3)
  text: Open Sesame is 4 miles away and works round the clock, but isn't police-checked. Call-out is £55 and you get 3 spare keys.
- act: propose_locksmith(firm="Cobb Hardware"; cover="day_shift")
  text: Cobb Hardware works daytime only.
- act: propose_locksmith(firm="Deadbolt Direct"; cover="night_shift"; eta_min=30; spare_keys=1)
  text: Deadbolt Direct works nights only. They can be with you in 30 minutes, and you get 1 spare key.
- act: none_free(area="Headingley")
  text: Sorry, no locksmith is free in Headingley.
- act: none_free(area="Pudsey"; eta_min=20)
  text: Sorry, no locksmith in Pudsey can be with you in 20 minutes.
- act: none_free(callout_fee="£40")
  text: Sorry, no locksmith is free for a £40 call-out.
- act: none_free(area="Morley"; callout_fee="£50"; eta_min=15)
  text: Sorry, no locksmith in Morley can be with you in 15 minutes for a £50 call-out.
- act: dispatched(job_ref="LK-2291"; eta_min=35)
  text: Booked, job LK-2291. Your locksmith will be with you in 35 minutes.
- act: dispatched(job_ref="LK-3047"; callout_fee="£75"; takes_cards=true)
  text: Booked, job LK-3047. Call-out is £75, and they take cards.
- act: dispatched(job_ref="LK-3380"; eta_min=50; takes_cards=false)
  text: Booked, job LK-3380. Your locksmith will be with you in 50 minutes. They don't take cards.
- act: ask(area)
  text: Where are you locked out?
- act: ask(lock_type)
  text: What kind of lock is it?
- act: ask(phone)
  text: Best number to reach you on?
