import datetime
import enum
from decimal import Decimal

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rasa_vdanlg import DONTCARE, NONE, Act, parse_acts
from rasa_vdanlg.acts import MAX_ACTS, MAX_CHARACTERS, MAX_FACTS, MAX_NAME, Bare, as_acts, format_acts
from rasa_vdanlg.errors import ActError


@pytest.mark.parametrize(
    ("notation", "printed"),
    [
        ('offer(name="Quay 9";pets=false)&request(date)', 'offer(name="Quay 9"; pets=false) & request(date)'),
        ("  offer ( rent = 950 a month ; date ; ) ", "offer(rent=950 a month; date)"),
        ("?request(food)", "request(food)"),
        ("request(food=?)", "request(food)"),
        ("inform(name='Joe's (new) bar'; area='x')", """inform(name="Joe's (new) bar"; area="x")"""),
        ('offer(near=["a;b", 2.50, true, null, ""])', 'offer(near=["a;b", 2.50, true])'),
        ('offer(name=""; near=[]; rent=0)', "offer(rent=0)"),
        ("offer(shop=M&S)", "offer(shop=M&S)"),
        ('报价(城市="北京"; amount-of-money=5; PERSON=x)', '报价(城市="北京"; amount-of-money=5; PERSON=x)'),
        ("goodbye()", "goodbye()"),
    ],
)
def test_notation_is_read_and_printed_one_way(notation, printed):
    assert format_acts(parse_acts(notation)) == printed


@pytest.mark.parametrize(
    ("notation", "column", "expected"),
    [
        ("", 1, 'an act, such as offer(name="Quay 9")'),
        ("offer", 6, "`(` after the act's name"),
        ("offer(", 7, "a slot's name or `)`"),
        ("offer(;)", 7, "a slot's name or `)`"),
        ("offer(a=)", 9, "a value after `=`; leave out the `=` to ask for a slot"),
        ("offer(a='secret)", 9, "a closing ' for this value"),
        ('offer(a="secret)', 9, 'a JSON string or list; close it, and write " as \\" and \\ as \\\\ inside it'),
        ('offer(a=[["secret"]])', 9, 'a flat JSON list, such as ["a", "b"]'),
        (
            'offer(a="secret", b=2)',
            17,
            "`;` between slots or `)` after them; put a value that holds ; ( ) or = in double quotes",
        ),
        ("offer() bye()", 9, "`&` before another act, or the end"),
        ("offer() & ", 11, 'an act, such as offer(name="Quay 9")'),
    ],
)
def test_errors_name_the_column_and_the_remedy_but_no_value(notation, column, expected):
    with pytest.raises(ActError) as error:
        parse_acts(notation)
    assert str(error.value) == f"column {column} of the act: expected {expected}"


@pytest.mark.parametrize(
    ("notation", "message"),
    [
        (f'a(x="{"y" * MAX_CHARACTERS}")', "longer than 100,000 characters"),
        ("&".join(["a()"] * (MAX_ACTS + 1)), "1 to 20"),
        (f"a({'x=1;' * (MAX_FACTS + 1)})", "at most 100 facts"),
        (f"a({'x' * (MAX_NAME + 1)})", "1 to 200 characters"),
        (f"a(x={'[' * 90_000})", "a flat JSON list"),
    ],
    ids=["characters", "acts", "facts", "name", "nesting"],
)
def test_limits(notation, message):
    with pytest.raises(ActError, match=message):
        parse_acts(notation)


names = st.text(st.characters(categories=["L", "N"], include_characters="_-."), min_size=1, max_size=6)
scalars = (
    st.text()
    | st.text(" \"'\\;()=[]{}&?,\n")
    | st.integers()
    | st.booleans()
    | st.floats()
    | st.decimals(allow_nan=False)
    | st.datetimes()
    | st.sampled_from([DONTCARE, NONE, None])
)
acts = st.builds(
    lambda kind, slots: Act(kind, **slots), names, st.dictionaries(names, scalars | st.lists(scalars, max_size=3))
) | st.lists(names, max_size=3).map(lambda slots: Act.request(*slots))


@given(st.lists(acts, min_size=1, max_size=3))
def test_any_act_survives_printing_and_parsing(written):
    def spelled(act):
        values = [value if isinstance(value, tuple) else (value,) for _, value in act.pairs]
        return act.kind, [slot for slot, _ in act.pairs], [list(map(str, entries)) for entries in values]

    read = parse_acts(format_acts(written))
    assert list(read) == written
    assert list(map(spelled, read)) == list(map(spelled, written))


@given(st.text("ab(); =&?\"'[]\\,1", max_size=20))
def test_any_text_is_an_act_or_an_act_error(notation):
    try:
        read = parse_acts(f"a({notation})")
    except ActError as error:
        assert str(error).startswith("column ")
    else:
        assert parse_acts(format_acts(read)) == read


def test_zero_and_false_are_values_and_empty_ones_are_absent():
    empty = {"a": None, "b": "", "c": " ", "d": [], "e": [None], "f": float("nan"), "g": Decimal("nan")}
    assert str(Act("offer", floor=0, pets=False, **empty)) == "offer(floor=0; pets=false)"


def test_values_from_python_keep_their_type():
    size = enum.Enum("Size", {"SMALL": "s"})
    day = datetime.date(2027, 3, 4)
    act = Act("offer", kind=size.SMALL, n=np.int64(3), x=np.float64(0.5), ok=np.bool_(True), day=day, near={"b", "a"})
    assert act.items == [{"kind": "s", "n": 3, "x": 0.5, "ok": "true", "day": day, "near": ("a", "b")}]
    assert [type(value) for _, value in act.pairs] == [str, int, float, Bare, datetime.date, tuple]


@pytest.mark.parametrize("value", [{"secret": 1}, [["secret"]], b"secret", 10**5000], ids=lambda v: type(v).__name__)
def test_a_value_that_cannot_be_said_is_refused_without_quoting_it(value):
    with pytest.raises(ActError, match="slot extra holds a ") as error:
        Act("offer", extra=value)
    assert "secret" not in str(error.value)


@pytest.mark.parametrize("name", ["", "a;b", "a(b", " a", "a\n", None])
def test_a_name_that_would_not_parse_again_is_refused(name):
    with pytest.raises(ActError, match="name of an act or slot"):
        Act.request(name)


def test_a_repeated_slot_starts_the_next_item():
    (act,) = parse_acts('compare(name="A"; rent=1; name="B"; pets=true)')
    assert act.items == [{"name": "A", "rent": "1"}, {"name": "B", "pets": "true"}]


def test_compared_items_keep_their_own_values_whatever_their_order_and_gaps():
    act = Act.compare({"name": "A", "pets": None}, {}, {"pets": True, "name": "B"})
    assert act.items == [{"name": "A"}, {"name": "B", "pets": "true"}]
    with pytest.raises(ActError, match="share no slot"):
        Act.compare({"name": "A"}, {"rent": 2})


@pytest.mark.parametrize("given", [[], None, ["offer()"], (3,), {"act": "offer"}])
def test_a_reply_takes_only_notation_or_acts(given):
    with pytest.raises(ActError, match="1 to 20 Act objects"):
        as_acts(given)
