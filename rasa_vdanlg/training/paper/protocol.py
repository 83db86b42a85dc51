"""How the RNNLG benchmark reads acts and text, and what it counts as a slot error."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

from rasa_vdanlg.acts import parse_acts
from rasa_vdanlg.signature import ANY, ASK, COPY, NO, UNKNOWN, YES, Fact, Signature

Words = tuple[str, ...]

UNSCORED_ACTS = ("select", "suggest")
_VALUE_CLASSES = {"true": YES, "false": NO, "dont_care": ANY} | {word: word for word in (YES, NO, ANY, UNKNOWN, ASK)}
_CLEANING = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r" [.?!]$", ""),
        (r"\(?([0-9]{3})\)?[\s.-]?([0-9]{3})[\s.-]?([0-9]{4})", r"\1\2\3"),  # telephone numbers
        (";", ","),
        ("/", " and "),
        (r'["<>:@]', ""),
        (" - ", ""),
        (r"((?<![0-9])[.,?!]|[.,?!](?![0-9]))", r" \1 "),
        (r"(?<!\S)'|'(?!\S)", ""),
        (r"\s+", " "),
    ]
]


def placeholder(slot: str) -> str:
    return "SLOT_" + slot.upper()


@dataclass(frozen=True)
class Meaning:
    """One act of the corpus. A value is either a class, such as `yes` or `?`, or text to copy."""

    kind: str
    pairs: tuple[tuple[str, str], ...]

    @classmethod
    def parse(cls, notation: str) -> Meaning:
        act = parse_acts(notation)[0]
        pairs = ((re.sub("[ _]", "", slot), ASK if value is None else str(value)) for slot, value in act.pairs)
        return cls(act.kind, tuple((slot, _VALUE_CLASSES.get(value, value)) for slot, value in pairs))

    @cached_property
    def copied(self) -> list[tuple[str, str]]:
        return [pair for pair in self.pairs if pair[1] not in _VALUE_CLASSES]

    @cached_property
    def signature(self) -> Signature:
        """Its facts in order of slot name, which is the order that RALSTM encodes them in."""
        facts: list[Fact] = []
        for slot, value in self.pairs:
            earlier = sum(fact.slot == slot for fact in facts)
            facts.append(Fact(self.kind, slot, _VALUE_CLASSES.get(value, COPY), earlier))
        return tuple(sorted(facts)) or (Fact(self.kind, "", ""),)

    def delexicalise(self, text: str) -> Words:
        """Each value's first mention becomes its placeholder. Long values go first, as they may hold short ones."""
        padded = f" {text} "
        for slot, value in sorted(self.copied, key=lambda pair: len(pair[1]), reverse=True):
            for spelling in _spellings(value):
                if spelling in padded:
                    padded = padded.replace(f" {spelling} ", f" {placeholder(slot)} ", 1)
                    break
        return tuple(padded.split())

    def lexicalise(self, words: Words, domain: str) -> str:
        """A placeholder that has no value stays in the text, except that a spare type is the domain's name."""
        filled = list(words)
        for slot, value in self.copied:
            if placeholder(slot) in filled:
                filled[filled.index(placeholder(slot))] = value
        return " ".join(domain if word == "SLOT_TYPE" and self.pairs else word for word in filled)


def _spellings(value: str) -> Iterator[str]:
    """People list "A or B" in either order and with either conjunction."""
    parts = re.split(" (?:and|or) ", value)
    for conjunction in (" and ", " or "):
        yield from map(conjunction.join, permutations(parts))


@dataclass(frozen=True)
class Lexicon:
    """The word lists that come with the corpus."""

    rewrites: list[tuple[str, str]]
    valued: dict[str, str]  # the scored slots that have values, and their placeholders
    keywords: dict[str, list[str]]  # the binary slots, and the words that count as stating them
    cues: dict[str, list[str]]  # the phrases that name each slot

    @cached_property
    def slot_of(self) -> dict[str, str]:
        """The slot that each scored word states."""
        spoken = {word: slot for slot, words in self.keywords.items() for word in words}
        return spoken | {token: slot for slot, token in self.valued.items()}

    def normalise(self, text: str) -> str:
        text = text.lower()
        for pattern, replacement in _CLEANING:
            text = pattern.sub(replacement, text)
        text = f" {text.strip()} "
        for spelling, standard in self.rewrites:
            text = text.replace(f" {spelling} ", f" {standard} ")
        text = " ".join(text.replace("'s", " 's ").split())
        return re.sub(r"(?<=[0-9]) (?=[0-9]+(?!\S))", "", text)

    def owed(self, signature: Signature) -> Counter[str]:
        """How many times each scored slot should be stated."""
        return Counter(
            slot
            for _, slot, value, _ in signature
            if (slot in self.valued and value == COPY) or (slot in self.keywords and value not in (COPY, ASK))
        )

    def slot_errors(self, owed: Counter[str], words: Iterable[str]) -> int:
        """Missing plus redundant slots. Whether a binary slot is affirmed or denied goes unchecked."""
        balance = dict(owed)
        for slot in filter(None, map(self.slot_of.get, words)):
            balance[slot] = balance.get(slot, 0) - 1
        return sum(map(abs, balance.values()))
