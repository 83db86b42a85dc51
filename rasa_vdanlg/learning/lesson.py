"""An example as the learner sees it, and what can be wrong with one."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rasa_vdanlg.acts import Value
from rasa_vdanlg.examples import Example
from rasa_vdanlg.signature import COPY, Signature
from rasa_vdanlg.wording import Word, sentence_ranges, word_key


class Finding(NamedTuple):
    """An "error" leaves its example out of training; a "warning" does not."""

    level: Literal["error", "warning"]
    path: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.path}{f':{self.line}' if self.line else ''}: {self.message}"


class Scope(NamedTuple):
    """Acts in one scope share their phrases."""

    kind: str
    topic: str = ""


@dataclass(eq=False)
class Lesson:
    example: Example
    signatures: tuple[Signature, ...]  # one for each act
    values: list[Value | None]  # one for each fact
    words: list[Word]  # until alignment, only values and marked words have their fact
    marked: set[int] = field(default_factory=set)  # positions that the author tied to a fact or to the act
    faults: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.facts: Signature = tuple(fact for signature in self.signatures for fact in signature)
        self.act_of = [act for act, signature in enumerate(self.signatures) for _ in signature]
        self.scopes = [Scope(signature[0].kind) for signature in self.signatures]

    def scope(self, fact: int) -> Scope:
        return self.scopes[self.act_of[fact]]

    def is_number(self, fact: int) -> bool:
        return str(self.values[fact]).replace(".", "", 1).isdigit()

    def sentences(self) -> list[range]:
        return sentence_ranges(self.words)

    @property
    def keys(self) -> list[str]:
        return [word_key(word, self.facts) for word in self.words]

    def phrase(self, fact: int) -> list[int]:
        """The positions of the words that state this fact."""
        return [position for position, word in enumerate(self.words) if word.fact == fact]

    def quote(self, positions: list[int]) -> str:
        words = (self.words[position] for position in positions)
        return "".join(w.text.replace(COPY, word_key(w, self.facts)) if w.is_value else w.text for w in words).strip()

    def finding(self, level: Literal["error", "warning"], message: str) -> Finding:
        return Finding(level, self.example.path, self.example.line, message)


def is_placeholder(key: str) -> bool:
    return len(key) > 2 and key[0] == "{"
