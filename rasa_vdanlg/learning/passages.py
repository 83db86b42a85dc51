"""Cutting aligned examples into passages, one for each act, and those into sentences of phrases and glue."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from rasa_vdanlg import text
from rasa_vdanlg.automaton import NEVER, Statement
from rasa_vdanlg.learning.association import SURE, Association
from rasa_vdanlg.learning.lesson import Lesson, Scope
from rasa_vdanlg.learning.questions import single_questions
from rasa_vdanlg.signature import ASK, COPY, NO, YES, Signature
from rasa_vdanlg.wording import GLUE, Style, Word, word_key

# The cost of glue in an act that lacks the facts which that glue was only ever seen with.
_WITHOUT_COPIED = 1.5
_WITHOUT_WORDED = 6.0


_PAIRED = {"between": "and", "both": "and", "either": "or", "neither": "nor"}

Affirming = dict[str, set[str]]  # for each flag, the words that say yes


class Piece(NamedTuple):
    text: str
    states: Statement | None = None
    ends: bool = False

    @property
    def key(self) -> str:
        return f"{{{self.states[0]}}}" if self.states and self.text.endswith(COPY) else text.key(self.text)


class Chunk(tuple[Piece, ...]):
    """Words that are only ever used together: glue, a fact's phrase, or a phrase that interweaves several facts."""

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
    def slot(self) -> str:
        return self.facts[0][0]

    @property
    def denies(self) -> bool:
        return any(value == NO for _, value in self.facts)

    @cached_property
    def is_bare(self) -> bool:
        """Whether it is a value with no word to say what the value is."""
        return not any(text.is_word(piece.text) for piece in self)

    def restating(self, fact: Statement | None) -> Chunk:
        return Chunk(piece._replace(states=fact) for piece in self)


class Part(NamedTuple):
    chunk: Chunk
    item: int


class Sentence(NamedTuple):
    parts: list[Part]  # the last is glue that ends the sentence
    wants: dict[Statement, float]


class Passage(NamedTuple):
    scope: Scope
    signature: Signature
    sentences: list[Sentence]
    words: list[Word]


def passages(lessons: Sequence[Lesson], association: Association, style: Style) -> list[Passage]:
    affirming: dict[str, set[str]] = defaultdict(set)
    for lesson in lessons:
        for word in lesson.words:
            if word.fact != GLUE and lesson.facts[word.fact].value == YES:
                affirming[lesson.facts[word.fact].slot].add(text.key(word.text))
    return [passage for lesson in lessons for passage in _passages(lesson, association, affirming, style)]


def _passages(lesson: Lesson, association: Association, affirming: Affirming, style: Style) -> Iterator[Passage]:
    """Acts that share a sentence with another act are passed over, since neither has words of its own."""
    sentences = lesson.sentences()
    held = [{lesson.act_of[lesson.words[at].fact] for at in s if lesson.words[at].fact != GLUE} for s in sentences]
    owners = [acts or _adopter(lesson, held, number) for number, acts in enumerate(held)]
    for act, signature in enumerate(lesson.signatures):
        mine = [(sentence, acts) for sentence, acts in zip(sentences, owners, strict=True) if act in acts]
        if all(acts == {act} for _, acts in mine):
            first = lesson.act_of.index(act)
            groups = [[lesson.words[at] for at in sentence] for sentence, _ in mine]
            groups = [[w._replace(fact=w.fact - first if w.fact != GLUE else GLUE) for w in group] for group in groups]
            words = [word for group in groups for word in group]
            groups[-1] = style.stopped(groups[-1])
            cutter = _Cutter(signature, lesson.scopes[act], association, affirming)
            yield Passage(lesson.scopes[act], signature, cutter.sentences(groups), words)
            for fact, question in single_questions(words, signature, lesson.scopes[act], association):
                alone = _Cutter((fact,), lesson.scopes[act], association, affirming)
                yield Passage(lesson.scopes[act], (fact,), alone.sentences([question]), question)


