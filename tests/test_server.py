"""`vdanlg serve` as a real process on loopback."""

import asyncio
import json
import shutil
import socket
import subprocess

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.loopback import SERVE, callback_body, running
from benchmarks.soak import soak
from rasa_vdanlg import Act, Generator, utter_act
from rasa_vdanlg.domain import read_domain
from rasa_vdanlg.errors import VdanlgError
from rasa_vdanlg.server import create_app, listen
from rasa_vdanlg.speaker import Speaker

TOKEN = "s3cret &+é"
DOMAIN = """\
responses:
  utter_offer:
  - text: I found {name}.
    buttons: [{title: "See {name}", payload: /view}]
    metadata:
      vdanlg: {act: offer, slots: [name, rent, bedrooms, pets, parking, near, district]}
  utter_balance:
  - text: You owe {amount}.
    metadata:
      vdanlg: {act: balance, slots: [amount]}
  utter_hello:
  - {text: "*Hello*", channel: slack}
  - {text: Hello}
  utter_status:
  - {text: Open, condition: [{type: slot, name: open, value: true}]}
  - {text: Closed, condition: [{type: slot, name: open, value: false}]}
  utter_ref:
  - text: "{{ref {n}}}"
    buttons: [{title: L, payload: '/pick{"size":"L"}'}, {title: Same, payload: '/pick{{"size":"{size}"}}'}]
  utter_plan:
  - {text: Gold, condition: 'slots.plan == "gold" and slots.years > 2'}
  - {text: Unreadable, condition: "slots.plan is ("}
  - {text: Basic}
  utter_jinja:
  - text: "{% for item in items %}{{ item }};{% endfor %} in {{ context.flow_id }}"
    metadata: {template: jinja}
  utter_jinja_balance:
  - text: "You owe {{ amount }}."
    metadata: {template: jinja, vdanlg: {act: balance, slots: [amount]}}
  utter_file:
  - {text: 42, attachment: a.pdf, custom: null, metadata: {since: 2020-01-01}}
"""


class Client:
    def __init__(self, server, token=None):
        self.server = server
        self.http = httpx.Client(base_url=server.url, params={"token": token} if token else {}, trust_env=False)

    def say(self, *request, **options):
        return self.http.post("/nlg", content=callback_body(*request, **options)).raise_for_status().json()

    def generate(self, **body):
        return self.http.post("/generate", content=json.dumps(body)).raise_for_status().json()

    def log(self):
        return self.server.log.read_text()


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bot")
    (folder / "domain.yml").write_text(DOMAIN)
    return folder


@pytest.fixture(scope="module")
def client(bot, flats_model):
    with running([*SERVE, "--model", flats_model, "--token", TOKEN, "--deadline", "60"], bot / "log") as server:
        yield Client(server, TOKEN)


def source(message):
    return message["metadata"]["vdanlg"]["source"]


def test_a_declared_response_is_generated_and_keeps_its_buttons(client):
    message = client.say("utter_offer", {"name": "Quay 9", "rent": "£800"})
    assert source(message) == "generated"
    assert "Quay 9" in message["text"] and "£800" in message["text"]
    assert message["buttons"] == [{"title": "See Quay 9", "payload": "/view"}]


def test_a_long_tracker_gets_the_same_reply(client):
    slots = {"name": "Quay 9", "pets": False}
    long = client.say("utter_offer", slots, turns=2000, sender="long")
    assert long == client.say("utter_offer", slots, sender="short") and source(long) == "generated"


def test_channels_and_conditions_choose_the_variation(client):
    assert [client.say("utter_hello", channel=name)["text"] for name in ("slack", "rest")] == ["*Hello*", "Hello"]
    assert [client.say("utter_status", {"open": state})["text"] for state in (True, False)] == ["Open", "Closed"]
    assert client.say("utter_status", {"open": None}) == {}


def test_an_unknown_response_says_nothing(client):
    assert client.say("utter_nowhere") == client.say("utter_restart") == {}
    assert "utter_nowhere is not in the domain" in client.log() and "utter_restart" not in client.log()


def test_unset_slots_are_left_out_but_zero_and_false_are_values(client):
    text = client.say("utter_offer", {"name": "Quay 9", "bedrooms": 0, "pets": False, "rent": None, "district": ""})[
        "text"
    ]
    assert "0 bedrooms" in text and "not allow pets" in text
    assert not any(word in text for word in ("None", "{", "costs", "is in"))


