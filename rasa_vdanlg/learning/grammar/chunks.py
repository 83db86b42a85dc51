"""Words that are only ever used together, each with the fact that it states, apart from any one example."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from rasa_vdanlg import text
from rasa_vdanlg.automaton import Statement
from rasa_vdanlg.learning.syntax.sayings import Saying
from rasa_vdanlg.learning.tokens import ADDED, Tokens, key_at
from rasa_vdanlg.signature import COPY
from rasa_vdanlg.wording import GLUE


class Piece(NamedTuple):
    text: str
    states: Statement | None = None
    ends: bool = False

    @property
    def key(self) -> str:
        if self.states and self.text.endswith(COPY):
            return f"{{{self.states[0]}}}"
        return text.key(self.text).replace("’", "'")


class Chunk(tuple[Piece, ...]):
    @classmethod
    def of(cls, *parts: Iterable[Piece] | str) -> Chunk:
        """The parts one after another. A text states nothing."""
        runs = (map(Piece, text.split(part)) if isinstance(part, str) else part for part in parts)
        return cls(piece for run in runs for piece in run)

    @classmethod
    def stating(cls, words: str, fact: Statement) -> Chunk:
        return cls.of(words).restating(fact)

    @classmethod
    def taken(cls, saying: Saying, tokens: Tokens) -> Chunk:
        facts, words = saying.evidence.lesson.facts, saying.evidence.lesson.words
        return cls(
            Piece(t.text, None if t.fact == GLUE else facts[t.fact][1:3], t.at != ADDED and words[t.at].ends)
            for t in tokens
        )

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return super().__hash__()

    @cached_property
    def keys(self) -> tuple[str, ...]:
        return tuple(piece.key for piece in self)

    @cached_property
    def facts(self) -> tuple[Statement, ...]:
        return tuple(dict.fromkeys(piece.states for piece in self if piece.states))

    @property
    def slots(self) -> tuple[str, ...]:
        return tuple(slot for slot, _ in self.facts)

    @property
    def copies(self) -> bool:
        return any(value == COPY for _, value in self.facts)

    @property
    def without_comma(self) -> Chunk:
        return Chunk(self[1:]) if self.keys[0] == "," else self

    def key(self, at: int) -> str:
        """The word there, or "" beyond either end."""
        return key_at(self.keys, at)

    def restating(self, fact: Statement | None) -> Chunk:
        return Chunk(piece._replace(states=fact) for piece in self)

    def respelled(self, at: int, word: str) -> Chunk:
        return Chunk.of(self[:at], [self[at]._replace(text=word)], self[at + 1 :])
