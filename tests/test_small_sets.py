"""A handful of examples may give a fallback, but never a wrong fact."""

import re

import pytest
from authoring import taught

WEATHER = """
    weather(city="Oslo"; temp=3; rain=true) | It's 3 degrees and raining in Oslo. Take an umbrella!
    weather(city="Rome"; temp=25; rain=false) | It's 25 degrees and dry in Rome. Enjoy the sun!
    weather(city="Bern"; wind=20) | Winds in Bern reach 20 km/h.
"""
RANGE = """
    found(n=3; min="$1"; max="$5") | I found 3 items between $1 and $5.
    found(n=4; max="$9") | I found 4 items under $9.
    found(n=7; colour="red") | I found 7 red items.
"""
TICKETS = """
    ticket(id="T1"; status="open") | Ticket T1 is still open.
    ticket(id="T2"; status="closed"; agent="Ann") | Ticket T2 was closed by Ann.
    ticket(id="T3"; status="in_progress"; agent="Bob") | Bob is working on ticket T3.
"""
BOTH = """
    offer(name="Ace"; wifi=true; pool=true) | Ace has both wifi and a pool.
    offer(name="Bee"; wifi=false; pool=false) | Bee has neither wifi nor a pool.
    offer(name="Cod"; wifi=true; pool=false) | Cod has wifi but no pool.
    offer(name="Dab"; price="$4") | Dab costs $4.
"""
NO_MATCH = """
    no_match(food="Thai"; area="Bow") | Sorry, there is no Thai restaurant in Bow.
    no_match(food="Greek"; vegan=true) | I found no Greek place with vegan options.
    no_match(price="cheap") | Nothing cheap is available.
"""
NO_FLATS = """
    no_match(city="Oslo"; pets=true) | Oslo has no flats that allow pets.
    no_match(city="Rome"; rent="$5") | Rome has no flats for $5.
"""
MISSPELT = """
    book(day="Mon"; guests=2) | Booked for {guests} on {day} under {nmae}.
    book(day="Tue") | Booked on {day}.
"""
VISITS = """
    booked(doctor="Dr Lee"; day="Monday") | You're seeing Dr Lee on Monday.
    booked(doctor="Dr Fox"; remote=true) | Dr Fox will call you by video.
    booked(doctor="Dr Ng"; remote=false; fasting=true) | Your visit with Dr Ng is in person. Don't eat beforehand.
    booked(day="Friday"; fasting=false) | You're booked for Friday, and there's no need to fast.
    refuse(day="Sunday"; remote=true) | We don't do video calls on Sunday.
    moved(old="Thursday"; time="4pm") | Instead of Thursday, you're now in at 4pm.
    moved(old="Monday"; day="Friday") | I've moved it from Monday to Friday.
"""
TRANSFERS = """
    confirm(amount="$5"; payee="Ann") | Send $5 to Ann?
    confirm(amount="$9"; payee="Bob"; recurring=true) | You want to pay Bob $9 every month, correct?
    confirm(amount="$2"; date="May 3") | Shall I send $2 on May 3?
    done(amount="$7"; balance="$40") | I moved $7, leaving you with $40.
    done(amount="$6"; payee="Di") | I moved $6 to Di.
    failed(amount="$8"; payee="Cy") | I couldn't send $8 to Cy.
    failed(amount="$3"; limit="$1") | I can't send $3, as your limit is $1.
"""
PARCELS = """
    status(order="A1"; eta="Monday") | Order A1 should arrive on Monday.
    status(order="B2"; carrier="DHL") | Order B2 is with DHL.
    status(order="C3"; signature=true; eta="Friday") | Someone must be home on Friday to sign for order C3.
    status(order="D4"; signature=false; carrier="UPS") | UPS will leave order D4 at your door.
    status(order="E5"; owed="$4") | You still owe $4 on order E5.
"""
PHONES = """
    compare(name="Ace"; price="$4"; name="Bee"; price="$2") | Ace costs $4, while Bee costs $2.
    compare(name="Cod"; waterproof=true; name="Dab"; waterproof=false) | Cod is waterproof, but Dab isn't.
    compare(name="Eel"; nfc=true; name="Fin"; nfc=false) | Eel has NFC, but Fin doesn't.
"""
NOBODY = """
    no_match(trade="dentist"; day="Sunday") | I'm afraid no dentist is available on Sunday.
    no_match(clinic="Hill"; speaks="Greek") | I'm afraid nobody at Hill speaks Greek.
    no_match(time="9am"; video=true) | I'm afraid there are no video appointments at 9am.
"""
CARDS = """
    no_match(apr="3%") | None of our cards has an APR of 3%.
    no_match(fee="$0"; lounge=true) | No card with a fee of $0 gets you into lounges.
    offer(card="Opal"; apr="9%"; lounge=true) | The Opal has an APR of 9% and gets you into lounges.
    offer(card="Jade"; fee="$5") | The Jade has a fee of $5.
"""
SHOES = """
    found(n=1; plate=true) | I found 1 pair with a carbon plate.
    found(n=9; wide=false) | I found 9 pairs without a wide toe box.
    found(n=4; price="$5") | I found 4 pairs at $5.
"""
AFFIRMED = r"(?i)^(?!.*\b(no|not|nothing)\b)"

