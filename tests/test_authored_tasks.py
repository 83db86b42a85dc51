"""Each authored task's key agrees with its examples, so that a fault it reports is the generator's."""

import importlib
import itertools
import json
import re
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from rasa_vdanlg.acts import parse_acts

TASKS = sorted(key.parent for key in (Path(__file__).parent.parent / "benchmarks" / "tasks").glob("*/*/facts.json"))


def with_key_values(key, act, text):
    """The example, with each choice of the key's values in place of the values that it copies."""
    values = {slot: str(value) for slot, value in act.pairs}
    worded = {slot: value for slot, value in values.items() if value not in text}
    copied = {slot: value for slot, value in values.items() if slot not in worded}
    template = text
    for slot, value in sorted(copied.items(), key=lambda pair: -len(pair[1])):
        template = re.sub(rf"(?<![0-9]){re.escape(value)}(?![0-9])", f"{{{slot}}}", template, count=1)
    for choice in itertools.product(*(key["slots"][slot]["values"] for slot in copied)):
        chosen = dict(zip(copied, choice, strict=True))
        yield worded | chosen, template.format_map(chosen)


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.name)
def test_the_examples_pass_the_key_and_show_every_fact_in_it(task, shared, monkeypatch):
    monkeypatch.syspath_prepend(shared / "tools")
    facts = importlib.import_module("facts")
    key = json.loads((task / "facts.json").read_text(encoding="utf-8"))
    source = (task / "nlg.yml").read_text(encoding="utf-8")
    examples = YAML(typ="safe").load(source)["examples"]
    quoted = set(re.findall(r'="([^"]+)"', source))
    assert 20 <= len(examples) <= 24
    assert 150 <= len(list(facts.cases(key))) <= 300

    shown = set()
    for example in examples:
        (act,) = parse_acts(example["act"])
        if act.kind not in key["acts"]:
            continue
        right = [
            (values, text)
            for values, text in with_key_values(key, act, example["text"])
            if not any(facts.faults(key, quoted, act.kind, values, text))
        ]
        assert right, f"the key rejects: {example['text']}"
        shown.update(pair for values, _ in right for pair in values.items())

        values, text = right[0]
        for slot in values:
            others = {name: value for name, value in values.items() if name != slot}
            assert any(facts.faults(key, quoted, act.kind, others, text)), f"an invented {slot} passes: {text}"

    for slot, rule in key["slots"].items():
        # A value that takes "an" is asked for even where the examples only show "a".
        asked = {value for value, pattern in rule["values"].items() if not pattern.startswith(r"\ban ")}
        assert {(slot, value) for value in asked} <= shown
