"""The NLG class, called by Rasa's own actions."""

import asyncio
import datetime
import json
import re
import warnings
from contextlib import suppress

import numpy as np
import pytest
from rasa.core.actions.action import ActionBotResponse, RemoteAction
from rasa.core.channels import CollectingOutputChannel
from rasa.core.nlg import NaturalLanguageGenerator, TemplatedNaturalLanguageGenerator
from rasa.shared.core.domain import Domain
from rasa.shared.core.slots import AnySlot
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import InvalidConfigException, RasaException
from rasa.utils.endpoints import EndpointConfig
from rasa_sdk.executor import CollectingDispatcher

from rasa_vdanlg import Act, utter_act
from rasa_vdanlg.domain import read_domain
from rasa_vdanlg.responses import all_placeholders

DOMAIN = Domain.from_yaml("""
version: "3.1"
responses:
  utter_offer:
  - text: I found {name}.
    buttons:
    - {title: "See {name}", payload: '/see{{"name":"{name}"}}'}
    metadata:
      team: lettings
      vdanlg: {act: offer, slots: [name, rent, bedrooms, pets, near]}
  - text: "*{name}*"
    channel: slack
  utter_status:
  - text: It is let.
    condition: [{type: slot, name: free, value: false}]
  - text: It is free.
    condition: [{type: slot, name: free, value: true}]
    metadata:
      vdanlg: {act: offer, slots: [name, rent], request: [date]}
  utter_ref:
  - text: "{{ref {n}}}"
    buttons:
    - {title: L, payload: '/pick{"size":"L"}'}
    - {title: Mine, payload: '/pick{{"size":"{size}"}}'}
  utter_frown:
  - text: "Sorry, {name} :-{"
  utter_vdanlg:
  - text: "{vdanlg_text}"
""")
BUTTONS = [{"title": "Yes", "payload": "/affirm"}]


def plugin(responses=DOMAIN.responses, **options):
    """Built and handed its responses as Rasa does it."""
    nlg = NaturalLanguageGenerator.create(EndpointConfig(type="rasa_vdanlg.VDANLG", **options), Domain.empty())
    nlg.responses = responses
    return nlg


@pytest.fixture(scope="module")
def nlg(flats_model):
    return plugin(model=str(flats_model), deadline="60")


def tracker(**slots):
    return DialogueStateTracker("ann", [AnySlot(name, [], initial_value=value) for name, value in slots.items()])


def generate(nlg, name, slots, channel="rest", **arguments):
    return asyncio.run(nlg.generate(name, tracker(**slots), channel, **arguments))


def run_response(nlg, name, /, **slots):
    (event,) = asyncio.run(ActionBotResponse(name).run(CollectingOutputChannel(), nlg, tracker(**slots), DOMAIN))
    return event


def run_action(nlg, action, **slots):
    dispatcher = CollectingDispatcher()
    action(dispatcher)
    messages = json.loads(json.dumps(dispatcher.messages))
    (event,) = asyncio.run(RemoteAction._utter_responses(messages, CollectingOutputChannel(), nlg, tracker(**slots)))
    return event


def record(event):
    return json.loads(json.dumps(event.as_dict()))["metadata"]["metadata"]["vdanlg"]


def test_a_declared_response_is_generated_and_keeps_its_buttons_and_metadata(nlg):
    event = run_response(nlg, "utter_offer", name="Quay 9", rent="£900")
    assert "Quay 9" in event.text and "£900" in event.text
    assert record(event) == {"act": 'offer(name="Quay 9"; rent="£900")', "source": "generated"}
    assert event.data["buttons"] == [{"title": "See Quay 9", "payload": '/see{"name":"Quay 9"}'}]
    assert event.metadata["metadata"]["team"] == "lettings"


def test_zero_and_false_are_values_but_null_and_empty_text_are_absent(nlg):
    event = run_response(nlg, "utter_offer", name="Quay 9", rent="", bedrooms=0, pets=False, near=None)
    assert record(event) == {"act": 'offer(name="Quay 9"; bedrooms=0; pets=false)', "source": "generated"}
    assert "0 bedrooms" in event.text and "None" not in event.text


def test_opposite_flags_give_opposite_sentences(nlg):
    yes, no = (run_response(nlg, "utter_offer", name="Quay 9", pets=pets).text for pets in (True, False))
    assert "allows pets" in yes and "does not allow pets" in no


def test_a_list_is_written_in_words(nlg):
    assert "Oslo and Rome" in run_response(nlg, "utter_offer", name="Quay 9", near=["Oslo", "Rome"]).text


@pytest.mark.parametrize("value", ["Flat 10[b]", "{rent}", "{0}{", '"A"; b=(c) & d', "城市"])
def test_a_value_comes_out_exactly_with_or_without_a_model(nlg, value):
    for speaker in (nlg, plugin()):
        event = run_response(speaker, "utter_offer", name=value, rent="£900")
        assert value in event.text and event.data["buttons"][0]["title"] == f"See {value}"
        assert value in run_action(speaker, lambda out: utter_act(out, Act("offer", name=value, rent="£900"))).text


def test_an_actions_argument_beats_the_slot(nlg):
    event = run_action(nlg, lambda out: out.utter_message(response="utter_offer", bedrooms=4), name="Dell", bedrooms=3)
    assert re.findall(r"\d", event.text) == ["4"]


