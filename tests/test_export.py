"""Exported responses, as stock Rasa loads them and chooses among them."""

import asyncio
import itertools
import re

import pytest
from rasa.core.nlg import TemplatedNaturalLanguageGenerator
from rasa.core.nlg.generator import ResponseVariationFilter
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import SlotSet
from rasa.shared.core.trackers import DialogueStateTracker, EventVerbosity
from rasa_sdk import Tracker
from typer.testing import CliRunner

from rasa_vdanlg.acts import Act
from rasa_vdanlg.cli import app
from rasa_vdanlg.errors import VdanlgError
from rasa_vdanlg.generator import Generator
from rasa_vdanlg.language import Language
from rasa_vdanlg.review import export as exporting
from rasa_vdanlg.review import forms
from rasa_vdanlg.review.action import ActionPrepareWording
from rasa_vdanlg.review.export import export

OFFER_SLOTS = ("rent", "bedrooms", "district", "pets", "parking", "style", "near", "heating")


@pytest.fixture(scope="module")
def generator(flats_model):
    return Generator.load(flats_model)


def only(*slots):
    return [slot for slot in OFFER_SLOTS if slot not in slots]


class StockBot:
    def __init__(self, generator, exported):
        slots = {slot: {"type": "any", "mappings": [{"type": "custom"}]} for slot in generator.ontology.slots}
        self.domain = Domain.from_yaml(exported).merge(Domain.from_dict({"slots": slots}))
        self.tracker = DialogueStateTracker("someone", self.domain.slots)

    def say(self, response, **slots):
        """One conversation throughout, so that helper slots left from the turn before would show."""
        for slot, value in slots.items():
            self.tracker.update(SlotSet(slot, value))
        seen = Tracker.from_dict(self.tracker.current_state(EventVerbosity.NONE))
        for event in ActionPrepareWording().run(None, seen, self.domain.as_dict()):
            self.tracker.update(SlotSet(event["name"], event["value"]))
        matching = ResponseVariationFilter(self.domain.responses).responses_for_utter_action(
            response, "rest", self.tracker.current_slot_values()
        )
        assert len(matching) <= 1
        nlg = TemplatedNaturalLanguageGenerator(self.domain.responses)
        message = asyncio.run(nlg.generate(response, self.tracker, "rest"))
        return message and message["text"]


@pytest.mark.parametrize(
    "values",
    [
        {"bedrooms": [None, 1, 2], "pets": [None, True, False], "style": [None, "airy", "unique"]},
        {"near": [None, ["a pond"], ["a pond", "a mill", "an inn"]], "heating": [None, "gas", "Electric"]},
        {"district": [None, "{name}"], "rent": [None, "$900"]},
    ],
    ids=lambda values: "-".join(values),
)
def test_stock_rasa_says_what_the_model_would(generator, values):
    bot = StockBot(generator, export(generator, kinds=["offer"], without=only(*values)))
    for chosen in itertools.product(*values.values()):
        slots = {"name": "Quay 9", **dict(zip(values, chosen, strict=True))}
        (best,) = generator.wordings(Act("offer", **slots), top=1)
        assert bot.say("utter_offer", **slots) == best.text


def test_dontcare_is_worded_and_never_printed(generator):
    bot = StockBot(generator, export(generator, kinds=["count"], without=["bedrooms"]))
    assert re.search(r"is 1 flat\b.* in Bow", bot.say("utter_count", count=1, district="Bow"))
    assert bot.say("utter_count", count=7, district="dontcare") == "There are 7 flats across the whole city."


def test_nothing_is_said_in_place_of_a_wrong_sentence(generator):
    bot = StockBot(generator, export(generator, kinds=["offer"], without=only("heating")))
    assert "Quay 9" in bot.say("utter_offer", name="Quay 9", heating="gas")
    assert bot.say("utter_offer", heating="coal") is None
    assert bot.say("utter_offer", name=None, heating="gas") is None


def test_questions_become_form_prompts_and_need_no_action(generator, caplog):
    domain = Domain.from_yaml(export(generator, kinds=["request", "goodbye", "compare"]))
    assert domain.responses == {
        "utter_ask_district": [{"text": "Which part of town would you like?"}],
        "utter_ask_date": [{"text": "When do you want to move in?"}],
        "utter_goodbye": [{"text": "Good luck with the move!"}],
    }
    assert forms.ACTION not in domain.action_names_or_texts
    assert "compare is left out" in caplog.text


def test_braces_and_dollars_in_a_wording_survive_and_fallbacks_are_marked(generator, monkeypatch):
    wordings, odd = generator.wordings, ' {x} {{y}} 10[a] \\u0041 "q": #\n\nbye'
    monkeypatch.setattr(
        generator,
        "wordings",
        lambda act, top: [each._replace(text=f"${each.text}{odd}", source="fallback") for each in wordings(act, top)],
    )
    bot = StockBot(generator, export(generator, kinds=["offer"], without=only("rent")))
    said = bot.say("utter_offer", name="Quay 9", rent="£5")
    assert said.replace("\N{WORD JOINER}", "") == f"$Quay 9 costs £5 a month.{odd}"
    assert all(each["metadata"] == {"vdanlg_source": "fallback"} for each in bot.domain.responses["utter_offer"])


@pytest.mark.parametrize("code", ["en", "fr", "ru", "pl", "ar", "cy", "ja"])
def test_every_plural_form_has_a_stand_in(code):
    language = Language(code)
    for index in (0, 9):
        covered = set(map(language.plural, forms.stand_ins("decimal", index)))
        assert covered >= {*map(language.plural, [*range(300), 2.5, 3_000_000])}


@pytest.mark.parametrize(
    ("value", "plural"), [(21, "one"), ("3", "few"), (0, "many"), (1.0, "other"), ("", None), ([], None), (None, None)]
)
def test_a_number_agrees_as_rasa_prints_it(value, plural):
    assert forms.helper_values(["n__plural", "n"], {"n": value}, Language("ru")) == {"n__plural": plural}


def test_unknown_names_and_too_many_variations_are_refused(generator, monkeypatch):
    with pytest.raises(VdanlgError, match="no act ofer; it has .*offer"):
        export(generator, kinds=["ofer"])
    with pytest.raises(VdanlgError, match="no slot pet;"):
        export(generator, without=["pet"])
    monkeypatch.setattr(exporting, "MAX_VARIATIONS", 2)
    # The second has only two combinations, but the plural makes three variations.
    for without in ([], only("bedrooms")):
        with pytest.raises(VdanlgError, match="offer needs more than 2 variations.*--without"):
            export(generator, kinds=["offer"], without=without)


def test_the_command_keeps_an_approved_file(flats_model, tmp_path):
    command, out = ["export", "--model", str(flats_model), "--act", "goodbye"], tmp_path / "approved.yml"
    printed = CliRunner().invoke(app, command).stdout
    assert "utter_goodbye" in printed
    out.write_text("edited")
    assert "--force" in str(CliRunner().invoke(app, [*command, "--out", str(out)]).exception)
    assert out.read_text() == "edited"
    CliRunner().invoke(app, [*command, "--out", str(out), "--force"])
    assert out.read_text(encoding="utf-8") == printed
