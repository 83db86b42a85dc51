"""The model-written corpus in training/corpus: many small bots, each with narrow examples and then wide replies."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rasa_vdanlg.acts import Act, Bare, Value
from rasa_vdanlg.errors import FileError
from rasa_vdanlg.examples import Example
from rasa_vdanlg.files import read_text
from rasa_vdanlg.language import Language
from rasa_vdanlg.learning.locate import delexicalise
from rasa_vdanlg.learning.spelling import normalise
from rasa_vdanlg.ontology import Ontology, Slot
from rasa_vdanlg.phrasebook import sample
from rasa_vdanlg.signature import Sample

_HEADING = re.compile(r"# (\w+) ([\w-]+)")
_REPLY = re.compile(r"(\w+): (.+)")
_FACT = re.compile(r"\{(\w+)\}|\[([^\[\]]+)\]\((\w+)=([\w?-]+)\)")
_BARE = {"yes": "true", "no": "false"}


class Bot(NamedTuple):
    name: str
    language: str
    examples: list[Example]  # their texts have placeholders, and no marks
    ontology: Ontology

    def samples(self) -> list[Sample]:
        lessons = delexicalise(self.examples, self.ontology)
        normalise(lessons, Language(self.language))
        return [sample(lesson.facts, lesson.words) for lesson in lessons]


def read_bots(folder: Path) -> list[Bot]:
    paths = sorted(folder.glob("*.txt"))
    if not paths:
        raise FileError(folder, None, "has no .txt files. Point the recipe's `written` at a folder of bots.")
    return [bot for path in paths for bot in _bots(path)]


def _bots(path: Path) -> Iterator[Bot]:
    bot = None
    for number, line in enumerate(map(str.strip, read_text(path).split("\n")), 1):
        if heading := _HEADING.fullmatch(line):
            yield (bot := Bot(heading[2], heading[1], [], Ontology()))
        elif bot and (reply := _REPLY.fullmatch(line)):
            pairs = [_pair(fact, bot.ontology) for fact in _FACT.finditer(reply[2])]
            plain = _FACT.sub(lambda fact: fact[2] or fact[0], reply[2])
            bot.examples.append(Example((Act.from_pairs(reply[1], pairs),), plain, str(path), number))
        elif line:
            raise FileError(path, number, "is neither `# LANGUAGE NAME` nor, below such a line, `ACT: TEXT`")


def _pair(fact: re.Match[str], ontology: Ontology) -> tuple[str, Value | None]:
    """A slot and its value. A worded value is added to the ontology."""
    copied, _, slot, value = fact.groups()
    if copied:
        return copied, fact[0]
    if value in _BARE:
        ontology.slots.setdefault(slot, Slot("flag"))
    elif value not in ("?", "dontcare"):
        ontology.slots[slot] = Slot("text", (*ontology.slots.get(slot, Slot("text")).values, value.lower()))
    return slot, None if value == "?" else Bare(_BARE.get(value, value))
