"""An example's words while it is taken apart, and its sentences cut at their commas and conjunctions."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rasa_vdanlg import text
from rasa_vdanlg.learning.lesson import Lesson, is_placeholder
from rasa_vdanlg.learning.words import Words
from rasa_vdanlg.word_classes import Keys
from rasa_vdanlg.wording import GLUE

ADDED = -1
_OPENING, _CLOSING = "(（[«《「", ")）]»》」"
_COMMAS = set(",;，；、،—–")


class Token(NamedTuple):
    text: str
    key: str
    fact: int = GLUE  # set only on a value, a marked word, and the word that tells a worded fact best
    at: int = ADDED  # its position in the example, unless it is restored from an earlier phrase

    @property
    def is_value(self) -> bool:
        return is_placeholder(self.key)

    def respelled(self, word: str) -> Token:
        return self._replace(text=f" {word}", key=word)

    @property
    def is_attached(self) -> bool:
        """Whether it is written on to the word before, as in "slim-fit", or is an ending that a corpus sets apart."""
        return self.text == " -" or not (self.text[0].isspace() or text.is_unspaced(self.text))


Tokens = list[Token]


class Segment(NamedTuple):
    join: Tokens
    tokens: Tokens

    @property
    def keys(self) -> Keys:
        return keys_of(self.tokens)

    @property
    def join_keys(self) -> Keys:
        return keys_of(self.join)

    @property
    def is_paused(self) -> bool:
        """Whether only punctuation, and no conjunction, comes before it."""
        return not any(map(text.is_word, self.join_keys))


class Sentence(NamedTuple):
    tokens: Tokens
    stop: Tokens  # empty where a line or the text ends without one

    @property
    def asks(self) -> bool:
        ending = keys_of(self.tokens[-1:] + self.stop)
        return any(key in "?？؟か" for key in ending)


def keys_of(tokens: Iterable[Token]) -> Keys:
    return tuple(token.key for token in tokens)


def key_at(keys: Keys, at: int) -> str:
    """The word there, or "" beyond either end."""
    return keys[at] if 0 <= at < len(keys) else ""


def facts_of(tokens: Iterable[Token]) -> list[int]:
    return list(dict.fromkeys(token.fact for token in tokens if token.fact != GLUE))


def spelled(words: str) -> Tokens:
    return [Token(word, text.key(word)) for word in text.split(words)]


def copied(tokens: Iterable[Token]) -> Tokens:
    """The words again, for a phrase that shares them."""
    return [Token(token.text, token.key) for token in tokens]


def written(parts: Iterable[Segment]) -> Tokens:
    return [token for segment in parts for token in segment.join + segment.tokens]


def sentences(lesson: Lesson) -> Iterator[Sentence]:
    """A new line also starts a sentence."""
    pairs = zip(lesson.words, lesson.keys, strict=True)
    tokens = [Token(word.text, key.replace("’", "'"), word.fact, at) for at, (word, key) in enumerate(pairs)]
    starts = {each.start for each in lesson.sentences()} | {token.at for token in tokens if "\n" in token.text}
    for start, end in itertools.pairwise([*sorted(starts), len(tokens)]):
        body = end
        while body > start + 1 and lesson.words[end - 1].ends and tokens[body - 1].key in text.STOPS:
            body -= 1
        yield Sentence(tokens[start:body], tokens[body:end])


def is_enclosed(keys: Keys, at: int) -> bool:
    """Whether this place is inside brackets, quotes or Markdown's emphasis."""
    before = "".join(key if len(key) == 1 else " " for key in keys[:at])
    depth = sum(map(before.count, _OPENING)) - sum(map(before.count, _CLOSING))
    return depth > 0 or any(len(re.findall(marks, before)) % 2 for marks in ('["„“”]', r"\*+|`+"))


def segments(tokens: Tokens, words: Words) -> list[Segment]:
    """Joins inside brackets or inside a marked phrase do not count."""
    keys, found, at = keys_of(tokens), [Segment([], [])], 0
    while at < len(tokens):
        token, last = tokens[at], found[-1]
        size = 0 if token.fact != GLUE else _join_length(tokens, keys, at, not last.tokens, words)
        size = 0 if at + size == len(tokens) or (size and is_enclosed(keys, at)) else size
        if not size:
            last.tokens.append(token)
        elif last.tokens:
            found.append(Segment(tokens[at : at + size], []))
        else:
            last.join.extend(tokens[at : at + size])
        at += size or 1
    return found


def _join_length(tokens: Tokens, keys: Keys, at: int, after_pause: bool, words: Words) -> int:
    token, is_spaced = tokens[at], not any(each.is_attached for each in tokens[at + 1 : at + 2])
    if token.key in _COMMAS or (token.text == " -" and at):
        return int(is_spaced or not token.key.isascii())
    if not words.is_unspaced and (token.is_attached or not is_spaced):
        return 0  # as in "and/or"
    if words.is_unspaced and words.is_head_final and (after_pause or text.is_hiragana(key_at(keys, at - 1))):
        return 0  # the "と" of a word such as "こと"
    if key_at(keys, at - 1) == "-" and tokens[at - 1].text == "-":
        return 0  # as in "pre- and post-flight"
    after = key_at(keys, at + 2)
    is_last = not text.is_word(after) or after in words.relatives or after in words.joins
    if key_at(keys, at + 1) in words.degrees and is_last:
        return 0  # as in "aged 8 and up"
    if token.key in words.pairs and words.prepositions.starting(keys, at) and token.key not in keys[:at]:
        return 0  # as in "ни в одном клубе"
    if token.key in words.pairs and token.key in keys[at + 1 :]:
        return 0  # the first "ni" of "ni A ni B"
    size = words.ands.starting(keys, at) or words.ors.starting(keys, at)
    # Words such as "so" and "yet" have other uses, so they need their comma.
    is_plain_but = token.key == words.buts.first and token.key not in words.asides and not words.is_unspaced
    if after_pause or is_plain_but:
        return size or words.buts.starting(keys, at) or words.sos.starting(keys, at)
    return size
