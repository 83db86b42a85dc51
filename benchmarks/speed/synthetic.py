"""Bots of any size, in English sentences about made-up nouns."""

from __future__ import annotations

import itertools
import random
from pathlib import Path

from ruamel.yaml import YAML

from rasa_vdanlg.acts import Act

_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprtvz" for vowel in "aeiou"]


class Catalogue:
    """Each kind of act names a thing, and has slots of its own: text, numbers and flags in turn."""

    def __init__(self, kinds: int, slots: int) -> None:
        self.random = random.Random(0)
        words = ["".join(parts) for parts in itertools.product(_SYLLABLES, _SYLLABLES, _SYLLABLES, "t")]
        self.random.shuffle(words)
        self.slots = {words.pop(): [words.pop() for _ in range(slots)] for _ in range(kinds)}

    def _name(self) -> str:
        return "".join(self.random.choices(_SYLLABLES, k=3)).capitalize()

    def _fact(self, kind: str, slot: str) -> tuple[object, str]:
        place, count, flag = self._name(), self.random.randrange(2, 90), self.random.random() < 0.5
        return [
            (place, f"keeps its {slot} in {place}"),
            (count, f"has {count} {slot}s"),
            (flag, f"offers {slot}" if flag else f"does not offer {slot}"),
        ][self.slots[kind].index(slot) % 3]

    def example(self, kind: str, facts: int) -> dict[str, str]:
        """The thing's name counts as one of the facts."""
        name = self._name()
        chosen = {slot: self._fact(kind, slot) for slot in self.random.sample(self.slots[kind], facts - 1)}
        *others, last = (clause for _, clause in chosen.values())
        act = Act(kind, name=name, **{slot: value for slot, (value, _) in chosen.items()})
        return {"act": str(act), "text": f"{name} {', '.join(others)}{' and ' if others else ''}{last}."}

    def _kinds(self, count: int) -> list[str]:
        return list(itertools.islice(itertools.cycle(self.slots), count))

    def write_examples(self, path: Path, count: int) -> Path:
        return _write(
            path, {"examples": [self.example(kind, self.random.randint(2, 4)) for kind in self._kinds(count)]}
        )

    def write_acts(self, path: Path, count: int, facts: int) -> Path:
        path.write_text("".join(f"{self.example(kind, facts)['act']}\n" for kind in self._kinds(count)))
        return path


def write_domain(path: Path, count: int) -> Path:
    """Of each five responses, two are fixed, one asks for a slot of a form, and two have placeholders."""
    slots, responses, forms = {}, {}, {}
    for kind, (place, number) in Catalogue(count // 5, 2).slots.items():
        slots |= {
            slot: {"type": slot_type, "mappings": [{"type": "custom"}]}
            for slot, slot_type in ((place, "text"), (number, "float"))
        }
        forms[f"{kind}_form"] = {"required_slots": [place]}
        texts = {
            f"utter_about_{kind}": [f"I can help with your {kind}.", f"Ask me anything about your {kind}."],
            f"utter_{kind}_failed": [f"Sorry, your {kind} could not be saved."],
            f"utter_ask_{place}": [f"Where is your {place}?"],
            f"utter_{kind}_found": [f"Your {kind} is in {{{place}}}.", f"I found your {kind} in {{{place}}}."],
            f"utter_{kind}_done": [f"Your {kind} has {{{number}}} {number}s and is kept in {{{place}}}."],
        }
        responses |= {name: [{"text": text} for text in variations] for name, variations in texts.items()}
    return _write(path, {"version": "3.1", "slots": slots, "forms": forms, "responses": responses})


def _write(path: Path, document: object) -> Path:
    path.parent.mkdir(exist_ok=True)
    YAML().dump(document, path)
    return path
