import datetime
import itertools
import re
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest
from authoring import DEV_TASKS, FLATS, generator_of, project_of, said, taught
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rasa_vdanlg import DONTCARE, Act
from rasa_vdanlg.project import load_project
from rasa_vdanlg.recent import Recent

PARAPHRASES = """
    offer(name="Ace"; price="$5") | Ace costs $5.
    offer(name="Bee"; price="$7") | Bee is yours for $7.
    offer(name="Cod"; seats=2) | Cod has 2 seats.
    offer(name="Dab"; seats=4; wifi=true) | Dab has 4 seats and offers wifi.
"""
varied = pytest.mark.parametrize("act", ['offer(name="X"; price="$1")', 'offer(name="X"; price="$1"; wifi=true)'])


@pytest.fixture(scope="module")
def flats():
    return generator_of(load_project(FLATS))


def test_an_examples_signature_is_answered_in_the_authors_words(flats):
    for written in load_project(FLATS).examples:
        assert written.text in [reply.text for reply in flats.wordings(written.acts)]
    assert said(flats, 'offer(pets=false; district="Kew"; name="Quay"; parking=false)') == (
        "Quay is in Kew. It has no parking and does not allow pets."
    )


# For each fact: its values, the words that must state each, and what must be absent without it.
FACTS = {
    "rent": ({"£5": "£5 a month"}, "cost|month"),
    "bedrooms": ({1: r"\b1 bedroom\b", 7: "7 bedrooms"}, "bedroom"),
    "district": ({"Kew": "in Kew"}, r"\bin\b"),
    "pets": ({True: "allows pets", False: "does not allow pets"}, "pets|not"),
    "parking": ({True: "a parking space", False: "no parking"}, r"parking|\bno\b"),
    "style": ({"airy": "an airy", "Tudor": "a Tudor"}, r"an? \w+ flat"),
    "near": ({("A", "B"): "close to A and B"}, "close"),
    "heating": ({"gas": "a boiler", "electric": "storage heaters"}, "heat"),
}
offers = st.fixed_dictionaries({}, optional={slot: st.sampled_from(list(rule[0])) for slot, rule in FACTS.items()})


def assert_states(text, facts):
    for slot, (patterns, cue) in FACTS.items():
        for value, pattern in patterns.items():
            assert len(re.findall(pattern, text)) == (slot in facts and facts[slot] == value), text
        assert slot in facts or not re.search(cue, text), text


@given(offers.filter(bool))
def test_every_wording_of_any_combination_states_its_facts_and_no_others(flats, facts):
    for reply in flats.wordings(Act("offer", name="Quay", **facts)):
        assert reply.source == "generated"
        assert re.fullmatch(r"Quay [^{}]+\w\.", reply.text) and reply.text.count("Quay") == 1
        assert_states(reply.text, facts)


@settings(max_examples=40)
@given(st.lists(offers.filter(bool), min_size=2, max_size=3))
def test_each_compared_value_stays_with_its_item(flats, items):
    names = ["Quay", "Ropery", "Stables"][: len(items)]
    reply = flats.generate(Act.compare(*({"name": name} | facts for name, facts in zip(names, items, strict=True))))
    assert bool(reply.reason) == (reply.source == "fallback")
    assert re.findall("|".join(names), reply.text) == names
    if reply.source == "generated":
        for text, facts in zip(re.split("|".join(names), reply.text)[1:], items, strict=True):
            assert_states(text, facts)


@pytest.mark.parametrize("count", [2, 3])
def test_comparisons_that_no_example_shows_are_generated(flats, count):
    text = said(flats, Act.compare(*({"name": f"No{n}", "bedrooms": n} for n in range(1, count + 1))))
    expected = ["No1 has 1 bedroom", "No2 has 2 bedrooms", "No3 has 3 bedrooms"]
    assert re.findall(r"No\d has \d bedrooms?", text) == expected[:count]


@settings(max_examples=60)
@given(
    st.sampled_from(["offer", "count", "no_match", "request", "unheard"]),
    st.dictionaries(
        st.sampled_from([*FACTS, "name", "count", "unseen"]), st.sampled_from(["text", True, False, DONTCARE])
    ),
)
def test_any_act_gets_all_its_values_said_or_a_marked_fallback(flats, kind, slots):
    slots = {slot: f"<{slot}>" if value == "text" else value for slot, value in slots.items()}
    reply = flats.generate(Act(kind, **slots))
    assert reply.text and bool(reply.reason) == (reply.source == "fallback")
    found = re.findall(r"<\w+>", reply.text)
    assert set(found) == {f"<{slot}>" for slot, value in slots.items() if value == f"<{slot}>"}
    assert reply.source == "fallback" or (len(found) == len(set(found)) and "unseen" not in slots)