CASES = {
    "weather that the act does not hold": (WEATHER, 'weather(city="X"; temp=1)', "dry|rain|sun|umbrella"),
    "the other polarity's words": (WEATHER, 'weather(city="X"; rain=true)', "dry|sun"),
    "the first half of a range": (RANGE, 'found(n=1; min="$2")', "between"),
    "the second half of a range": (RANGE, 'found(n=1; max="$8"; colour="blue")', r"and \$8"),
    "a code copied into a sentence": (TICKETS, 'ticket(id="X"; status="in_progress")', "is .*in_progress"),
    "both of one thing": (BOTH, 'offer(name="X"; pool=false)', "both|neither"),
    "a denial lost with its noun": (NO_MATCH, "no_match(vegan=true)", AFFIRMED),
    "a denial lost before a place": (NO_MATCH, 'no_match(area="X")', AFFIRMED),
    "a denial widened by a fallback": (NO_FLATS, 'no_match(city="X"; pets=true; lift=true)', r"allow pets\."),
    "two flags that nothing tells apart": (VISITS, 'booked(doctor="X"; remote=true; fasting=true)', "in person"),
    "a pronoun in a fronted phrase": (VISITS, 'moved(time="T")', "Instead'"),
    "a question's tag for a fact": (TRANSFERS, 'confirm(amount="$1"; date="D"; recurring=true)', r"^(?!.*month).*\?"),
    "a success's outcome in a failure": (TRANSFERS, 'failed(amount="$1"; balance="$2")', "leaving"),
    "a reason on its own": (TRANSFERS, 'failed(amount="$1"; payee="P"; limit="$2")', r"\. As"),
    "a flag's sentence as a frame": (PARCELS, 'status(order="X"; carrier="C"; eta="D")', "home"),
    "a pronoun after a label": (PARCELS, 'status(order="X"; carrier="C"; owed="$1")', "order it"),
    "a verb that leans on another": (PHONES, 'compare(name="X"; price="$1"; name="Y"; nfc=false)', r"n't\."),
    "a pronoun for nothing": (NOBODY, 'no_match(day="D"; speaks="S")', r"it is|\. Nobody"),
    "an absent slot's noun": (CARDS, "no_match(lounge=true)", "APR"),
    "a denial taken for a plural": (SHOES, "found(n=1; wide=false)", "with a wide"),
    "a misspelt placeholder": (MISSPELT, 'book(day="D"; guests=1)', "{"),
}


@pytest.mark.parametrize("case", CASES)
def test_no_wording_has(case):
    table, act, wrong = CASES[case]
    assert [reply.text for reply in taught(table).wordings(act) if re.search(wrong, reply.text)] == []
