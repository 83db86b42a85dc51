# Model-written, as a bot's author would write them.
examples:
- act: ticket_status(ticket_id="INC-1042"; state="OPEN")
  text: Ticket INC-1042 is open.
- act: ticket_status(ticket_id="INC-2210"; priority="P1"; assignee="Sam Ortiz")
  text: Ticket INC-2210 is high priority and assigned to Sam Ortiz.
- act: ticket_status(ticket_id="SR-318"; state="PENDING"; logs_attached=false)
  text: Ticket SR-318 is on hold. It has no logs attached.
- act: ticket_status(ticket_id="INC-877"; escalated=true)
  text: INC-877 has been escalated.
- act: ticket_status(ticket_id="SR-540"; state="DONE"; replies=6)
  text: Ticket SR-540 is resolved and has 6 replies.
- act: ticket_status(ticket_id="INC-3005"; priority="P3"; escalated=false)
  text: INC-3005 is low priority and hasn't been escalated.
- act: ticket_status(ticket_id="SR-692"; replies=1; logs_attached=true)
  text: SR-692 has 1 reply and has logs attached.
- act: ticket_status(ticket_id="INC-4478"; state="OPEN"; priority="P1"; assignee="Mei Tan"; escalated=true; logs_attached=true)
  text: Ticket INC-4478 is open, high priority and assigned to Mei Tan. It has been escalated and has logs attached.
- act: ticket_status(ticket_id="SR-905"; state="PENDING"; replies=2; escalated=false; logs_attached=false)
  text: Ticket SR-905 is on hold with 2 replies. It hasn't been escalated, and it has no logs attached.
- act: ticket_status(ticket_id="INC-560"; state="DONE"; assignee="Noor Haddad")
  text: INC-560, assigned to Noor Haddad, is resolved.
- act: confirm_reassign(ticket_id="INC-1042"; to_queue="Networks")
  text: Should I move INC-1042 to Networks?
- act: confirm_reassign(ticket_id="SR-318"; from_queue="Helpdesk"; to_queue="Billing"; due="Friday")
  text: Should I move SR-318 from Helpdesk to Billing by Friday?
- act: confirm_reassign(ticket_id="INC-877"; from_queue="Triage"; priority="P1")
  text: Do you want me to move INC-877 from Triage as high priority?
- act: confirm_reassign(ticket_id="SR-692"; due="noon"; priority="P3")
  text: Do you want me to move SR-692 by noon as low priority?
- act: ticket_count(n=5; assignee="Sam Ortiz")
  text: There are 5 tickets assigned to Sam Ortiz.
- act: ticket_count(n=1; priority="P1"; escalated=true)
  text: There is 1 high-priority ticket that has been escalated.
- act: ticket_count(n=14; priority="P3"; assignee="Mei Tan"; escalated=false)
  text: There are 14 low-priority tickets assigned to Mei Tan that haven't been escalated.
- act: request(ticket_id)
  text: What's the ticket number?
- act: request(priority)
  text: How urgent is this?
- act: request(to_queue)
  text: Which team should take it over?
- act: request(logs_attached)
  text: Can you attach the logs?
