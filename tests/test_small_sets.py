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
    "a misspelt placeholder": (MISSPELT, 'book(day="D"; guests=1)', "{"),
}


@pytest.mark.parametrize("case", CASES)
def test_no_wording_has(case):
    table, act, wrong = CASES[case]
    assert [reply.text for reply in taught(table).wordings(act) if re.search(wrong, reply.text)] == []