awkward = st.sampled_from(["{name}", "{}", "{0}", "%s", r"\1", "[a](name)", 'a"; b=(c)', "None", "no", "iPad", " x\n"])


@given((st.text(min_size=1) | awkward).filter(str.strip))
@example("dontcare")
@example("none")
def test_any_value_comes_out_exactly_on_every_path(flats, value):
    assert said(flats, Act("offer", name=value, pets=True)) == f"{value} allows pets."
    where = "across the whole city" if value == "dontcare" else f"in {value}"  # the examples word it for this slot
    assert flats.generate(Act("no_match", district=value, rent=value)).text == (
        f"Sorry, I found nothing {where} for {value} a month."
    )
    assert flats.generate(Act("unheard", x=value, y=1)).text == f"Unheard – x: {value}, y: 1."
    assert flats.generate("unheard()", fallback=value).text == value


@pytest.mark.parametrize(
    ("act", "text"),
    [
        ('count(count=1; district="Kew")', "There is 1 flat in Kew."),
        ('count(count=0; district="Kew")', "There are 0 flats in Kew."),
        ('count(count=3; bedrooms=1; district="Kew")', "There are 3 flats with 1 bedroom in Kew."),
        ("count(count=1; district=dontcare)", "There is 1 flat across the whole city."),
        ('offer(name="Quay"; style="18th-century")', "Quay is an 18th-century flat."),
        ('offer(name="Quay"; style="unique"; bedrooms=1)', "Quay is a unique flat with 1 bedroom."),
        ('offer(name="Quay"; district="Washington D.C.")', "Quay is in Washington D.C."),
        ('offer(name="None"; district="no")', "None is in no."),
        ('offer(name="Quay"; pets="No")', "Quay does not allow pets."),
        ('offer(name="Quay"; pets=yes)', "Quay allows pets."),
        ('offer(name="Quay"; heating="GAS")', "Quay is heated by a boiler."),
        ('offer(name="Quay"; near=["Oslo", "Rome"])', "Quay is close to Oslo and Rome."),
        ('offer(name="Quay"; near=["A", "B", "C", "D"])', "Quay is close to A, B, C, and D."),
        (Act("count", count=12000, district="Kew"), "There are 12,000 flats in Kew."),
        (Act("offer", name="Quay", rent=Decimal("9.50")), "Quay costs 9.50 a month."),
        ('goodbye() & request(date) & offer(name="Q"; pets=true)',
         "Good luck with the move! When do you want to move in? Q allows pets."),
    ],
)  # fmt: skip
def test_words_are_mended_around_values(flats, act, text):
    assert said(flats, act) == text


def test_dontcare_and_none_are_special_when_bare_or_when_the_examples_use_them_so():
    generator = taught("""
        ship(to="Peru") | It goes to Peru.
        ship(to="dont_care") | It goes anywhere.
        ship(to=none) | Its destination is unknown.
    """)
    assert [said(generator, f"ship(to={value})") for value in ("dontcare", '"dont_care"', "none", '"none"')] == [
        "It goes anywhere.",
        "It goes anywhere.",
        "Its destination is unknown.",
        "It goes to none.",
    ]


def test_a_list_is_joined_as_the_examples_join_it():
    generator = taught('pick(day=["Monday", "Friday"]) | You can come on Monday or Friday.')
    assert said(generator, 'pick(day=["A", "B", "C"])') == "You can come on A, B, or C."


def test_placeholders_marks_and_slot_names_in_any_script():
    generator = taught("""
        pay(PERSON="x"; amount-of-money="y") | I sent {amount-of-money} to {PERSON}.
        pay(PERSON="Ann"; amount-of-money="$5"; 城市="Oslo") | I sent $5 to Ann in Oslo.
        pay(PERSON="Bo"; amount-of-money="$7"; fast=true) | I sent $7 to Bo [right away](fast).
    """)
    text = said(generator, 'pay(PERSON="Cy"; amount-of-money="€1"; 城市="北京"; fast=true)')
    assert text.startswith("I sent €1 to Cy ") and text.count(" in 北京") == text.count(" right away") == 1