def test_lists_are_written_out(client):
    assert "Oslo and Rome" in client.say("utter_offer", {"name": "Quay 9", "near": ["Oslo", "Rome"]})["text"]
    assert client.say("utter_balance", {"amount": ["€1", "£2"]})["text"] == "You owe €1 and £2."


def test_an_actions_argument_outranks_the_slot(client):
    assert "4 bedrooms" in client.say("utter_offer", {"name": "Quay 9", "bedrooms": 3}, {"bedrooms": 4})["text"]
    assert client.say("utter_ref", {"n": 3}, {"n": 4})["text"] == "{ref 4}"


def test_opposite_facts_get_opposite_sentences(client):
    no, yes = (client.say("utter_offer", {"name": "Quay 9", "parking": state})["text"] for state in (False, True))
    assert "no parking" in no and "parking space" not in no
    assert "parking space" in yes and "no parking" not in yes


@settings(max_examples=25)
@given(st.text() | st.sampled_from(['a"; rent="1', "{name} {{x}} 0[", "[a](name)", "\ud83d"]))
def test_any_value_comes_out_exactly(client, text):
    value = f"<{text}>"
    assert value in client.say("utter_offer", {"name": value, "pets": True})["text"]
    assert value in client.generate(act="offer", slots={"name": value, "pets": True})["text"]
    for fallback in ("utter_balance", "utter_jinja_balance"):
        assert client.say(fallback, {"amount": value})["text"] == f"You owe {value}."


def test_nan_in_a_tracker_is_read(client):
    assert client.say("utter_ref", {"n": 7, "score": float("nan")})["text"] == "{ref 7}"


def test_braces_are_filled_as_rasa_fills_them(client):
    message = client.say("utter_ref", {"n": 7, "size": "M"})
    assert [message["text"], *(button["payload"] for button in message["buttons"])] == [
        "{ref 7}",
        '/pick{"size":"L"}',
        '/pick{"size":"M"}',
    ]


@pytest.mark.parametrize("slot", ["amount-of-money", "PERSON", "城市"])
def test_an_unseen_slot_is_stated_in_a_fallback(client, slot):
    reply = client.generate(act=f'offer(name="Quay 9"; {slot}="Zed")')
    assert reply["source"] == "fallback" and "Quay 9" in reply["text"] and "Zed" in reply["text"]


def test_plain_acts(client):
    assert client.generate(act="request(date)") == {"text": "When do you want to move in?", "source": "generated"}
    assert client.generate(request=["date"]) == client.generate(act="request(date)")
    assert client.generate(act="unseen()", fallback="{As is}") == {"text": "{As is}", "source": "fallback"}


def test_rasa_pro_conditions_and_templates(client):
    plans = [{"plan": "gold", "years": 3}, {"plan": "gold", "years": 1}, {"plan": "gold", "years": "many"}, {}]
    assert [client.say("utter_plan", slots)["text"] for slots in plans] == ["Gold", "Basic", "Basic", "Basic"]
    assert "utter_plan: its condition cannot be read" in client.log()
    tracker = {"slots": {"items": ["a", "{{ 1 }}"]}, "stack": [{"flow_id": "outer"}, {"flow_id": "pay"}]}
    assert client.http.post("/nlg", json={"response": "utter_jinja", "tracker": tracker}).json()["text"] == (
        "a;{{ 1 }}; in pay"
    )


def test_a_rasa_2_request(client):
    body = {"template": "utter_hello", "arguments": {}, "tracker": {"sender_id": 7, "slots": {}}, "channel": {}}
    assert client.http.post("/nlg", json=body).json() == {"text": "Hello"}


