"""A trained Rasa agent says the same through the server as from its own templates."""

import asyncio

import pytest

from benchmarks.loopback import SERVE, running

FILES = {
    "config.yml": "recipe: default.v1\nassistant_id: flats\nlanguage: en\npolicies: [{name: RulePolicy}]",
    "domain.yml": """\
intents: [search, inform, hours]
entities: [name, pets]
slots:
  name: {type: text, influence_conversation: false, mappings: [{type: from_entity, entity: name}]}
  pets: {type: bool, influence_conversation: false, mappings: [{type: from_entity, entity: pets}]}
forms:
  search_form: {required_slots: [name]}
responses:
  utter_ask_name:
  - text: Which flat?
    buttons: [{title: Quay 9, payload: '/inform{{"name": "Quay 9", "pets": false}}'}]
  utter_offer:
  - text: I found {name}.
    metadata:
      vdanlg: {act: offer, slots: [name, pets]}
  utter_rule:
  - {text: "No pets at {name}.", condition: [{type: slot, name: pets, value: false}]}
  - {text: Ask the landlord.}
""",
    "data/rules.yml": """\
rules:
- rule: start
  steps: [{intent: search}, {action: search_form}, {active_loop: search_form}]
- rule: finish
  condition: [{active_loop: search_form}]
  steps: [{action: search_form}, {active_loop: null}, {action: utter_offer}, {action: utter_rule}]
- rule: hours
  steps: [{intent: hours}, {action: utter_hours}]
""",
    "data/responses.yml": """\
responses:
  utter_hours:
  - {text: "Always.\\n\\nCome by!", image: "https://example.com/{name}.png", custom: {flat: "{name}"}}
""",
}


@pytest.mark.filterwarnings("ignore")
def test_a_conversation(tmp_path, monkeypatch, flats_model):
    monkeypatch.setenv("RASA_TELEMETRY_ENABLED", "false")
    training = pytest.importorskip("rasa.model_training")
    from rasa.core.agent import Agent
    from rasa.utils.endpoints import EndpointConfig

    monkeypatch.chdir(tmp_path)
    (tmp_path / "data").mkdir()
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    archive = training.train("domain.yml", "config.yml", ["data"]).model

    async def chat(nlg):
        agent = Agent.load(archive, generator=nlg)
        prompt = await agent.handle_text("/search")
        turns = [prompt[0]["buttons"][0]["payload"], "/hours", "/restart"]
        return [*prompt, *[message for turn in turns for message in await agent.handle_text(turn)]]

    with running([*SERVE, "--model", flats_model, "--token", "t0ken", "--deadline", "60"], tmp_path / "log") as server:
        ours = asyncio.run(chat(EndpointConfig(f"{server.url}/nlg", token="t0ken")))
    stock = asyncio.run(chat(None))
    assert stock.pop(1)["text"] == "I found Quay 9."
    generated = ours.pop(1)["text"]
    assert "Quay 9" in generated and "not allow pets" in generated
    assert ours == stock and len(stock) == 6
