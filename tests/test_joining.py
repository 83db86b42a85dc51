"""How the parts of different examples are put together."""

import pytest
from authoring import said, taught

TENTS = """
    offer(name="Ace"; price="$5") | Ace costs $5.
    offer(name="Bee"; porch=true; vent=true) | Bee has a porch and a vent.
    offer(name="Cod"; berths=2; porch=false) | Cod sleeps 2 but has no porch.
    offer(name="Dab"; price="$7"; vent=false) | Dab costs $7. It has no vent.
    offer(name="Eel"; colour="green"; berths=4) | Eel is a green tent that sleeps 4.
    offer(name="Fin"; vent=true; post="$2") | Fin has a vent, and postage is $2.
    offer(name="Gar"; porch=true; colour="red") | Gar is a red tent with a porch.
    no_match(colour="blue"; price="$9") | Sorry, I can't find a blue tent for $9.
    no_match(colour="pink") | Sorry, I can't find a pink tent.
"""
CASES = {
    "a shared verb": ('offer(name="X"; porch=true; vent=false)', "X has a porch but no vent."),
    "two denials": ('offer(name="X"; porch=false; vent=false)', "X has no porch and no vent."),
    "a list of three": ('offer(name="X"; price="$1"; berths=3; vent=true)', "X costs $1, has a vent and sleeps 3."),
    "a second subject": ('offer(name="X"; price="$1"; post="$2")', "X costs $1, and postage is $2."),
    "a name with only another subject's fact": ('offer(name="X"; post="$1")', "Postage for X is $1."),
    "another act's modifier": (
        'no_match(colour="olive"; porch=true)',
        "Sorry, I can't find an olive tent with a porch.",
    ),
    "a predicate as a clause": ('no_match(colour="red"; berths=3)', "Sorry, I can't find a red tent that sleeps 3."),
}


@pytest.fixture(scope="module")
def tents():
    return taught(TENTS)


@pytest.mark.parametrize("case", CASES)
def test_among_the_best_wordings_is(tents, case):
    act, wording = CASES[case]
    assert wording in [reply.text for reply in tents.wordings(act, 3)]


def test_nothing_granted_shares_the_verb_of_a_denial(tents):
    assert not [r.text for r in tents.wordings('offer(name="X"; porch=false; vent=true)') if "porch and a" in r.text]


def test_an_adjective_that_an_act_always_has_can_go_if_its_noun_is_seen_without_it():
    generator = taught(TENTS + "count(number=6) | We sell 6 tents.")
    assert said(generator, 'no_match(price="$3")') == "Sorry, I can't find a tent for $3."


def test_the_spanish_and_follows_the_sound_of_the_next_word():
    examples = """
        offer(name="Sol"; price="5 €"; lift=true) | Sol cuesta 5 € y tiene ascensor.
        offer(name="Mar"; bills=true) | Mar incluye los gastos.
        offer(name="Luz"; price="7 €") | Luz cuesta 7 €.
        offer(name="Paz"; lift=true) | Paz tiene ascensor.
    """
    reply = said(taught(examples, language="es"), 'offer(name="X"; price="1 €"; bills=true)')
    assert reply == "X cuesta 1 € e incluye los gastos."


def test_a_second_chinese_denial_is_marked():
    examples = """
        offer(name="甲"; price=5; wifi=false) | 甲每晚5元，没有无线网。
        offer(name="乙"; price=7; pets=false) | 乙每晚7元，不能带宠物。
        offer(name="丙"; wifi=true) | 丙有无线网。
        offer(name="丁"; pets=true) | 丁可以带宠物。
    """
    assert "，也" in said(taught(examples, language="zh"), 'offer(name="戊"; price=1; wifi=false; pets=false)')


def test_a_list_is_joined_as_its_own_act_joins_it():
    generator = taught("""
        offer(name="Ace"; sports=["golf", "polo"]) | Ace offers golf and polo.
        no_match(sports=["judo", "golf"]) | I found no club for judo or golf.
    """)
    assert said(generator, 'offer(name="X"; sports=["a", "b"])') == "X offers a and b."
    assert said(generator, 'no_match(sports=["a", "b"])') == "I found no club for a or b."


def test_the_spanish_ni_keeps_its_denial():
    examples = """
        offer(name="Sol"; lift=false; pets=false) | Sol no tiene ascensor ni admite mascotas.
        offer(name="Mar"; pets=true) | Mar admite mascotas.
        offer(name="Luz"; lift=true; price="7 €") | Luz cuesta 7 € y tiene ascensor.
    """
    assert "no admite mascotas" in said(taught(examples, language="es"), 'offer(name="X"; price="1 €"; pets=false)')


