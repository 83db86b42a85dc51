"""Which words come and go with a fact, and in what order. Each case is a few examples, a new act and its reply."""

import re

import pytest
from authoring import said, taught

CASES = {
    "for you": (
        "en",
        """found(n=3; size="M") | I have picked 3 coats in size M for you.
        found(n=4; price="£20") | I have picked 4 coats under £20 for you.""",
        'found(n=2; size="S"; price="£9")',
        "I have picked 2 coats in size S under £9 for you.",
    ),
    "an agent brings its participle": (
        "en",
        """map(name="Ace"; maker="Ann"; year=1901) | Ace was drawn by Ann in 1901.
        map(name="Bee"; maker="Bo") | Bee was drawn by Bo.
        map(name="Cod"; year=1850) | Cod was drawn in 1850.
        none(area="Kent") | We hold no maps of Kent.""",
        'none(maker="Cy")',
        "We hold no maps drawn by Cy.",
    ),
    "a second deed in a question": (
        "en",
        """ask(item="ink"; desk="D1") | Shall I order ink for desk D1?
        ask(item="pens"; team="Sales") | Shall I order pens and charge Sales?""",
        'ask(item="tape"; desk="D9"; team="Legal")',
        "Shall I order tape for desk D9 and charge Legal?",
    ),
    "a place, a date, a time and a price": (
        "en",
        """done(price="£5") | I have booked a seat for £5.
        done(time="9:30") | I have booked a seat at 9:30.
        done(day="Monday") | I have booked a seat on Monday.
        done(hall="Hall A") | I have booked a seat at Hall A.""",
        'done(price="£1"; time="8:00"; day="Friday"; hall="Hall B")',
        "I have booked a seat at Hall B on Friday at 8:00 for £1.",
    ),
    "a German verb is no modifier": (
        "de",
        """angebot(rad="Trek"; preis="40 €") | Die Wartung für dein Trek kostet 40 €.
        angebot(rad="Cube"; tage=3) | Die Wartung für dein Cube dauert 3 Tage.""",
        'angebot(rad="X"; preis="9 €"; tage=2)',
        " und ",
    ),
    "a number that is a name": (
        "de",
        """platz(nr=4; preis="9 €") | Stellplatz 4 kostet 9 €.
        platz(nr=7; meter=6) | Stellplatz 7 ist 6 Meter lang.""",
        'platz(nr=1; preis="5 €"; meter=8)',
        " und ",
    ),
    "a Russian limit keeps its negation": (
        "ru",
        """found(n=5; topic="сад"; max="90 ₽") | Нашлось 5 книг по теме сад не дороже 90 ₽.
        found(n=6; topic="дом") | Нашлось 6 книг по теме дом.""",
        'found(n=7; max="10 ₽")',
        "книг не дороже 10 ₽",
    ),
    "a Japanese refusal that holds a no": (
        "ja",
        """none(town="札幌") | 札幌の宿は見つかりませんでした。
        none(town="京都"; meal=false) | 食事がない京都の宿は見つかりませんでした。
        none(town="奈良"; bath=true) | 温泉がある奈良の宿は見つかりませんでした。
        none(bath=true) | 温泉がある宿は見つかりませんでした。""",
        "none(meal=false; bath=true)",
        "宿は見つかりませんでした。",
    ),
}


@pytest.mark.parametrize(("language", "table", "act", "expected"), CASES.values(), ids=list(CASES))
def test_a_new_act_is_worded_with_whole_phrases(language, table, act, expected):
    assert expected in said(taught(table, language=language), act)


# Each of these has a pattern that none of the act's best wordings may hold.
TORN = {
    "a participle without its negation": (
        """map(name="Ace"; maker="Ann") | Ace was not approved by Ann.
        map(name="Bee"; maker="Bo"; year=1850) | Bee was not approved by Bo in 1850.
        map(name="Cod"; year=1901) | Cod was not approved in 1901.
        found(n=2; area="Kent") | We hold 2 maps of Kent.
        found(n=3; maker="Cy") | We hold 3 maps that Cy turned down.""",
        'found(n=4; area="Fife"; maker="Di")',
        "maps( of Fife)? (approved )?by",
    ),
    "a verb without its object": (
        """key(id="K1"; door="shed"; year=1990; floor=1) | Key K1 belongs to a shed from 1990 on floor 1.
        key(id="K4"; door="hut"; size="big") | Key K4 belongs to a big hut.
        key(id="K2"; door="loft"; floor=2) | Key K2 belongs to a loft on floor 2.
        key(id="K3"; door="gate"; colour="red"; floor=1) | Key K3 belongs to a gate in red on floor 1.""",
        'key(id="X"; door="barn"; floor=3; colour="tan"; size="wee")',
        "belongs (?!to)",
    ),
    "a bare is": (
        """field(name="Ace"; fallow=true; ewes=4) | Ace is under grass, with 4 ewes.
        field(name="Dun"; wet=true; size="3 ha") | Dun covers 3 ha. It is on a flood plain.
        field(name="Cod"; size="2 ha"; ewes=5; fallow=true) | Cod covers 2 ha, is under grass and has 5 ewes.""",
        'field(name="X"; ewes=3; size="1 ha")',
        "is,",
    ),
    "as of": (
        """trace(tag="T1"; time="9:10") | We are looking for parcel T1 as of 9:10.
        trace(tag="T2"; depot="Hull") | We are looking for parcel T2 in Hull.
        trace(depot="Leeds") | We are looking in Leeds.""",
        'trace(tag="X")',
        " as",
    ),
    "a participle twice": (
        """fish(tag="T1"; kind="pike"; lake="Ness") | T1 is a pike caught at Ness.
        fish(tag="T2"; kind="carp"; angler="Ann") | T2 is a carp caught by Ann.
        fish(tag="T3"; kind="eel"; mass="2 kg") | T3 is an eel weighing 2 kg.""",
        'fish(tag="X"; kind="perch"; lake="Awe"; angler="Bo"; mass="1 kg")',
        "kg (by|at)|(Awe|Bo) caught",
    ),
}


@pytest.mark.parametrize(("table", "act", "pattern"), TORN.values(), ids=list(TORN))
def test_no_wording_is_torn(table, act, pattern):
    replies = taught(table).wordings(act, 10)
    assert replies[0].source == "generated" and not [each.text for each in replies if re.search(pattern, each.text)]


def test_an_adjective_that_may_be_true_of_one_value_is_avoided():
    generator = taught("""
        talk(name="Ace"; form="lab"; host="Ann") | Ace is a practical lab led by Ann.
        talk(name="Bee"; form="debate"; room="R1") | Bee is a debate in R1.
        talk(name="Cod"; fee="£2") | Cod costs £2.
    """)
    assert "practical" not in said(generator, 'talk(name="X"; form="lecture"; host="Bo"; fee="£1")')