def test_channels_and_conditions_choose_between_plain_and_generated_variations(nlg):
    slots = {"name": "Quay 9", "rent": "£900"}
    assert generate(nlg, "utter_offer", slots, "slack") == {"text": "*Quay 9*", "channel": "slack"}
    assert run_response(nlg, "utter_status", **slots, free=False).text == "It is let."
    free = run_response(nlg, "utter_status", **slots, free=True)
    assert record(free) == {"act": 'offer(name="Quay 9"; rent="£900") & request(date)', "source": "generated"}
    assert generate(nlg, "utter_status", slots) is None


def test_an_undefined_response_says_nothing(nlg):
    assert generate(nlg, "utter_default", {}) is None


def test_utter_act_says_several_acts_with_typed_values_and_buttons(nlg):
    acts = Act.compare({"name": "Dell", "rent": 900.5}, {"name": "Holt", "rent": 700}), Act.request("date")
    event = run_action(nlg, lambda out: utter_act(out, *acts, buttons=BUTTONS))
    assert re.search(r"Dell.*900\.5.*Holt.*700.*\?$", event.text)
    assert event.data["buttons"] == BUTTONS and record(event)["source"] == "generated"


def test_an_unseen_act_or_slot_falls_back_with_every_fact(nlg):
    for act in (Act("evict", name="Dell", when=datetime.date(2027, 3, 4)), Act("offer", name="Dell", when="March 4")):
        event = run_action(nlg, lambda out, act=act: utter_act(out, act))
        assert "Dell" in event.text and "March 4" in event.text and record(event)["source"] == "fallback"


def test_utter_act_still_answers_without_a_model_and_under_stock_rasa():
    offer = Act("offer", name="Dell", rent="£900")
    for nlg in (plugin(), plugin(model="nowhere"), TemplatedNaturalLanguageGenerator(DOMAIN.responses)):
        assert run_action(nlg, lambda out: utter_act(out, offer, fallback="One flat.")).text == "One flat."
        assert re.search("Dell.*£900", run_action(nlg, lambda out: utter_act(out, offer)).text)


def test_escaped_braces_and_payloads_are_filled_as_rasa_fills_them(nlg):
    slots = {"n": 7, "size": "M"}
    message = generate(nlg, "utter_ref", slots)
    assert message == generate(TemplatedNaturalLanguageGenerator(DOMAIN.responses), "utter_ref", slots)
    assert message["text"] == "{ref 7}"


def test_what_makes_rasas_generator_raise_is_still_answered(nlg):
    assert generate(nlg, "utter_frown", {"name": "Ann"})["text"] == "Sorry, Ann :-{"
    colliding = dict.fromkeys(["filled_slots", "output_channel", "tracker", "utter_action"], "x")
    assert generate(nlg, "utter_ref", {"n": 7, "size": "M"}, **colliding)["text"] == "{ref 7}"


def test_rasa_pros_channel_object_reaches_rasas_generator_untouched(nlg, monkeypatch):
    stock = TemplatedNaturalLanguageGenerator.generate

    async def pro(self, utter_action, tracker, output_channel, **kwargs):
        message = await stock(self, utter_action, tracker, output_channel.name(), **kwargs)
        return {"text": None, **message}

    class Slack(CollectingOutputChannel):
        name = classmethod(lambda _: "slack")

    monkeypatch.setattr(TemplatedNaturalLanguageGenerator, "generate", pro)
    slots = {"name": "Quay 9", "rent": "£900"}
    assert generate(nlg, "utter_offer", slots, Slack())["text"] == "*Quay 9*"
    assert "£900" in generate(nlg, "utter_offer", slots, CollectingOutputChannel(), value="rejected")["text"]


@pytest.mark.parametrize("deadline", ["soon", 0, -1, "nan", None])
def test_a_bad_deadline_stops_the_start(deadline):
    with pytest.raises(InvalidConfigException, match="deadline"):
        plugin(deadline=deadline)


def test_a_mistyped_option_is_named(caplog):
    plugin(modle="models/nlg")
    assert "modle" in caplog.text


def situations(variations):
    """Slots and a channel that reach each variation, with its placeholders set and unset."""
    for variation in variations:
        condition = {each["name"]: each["value"] for each in variation.get("condition") or []}
        for value in ("Zoë", None):
            slots = {**dict.fromkeys(all_placeholders(variation), value), **condition}
            yield slots, variation.get("channel", "rest")


def test_every_plain_response_of_the_public_bots_is_what_stock_rasa_sends(shared):
    async def compare(responses):
        ours, stock = plugin(responses), TemplatedNaturalLanguageGenerator(responses)
        for name, variations in responses.items():
            for seed, (slots, channel) in enumerate(situations(variations)):
                np.random.seed(seed)
                message = await ours.generate(name, tracker(**slots), channel, domain_responses=responses)
                assert message, name
                np.random.seed(seed)
                with suppress(ValueError):  # stock Rasa cannot fill a template that holds `{}`, and says nothing
                    assert message == await stock.generate(name, tracker(**slots), channel, domain_responses=responses)

    loaded_by_rasa = 0
    for bot in (path for path in (shared / "data/rasa-domains").iterdir() if path.is_dir()):
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                responses = Domain.load(bot).responses
        except RasaException:
            responses = {}
        loaded_by_rasa += bool(responses)
        # Our reader adds the retrieval responses, and the bots whose format Rasa 3.6 refuses.
        responses = {**read_domain(bot).responses, **responses}
        asyncio.run(compare(responses))
    assert loaded_by_rasa >= 4
