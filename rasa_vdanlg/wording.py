"""A wording of a signature, and how values go into it."""

from __future__ import annotations

import itertools
import string
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rasa_vdanlg import english, text
from rasa_vdanlg.reply import Span
from rasa_vdanlg.signature import COPY, Signature

GLUE = -1
RELATIVE = ""  # in place of a slot, for the verbs of English relative clauses

# For each slot, the words that agree with its number: word -> plural category -> form.
Agreement = Mapping[str, Mapping[str, Mapping[str, str]]]


class Word(NamedTuple):
    text: str  # with the space before it; "{}" stands for a value
    fact: int = GLUE  # the index of the fact that it helps to state
    ends: bool = False  # whether it ends a sentence

    @property
    def is_value(self) -> bool:
        return self.text.endswith(COPY)


class Style(NamedTuple):
    """How the author writes."""

    english: bool
    capitals: bool
    space: str  # between sentences
    stop: str  # ends a sentence that was written without one
    agreement: Agreement

    def stopped(self, words: Sequence[Word]) -> list[Word]:
        return [*words] if words[-1].ends else [*words, Word(self.stop, GLUE, True)]


class Wording:
    """Everything that does not depend on the values is worked out once, since filling is the hot path."""

    def __init__(self, words: Sequence[Word], signature: Signature, style: Style) -> None:
        self.words, self.signature = tuple(words), signature
        self.parts = [word.text.removesuffix(COPY) for word in words]
        self.values = [(position, word.fact) for position, word in enumerate(words) if word.is_value]
        self.articles: list[int] = []
        self.stops = [at + 1 for at, _ in self.values if at + 1 < len(words) and words[at + 1].text == "."]
        self.definite = [at for at, _ in self.values if style.english and at and _is_determined(words, at)]
        starting = True
        for position, word in enumerate(words):
            if style.english and word.text.strip() == "a" and position + 1 < len(words):
                self.articles.append(position)
            if starting and style.capitals and text.is_word(word.text):
                self.parts[position] = _capitalised(word.text)
            starting = word.ends or (starting and not word.is_value and not text.is_word(word.text))
        self.agreeing = [
            (position, fact, forms)
            for at, fact in self.values
            for position, forms in self._agreeing(at, style.agreement.get(signature[fact].slot, {}))
        ]
        owners = (at + 1 for at, _, _ in self.agreeing if style.english and at + 2 < len(words))
        is_quoting = any(word.text in (" '", " ‘") for word in words)
        self.possessives = [at for at in owners if words[at].text in ("'", "’", "'s", "’s") and not is_quoting]
        if verbs := style.agreement.get(RELATIVE):
            self._agree_relative_verbs(verbs)

    def _agree_relative_verbs(self, verbs: Mapping[str, Mapping[str, str]]) -> None:
        """In "3 jobs in Leeds that pay" the verb follows the frame's own noun, which a number may count."""
        keys = [text.key(word.text) for word in self.words]
        for pronoun, at in english.relative_verbs(keys):
            if not (forms := verbs.get(keys[at])):
                continue
            start = max((position + 1 for position in range(pronoun) if self.words[position].ends), default=0)
            first = next((p for p in range(start, pronoun) if self.words[p].fact != GLUE), start)
            subject = GLUE if keys[first] in english.PREPOSITIONS else self.words[first].fact
            owners = (GLUE, self.words[pronoun].fact, subject)
            nouns = [p for p in range(start, pronoun) if self.words[p].fact in owners and keys[p][0].isalpha()]
            if counts := [fact for position, fact, _ in self.agreeing if position in nouns or fact == subject]:
                self.agreeing.append((at, counts[-1], forms))
            elif not any(english.singular(keys[position]) for position in nouns[-3:]):
                self.parts[at] = self.parts[at].replace(keys[at], forms["one"])

    def _agreeing(self, at: int, table: Mapping[str, Mapping[str, str]]) -> list[tuple[int, Mapping[str, str]]]:
        """Each agreeing word's nearest use, outside other facts' phrases unless it opens one or is the counted noun."""
        found: dict[str, tuple[int, Mapping[str, str]]] = {}
        own = self.words[at].fact
        if [word.text for word in self.words[at + 1 : at + 2]] == [" of"]:  # "1 of our dogs is"
            table = {key: forms for key, forms in table.items() if not english.singular(key)}
        for position in sorted(range(len(self.words)), key=lambda position: abs(position - at - 0.1)) if table else ():
            word, key = self.words[position], text.key(self.words[position].text)
            between = self.words[min(position, at) : max(position, at)]
            before = self.words[position - 1]
            # The "reports" of "has 1 report and reports to Ann" is not the counted noun.
            is_other = before.text in (" and", ",") and english.singular(key)
            opens = position > at and ((before.fact != word.fact and not is_other) or position == at + 2)
            if key in table and (word.fact in (own, GLUE) or opens) and not any(each.ends for each in between):
                found.setdefault(key, (position, table[key]))
        return list(found.values())

    def fill(self, values: Sequence[str], plurals: Mapping[int, str]) -> list[str]:
        """The text of each word. Values go in once, and are never read as anything but text."""
        parts = self.parts.copy()
        for position, fact in self.values:
            parts[position] += values[fact]
        for position, fact, forms in self.agreeing:
            if form := forms.get(plurals[fact]):
                parts[position] = text.respelled(parts[position], form)
        for position in self.possessives:  # "1 day's notice", "2 days' notice"
            parts[position] = parts[position][0] + "s" * (parts[position - 1][-1] != "s")
        for position in self.articles:
            if english.article("".join(parts[position + 1 : position + 3]).lstrip()) == "an":
                parts[position] += "n"
        for position in self.definite:
            if parts[position].lower().startswith((" the ", " your ")):  # "The Ritz" brings its own article
                parts[position - 1 : position + 1] = (
                    parts[position - 1].rstrip(string.ascii_letters),
                    parts[position][1:],
                )
        for position in self.stops:
            if parts[position - 1][-1] in ".?!":
                parts[position] = ""
        return parts

    def spans(self, parts: Sequence[str], offset: int) -> list[Span]:
        """Where each fact's phrase lies in the filled text."""
        spans: list[Span] = []
        previous = GLUE
        for word, part in zip(self.words, parts, strict=True):
            start, offset = offset + len(word.text) - len(word.text.lstrip()), offset + len(part)
            if word.fact != GLUE and (slot := self.signature[word.fact].slot):
                spans.append(Span(spans.pop().start if word.fact == previous else start, offset, slot))
            previous = word.fact
        return spans


def sentence_ranges(words: Sequence[Word]) -> list[range]:
    ends = [position + 1 for position, word in enumerate(words) if word.ends]
    return [range(start, end) for start, end in itertools.pairwise([0, *ends, len(words)]) if start < end]


def word_key(word: Word, facts: Signature) -> str:
    return f"{{{facts[word.fact].slot}}}" if word.is_value else text.key(word.text)


def _is_determined(words: Sequence[Word], at: int) -> bool:
    """Whether the word before a value is its own determiner, unlike the "your" of "your {hotel} booking"."""
    before, following = text.key(words[at - 1].text), "".join(text.key(word.text) for word in words[at + 1 : at + 2])
    return before == "the" or (before == "your" and (not following.isalpha() or english.is_function_word(following)))


def _capitalised(word: str) -> str:
    bare = word.lstrip()
    # Words such as "iPhone" keep their case.
    return word if bare[1:] != bare[1:].lower() else word[: len(word) - len(bare)] + bare[0].upper() + bare[1:]
