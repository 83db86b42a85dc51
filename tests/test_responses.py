"""Our choice and filling of templates, against Rasa's own generator."""

import copy

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rasa_vdanlg.domain import read_domain
from rasa_vdanlg.responses import all_placeholders, eligible, fill, fill_text, placeholders

VALUES = {"n": 7, "size": "L", "amount-of-money": 1.5, "城市": "北京", "unset": None, "a.b": ["x", "y"], "ok": False}
PIECES = [
    *(f"{{{name}}}" for name in VALUES),
    "{missing}",
    "{{",
    "}}",
    "{{n}}",
    '{"size":"L"}',
    " ",
    "\n",
    "/pick",
    ":",
]


@pytest.fixture(scope="module")
def rasa_nlg():
    return pytest.importorskip("rasa.core.nlg")


@pytest.mark.parametrize(
    ("template", "names", "filled"),
    [
        ("{{ref {n}}}", ("n",), "{ref 7}"),
        ('/pick{"size":"L"}', (), '/pick{"size":"L"}'),
        ('/pick{{"size":"{size}"}}', ("size",), '/pick{"size":"L"}'),
        ("{{n}}", (), "{n}"),
        ("{城市} {amount-of-money} {城市}", ("城市", "amount-of-money"), "北京 1.5 北京"),
        ("{n} {missing}", ("n", "missing"), "{n} {missing}"),
    ],
)
def test_braces(rasa_nlg, template, names, filled):
    assert placeholders(template) == names
    assert fill_text(template, VALUES) == filled == rasa_nlg.interpolator.interpolate_text(template, VALUES)


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=6).map("".join))
def test_any_template_is_filled_as_rasa_fills_it(rasa_nlg, template):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rasa_nlg.interpolator.structlogger, "exception", lambda *_, **__: None)  # its tracebacks are slow
        try:
            expected = rasa_nlg.interpolator.interpolate_text(template, VALUES)
        except (ValueError, IndexError):
            assume(False)
    assert fill_text(template, VALUES) == expected


@given(st.text())
def test_a_value_is_never_parsed(value):
    assert fill_text("<{a}|{b}>", {"a": value + "{b} 0[", "b": "}}"}) == f"<{value}{{b}} 0[|}}}}>"


@pytest.mark.parametrize("template", ["a { b", "a } b", "/intent{}"])
def test_stray_braces_stay_text(template):
    """Rasa raises on the first two, and prints every slot for the third."""
    assert fill_text(template + " {n}", VALUES) == template + " 7"


def test_every_part_of_a_message_is_filled_as_rasa_fills_it(rasa_nlg):
    variation = {
        "text": "{n} left",
        "buttons": [{"title": "{size}", "payload": '/pick{{"size":"{size}"}}'}, {"payload": '/pick{"size":"L"}'}],
        "image": "https://example.com/{n}.png",
        "custom": {"{n}": [{"deep": ["{城市}", 3, None]}]},
        "quick_replies": [{"title": "{ok}"}],
        "elements": [{"title": "{unset}"}],
        "metadata": {"note": "{unset}"},
    }
    before = copy.deepcopy(variation)
    stock = rasa_nlg.TemplatedNaturalLanguageGenerator({"utter_x": [variation]})
    assert fill(variation, VALUES) == stock.generate_from_slots("utter_x", VALUES, "rest")
    assert variation == before
    assert all_placeholders(variation) == ("n", "城市", "size", "ok")


SLOT_VALUES = st.sampled_from([True, False, None, 1, 0, "Straße", "STRASSE", "true", ["a"]])
CONDITIONS = st.lists(st.fixed_dictionaries({"name": st.sampled_from("ab"), "value": SLOT_VALUES}), max_size=2)
VARIATIONS = st.fixed_dictionaries(
    {"text": st.uuids().map(str)}, optional={"channel": st.sampled_from(["slack", "rest"]), "condition": CONDITIONS}
)


@settings(max_examples=200)
@given(
    st.lists(VARIATIONS, max_size=6),
    st.sampled_from(["slack", "rest", "web"]),
    st.dictionaries(st.sampled_from("ab"), SLOT_VALUES),
)
def test_the_same_variations_are_eligible_as_in_rasa(rasa_nlg, variations, channel, slots):
    stock = rasa_nlg.generator.ResponseVariationFilter({"utter_x": variations})
    assert eligible(variations, channel, slots) == stock.responses_for_utter_action("utter_x", channel, slots)


@pytest.mark.filterwarnings("ignore")
def test_public_bots_say_what_rasa_says(rasa_nlg, shared):
    from rasa.shared.core.domain import Domain
    from rasa.shared.exceptions import RasaException

    compared = 0
    for path in (shared / "data/rasa-domains").rglob("domain.yml"):
        try:
            stock = Domain.load(path)
        except RasaException:  # a format that Rasa 3.6 no longer reads
            continue
        ours = read_domain(path).responses
        slots = {slot.name: f"<{slot.name}>" for slot in stock.slots}
        for name, variations in stock.responses.items():
            for theirs, mine in zip(variations, ours[name], strict=True):
                generator = rasa_nlg.TemplatedNaturalLanguageGenerator({name: [theirs]})
                assert fill(mine, slots) == generator.generate_from_slots(name, slots, theirs.get("channel"))
                compared += 1
    assert compared > 100