def test_a_denied_subject_takes_the_clause_that_narrows_it():
    generator = taught("""
        no_match(lair="Bog"; fears="salt") | No beast in Bog fears salt.
        no_match(fears="iron") | No beast fears iron.
        no_match(lair="Fen"; pack=true) | No beast in Fen hunts in packs.
        offer(name="Imp"; pack=false) | The Imp hunts alone.
        offer(name="Orc"; fears="fire"; pack=true) | The Orc fears fire and hunts in packs.
    """)
    assert said(generator, 'no_match(fears="X"; pack=false)') == "No beast that hunts alone fears X."


def test_a_german_verb_last_clause_is_not_a_way_to_join_items():
    examples = """
        compare(name="Alm"; preis="5 €"; name="See"; preis="7 €") | Das Alm kostet 5 €, während das See 7 € kostet.
        offer(name="Alm"; betten=3) | Das Alm hat 3 Betten.
        offer(name="See"; preis="9 €"; betten=2) | Das See kostet 9 € und hat 2 Betten.
    """
    reply = said(taught(examples, language="de"), 'compare(name="X"; betten=4; name="Y"; betten=5)')
    assert "während" not in reply and "Y hat 5 Betten" in reply


def test_a_counted_noun_keeps_its_capitals():
    generator = taught("""
        offer(name="Ace"; cores=4) | Ace has 4 vCPUs.
        offer(name="Bee"; price="$2") | Bee costs $2.
    """)
    assert said(generator, 'offer(name="X"; cores=1)') == "X has 1 vCPU."
    assert said(generator, 'offer(name="X"; cores=2)') == "X has 2 vCPUs."


def test_a_label_stays_with_its_value_and_unlike_plurals_agree():
    examples = """
        offer(name="Ока"; price="5 ₽"; years=1) | Принтер Ока стоит 5 ₽, гарантия на него — 1 год.
        offer(name="Дон"; wifi=true; years=3) | Принтер Дон имеет Wi-Fi, гарантия на него — 3 года.
        offer(name="Обь"; price="7 ₽"; years=5) | Принтер Обь стоит 7 ₽, гарантия на него — 5 лет.
        offer(name="Кама"; price="9 ₽") | Принтер Кама стоит 9 ₽.
    """
    generator = taught(examples, language="ru")
    for years, noun in ((21, "год"), (2, "года"), (7, "лет")):
        reply = said(generator, f'offer(name="X"; price="1 ₽"; wifi=true; years={years})')
        assert f"арантия на него — {years} {noun}." in reply


def test_a_slot_is_worded_if_one_of_its_few_values_is_twice_left_unwritten():
    generator = taught("""
        offer(name="Ace"; sort="barn") | Ace is a converted barn.
        offer(name="Bee"; sort="barn"; town="Ely") | Bee is a converted barn in Ely.
        offer(name="Cod"; sort="manor") | Cod is a country manor.
        offer(name="Dab"; sort="manor"; fee="$2") | Dab is a country manor. It costs $2.
        offer(name="Eel"; sort="glasshouse") | Eel is an orangery.
        offer(name="Fin"; sort="glasshouse"; fee="$3") | Fin is an orangery and costs $3.
    """)
    assert said(generator, 'offer(name="X"; sort="manor"; town="T")') == "X is a country manor in T."


def test_each_predicate_of_a_denied_subject_can_stand_alone():
    generator = taught("""
        no_match(body="steel"; price="$5") | Nothing in stock is made of steel and costs under $5.
        no_match(size="2 litres") | Nothing in stock holds 2 litres.
    """)
    assert said(generator, 'no_match(price="$1")') == "Nothing in stock costs under $1."


VANS = """
    van(name="Ace"; rent="£5"; seats=3) | Ace costs £5 and has 3 seats.
    van(name="Bee"; rent="£6"; seats=2) | Bee has room for 2 people and rents for £6.
    compare(name="Ace"; rent="£5"; name="Bee"; rent="£6") | Ace costs £5, while Bee costs £6.
    compare(name="Ace"; seats=3; name="Bee"; seats=2) | Ace has 3 seats, while Bee has 2 seats.
"""


def test_the_items_of_a_comparison_are_worded_alike():
    reply = said(taught(VANS), 'compare(name="X"; rent="£7"; seats=7; name="Y"; rent="£7"; seats=7)')
    first, second = reply.removeprefix("X ").split("Y ")
    assert first.startswith(second.removesuffix("."))


def test_three_items_make_one_list():
    reply = said(taught(VANS), 'compare(name="X"; rent="£1"; name="Y"; rent="£2"; name="Z"; rent="£3")')
    assert reply == "X costs £1, Y costs £2, and Z costs £3."


def test_a_helping_has_is_not_shared_with_a_thing():
    generator = taught("""
        pot(name="Ace"; gain="£5") | Ace has earned £5 this year.
        pot(name="Bee"; sum="£9") | Bee has a balance of £9.
    """)
    replies = generator.wordings('pot(name="X"; gain="£1"; sum="£2")', 20)
    assert not [each.text for each in replies if "and a balance" in each.text or "and earned" in each.text]
