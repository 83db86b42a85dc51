"""One example cut into phrases and glue, and the bigram counts that judge the cuts."""

from __future__ import annotations

import itertools
import math
import random
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence

from rasa_vdanlg import english, text
from rasa_vdanlg.learning.association import Association, share
from rasa_vdanlg.learning.lesson import Lesson, Scope, is_placeholder
from rasa_vdanlg.signature import ANY, COPY, NO, UNKNOWN, Fact
from rasa_vdanlg.wording import GLUE

_EDGE = ""  # the start or the end of a phrase or of glue
_DANGLING = english.ARTICLES | english.PREPOSITIONS | english.AUXILIARIES | {"that", "which"}
_STATES = 48
_SMOOTHING = 0.7

# An event's contexts: those that back off one to the next, then those that are averaged beneath them.
Chain = tuple[tuple[Hashable, ...], tuple[Hashable, ...]]
Event = tuple[Chain, str]
Shift = tuple[str, int, bool]  # a word, the side of the phrase that it is on, and whether it moves in


def can_cut(lesson: Lesson, position: int) -> bool:
    """Whether a phrase may start or end before this word: not inside "slim-fit" or "${price}"."""
    before, word = lesson.words[position - 1], lesson.words[position]
    if position == 0 or word.text[0].isspace():
        # Some corpora put a space before an ending.
        return not (position and (word.text == " -" or word.text.lstrip()[:2] in ("'s", "’s")))
    return any(text.is_unspaced(each.text) or each.text.strip() in text.PAUSES for each in (before, word))


