"""Which words state which fact.

A text is one phrase for each fact, with glue around the phrases. Each fact and each kind of act has its own
bigram model, so the likeliest segmentation is the one in which phrases and glue recur across the examples.
Annealed Gibbs sampling finds it: each example in turn is segmented again under the counts of all the others.
"""

from __future__ import annotations

import math
import random
from collections import defaultdict
from collections.abc import Sequence

from rasa_vdanlg.learning.association import Association
from rasa_vdanlg.learning.lesson import Lesson
from rasa_vdanlg.learning.segmentation import Counts, Segmentation, Shift
from rasa_vdanlg.signature import NO
from rasa_vdanlg.wording import GLUE

_SWEEPS = 20
_STUDIED = 120  # of a larger set, this many are sampled at length, and their counts segment the rest


def align(lessons: Sequence[Lesson], association: Association) -> None:
    """Give every word of every lesson its fact."""
    counts, rng = Counts(lessons), random.Random(0)
    # Short examples are the least ambiguous, so they go first and teach the rest.
    texts = sorted((Segmentation(lesson, association) for lesson in lessons), key=lambda each: len(each.lesson.facts))
    studied = texts[:: math.ceil(len(texts) / _STUDIED) or 1]

    def sweep(chosen: list[Segmentation], temperature: float) -> None:
        for each in chosen:
            counts.add(each.events(), -1)
            each.sample(counts, temperature, rng)
            counts.add(each.events(), 1)

    for temperature in (0, *(1.2 * (1 - step / _SWEEPS) for step in range(_SWEEPS)), 0):
        sweep(studied, temperature)
    for _ in range(3):
        if not _shift_words(studied, counts):
            break
        sweep(studied, 0)
    sweep(texts, 0)
    for each in texts:
        lesson = each.lesson
        if each.owners:
            lesson.words = [word._replace(fact=owner) for word, owner in zip(lesson.words, each.owners, strict=True)]
            _take_in_negations(lesson, association)
        else:
            lesson.faults.append("the text has no words left for one of the act's facts; state each fact once")


def _take_in_negations(lesson: Lesson, association: Association) -> None:
    """A negation just before the phrase of a no is part of it, unless the act always has that word."""
    keys = lesson.keys
    for index, fact in enumerate(lesson.facts):
        phrase = lesson.phrase(index)
        if fact.value != NO or any(association.negates(keys[at]) or at in lesson.marked for at in phrase):
            continue
        for at in range(phrase[0] - 1, max(phrase[0] - 5, -1), -1):
            if lesson.words[at].fact != GLUE or keys[at] in association.joins or at in lesson.marked:
                break
            if association.negates(keys[at]) and association.holding[lesson.scope(index)] & ~association.with_word(
                keys[at]
            ):
                lesson.words[at : phrase[0]] = [word._replace(fact=index) for word in lesson.words[at : phrase[0]]]
                break


def _shift_words(texts: list[Segmentation], counts: Counts) -> bool:
    """Move a word across a phrase's edge in all examples at once, which the sampler cannot, wherever that helps."""
    movers: dict[Shift, list[Segmentation]] = defaultdict(list)
    for each in texts:
        for shift in dict.fromkeys(shift for shift, _, _ in each.shifts()):
            movers[shift].append(each)
    improved = False
    for shift, group in movers.items():
        if len(group) < 2:
            continue
        before = [each.owners for each in group]
        score = _withdraw(group, counts)
        for each in group:
            each.apply(shift)
            counts.add(each.events(), 1)
        if _withdraw(group, counts) > score + 1e-6:
            improved = True
        else:
            for each, owners in zip(group, before, strict=True):
                each.owners = owners
        for each in group:
            counts.add(each.events(), 1)
    return improved


def _withdraw(texts: list[Segmentation], counts: Counts) -> float:
    """Take the texts out of the counts, and return their joint log-probability."""
    total = 0.0
    for each in texts:
        counts.add(each.events(), -1)
        total += each.score(counts)
    return total
