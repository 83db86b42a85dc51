"""The example bot, trained once by `rasa train`: its conversation over REST, and its model archive."""

import asyncio
import io
import re
import runpy
import shutil
import tarfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from rasa.core.agent import Agent
from rasa.model_training import train
from rasa.shared.exceptions import InvalidConfigException
from rasa.utils.endpoints import EndpointConfig

SOURCE = Path(__file__).resolve().parent.parent / "example_bot"
demo = SimpleNamespace(**runpy.run_path(str(SOURCE / "demo.py")))

# For each line of conversation.txt, the kind of act that answers it (None for an ordinary response) and its words.
ANSWERS = [
    (None, "Hello"),
    ("recommend", "Forno Rosso", "Italian", "Old Town", "moderately priced"),
    ("inform", "Forno Rosso", "has a terrace"),
    ("recommend", "La Lanterna", "upmarket"),
    ("compare", "Forno Rosso.*4.6.*La Lanterna.*4.4"),
    ("no_restaurant", "inexpensive", "French", "Westgate"),
    ("count", "2", "Thai"),
    ("recommend", "Lime Leaf", "vegan"),
    ("inform", "5 Ferry Lane", "555-0125"),
    ("request", "time"),
    ("booked", "Lime Leaf", "for 4", "7:30 pm"),
    ("request", "use"),
    ("recommend", "Wren Air", "travel", r"\$949"),
    ("inform", "18 hours"),
    ("recommend", "Tern Flip", r"\$799"),
    ("compare", "Wren Air.*1.1 kg.*Tern Flip.*1.3 kg"),
    ("no_laptop", "gaming", r"\$800"),
    (None, "welcome|pleasure"),
]


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    bot = tmp_path_factory.mktemp("example") / "bot"
    shutil.copytree(SOURCE, bot, ignore=shutil.ignore_patterns("models", ".rasa"))
    demo.train(bot)
    return bot


@pytest.fixture(scope="module")
def client(trained):
    with demo.running(trained) as client:
        yield client


def test_the_scripted_conversation_over_rest(client):
    for line, (kind, *words) in zip((SOURCE / "conversation.txt").read_text().splitlines(), ANSWERS, strict=True):
        (message,) = client.say("ann", line)
        record = client.records("ann")[-1]
        assert all(re.search(word, message["text"]) for word in words), (line, message)
        assert (record and (record["act"].partition("(")[0], record["source"])) == (kind and (kind, "generated")), line


def test_the_form_asks_again_after_an_interruption_or_a_bad_answer(client):
    for line in ("I'd like to book a table", "kumo", "does it have a terrace?", "40", "3", "8"):
        client.say("bob", line)
    assert [record and record["act"] for record in client.records("bob")] == [
        "request(restaurant)",
        "request(people)",
        'inform(restaurant="Kumo"; terrace=false)',
        "request(people)",
        None,
        "request(people)",
        "request(time)",
        """booked(restaurant="Kumo"; people=3; time="8 o'clock")""",
    ]


def test_the_chat_plays_piped_input(client, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("\nHow many laptops do you have?\n"))
    demo.chat(client, show_acts=True)
    assert re.fullmatch(
        r"you> How many.*\nbot> .*9 laptops.*\n +generated: count\(laptops=9\)\n", capsys.readouterr().out
    )


@pytest.fixture
def bot(trained, tmp_path, monkeypatch):
    """A copy to edit, with the training cache, as the working folder."""
    monkeypatch.setenv("RASA_TELEMETRY_ENABLED", "false")
    monkeypatch.chdir(shutil.copytree(trained, tmp_path / "bot"))


def rasa_train(**options):
    return train("domain.yml", "config.yml", "data", **options)


def edit(file, old, new):
    text = Path(file).read_text()
    assert old in text
    Path(file).write_text(text.replace(old, new))


def would_adapt():
    results = rasa_train(dry_run=True).dry_run_results
    return not next(status for node, status in results.items() if "VDANLGTrainer" in node).is_hit


def test_the_generator_is_cached_until_its_inputs_change(bot):
    edit("domain.yml", "Goodbye!", "Bye now!")
    edit("data/nlu.yml", "- howdy", "- howdy there")
    edit("data/nlg.yml", "# Laptops", "# Computers")
    assert not would_adapt()
    edit("data/nlg.yml", "How about", "What about")
    assert would_adapt()


@pytest.mark.parametrize(("option", "problem"), [("examples: gone.yml", "gone.yml"), ("exmples: a.yml", "exmples")])
def test_a_fault_stops_the_training_with_a_clear_message(bot, option, problem):
    edit("config.yml", "VDANLGTrainer\n", f"VDANLGTrainer\n  {option}\n")
    with pytest.raises(InvalidConfigException, match=problem):
        rasa_train()


def with_truncated_generator(archive):
    with tarfile.open(archive) as whole, tarfile.open("damaged.tar.gz", "w:gz", compresslevel=1) as damaged:
        for member in whole:
            if member.name.endswith("/generator"):
                member.size //= 2
            damaged.addfile(member, whole.extractfile(member))
    return "damaged.tar.gz"


def test_the_generator_is_swapped_with_the_archive_and_changes_no_prediction(bot, caplog):
    agent = Agent(generator=EndpointConfig(type="rasa_vdanlg.VDANLG"))

    async def converse(archive):
        agent.load_model(archive)
        sender = str(archive)
        for text in ("hello", "tell me a joke", "thanks"):
            await agent.handle_text(text, sender_id=sender)
        tracker = await agent.processor.get_tracker(sender)
        message = await agent.nlg.generate("utter_ask_time", tracker, "rest")
        actions = [(event.action_name, event.confidence) for event in tracker.events if event.type_name == "action"]
        return message["metadata"]["vdanlg"]["source"], actions

    edit("config.yml", "- name: rasa_vdanlg.VDANLGTrainer\n", "")
    archives = demo.MODEL, rasa_train().model, with_truncated_generator(demo.MODEL)
    sources, actions = zip(*(asyncio.run(converse(archive)) for archive in archives), strict=True)
    assert sources == ("generated", "fallback", "fallback")
    assert actions[0] == actions[1] == actions[2] and ("utter_greet", 1.0) in actions[0]
    assert "The generator was not loaded" in caplog.text