class Counts:
    """Interpolated counts. A general context counts distinct uses only, as in Kneser-Ney smoothing."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self.seen: dict[Hashable, Counter[str]] = defaultdict(Counter)
        self.totals: Counter[Hashable] = Counter()
        self.novel = 0.2 / max(50, len({key for lesson in lessons for key in lesson.keys}))

    def add(self, events: Iterator[Event], step: int) -> None:
        for (specific, general), outcome in events:
            if all(self._count(context, outcome, step) for context in specific):
                for context in general:
                    self._count(context, outcome, step)

    def _count(self, context: Hashable, outcome: str, step: int) -> bool:
        """Whether this was the first use to come or the last to go."""
        self.seen[context][outcome] += step
        self.totals[context] += step
        return self.seen[context][outcome] == max(step, 0)

    def probability(self, chain: Chain, outcome: str) -> float:
        specific, general = chain
        prior = 0.3 if outcome == _EDGE else 0.1 if is_placeholder(outcome) else self.novel
        probability = sum(self._smoothed(context, outcome, prior, 6) for context in general) / len(general)
        for context in reversed(specific):
            probability = self._smoothed(context, outcome, probability, _SMOOTHING)
        return probability

    def _smoothed(self, context: Hashable, outcome: str, prior: float, weight: float) -> float:
        if total := self.totals.get(context):
            return (self.seen[context].get(outcome, 0) + weight * prior) / (total + weight)
        return prior


class Segmentation:
    def __init__(self, lesson: Lesson, association: Association) -> None:
        self.lesson, self.keys, self.owners, self.association = lesson, lesson.keys, list[int](), association
        self.kinds = tuple(lesson.scopes)
        self.after = [
            f"<{fact.slot}>" if association.is_constant(fact, lesson.scope(index)) else "<>"
            for index, fact in enumerate(lesson.facts)
        ]
        self.cuts = [can_cut(lesson, position) for position in range(len(self.keys))]
        self.bounds = [key not in association.joins for key in self.keys]  # whether a phrase can start or end with it
        self.dangles = [association.language.is_english and key in _DANGLING for key in self.keys]
        # Each phrase must hold one of its fact's cores: the value, or a word that tells the fact best.
        self.cores = [self._cores(index, row) for index, row in enumerate(association.strengths(lesson))]
        self.fits = [self._fits(position) for position in range(len(self.keys))]

    def _cores(self, index: int, strengths: list[float]) -> set[int]:
        lesson = self.lesson
        if given := lesson.phrase(index):
            return {position for position in given if lesson.words[position].is_value} or set(given)
        free = [
            position
            for position, word in enumerate(lesson.words)
            if word.fact == GLUE and position not in lesson.marked and self.bounds[position] and text.is_word(word.text)
        ]
        # Each act of a reply nearly always has sentences of its own.
        foreign = {
            position
            for sentence in lesson.sentences()
            if any(
                lesson.words[at].fact != GLUE and lesson.act_of[lesson.words[at].fact] != lesson.act_of[index]
                for at in sentence
            )
            for position in sentence
        }
        strengths = [strength / (4 if position in foreign else 1) for position, strength in enumerate(strengths)]
        best = max((strengths[position] for position in free), default=0)
        return {position for position in free if strengths[position] >= 0.7 * best}

    def _fits(self, position: int) -> dict[int, float]:
        """The owners that this word can have, and how much likelier each is than the glue."""
        lesson, word = self.lesson, self.lesson.words[position]
        if word.is_value or word.ends or position in lesson.marked:
            return {word.fact: 1}
        closed = {lesson.words[marked].fact for marked in lesson.marked}
        fits = {GLUE: 1.0}
        for index, cores in enumerate(self.cores):
            if cores and index not in closed:
                core = min(cores, key=lambda core: abs(core - position))
                between = lesson.words[min(position, core) : max(position, core)]
                if not any(each.ends or each.fact not in (GLUE, index) for each in between):
                    fits[index] = self._fit(position, core, lesson.facts[index], lesson.scope(index))
        return fits

    def _fit(self, position: int, core: int, fact: Fact, scope: Scope) -> float:
        association, key = self.association, self.keys[position]
        word, slot, kind = association.with_word(key), association.with_slot(fact), association.holding[scope]
        if key in association.joins:
            return 0.02 if key in text.PAUSES else 0.3
        if association.is_tied_at(
            self.keys, position, fact, scope, 0.01 if association.negates(key) and fact.value == COPY else 0.25
        ):
            return 50
        if position == core:
            return 5
        if association.is_constant(fact, scope):  # it is part of the frame, so it has little need of words of its own
            return 1 if share(slot, word) >= 0.8 else 0.01
        if association.negates(key) and fact.value == COPY:  # in "there is no {food} restaurant" it is the act's
            return 0.001
        step = -1 if association.language.is_head_final else 1
        if position + step == core and fact.value == COPY and association.governs(key, self.keys[core]):
            return 1000
        if fact.slot and not kind & ~word and kind & ~slot:  # the act says it with or without the fact
            return 0.05 ** min(2, (kind & ~slot).bit_count())
        if association.negates(key) and fact.value in (NO, ANY, UNKNOWN):
            return 20
        between = self.keys[min(position, core) + 1 : max(position, core)]
        if word.bit_count() == 1 and text.key(association.language.conjunction) in between:
            return 0.1  # in "costs {rent} a month and allows pets", a new word stays on its side of the "and"
        exclusive = share(word, slot) - 0.5 / word.bit_count()
        before = self.lesson.words[:position]
        if core - position > 1 and not any(each.ends or each.fact != GLUE for each in before):
            return 0.15  # a text opens with the words of its act
        # Prepositions and verbs come before what they govern; postpositions come after it.
        if (position < core) != association.language.is_head_final:
            # A word that all of a slot's values share needs a neighbour to say which one it is.
            if position + step == core and association.with_word(self.keys[core]) & slot & ~association.with_value(
                fact
            ):
                return 10 if fact.value != COPY else 1.5 + 3 * exclusive
            return (1.5 + 3 * exclusive) * (3 if association.language.is_head_final else 1)
        return 0.1 + 4 * exclusive**2

    def chain(self, owner: int, previous: str) -> Chain:
        if owner == GLUE:
            return (("glue", self.kinds, previous), ("glue", previous)), ("glue",)
        fact = self.lesson.facts[owner]
        slot = fact.slot or fact.kind
        return ((slot, fact.value, previous, 0), (slot, previous, 1)), (("phrase", previous, 2), (slot, 3))

    def transition(self, position: int, before: int, owner: int) -> list[Event]:
        """What happens between the previous word, whose owner was `before`, and this one."""
        previous, key = self.keys[position - 1] if position else "<start>", self.keys[position]
        if owner == before:
            return [(self.chain(owner, previous), key)]
        events = [(self.chain(before, previous), _EDGE)]
        if owner == GLUE:
            return [*events, (self.chain(GLUE, self.after[before]), key)]
        if before != GLUE:
            events.append((self.chain(GLUE, self.after[before]), _EDGE))
        return [*events, (self.chain(owner, _EDGE), key)]

    def events(self) -> Iterator[Event]:
        for position, owner in enumerate(self.owners):
            yield from self.transition(position, self.owners[position - 1] if position else GLUE, owner)

    def sample(self, counts: Counts, temperature: float, rng: random.Random) -> None:
        """Sample the owners, or take the likeliest at temperature 0. Each state keeps one path, drawn by weight."""
        states: dict[tuple[int, int], tuple[float, tuple[int, ...]]] = {(GLUE, 0): (1.0, ())}
        power = 1 / max(temperature, 0.2) if temperature else 1
        for position, fits in enumerate(self.fits):
            weights: dict[tuple[int, int], float] = {}
            following: dict[tuple[int, int], tuple[float, tuple[int, ...]]] = {}
            for (before, cored), (mass, path) in states.items():
                for owner, fit in fits.items():
                    # A phrase cannot end without a core, and a fact has one phrase.
                    if owner != before and (not _has(cored, before) or (owner != GLUE and _has(cored, owner))):
                        continue
                    if (before, owner) not in weights:
                        weights[before, owner] = (fit * self._weight(position, before, owner, counts)) ** power
                    if weight := mass * weights[before, owner]:
                        state = owner, cored | (owner != GLUE and position in self.cores[owner]) << max(owner, 0)
                        total, kept = following.get(state, (0.0, ()))
                        wins = rng.random() * (total + weight) >= total if temperature else weight > total
                        total = total + weight if temperature else max(total, weight)
                        following[state] = total, (*path, owner) if wins else kept
            states = _likeliest(following)
        everything = (1 << len(self.lesson.facts)) - 1
        if complete := [found for (_, cored), found in states.items() if cored == everything]:
            self.owners = list(max(complete)[1])

    def score(self, counts: Counts) -> float:
        pairs = enumerate(itertools.pairwise([GLUE, *self.owners]))
        return sum(
            math.log(self.fits[at][owner] * self._weight(at, before, owner, counts)) for at, (before, owner) in pairs
        )

    def shifts(self) -> Iterator[tuple[Shift, range, int]]:
        """Each way to move a phrase's edge up to a word: its name, the positions that move and their new owner."""
        owners = self.owners
        for fact in range(len(self.cores)) if owners else ():
            first = owners.index(fact)
            for side, edge in ((-1, first), (1, first + owners.count(fact) - 1)):
                for far in range(edge, edge - side * owners.count(fact), -side):
                    if far in self.cores[fact] or GLUE not in self.fits[far]:
                        break
                    yield (self.keys[far], side, False), range(min(edge, far), max(edge, far) + 1), GLUE
                for far in range(edge + side, edge + 5 * side, side):
                    if not 0 <= far < len(owners) or owners[far] != GLUE or fact not in self.fits[far]:
                        break
                    yield (self.keys[far], side, True), range(min(edge, far), max(edge, far) + 1), fact

    def apply(self, shift: Shift) -> None:
        owners = self.owners.copy()
        for name, positions, owner in self.shifts():
            # Two phrases may reach for the same glue; the first has it.
            if name == shift and all(owners[at] == self.owners[at] for at in positions):
                owners[positions.start : positions.stop] = [owner] * len(positions)
        self.owners = owners

    def _weight(self, position: int, before: int, owner: int, counts: Counts) -> float:
        weight = 1.0
        if owner != before:
            # Very unlikely and not impossible, so that every text can be segmented somehow.
            weight *= 1 if self.cuts[position] else 1e-6
            weight *= 1 if before == GLUE or self.bounds[position - 1] else 1e-6
            weight *= 0.02 if before != GLUE and self.dangles[position - 1] and self.bounds[position] else 1
            weight *= 1 if owner == GLUE or self.bounds[position] else 1e-6
        for chain, outcome in self.transition(position, before, owner):
            weight *= counts.probability(chain, outcome)
        return weight


def _has(cored: int, owner: int) -> bool:
    return owner == GLUE or bool(cored >> owner & 1)


def _likeliest(
    states: dict[tuple[int, int], tuple[float, tuple[int, ...]]],
) -> dict[tuple[int, int], tuple[float, tuple[int, ...]]]:
    """Prune and rescale. States that have placed more facts have paid more, so each count is pruned apart."""
    scale = max((mass for mass, _ in states.values()), default=1)
    kept, taken = {}, Counter[int]()
    for state, (mass, path) in sorted(states.items(), key=lambda entry: -entry[1][0]):
        taken[placed := state[1].bit_count()] += 1
        if taken[placed] <= _STATES // 4:
            kept[state] = mass / scale, path
    return kept
