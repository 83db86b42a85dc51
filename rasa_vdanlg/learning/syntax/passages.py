"""Reading aligned examples, act by act, which gives every word its fact."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rasa_vdanlg.learning.association import Association
from rasa_vdanlg.learning.evidence import Evidence
from rasa_vdanlg.learning.lesson import Lesson, Scope
from rasa_vdanlg.learning.syntax.boundaries import Boundaries
from rasa_vdanlg.learning.syntax.chained_reader import ChainedReader
from rasa_vdanlg.learning.syntax.clauses import Reader
from rasa_vdanlg.learning.syntax.english_reader import EnglishReader
from rasa_vdanlg.learning.syntax.loosening import loosen
from rasa_vdanlg.learning.syntax.questions import single_questions
from rasa_vdanlg.learning.syntax.roles import assign_roles
from rasa_vdanlg.learning.syntax.sayings import Phrase, Saying
from rasa_vdanlg.learning.syntax.spaced_reader import SpacedReader
from rasa_vdanlg.learning.syntax.spans import find_spans
from rasa_vdanlg.learning.tokens import ADDED, Sentence, Tokens, facts_of, segments, sentences
from rasa_vdanlg.signature import ASK, Signature
from rasa_vdanlg.wording import GLUE, Word


class Reading(NamedTuple):
    """One act of one example."""

    lesson: Lesson
    act: int
    sentences: list[Sentence]
    sayings: list[Saying]  # none for a question that asks for a slot, which is only used whole
    is_apart: bool  # whether it shares no sentence with another act

    @property
    def scope(self) -> Scope:
        return self.lesson.scopes[self.act]

    @property
    def signature(self) -> Signature:
        return self.lesson.signatures[self.act]


class Passage(NamedTuple):
    scope: Scope
    signature: Signature
    words: list[Word]


def read(lessons: Sequence[Lesson], association: Association) -> list[Reading]:
    words = association.words
    reader = (EnglishReader if words.is_english else ChainedReader if words.is_chained else SpacedReader)(
        lessons, association
    )
    readings = [reading for lesson in lessons for reading in _read(Evidence(lesson, association), reader)]
    by_scope: dict[Scope, list[Saying]] = defaultdict(list)
    for reading in readings:
        by_scope[reading.scope] += reading.sayings
    for sayings in by_scope.values():
        assign_roles(sayings, words)
        loosen(sayings, words)
        for saying in sayings:
            _claim(saying, saying.subject)
            _claim(saying, saying.predicate)
    return readings


def passages(reading: Reading, association: Association) -> Iterator[Passage]:
    """The act's own words, and each question in them that can be asked alone."""
    lesson, first = reading.lesson, reading.lesson.act_of.index(reading.act)
    written = (lesson.words[token.at] for each in reading.sentences for token in each.tokens + each.stop)
    words = [word if word.fact == GLUE else word._replace(fact=word.fact - first) for word in written]
    yield Passage(reading.scope, reading.signature, words)
    for fact, question in single_questions(words, reading.signature, reading.scope, association):
        yield Passage(reading.scope, (fact,), question)


def _read(evidence: Evidence, reader: Reader) -> Iterator[Reading]:
    lesson = evidence.lesson
    found = list(sentences(lesson))
    held = [{lesson.act_of[fact] for fact in facts_of(each.tokens)} for each in found]
    owners = [acts or _adopter(lesson, held, number) for number, acts in enumerate(held)]
    for act, signature in enumerate(lesson.signatures):
        own = [sentence for sentence, acts in zip(found, owners, strict=True) if act in acts]
        asks = any(fact.value in (ASK, "") for fact in signature)
        for sentence in own if asks else ():
            _claim_question(evidence, sentence)
        sayings = [] if asks else _sayings(evidence, lesson.scopes[act], own, reader)
        yield Reading(lesson, act, own, sayings, all(acts == {act} for acts in owners if act in acts))


def _adopter(lesson: Lesson, held: list[set[int]], number: int) -> set[int]:
    """The act of a sentence without facts: that of a neighbour, and first a neighbour that is all words."""
    neighbours = [next(filter(None, side), None) for side in (reversed(held[:number]), held[number:])]
    acts = [max(found) for found in neighbours if found]
    return {min(acts, key=lambda act: bool(lesson.signatures[act][0].slot))}


def _sayings(evidence: Evidence, scope: Scope, own: list[Sentence], reader: Reader) -> list[Saying]:
    def phrase(tokens: Tokens, lead: int) -> Phrase:
        verbs = reader.verbs if isinstance(reader, EnglishReader) else None
        boundaries = Boundaries(tokens, lead, evidence.association, verbs)
        return Phrase(tokens, lead, find_spans(boundaries, evidence), boundaries.starts)

    sayings: list[Saying] = []
    for sentence in own:
        for clause in reader.read(evidence, sentence, not sayings) if facts_of(sentence.tokens) else ():
            subject, predicate = phrase(clause.subject, 0), phrase(clause.predicate, reader.lead(clause.predicate))
            sayings.append(Saying(evidence, scope, clause, subject, predicate, sentence, (None, *sayings)[-1]))
    return sayings


def _claim_question(evidence: Evidence, sentence: Sentence) -> None:
    """A question's words all belong to the slot that it asks for."""
    lesson, parts = evidence.lesson, [segment.tokens for segment in segments(sentence.tokens, evidence.words)]
    for tokens in parts if len(facts_of(sentence.tokens)) > 1 else [sentence.tokens]:
        if len(facts := facts_of(tokens)) == 1 and lesson.facts[facts[0]].value in (ASK, ""):
            for token in tokens:
                lesson.words[token.at] = lesson.words[token.at]._replace(fact=facts[0])


def _claim(saying: Saying, phrase: Phrase) -> None:
    """A modifier's words state its fact, and a predicate's fixed words the nearest one that they hold."""
    evidence, lesson, tokens = saying.evidence, saying.evidence.lesson, phrase.tokens
    loose = {at for span in phrase.loose for at in range(span.start, span.end)}
    cores = {
        at for at, token in enumerate(tokens) if token.fact != GLUE and (at in loose or evidence.optional([token]))
    }
    stretches = [[*range(span.start, span.end)] for span in phrase.spans]
    if phrase is saying.predicate and not saying.carries_act:
        stretches.insert(0, [at for at in range(len(tokens)) if at not in loose])
    owners: dict[int, int] = {}
    for places in stretches:
        if near := sorted(cores.intersection(places)):
            owners |= {at: tokens[min(near, key=lambda core: abs(core - at))].fact for at in places}
    for at, fact in owners.items():
        if tokens[at].fact in (GLUE, fact) and tokens[at].at not in lesson.marked:
            tokens[at] = token = tokens[at]._replace(fact=fact)
            if token.at != ADDED:
                lesson.words[token.at] = lesson.words[token.at]._replace(fact=fact)
