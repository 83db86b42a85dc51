"""From a project's examples to its phrasebook."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import NamedTuple

from rasa_vdanlg import english, text
from rasa_vdanlg.language import Language
from rasa_vdanlg.learning import faults
from rasa_vdanlg.learning.align import align
from rasa_vdanlg.learning.association import Association
from rasa_vdanlg.learning.grammar.automata import compile_automata
from rasa_vdanlg.learning.grammar.builder import Builder
from rasa_vdanlg.learning.grammar.collect import collect
from rasa_vdanlg.learning.grammar.joins import Joins
from rasa_vdanlg.learning.lesson import Finding, Lesson
from rasa_vdanlg.learning.locate import delexicalise
from rasa_vdanlg.learning.slots import infer_ontology
from rasa_vdanlg.learning.spelling import normalise
from rasa_vdanlg.learning.syntax.passages import Passage, passages, read
from rasa_vdanlg.learning.topics import assign_scopes
from rasa_vdanlg.learning.words import Words
from rasa_vdanlg.phrasebook import Authored, Phrasebook, ban_key, sample
from rasa_vdanlg.project import Project
from rasa_vdanlg.signature import Sample, describe
from rasa_vdanlg.wording import GLUE, RELATIVE, Word


class Study(NamedTuple):
    phrasebook: Phrasebook
    lessons: list[Lesson]  # the examples that passed, aligned
    passages: list[Passage]
    findings: list[Finding]

    @property
    def samples(self) -> list[Sample]:
        return [sample(passage.signature, passage.words) for passage in self.passages]


def study(project: Project) -> Study:
    language = Language(project.language)
    ontology = infer_ontology(project.examples, project.ontology, language)
    every = delexicalise(project.examples, ontology)
    style = normalise(every, language)
    assign_scopes(_sound(every))
    association = Association(_sound(every), Words(language, _sound(every)))
    align(_sound(every), association)
    readings = read(_sound(every), association)
    faults.find_strays(_sound(every), association, ontology)
    faults.find_verdicts(_sound(every), association)
    faults.find_contradictions(_sound(every), association)
    faults.find_ambiguities(_sound(every), association)
    lessons = _sound(every)
    readings = [reading for reading in readings if reading.is_apart and not reading.lesson.faults]
    cut = [passage for reading in readings for passage in passages(reading, association)]
    stocks = collect(readings, association, style.stop)
    joins = Joins([saying for reading in readings for saying in reading.sayings], association.words)
    new_builder = partial(Builder, list(map(ban_key, project.banned)), faults.bound_words(lessons, association))
    automata, verbs = compile_automata(stocks, joins, new_builder)
    if verbs:
        relative = {**style.agreement.get(RELATIVE, {}), **{many: {"one": one} for many, one in verbs.items()}}
        style = style._replace(agreement={**style.agreement, RELATIVE: relative})
    spoken = [word for a in automata for node in a.nodes for edge in node.edges for word in edge.words]
    vocabulary = ["", *sorted({text.key(word.text) for word in spoken if not word.is_value})]
    examples = [lesson.example for lesson in lessons]
    book = Phrasebook(
        language.code, ontology, style, examples, [], automata, vocabulary, _cues(lessons, association), project.banned
    )
    whole = [Authored(lesson.signatures, lesson.words) for lesson in lessons]
    # The author's own example of an act comes before a part of a longer one.
    written = {each.signatures for each in whole}
    parts = [Authored((p.signature,), p.words) for p in cut if (p.signature,) not in written]
    distinct = {(each.signatures, *each.words): each for each in (*whole, *parts)}.values()
    typical = _most_typical_first(list(distinct), cut)
    book = replace(book, authored=[each for each in typical if book.passes(each.words, sum(each.signatures, ()))])
    return Study(book, lessons, cut, _findings(every, association))


def _sound(lessons: Sequence[Lesson]) -> list[Lesson]:
    return [lesson for lesson in lessons if not lesson.faults]


def _most_typical_first(authored: list[Authored], cut: Sequence[Passage]) -> list[Authored]:
    """Of several examples with one signature, the best shares most of its wording with others of its kind."""

    def grams(words: Sequence[Word]) -> set[tuple[str, ...]]:
        keys = ["", *(text.key(word.text) for word in words), ""]
        return {tuple(keys[at : at + size]) for size in (1, 2, 3) for at in range(len(keys) - size + 1)}

    counts = Counter((passage.scope.kind, gram) for passage in cut for gram in grams(passage.words))

    def typicality(each: Authored) -> float:
        kinds = [signature[0].kind for signature in each.signatures]
        return fmean(math.log(max(1, *(counts[kind, gram] for kind in kinds))) for gram in sorted(grams(each.words)))

    return sorted(authored, key=typicality, reverse=True)


def _cues(lessons: Sequence[Lesson], association: Association) -> dict[str, list[str]]:
    """Words that are tied to a fact wherever the examples use them."""
    slots: dict[str, set[str]] = defaultdict(set)
    loose = set()
    for lesson in lessons:
        for word, key in zip(lesson.words, lesson.keys, strict=True):
            if word.fact != GLUE and association.is_tied(key, lesson.facts[word.fact], lesson.scope(word.fact)):
                slots[key].add(lesson.facts[word.fact].slot)
            else:
                loose.add(key)
    # The first word of a phrase may be lent to another, as "with" is.
    loose |= {lesson.keys[lesson.phrase(index)[0]] for lesson in lessons for index in range(len(lesson.facts))}
    loose |= {key for key in slots if association.words.is_english and english.is_auxiliary(key)}
    return {key: sorted(found) for key, found in slots.items() if key not in loose}


def _findings(lessons: Sequence[Lesson], association: Association) -> list[Finding]:
    findings = []
    for lesson in lessons:
        findings += [lesson.finding("error", fault) for fault in lesson.faults]
        for index in [] if lesson.faults else faults.unsure_facts(lesson, association):
            fact = lesson.facts[index]
            message = f'unsure that "{lesson.quote(lesson.phrase(index))}" states {describe(fact)}'
            findings.append(lesson.finding("warning", f"{message}; mark its words as [...]({fact.slot})"))
    return findings
