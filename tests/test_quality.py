"""Floors under the replies' quality, by the independent scorers."""

import json
import subprocess
import sys

import pytest
from authoring import DEV_TASKS, generator_of

from rasa_vdanlg import Generator
from rasa_vdanlg.project import load_project
from rasa_vdanlg.training.adapt import adapt

# The least share of replies that are right or a fallback, where it is not the usual 97%.
FLOORS = {
    "exam-office": 96,  # the key refuses "Notes for your examination are not permitted"
    "exoplanet-catalogue": 96,  # "its star" and "their stars" do not agree with the count of planets
}


def run(script, *arguments):
    command = [sys.executable, "-B", "-X", "utf8", script, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout.splitlines()


def answer(generator, acts, path):
    replies = [generator.wordings(act, 1)[0] for act in acts]
    path.write_text("".join(json.dumps(reply.text) + "\n" for reply in replies))
    return replies


@pytest.mark.parametrize("task", sorted(DEV_TASKS.iterdir()), ids=lambda task: task.name)
def test_the_phrases_alone_keep_a_tasks_facts_right(task, shared, tmp_path):
    facts, key, outputs = shared / "tools" / "facts.py", task / "facts.json", tmp_path / "outputs.jsonl"
    generator = generator_of(load_project(task))
    replies = answer(generator, run(facts, "acts", key), outputs)
    *faults, scores = run(facts, "check", key, outputs)
    fallbacks = 100 * sum(reply.source == "fallback" for reply in replies) / len(replies)
    assert json.loads(scores)["right_percent"] + fallbacks >= FLOORS.get(task.name, 97) and fallbacks <= 7, "\n".join(
        faults[:30]
    )


def test_no_value_is_missed_on_crowd_written_examples(shared, tmp_path):
    task, outputs = shared / "data" / "tasks" / "woz-train", tmp_path / "outputs.jsonl"
    adapt(load_project(task / "train.jsonl"), tmp_path / "nlg")
    acts = [json.loads(line)["act"] for line in (task / "test.jsonl").read_text("utf-8").splitlines()]
    answer(Generator.load(tmp_path / "nlg"), acts, outputs)
    scores = json.loads(run(shared / "tools" / "referee.py", "fewshot", task / "test.jsonl", outputs)[-1])
    assert scores["missed_values_percent"] == 0, scores
