"""A reply as a row of phrases, each with the words that join it to the one before."""

from __future__ import annotations

import itertools
from collections.abc import Container, Sequence
from typing import NamedTuple

from rasa_vdanlg import text
from rasa_vdanlg.signature import COPY, Signature
from rasa_vdanlg.word_classes import CONTENT, PAUSE, STOP, Keys, Tagger
from rasa_vdanlg.wording import GLUE, Word

NAME = "name"  # in place of a value, for a slot that the act hardly ever goes without
_JOINS = (STOP, "but", "and", "or", PAUSE)  # the first of them that stands between two phrases is their join


class Phrase(NamedTuple):
    slot: str
    value: str  # as in a signature, but "=" for any enumerated value, or NAME
    keys: Keys
    tags: Keys
    glue: Keys  # the words before it that state no fact
    glue_tags: Keys
    join: str
    sentence: int
    item: int

    @property
    def content(self) -> list[str]:
        return [key for key, tag in zip(self.keys, self.tags, strict=True) if tag == CONTENT]


def outline(words: Sequence[Word], facts: Signature, tagger: Tagger, names: Container[str] = ()) -> list[Phrase]:
    keys, tags = tuple([COPY if word.is_value else text.key(word.text) for word in words]), tagger.tags(words)
    phrases: list[Phrase] = []
    done = end = 0
    for fact, run in itertools.groupby([word.fact for word in words]):
        start, end = end, end + len(list(run))
        if fact == GLUE:
            continue
        while start + 1 < end and tags[start] in _JOINS:
            start += 1
        join = next((each for each in _JOINS if each in tags[done:start]), "none") if phrases else "first"
        _, slot, value, item = facts[fact]
        value = "=" if value[:1] == "=" else NAME if value == COPY and slot in names else value
        sentence = phrases[-1].sentence + (join == STOP) if phrases else 0
        phrases.append(
            Phrase(
                slot, value, keys[start:end], tags[start:end], keys[done:start], tags[done:start], join, sentence, item
            )
        )
        done = end
    return phrases