def test_a_reply_always_passes_rasas_validation(client):
    callback = pytest.importorskip("rasa.core.nlg").CallbackNaturalLanguageGenerator
    message = client.say("utter_file")
    assert message == {"text": "42", "metadata": {"since": "2020-01-01"}} and callback.validate_response(message)
    assert "utter_file: its `attachment` is left out" in client.log()


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("/nlg", b"", 422, "JSON object"),
        ("/nlg", b'["Hush"]', 422, "JSON object"),
        ("/nlg", b'{"response": "Hush\xff"}', 422, "JSON object"),
        ("/nlg", b'{"act": "Hush()"}', 422, "/generate"),
        ("/nlg", b'{"response": "utter_hello", "tracker": {"slots": ["Hush"]}}', 422, "`slots` must be"),
        ("/nlg", b'{"tracker": {"events": ' + b"[" * 1_000_000, 422, "nested too deeply"),
        ("/nlg", b" " * 10_000_001, 413, "--max-body"),
        ("/generate", b'{"act": "offer(name=\\"Hush"}', 422, "column"),
        ("/generate", b'{"act": "offer", "slots": {"name": {"Hush": 1}}}', 422, "slot name holds a dict"),
        ("/generate", b'{"act": "offer", "slots": {"name": "%s"}}' % (b"Hush" * 30_000), 422, "longer than"),
        ("/generate", b'{"acts": "Hush()"}', 422, "only have the keys"),
    ],
    ids=range(11),
)
def test_bad_requests_are_refused_with_a_cause(client, path, body, status, cause):
    reply = client.http.post(path, content=body)
    assert reply.status_code == status and cause in reply.json()["error"]
    assert "Hush" not in reply.text + client.log()


def test_a_body_without_a_length_is_limited_too(client):
    assert client.http.post("/nlg", content=(b" " * 1_000_000 for _ in range(11))).status_code == 413


def test_the_token(client):
    http = Client(client.server).http
    body = callback_body("utter_hello")
    for path in ("/nlg", "/generate"):
        assert http.post(path, content=body).status_code == 401
        assert http.post(path, content=body, params={"token": "wrong"}).status_code == 401
    assert http.post("/nlg", content=body, headers={"Authorization": f"Bearer {TOKEN}".encode()}).status_code == 200
    assert http.get("/metrics").status_code == 401
    assert http.get("/health").json() == {"status": "ok"}


def test_only_loopback_may_go_without_a_token(monkeypatch):
    with listen("localhost", 0, None) as listener, pytest.raises(VdanlgError, match="change --host or --port"):
        listen("127.0.0.1", listener.getsockname()[1], None)
    monkeypatch.setattr(socket, "create_server", lambda address, **_: address)
    for host, token in [("0.0.0.0", None), ("::", ""), ("192.0.2.1", None)]:
        with pytest.raises(VdanlgError, match="needs a token"):
            listen(host, 5056, token)
    assert listen("0.0.0.0", 5056, TOKEN) == ("0.0.0.0", 5056)


def test_a_malformed_block_stops_the_start(tmp_path, flats_model):
    (tmp_path / "domain.yml").write_text(DOMAIN.replace("slots: [amount]", "slots: amount"))
    result = subprocess.run([*SERVE, "--model", flats_model, "--domain", tmp_path], capture_output=True, text=True)
    assert result.returncode == 1 and "domain.yml:8: utter_balance" in result.stderr


def test_metrics_count_outcomes_and_nothing_holds_a_value(client):
    def counts():
        families = text_string_to_metric_families(client.http.get("/metrics").text)
        samples = [each for family in families for each in family.samples if each.name.endswith("seconds_count")]
        return {each.labels["outcome"]: each.value for each in samples if each.labels["endpoint"] == "/nlg"}

    before = counts()
    client.say("utter_offer", {"name": "Hush", "pets": True}, sender="Hush")
    client.say("utter_balance", {"amount": "Hush"})
    client.say("utter_balance", {"amount": {"Hush": "Hush"}})
    client.say("utter_offer", {"name": "Hush", "pets": "Hush"})
    client.say("utter_ref", {"n": "Hush"})
    client.say("inform(name=Hush)")
    added = {outcome: count - before[outcome] for outcome, count in counts().items() if count > before[outcome]}
    assert added == {"generated": 1, "fallback": 3, "template": 1, "silent": 1}
    written = (client.log() + client.http.get("/metrics").text).lower()
    assert "hush" not in written and "s3cret" not in written


def test_the_model_may_be_missing_damaged_or_swapped(tmp_path, bot, flats_model):
    model = tmp_path / "nlg"
    with running([*SERVE, "--model", model, "--domain", bot, "--deadline", "60"], tmp_path / "log") as server:
        client = Client(server)

        def state():
            statuses = [client.http.get(path).status_code for path in ("/health", "/ready")]
            return *statuses, client.say("utter_offer", {"name": "Quay 9", "pets": True})["text"]

        assert state() == (200, 503, "I found Quay 9.")
        model.write_bytes(flats_model.read_bytes()[:5000])
        assert state() == (200, 503, "I found Quay 9.")
        shutil.copy(flats_model, model)
        assert state() == (200, 200, "Quay 9 allows pets.")
        model.write_bytes(flats_model.read_bytes()[:5000])
        assert state()[:2] == (200, 200) and "allows pets" in state()[2]
        assert client.log().count("was not loaded") == 3 and "vdanlg adapt" in client.log()


