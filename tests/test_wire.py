import datetime
import json
import subprocess
import sys
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rasa_sdk.executor import CollectingDispatcher

from rasa_vdanlg import DONTCARE, Act, utter_act, wire
from rasa_vdanlg.errors import ActError

SCALARS = st.one_of(
    st.text(),
    st.booleans(),
    st.integers(),
    st.floats(),
    st.decimals(allow_nan=False, places=2),
    st.dates(),
    st.times(),
    st.datetimes(timezones=st.sampled_from([None, datetime.timezone.utc])),
    st.just(DONTCARE),
)


@given(st.dictionaries(st.sampled_from(["name", "text", "a.b", "城市"]), SCALARS | st.lists(SCALARS, max_size=3)))
def test_any_act_keeps_its_values_and_their_types_through_json(slots):
    sent = (Act("offer", **slots), Act.request("date"))
    received, fallback = wire.decode(json.loads(json.dumps(wire.encode(sent, "Hm."), allow_nan=False)))
    assert fallback == "Hm."
    assert received == sent and [act.pairs for act in received] == [act.pairs for act in sent]
    assert [type(value) for _, value in received[0].pairs] == [type(value) for _, value in sent[0].pairs]


def payload(value):
    return {"acts": [{"act": "offer", "slots": [["name", value]]}]}


@pytest.mark.parametrize(
    "malformed",
    [
        None,
        "secret",
        {"acts": []},
        {"acts": "secret"},
        {"acts": [{"act": "(secret", "slots": []}]},
        {**payload("a"), "fallback": ["secret"]},
        payload({"int": "secret"}),
        payload({"date": "secret"}),
        payload({"decimal": "secret"}),
        payload({"decimal": "1e999999999"}),
        payload({"secret": "1"}),
        payload({"bare": " "}),
        payload([["secret"]]),
        payload([]),
        payload(""),
        payload("secret" * 20_000),
    ],
)
def test_a_malformed_payload_is_refused_without_quoting_it(malformed):
    with pytest.raises(ActError) as refusal:
        wire.decode(malformed)
    assert "secret" not in str(refusal.value)


def test_utter_act_sends_one_message_and_no_slot_name_can_collide():
    dispatcher, buttons = CollectingDispatcher(), [{"title": "Yes", "payload": "/affirm"}]
    offer = Act("offer", text="Quay 9", buttons=Decimal("1.50"), response=datetime.date(2027, 1, 2))
    utter_act(dispatcher, offer, "request(date)", buttons=buttons, fallback="One flat.")
    (message,) = json.loads(json.dumps(dispatcher.messages))
    assert (message["text"], message["buttons"], message["vdanlg_text"]) == (None, buttons, "One flat.")
    assert wire.decode(message["vdanlg"]) == ((offer, Act.request("date")), "One flat.")


@pytest.mark.parametrize("acts", [(), ("I found a flat",), ({"act": "offer"},)])
def test_utter_act_refuses_what_is_not_an_act(acts):
    with pytest.raises(ActError):
        utter_act(CollectingDispatcher(), *acts)


def test_an_action_server_imports_nothing_heavy():
    script = """
import sys, unittest.mock
from rasa_vdanlg import Act, utter_act
utter_act(unittest.mock.Mock(), Act("offer", rent=9.5))
print(*{"numpy", "onnxruntime", "rasa", "rasa_sdk", "torch"} & sys.modules.keys())
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
