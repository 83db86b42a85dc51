# Model-written, as a bot's author would write them.
examples:
- act: repair_status(ticket="H-114"; stage="queued")
  text: Repair H-114 is still waiting its turn.
- act: repair_status(ticket="H-207"; stage="in_progress"; pickup_day="Thursday")
  text: Repair H-207 is on the workbench, and you can pick it up on Thursday.
- act: repair_status(ticket="B-530"; stage="done"; branch="Mill Lane")
  text: Repair B-530 is all finished. You'll find it at our Mill Lane shop.
- act: repair_status(ticket="B-618"; work="new heels"; pairs=2)
  text: Repair B-618 is for new heels on 2 pairs.
- act: repair_status(ticket="C-042"; price="£34"; polish=true)
  text: Repair C-042 comes to £34 and includes a polish.
- act: repair_status(ticket="C-377"; pairs=1; stage="in_progress"; polish=false)
  text: Repair C-377 covers 1 pair and is on the workbench. It doesn't include a polish.
- act: repair_status(ticket="H-950"; stage="done"; price="£18"; pickup_day="Saturday"; branch="Corn Street")
  text: Repair H-950 is all finished and comes to £18. You can pick it up at our Corn Street shop on Saturday.
- act: repair_status(ticket="D-281"; work="leather soles"; stage="queued"; price="£62")
  text: Repair D-281 is for leather soles and is still waiting its turn. It comes to £62.
- act: repair_status(ticket="D-703"; pickup_day="Monday")
  text: You can pick up repair D-703 on Monday.
- act: repair_status(ticket="B-866"; branch="Fore Street"; polish=true)
  text: Repair B-866 is at our Fore Street shop. It includes a polish.
- act: repair_status(ticket="C-459"; work="fresh stitching"; pairs=3; price="£45"; polish=false; pickup_day="Friday")
  text: Repair C-459 is for fresh stitching on 3 pairs. It comes to £45 but doesn't include a polish. You can pick it up on Friday.
- act: estimate(work="new heels"; price="£16")
  text: We'd be glad to do that job with new heels for £16.
- act: estimate(pairs=2; polish=true; price="£40")
  text: We'd be glad to do that job on 2 pairs for £40, with a polish.
- act: estimate(work="rubber soles"; pairs=1; polish=false)
  text: We'd be glad to do that job with rubber soles on 1 pair, without a polish.
- act: estimate(price="£25")
  text: We'd be glad to do that job for £25.
- act: ticket_not_found(branch="Mill Lane")
  text: Sorry, we can't find a repair at our Mill Lane shop.
- act: ticket_not_found(work="leather soles"; branch="Corn Street")
  text: Sorry, we can't find a repair for leather soles at our Corn Street shop.
- act: request(ticket)
  text: What's the number on your ticket?
- act: request(branch)
  text: Which of our shops did you leave them at?
- act: request(work)
  text: What would you like us to mend?
- act: request(pairs)
  text: How many pairs are you bringing in?