def test_a_failing_generator_falls_back_to_the_template(bot, flats_model, monkeypatch, caplog):
    def fail(*_, **__):
        raise KeyError("Hush")

    async def post():
        app = create_app(Speaker(Generator.load(flats_model)), read_domain(bot), token=None, max_body=10_000)
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost") as http:
            return await http.post("/nlg", content=callback_body("utter_offer", {"name": "Hush", "pets": True}))

    monkeypatch.setattr(Generator, "generate", fail)
    assert asyncio.run(post()).json()["text"] == "I found Hush."
    assert "utter_offer" in caplog.text and "KeyError" in caplog.text and "Hush" not in caplog.text


def test_real_rasa_gets_generated_replies(client):
    """Rasa's own actions call the server, through the generator that it builds from endpoints.yml."""
    rasa_nlg = pytest.importorskip("rasa.core.nlg")
    from rasa.core.actions.action import ActionBotResponse, RemoteAction
    from rasa.core.channels import CollectingOutputChannel
    from rasa.shared.core.domain import Domain
    from rasa.shared.core.events import SlotSet
    from rasa.shared.core.trackers import DialogueStateTracker
    from rasa.utils.endpoints import EndpointConfig
    from rasa_sdk.executor import CollectingDispatcher

    domain = Domain.from_dict({"slots": {name: {"type": "any", "mappings": []} for name in ("name", "pets")}})
    events = [SlotSet("name", "Quay 9"), SlotSet("pets", False)]
    tracker, channel = DialogueStateTracker.from_events("rasa", events, domain.slots), CollectingOutputChannel()
    nlg = rasa_nlg.NaturalLanguageGenerator.create(EndpointConfig(f"{client.server.url}/nlg", token=TOKEN), domain)

    (event,) = asyncio.run(ActionBotResponse("utter_offer").run(channel, nlg, tracker, domain))
    assert event.text == "Quay 9 does not allow pets." and source(event.metadata) == "generated"

    dispatcher, buttons = CollectingDispatcher(), [{"title": "Today", "payload": "/today"}]
    utter_act(dispatcher, Act("offer", name="Dock 2", bedrooms=1), Act.request("date"), buttons=buttons)
    (event,) = asyncio.run(RemoteAction._utter_responses(dispatcher.messages, channel, nlg, tracker))
    assert all(fact in event.text for fact in ("Dock 2", "1 bedroom", "move in?")) and event.data["buttons"] == buttons


def test_requests_captured_from_rasa(shared, tmp_path, flats_model):
    thai = [{"type": "slot", "name": "food", "value": "Thai"}]
    responses = {
        "utter_greet": [{"text": "Hi", "id": "greet_1"}],
        "utter_cond": [{"text": "Default"}, {"text": "Thai", "condition": thai}],
        "utter_ask_area": [{"text": "Where for {food}?"}],
        "utter_faq/hours": [{"text": "Always"}],
        "utter_inform": [{"text": "{name}: {count}, {price}, {kids}", "channel": "collector"}],
    }
    (tmp_path / "domain.yml").write_text(json.dumps({"responses": responses}))
    with running([*SERVE, "--model", flats_model], tmp_path / "log") as server:
        bodies = (shared / "data/rasa-requests").glob("*.json")
        texts = {
            path.stem: Client(server).http.post("/nlg", content=path.read_bytes()).json()["text"] for path in bodies
        }
    assert texts == {
        "utter_action_with_id": "Hi",
        "conditional_response_id": "Thai",
        "form_prompt": "Where for THAI?",
        "retrieval_intent": "Always",
        "custom_action_kwargs": "Bangkok City: 0, 12.5, False",
    }


def test_a_short_soak(flats_model):
    result = soak(flats_model, requests=2000, clients=64)
    assert result["faults"] == {} and sum(result["outcomes"].values()) == 2000
    assert result["outcomes"]["declared: generated"] > 500 and result["outcomes"]["unseen act: fallback"] > 100
