"""Faults in production: the bot keeps answering, and the log says why without a slot's value."""

import asyncio
import json
import shutil
import threading
import zipfile

import pytest

from rasa_vdanlg import Act, Generator, wire
from rasa_vdanlg.files import write_atomically
from rasa_vdanlg.speaker import Speaker
from rasa_vdanlg.store import FORMAT

OFFER = {"text": "I found {name} at {rent}.", "metadata": {"vdanlg": {"act": "offer", "slots": ["name", "rent"]}}}
SLOTS = {"name": "Secret Yard", "rent": "£911"}
FILLED = "I found Secret Yard at £911."


@pytest.fixture(autouse=True)
def no_slot_value_is_logged(caplog):
    caplog.set_level("DEBUG", "rasa_vdanlg")
    yield
    logged = "".join(map(caplog.handler.format, caplog.get_records("call")))
    assert "Secret" not in logged and "£911" not in logged


@pytest.fixture
def generator(flats_model):
    return Generator.load(flats_model)


def say(speaker, variation=OFFER, slots=SLOTS, **arguments):
    message = asyncio.run(speaker.speak("utter_offer", variation, slots, arguments))
    return message["text"], message["metadata"]["vdanlg"]["source"]


def test_a_generator_that_raises_gives_the_template_and_one_log_line(generator, caplog):
    def fail(acts, **_):
        raise KeyError(str(acts))

    generator.generate = fail
    assert say(Speaker(generator)) == (FILLED, "fallback")
    (line,) = caplog.messages
    assert "utter_offer" in line and "KeyError" in line


def test_a_missed_deadline_gives_the_template_while_the_loop_runs_on(generator, caplog):
    released, generate = threading.Event(), generator.generate
    generator.generate = lambda *acts, **options: released.wait(60) and generate(*acts, **options)
    speaker = Speaker(generator, deadline=0.05)
    assert say(speaker) == (FILLED, "fallback")
    (line,) = caplog.messages
    assert "utter_offer" in line and "deadline" in line
    released.set()
    speaker.deadline = 60
    assert say(speaker)[1] == "generated"


def test_a_search_runs_off_the_loop_and_a_cached_reply_on_it(generator):
    threads, generate = [], generator.generate

    def spy(*acts, **options):
        threads.append(threading.current_thread())
        return generate(*acts, **options)

    generator.generate = spy
    speaker = Speaker(generator)
    assert [say(speaker)[1], say(speaker)[1]] == ["generated", "generated"]
    assert [thread is threading.main_thread() for thread in threads] == [False]  # the second needed no search


def test_a_missing_model_is_used_once_it_appears(flats_model, tmp_path, caplog):
    speaker = Speaker(path=tmp_path / "nlg")
    assert say(speaker) == (FILLED, "fallback")
    assert "vdanlg adapt" in caplog.text
    shutil.copy(flats_model, speaker.path)
    assert say(speaker)[1] == "generated"


@pytest.mark.parametrize("fault", ["truncated", "empty", "newer", "deleted"])
def test_a_bad_model_falls_back_at_start_and_never_replaces_a_good_one(flats_model, tmp_path, caplog, fault):
    path = shutil.copy(flats_model, tmp_path / "nlg")
    running = Speaker(path=path)
    if fault == "deleted":
        path.unlink()
    elif fault == "newer":
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("manifest.json", json.dumps({"format": FORMAT + 1}))
    else:
        write_atomically(path, path.read_bytes()[: path.stat().st_size // 2 if fault == "truncated" else 0])
    assert [say(running)[1], say(running)[1]] == ["generated", "generated"]
    (line,) = caplog.messages
    assert str(path) in line and ("upgrade" if fault == "newer" else "adapt") in line
    assert say(Speaker(path=path)) == (FILLED, "fallback")


def test_a_model_swapped_under_load_loses_no_reply(flats_model, tmp_path):
    speaker = Speaker(path=shutil.copy(flats_model, tmp_path / "nlg"), deadline=60)
    first = speaker.generator

    async def client(name):
        for turn in range(20):
            if name == "Flat A" and turn % 8 == 4:
                await asyncio.to_thread(write_atomically, speaker.path, flats_model.read_bytes())
            reply = await speaker.reply([Act("offer", name=name, rent="£911")], name="offer", conversation=name)
            assert reply.source == "generated" and name in reply.text
            await asyncio.sleep(0.002)

    async def load():
        await asyncio.gather(*(client(f"Flat {letter}") for letter in "ABCDEFGH"))

    asyncio.run(load())
    assert speaker.generator is not first


@pytest.mark.parametrize("unset", [None, "", " ", [], [None]])
def test_a_template_with_an_unset_slot_gives_way_to_a_listing(unset):
    text, source = say(Speaker(), slots={**SLOTS, "rent": unset})
    assert source == "fallback" and "Secret Yard" in text
    assert not any(trace in text for trace in ("None", "{", "[", "I found"))


@pytest.mark.parametrize(
    ("value", "written"), [(0, "0"), (["Oslo", "Rome"], "Oslo and Rome"), ("10[a] {name}; 'x'", "10[a] {name}; 'x'")]
)
def test_a_fallback_template_writes_values_once_and_lists_in_words(value, written):
    assert say(Speaker(), slots={**SLOTS, "rent": value})[0] == f"I found Secret Yard at {written}."


def test_a_jinja_template_is_not_sent_unrendered():
    jinja = {"text": "{{ slots.name }}", "metadata": {**OFFER["metadata"], "template": "jinja"}}
    text, _ = say(Speaker(), jinja)
    assert "Secret Yard" in text and "{" not in text


def test_an_actions_own_fallback_is_sent_unparsed():
    arguments = wire.encode([Act("offer", **SLOTS)], "Try {name}.")
    assert say(Speaker(), {}, vdanlg=arguments) == ("Try {name}.", "fallback")


def test_the_template_answers_when_no_act_can_be_built(generator, caplog):
    speaker = Speaker(generator)
    assert say(speaker, {**OFFER, "metadata": {"vdanlg": {"slot": "name"}}}) == (FILLED, "fallback")
    assert say(speaker, {**OFFER, "text": "{name}!"}, {**SLOTS, "rent": {"a": "£911"}})[0] == "Secret Yard!"
    assert say(speaker, {}, vdanlg="Secret", vdanlg_text="One flat.") == ("One flat.", "fallback")
    assert len(caplog.messages) == 3
