"""A reply as a row of phrases, each with the words that join it to the one before."""

from __future__ import annotations

import itertools
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from rasa_vdanlg import text
from rasa_vdanlg.language import Language
from rasa_vdanlg.signature import COPY, Signature
from rasa_vdanlg.wording import GLUE, Word

CONTENT = "W"  # the class of any word that is in no other
NAME = "name"  # in place of a value, for a slot that the act hardly ever goes without
STOP, PAUSE, AND, BUT = ".", ",", "AND", "BUT"
_JOINS = (STOP, BUT, AND, PAUSE)  # the first of them that stands between two phrases is their join


class Phrase(NamedTuple):
    slot: str
    value: str  # as in a signature, but "=" for any enumerated value, or NAME
    keys: tuple[str, ...]
    classes: tuple[str, ...]
    glue: tuple[str, ...]  # the words before it that state no fact
    glue_classes: tuple[str, ...]
    join: str
    sentence: int


class Outliner:
    def __init__(self, language: Language, classes: Mapping[str, str]) -> None:
        """`classes` has words, and pairs of characters for the scripts that are split into those."""
        self._classes = {text.key(language.conjunction): AND, COPY: COPY, **dict.fromkeys(text.PAUSES, PAUSE), **classes}
        is_chained = language.is_head_final or text.is_unspaced(language.conjunction)
        self.family = "english" if language.is_english else "chained" if is_chained else "spaced"

    def phrases(self, words: Sequence[Word], facts: Signature, names: Container[str] = ()) -> list[Phrase]:
        keys, known = tuple([COPY if word.is_value else text.key(word.text) for word in words]), self._classes.get
        classes = tuple(
            STOP if word.ends else known(f"{key} {following}") or known(key, CONTENT)
            for word, key, following in zip(words, keys, (*keys[1:], ""), strict=True)
        )
        phrases: list[Phrase] = []
        done = end = 0
        for fact, run in itertools.groupby([word.fact for word in words]):
            start, end = end, end + len(list(run))
            if fact == GLUE:
                continue
            while start + 1 < end and classes[start] in _JOINS:
                start += 1
            between = classes[done:start]
            join = next((each for each in _JOINS if each in between), "_") if phrases else "^"
            _, slot, value, _ = facts[fact]
            value = "=" if value[:1] == "=" else NAME if value == COPY and slot in names else value
            sentence = phrases[-1].sentence + (join == STOP) if phrases else 0
            phrases.append(Phrase(slot, value, keys[start:end], classes[start:end], keys[done:start], between, join, sentence))
            done = end
        return phrases