def _adopter(lesson: Lesson, held: list[set[int]], number: int) -> set[int]:
    """The act of a sentence without facts: that of a neighbour, and first a neighbour that is all words."""
    neighbours = [next(filter(None, side), None) for side in (reversed(held[:number]), held[number:])]
    acts = [max(found) for found in neighbours if found]
    return {min(acts, key=lambda act: bool(lesson.signatures[act][0].slot))}


class _Cutter:
    def __init__(self, signature: Signature, scope: Scope, association: Association, affirming: Affirming) -> None:
        self.signature, self.scope, self.association, self.affirming = signature, scope, association, affirming

    def sentences(self, groups: list[list[Word]]) -> list[Sentence]:
        asked = [index for index, fact in enumerate(self.signature) if fact.value in (ASK, "")]
        words = [word for group in groups for word in group]
        sure = all(
            any(w.fact == index and self._is_tied(words, at, index) for at, w in enumerate(words)) for index in asked
        )
        if asked and (len(self.signature) == 1 or not sure):
            groups = [words]
        return [self._sentence(group) for group in groups]

    def _sentence(self, words: list[Word]) -> Sentence:
        words = self._widen(words)
        spans = self._spans(words)
        parts, done = [], 0
        for start, end in (*spans, (len(words), len(words))):
            item = (
                self.signature[
                    words[start].fact if words[start].fact != GLUE else max(w.fact for w in words[start:end])
                ].item
                if start < end
                else 0
            )
            if done < start:
                parts.append(Part(self._chunk(words[done:start]), item))
            if start < end:
                parts.append(Part(self._chunk(words[start:end]), item))
            done = end
        glue = [word for at, word in enumerate(words) if not any(start <= at < end for start, end in spans)]
        return Sentence(self._carry_denials(parts), self._wants(glue, words))

    def _carry_denials(self, parts: list[Part]) -> list[Part]:
        """In "doesn't have a pool or a sauna" the second phrase is no denial by itself.

        It gets its own copy of the first one's denial where that is clear, and otherwise the two stay together.
        """
        done: list[Part] = []
        for part in parts:
            chunk = part.chunk
            earlier = next((at for at in range(len(done))[:-3:-1] if done[at].chunk.denies), None)
            # As in "no incluye llamadas ni roaming", where the joining word went with the phrase.
            attached = earlier == len(done) - 1 and not any(map(self.association.negates, chunk.keys))
            if earlier is None or not chunk.denies or (self._denies_alone(chunk) and not attached):
                done.append(part)
            elif (denial := self._denial(done[earlier].chunk, chunk)) and len(done) - earlier == 2:
                comma = done[-1].chunk.keys == (",",)
                conjunction = Chunk(map(Piece, text.split(self.association.language.conjunction)))
                done[-1] = done[-1] if comma else Part(conjunction, part.item)
                done.append(Part(Chunk(denial.restating(chunk.facts[0]) + chunk), part.item))
            else:
                done[earlier:] = [Part(Chunk(p for each in (*done[earlier:], part) for p in each.chunk), part.item)]
        return done

    def _denies_alone(self, chunk: Chunk) -> bool:
        if any(map(self.association.negates, chunk.keys)):
            return True
        affirming = self.affirming.get(chunk.slot, set())
        return not affirming.issuperset(chunk.keys) and bool(affirming or not self.association.language.is_english)

    def _denial(self, earlier: Chunk, chunk: Chunk) -> Chunk | None:
        negation = next((at for at, key in enumerate(earlier.keys) if self.association.negates(key)), None)
        if negation is None or len(earlier.facts) > 1 or not self.association.language.is_english:
            return None
        if earlier.keys[negation] == "no":
            return Chunk(earlier[: negation + 1]) if chunk.keys[0] != "a" else None
        return (
            Chunk(earlier[: earlier.keys.index("a")])
            if chunk.keys[0] == "a" and "a" in earlier.keys[negation:]
            else None
        )

    def _widen(self, words: list[Word]) -> list[Word]:
        """A phrase takes in the glue that reaches to a word tied to it, and the ending that inflects its verb."""
        words = words.copy()
        for is_glue, group in itertools.groupby(range(len(words)), lambda at: words[at].fact == GLUE):
            run = list(group)
            for neighbour, outward in ((run[0] - 1, run), (run[-1] + 1, run[::-1])) if is_glue else ():
                if not 0 <= neighbour < len(words) or (fact := words[neighbour].fact) == GLUE:
                    continue
                near = list(itertools.takewhile(lambda at: not self._is_pause(words[at]), outward))
                reach = max((count for count, at in enumerate(near, 1) if self._is_tied(words, at, fact)), default=0)
                ending = self.association.language.is_head_final and neighbour < run[0] and len(near) < min(4, len(run))
                for at in near if ending and all(text.is_unspaced(words[at].text) for at in near) else near[:reach]:
                    if words[at].fact == GLUE:
                        words[at] = words[at]._replace(fact=fact)
        return words

    def _spans(self, words: list[Word]) -> list[tuple[int, int]]:
        """The stretches that stay whole. One that holds a word tied to a fact runs as far as that fact's phrase."""
        facts = sorted({word.fact for word in words} - {GLUE})
        if any(self.signature[fact].value in (ASK, "") for fact in facts):
            spans = [(0, len(words) - 1)]  # questions do not recombine
        else:
            spans = []
            for fact in facts:
                twins = [other for other in facts if self.signature[other].slot == self.signature[fact].slot]
                held = [
                    at
                    for at, word in enumerate(words)
                    if word.fact == fact
                    or (
                        len(twins) == 1
                        and self._is_tied(words, at, fact, SURE)
                        and (word.fact == GLUE or not self._is_tied(words, at, word.fact))
                    )
                ]
                spans.append((held[0], held[-1] + 1))
            phrases = [(at, at + 2) for at in range(len(words) - 1) if GLUE != words[at].fact == words[at + 1].fact]
            spans += phrases + self._pairs(words)
            # Values with no space between them, as in "{currency}{amount}", are read as one.
            attached = [at for at in range(1, len(words)) if words[at - 1].is_value and words[at].text == COPY]
            spans += [(at - 1, at + 1) for at in attached if words[0].text[0].isspace()]
        merged: list[tuple[int, int]] = []
        for start, end in sorted(spans):
            if merged and start < merged[-1][1]:
                start, end = merged[-1][0], max(end, merged.pop()[1])
            merged.append((start, end))
        return merged

    def _pairs(self, words: list[Word]) -> list[tuple[int, int]]:
        """In "between {min} and {max}" and "both wifi and a pool", neither half can do without the other."""
        keys, pairs = [text.key(word.text) for word in words], []
        for at, key in enumerate(keys if self.association.language.is_english else []):
            if (second := _PAIRED.get(key)) in keys[at:]:
                stating = [p for p in range(keys.index(second, at) + 1, len(words)) if words[p].fact != GLUE]
                pairs += [(at, position + 1) for position in stating[:1]]
        return pairs

    def _wants(self, glue: list[Word], words: list[Word]) -> dict[Statement, float]:
        association, wants = self.association, {}
        keys = {text.key(word.text) for word in glue if text.is_word(word.text)} - association.conjunctions
        for index, fact in enumerate(self.signature):
            holding = association.with_value(fact)
            suspects = [
                key for key in keys if not association.with_word(key) & association.holding[self.scope] & ~holding
            ]
            if suspects and association.holding[self.scope] & ~holding and not fact.item:
                absent = all(word.fact != index for word in words)
                certain = absent and any(association.is_tied(key, fact, self.scope, SURE) for key in suspects)
                wants[fact.slot, fact.value] = (
                    NEVER if certain or fact.value == NO else _WITHOUT_COPIED if fact.value == COPY else _WITHOUT_WORDED
                )
        return wants

    def _is_tied(self, words: Sequence[Word], at: int, fact: int, doubt: float = 0.25) -> bool:
        keys = [word_key(word, self.signature) for word in words[max(at - 1, 0) : at + 2]]
        return self.association.is_tied_at(keys, min(at, 1), self.signature[fact], self.scope, doubt)

    def _is_pause(self, word: Word) -> bool:
        return text.key(word.text) in self.association.joins

    def _chunk(self, words: Sequence[Word]) -> Chunk:
        return Chunk(Piece(w.text, None if w.fact == GLUE else self.signature[w.fact][1:3], w.ends) for w in words)