def test_markdown_emoji_links_and_line_breaks_are_kept(tmp_path):
    (tmp_path / "nlg.yml").write_text(
        'examples:\n- act: show(name="Ace"; stars=4; url="https://a.example/?q=1")\n'
        '  text: "**Ace** 🎉\\n- 4 stars\\n- [details](https://a.example/?q=1)"\n',
        encoding="utf-8",
    )
    text = said(generator_of(load_project(tmp_path)), 'show(name="B_"; stars=1; url="https://b.example/(x)")')
    assert text == "**B_** 🎉\n- 1 star\n- [details](https://b.example/(x))"


def test_other_languages_agree_with_numbers_and_write_values_their_own_way():
    russian = generator_of(load_project(DEV_TASKS / "courses-ru"))
    assert [said(russian, Act("offer", course="Го", weeks=weeks)) for weeks in (21, 22, 11)] == [
        f"Курс «Го» длится {weeks}." for weeks in ("21 неделю", "22 недели", "11 недель")
    ]
    german = taught('due(sum=12; day="Montag") | Am Montag sind 12 Euro fällig.', language="de")
    assert said(german, Act("due", sum=Decimal("1234.50"), day=datetime.date(2027, 3, 4))) == (
        "Am 4. März 2027 sind 1.234,50 Euro fällig."
    )


def test_an_act_of_thirty_facts_is_generated():
    parts = ["".join(letters) for letters in itertools.product("bdfgk", "aeiou", ["lt", "mp"])][:29]
    rows = [f'spec(name="Ace"; {a}=2; {b}=3) | Ace has 2 {a}s and 3 {b}s.' for a, b in itertools.pairwise(parts)]
    rows += [f'spec(name="Bee"; {part}=4) | Bee has 4 {part}s.' for part in parts[::4]]
    counts = {part: count for count, part in enumerate(parts, 10)}
    text = said(taught("\n".join(rows)), Act("spec", name="Cod", **counts))
    assert sorted(re.findall(r"\d+ \w+", text)) == [f"{count} {part}s" for part, count in counts.items()]


def test_a_banned_phrase_is_never_said_even_where_an_example_has_it():
    table = """
        offer(name="Ace"; price="$5") | Ace will set you back $5.
        offer(name="Bee"; price="$7"; seats=4) | Bee costs $7 and has 4 seats.
        offer(name="Cod"; seats=2) | Cod has 2 seats.
    """
    act = 'offer(name="X"; price="$1")'
    assert said(taught(table), act) == "X will set you back $1."
    assert [reply.text for reply in taught(table, banned=("Set You Back",)).wordings(act)] == ["X costs $1."]
    assert taught(table, banned=("set you back", "costs")).generate(act).text == "Offer – name: X, price: $1."


def test_spans_cover_each_facts_words(flats):
    (reply,) = flats.wordings('goodbye() & offer(name="Quay 9"; pets=false)', 1)
    assert [(span.slot, reply.text[span.start : span.end]) for span in reply.spans] == [
        ("name", "Quay 9"),
        ("pets", "does not allow pets"),
    ]


@varied
def test_a_seed_makes_the_variety_repeatable(act):
    def replies(seed):
        generator = generator_of(project_of(PARAPHRASES), seed)
        return [generator.generate(act).text for _ in range(20)]

    first = replies(1)
    assert len(set(first)) > 1
    assert first == replies(1) != replies(2)


@varied
def test_a_conversation_never_hears_the_same_wording_twice_running(act):
    generator = taught(PARAPHRASES)
    turns = [[generator.generate(act, conversation=name).text for name in "ab"] for _ in range(30)]
    assert all(old != new for heard in zip(*turns, strict=True) for old, new in itertools.pairwise(heard))


def test_threads_get_their_own_values():
    generator = generator_of(load_project(FLATS))
    acts = [Act("offer", name=f"No{n}", bedrooms=n, pets=n % 2 == 0, parking=n % 3 == 0) for n in range(2, 200)]
    with ThreadPoolExecutor(4) as threads:
        numbers = [re.findall(r"\d+", reply.text) for reply in threads.map(generator.generate, acts)]
    assert numbers == [[str(n)] * 2 for n in range(2, 200)]


def test_the_memory_forgets_what_was_least_recently_used():
    recent = Recent(2)
    recent.put("a", 0), recent.put("b", 1), recent.get("a"), recent.put("c", 2)
    assert [recent.get(key) for key in "abc"] == [0, None, 2]
    recent.put("a", 3), recent.put("d", 4)
    assert [recent.get(key) for key in "acd"] == [3, None, 4]
