"""Making a response's draft examples pass `vdanlg check`."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from rasa_vdanlg.examples import Example
from rasa_vdanlg.ontology import Ontology, Slot
from rasa_vdanlg.project import Project
from rasa_vdanlg.text import STOPS, is_word, split


def first_fault(examples: Sequence[Example], slots: Mapping[str, Slot], language: str) -> str | None:
    """What the check would find wrong with these examples. One response at a time keeps the cost linear."""
    if not any(_worded_slots(each) or any(map(_constants, _literal_parts(each))) for each in examples):
        return None  # only placeholders to place, and nothing to mistake for a value
    from rasa_vdanlg.learning.study import study  # slow to import, and many bots never get here

    used = {slot for example in examples for act in example.acts for slot, _ in act.pairs} & slots.keys()
    # As if read from ontology.yml.
    typed = {name: slots[name]._replace(values=tuple(map(str.lower, slots[name].values))) for name in used}
    findings = study(Project(list(examples), Ontology(typed), language=language)).findings
    return next((finding.message for finding in findings if finding.level == "error"), None)


def with_constants_marked(example: Example) -> Example:
    """A template's own names and numbers are true whenever it is sent, so they belong to its condition or its act."""
    parts = _parts(example)
    holding = [at for at in range(0, len(parts), 2) if _constants(parts[at])]
    worded = _worded_slots(example)
    if not worded:
        for at in holding:
            words = split(parts[at])
            for position in _constants(parts[at]):
                words[position] = _marked(words[position], example.acts[0].kind)
            parts[at] = "".join(words) + parts[at][len(parts[at].rstrip()) :]
    elif len(worded) == len(holding) == 1 and not {"[", "]"} & set(parts[holding[0]]):
        parts[holding[0]] = _marked(parts[holding[0]], worded[0])
    return example._replace(text="".join(parts))


def _marked(words: str, name: str) -> str:
    inner = words.strip().strip("".join(STOPS) + ",;: ")
    return words.replace(inner, f"[{inner}]({name})", 1)


def _worded_slots(example: Example) -> list[str]:
    """The slots that a condition fixes. Their words have no value to be found by."""
    return [slot for act in example.acts for slot, value in act.pairs if value not in (None, f"{{{slot}}}")]


def _parts(example: Example) -> list[str]:
    """The text's literal parts at even positions, and its placeholders between them."""
    names = [re.escape(f"{{{slot}}}") for act in example.acts for slot, _ in act.pairs]
    return re.split(f"({'|'.join(names)})", example.text) if names else [example.text]


def _literal_parts(example: Example) -> list[str]:
    return _parts(example)[::2]


def _constants(literal: str) -> list[int]:
    """The positions of the words that look like a number or a name."""
    found = []
    # After a placeholder comes a space or a mark, so a part that starts with a letter starts the text.
    opens = literal[:1].isalpha()
    for position, word in enumerate(map(str.strip, split(literal))):
        name = not opens and len(word) > 1 and word.istitle()
        if name or any(map(str.isdigit, word)):
            found.append(position)
        opens = word in STOPS or (opens and not is_word(word))
    return found
