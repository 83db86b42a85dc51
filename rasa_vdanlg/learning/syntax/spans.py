"""How far each fact's words reach in a clause. The words that no fact reaches are the clause's frame.

The words between two facts are cut in three: the end of the first fact's phrase, frame, and the start of the second's.
The cut with the greatest gain wins. A word gains up to 1 in the phrase of a fact that it only ever comes with.
"""

from __future__ import annotations

import itertools
from typing import NamedTuple

from rasa_vdanlg import english, text
from rasa_vdanlg.learning.association import resembles
from rasa_vdanlg.learning.evidence import Evidence
from rasa_vdanlg.learning.syntax.boundaries import Boundaries
from rasa_vdanlg.learning.tokens import facts_of, key_at
from rasa_vdanlg.signature import ANY, NO, YES
from rasa_vdanlg.wording import GLUE

_AT_BOUNDARY = 2.5  # a phrase starts with a preposition, or ends with a particle
_UNIT = 2.0  # the word after a number
_CLAUSE = 2.0  # a relative clause goes with the fact that follows in it
_FRAME_BETWEEN = 0.4  # against frame words between two facts

Gains = dict[int, float]  # by where the cut is


class Span(NamedTuple):
    start: int
    end: int
    is_marked_off: bool  # by a preposition, a relative pronoun or a particle, so that it can be taken out

    def moved(self, by: int) -> Span:
        return self._replace(start=self.start + by, end=self.end + by)


def find_spans(boundaries: Boundaries, evidence: Evidence) -> list[Span]:
    cutter = _Cutter(boundaries, evidence)
    cores = cutter.cores()
    cuts = [cutter.cut(one, other) for one, other in itertools.pairwise([None, *cores, None])]
    spans = [cutter.span(core, before[1], after[0]) for core, before, after in zip(cores, cuts, cuts[1:], strict=False)]
    return [span._replace(end=min(span.end, later.start)) for span, later in itertools.pairwise(spans)] + spans[-1:]


class _Cutter:
    def __init__(self, boundaries: Boundaries, evidence: Evidence) -> None:
        self.boundaries, self.starts = boundaries, boundaries.starts
        self.tokens, self.keys = boundaries.tokens, boundaries.keys
        self.evidence, self.association, self.words = evidence, evidence.association, evidence.words

    def cores(self) -> list[Span]:
        """The stretch of each fact's value or telling word. Those that cannot be parted are one."""
        cores: list[Span] = []
        for fact in facts_of(self.tokens):
            places = [at for at, token in enumerate(self.tokens) if token.fact == fact]
            start, end = places[0], places[-1] + 1
            openings = [at for at in self.starts if (cores[-1].end if cores else 0) <= at <= start]
            if cores and self._is_bound(cores[-1], start, openings, fact):
                cores[-1] = cores[-1]._replace(end=max(end, cores[-1].end))
            else:
                cores.append(Span(start, end, bool(openings) and not self._is_attribute(end, fact)))
        return cores

    def _is_bound(self, last: Span, start: int, openings: list[int], fact: int) -> bool:
        words, between = self.words, self.keys[last.end : (*openings, start)[0]]
        if not any(map(self.boundaries.can_cut, range(last.end, start + 1))):
            return True
        if words.is_english and openings and between[:1] == ("and",) and len(between) == 2:
            return False  # "a scale and polish at {clinic}"
        if words.ands.within(between) or words.ors.within(between):
            return True
        is_inside = last.is_marked_off and all(self.keys[at] == "of" for at in openings)
        is_inside |= last.is_marked_off and bool(openings) and self._depends_on(last, openings[0], fact)
        return words.is_english and (is_inside or not words.joins.isdisjoint(between))

    def _depends_on(self, last: Span, opening: int, fact: int) -> bool:
        """As a "where" does on a place, a "from" on a distance, and "by radar" on the "found" of "found in {year}"."""
        words, keys = self.words, self.keys
        if keys[opening - 2 : opening + 1 : 2] == ("'s", "to"):  # "for {pet}'s visit to {vet}"
            return True
        if key_at(keys, opening + 1) == "where" or (
            keys[opening] == "from" and words.lemma(keys[opening - 1]) in words.distances
        ):
            return True
        leads = [keys[at] for at in self.starts if at <= last.start][-2:]
        slot, verbs = self.evidence.with_slot(fact), (key for key in leads if words.is_content(key))
        return (
            keys[opening] in words.prepositions
            and slot.bit_count() > 1
            and any(not slot & ~self.association.with_word(verb) for verb in verbs)
        )

    def _is_attribute(self, end: int, fact: int) -> bool:
        """Whether it describes the noun that the act is about, as in "looking for a {colour} jacket"."""
        words, rest = self.words, self.tokens[end : next((at for at in self.starts if at >= end), None)]
        rest = [*itertools.takewhile(lambda token: token.key not in words.ands, rest)]
        if words.is_english and rest and rest[0].is_value and self.evidence.is_anchor(rest[0].fact):
            return not rest[0].is_attached
        nouns = [token.key for token in rest if token.fact == GLUE and words.is_content(token.key)]
        if (
            not nouns
            or words.is_plain_verb(nouns[0])
            or any(token.key in words.determiners or token.key == "per" for token in rest)
        ):
            return False
        is_shown_without = self.association.with_lemma(nouns[-1]) & self.evidence.without(fact)
        return bool(is_shown_without) and self.evidence.is_usual_category(nouns[-1], fact)

    def cut(self, one: Span | None, other: Span | None) -> tuple[int, int]:
        """Where the first fact's words end and the second's start."""
        low, high = one.end if one else 0, other.start if other else len(self.tokens)
        ends = (self._english_ends if self.words.is_english else self._ends)(one, high) if one else {low: 0.0}
        starts = self._starts(other, low) if other else {high: 0.0}
        options = [
            (gain + more - _FRAME_BETWEEN * bool(one and other and end < start), end, start)
            for end, gain in ends.items()
            for start, more in starts.items()
            if end <= start
        ]
        return max(options)[1:] if options else (low, high)

    def span(self, core: Span, start: int, end: int) -> Span:
        if self.words.is_english:
            return Span(start, end, core.is_marked_off)
        if afterthought := self._afterthought(core):
            return afterthought
        is_closed = any(map(self.boundaries.closes, range(min(core.end + 1, end), end + 1)))
        if self.keys[end - 1] == self.words.attributive and not self.words.is_head_final:
            while start > 1 and self._always_precedes(start - 1, core):
                start -= 1  # the "有" of "有{seats}个座位的"
        is_opened = any(start <= at <= core.start for at in self.starts)
        return Span(start, end, is_opened or (is_closed and end < len(self.keys)))

    def _afterthought(self, core: Span) -> Span | None:
        """A Chinese question is not cut into clauses, but what a comma sets off in it can come and go."""
        commas = [at for at, key in enumerate(self.keys) if key == "，"]
        start = max((at for at in commas if at < core.start), default=0)
        end = min((at for at in commas if at > core.start), default=len(self.keys))
        has_question = bool(facts_of(self.tokens[:start])) and start > 3  # "订单{id}" alone asks nothing
        is_alone = has_question and len(facts_of(self.tokens[start:end])) == 1
        return Span(start, end, True) if is_alone and self.keys[end - 1] not in "吗呢" else None

    def _always_precedes(self, at: int, core: Span) -> bool:
        return self.tokens[at].fact == GLUE and self.association.always_precedes(self.keys[at : core.start + 1])

    def _english_ends(self, core: Span, high: int) -> Gains:
        high = next((at for at in range(core.end, high) if self._is_verbs_own(at, core)), high)
        fact, stops = self.tokens[core.end - 1].fact, [at for at in self.starts if core.end <= at < high] + [high]
        # The subject after "Instead of {day}," is no part of that phrase.
        stops = stops[: next((n + 1 for n, at in enumerate(stops) if self._precedes_pronoun(at)), None)]
        if core.is_marked_off:
            last = self.keys[high - 1]  # the "in a" of "at {hostel} in a {sort} dorm" leads on
            if stops[1:] and high < len(self.keys) and (last in english.ARTICLES or high - 1 == stops[-2]):
                stops.pop()
            is_worded = not self.tokens[core.end - 1].is_value  # "from the wobble" needs its "of the star"
            stops = [at for at in stops[:-1] if not (is_worded and self.keys[at] == "of")] + stops[-1:]
            return {end: sum(self._gain(at, fact) for at in range(core.end, end)) for end in stops}
        gains, gain = dict[int, float](), 0.0
        for end in range(core.end, stops[0] + 1):
            if end > core.end and (self.keys[end - 1] in self.words.determiners or self.keys[end - 1] == "per"):
                return gains | {stops[0]: gain + 1}  # "{price} a month" is one thing
            if end > core.end:
                gain += -1 if self.evidence.is_category(self.keys[end - 1], fact) else self._gain(end - 1, fact)
            if self.boundaries.can_cut(end):
                gains[end] = gain + 0.5 * (end in self.starts)
        return gains

    def _is_verbs_own(self, at: int, core: Span) -> bool:
        """As "for you" is, and the verb of "would {item} for {price} work"."""
        last = self.tokens[core.end - 1]
        is_verb = at == core.end and last.is_value and self.words.is_plain_verb(self.keys[at])
        is_sure = key_at(self.keys, at + 1) == "you" or self.evidence.is_category(self.keys[at], last.fact)
        return self.boundaries.is_courtesy(at) or (is_verb and is_sure)

    def _precedes_pronoun(self, at: int) -> bool:
        following = key_at(self.keys, at + 1)
        return key_at(self.keys, at) == "," and (following in self.words.persons or following in self.words.pronouns)

    def _ends(self, core: Span, high: int) -> Gains:
        last, boundaries = self.tokens[core.end - 1], self.boundaries
        gains, gain = dict[int, float](), 0.0
        for end in range(core.end, high + 1):
            if end > core.end:
                is_article = self.keys[end - 1] in self.words.determiners and not self.words.is_unspaced
                gain += -1 if is_article else self._gain(end - 1, last.fact)
                gain += _UNIT * (end == core.end + 1 and self.evidence.has_number([last]))
            if boundaries.can_cut(end):
                closes = end > core.end and boundaries.closes(end)
                gains[end] = gain + _AT_BOUNDARY * closes + 0.5 * (end in self.starts)
                if closes and end < high and not boundaries.closes(end + 1):
                    gain += _AT_BOUNDARY if self._completes_phrase(end, last.fact) else -_AT_BOUNDARY
        return gains

    def _completes_phrase(self, at: int, fact: int) -> bool:
        """What follows a particle is part of its phrase only if neither is ever there without the other."""
        slot = self.evidence.with_slot(fact)
        joined, alone = (self.association.with_word(" ".join(self.keys[start : at + 2])) for start in (at - 1, at))
        return joined == slot and slot.bit_count() > 1 and bool(self.evidence.without(fact)) and not alone & ~slot

    def _starts(self, core: Span, low: int) -> Gains:
        words, fact = self.words, self.tokens[core.start].fact
        gains, gain = dict[int, float](), 0.0
        for start in range(core.start, min(core.start, max(low, self.boundaries.lead)) - 1, -1):
            key, is_before_boundary = self.keys[start], start + 1 in self.starts
            if start < core.start:
                if words.is_english and not core.is_marked_off and text.is_word(key) and not words.is_content(key):
                    break
                gain += self._gain(start, fact) + 0.3 * (key in words.determiners) - 0.1
            if start in self.starts:
                if is_before_boundary and key in words.prepositions:
                    break  # the verb's own, as in "sets off at {time}"
                gains[start] = gain + _AT_BOUNDARY + self._leading_on(start)
                gain -= 0.2
            elif self.boundaries.can_cut(start) and not (words.is_english and core.is_marked_off):
                # An adjective can lead a phrase, as in "spécialisé dans".
                leads = start < core.start and is_before_boundary and self._gain(start, fact) == 1
                before = key_at(self.keys, start - 1)  # after these it is a noun
                leads &= words.is_unspaced or not (before in words.determiners or before in words.prepositions)
                gains[start] = gain + (_AT_BOUNDARY + 0.3) * leads
        if (
            words.is_unspaced
            and not words.is_head_final
            and gains
            and max(gains, key=gains.__getitem__) <= words.persons.starting(self.keys)
        ):
            # A Chinese clause opens with its subject and verb, however seldom they are seen.
            return {start: gain for start, gain in gains.items() if start == core.start or start in self.starts}
        return gains

    def _leading_on(self, start: int) -> float:
        """A phrase such as "that is good" or "with notes" needs the one after it."""
        key, words = self.keys[start], self.words
        if key in words.relatives or words.subordinators.starting(self.keys, start) or key in (",", "and"):
            return _CLAUSE
        if key not in words.prepositions:
            return 0.3 * (key not in ("left", "remaining"))
        following = next((self.keys[at] for at in self.starts if at > start), "")
        return 0.5 * (following in (words.prepositions.first, "to")) - 1.5 * (key == "of" and start > self.starts[0])

    def _gain(self, at: int, fact: int) -> float:
        """From 1 for a word that comes only with this fact, to -1 or less for one that the act has without it."""
        words, evidence, key = self.words, self.evidence, self.keys[at]
        core = next(place for place, token in enumerate(self.tokens) if token.fact == fact)
        if self.tokens[at].at in evidence.lesson.marked:
            return -_AT_BOUNDARY
        if not words.is_english and (words.is_main_verb(self.keys, at) or self.boundaries.is_courtesy(at)):
            return -2 * _AT_BOUNDARY
        if self._is_final_verb(at) or (words.is_english and key in words.relatives and at > core):
            return -1
        if not words.is_content(key):
            return -0.1 if key in words.trailers else 0.02
        is_spaced = not words.is_english and not words.is_chained
        if is_spaced and at > core and self.association.is_unit(self.keys[core : at + 1]):
            return _AT_BOUNDARY + 1  # "{price} в месяц"
        holders, slot, without = self._holders(at), evidence.with_slot(fact), evidence.without(fact)
        stated = evidence.lesson.facts[fact]
        if stated.value in (YES, NO, ANY) and resembles(key, stated) and not evidence.is_category(key, fact):
            return 1
        if any(each & without for each in holders):
            return -_AT_BOUNDARY if not words.is_unspaced and evidence.is_usual_category(key, fact) else -1
        if resembles(key, stated):
            return 1
        if is_spaced and any(resembles(key, each) for each in evidence.lesson.facts):
            return -1  # it names another fact
        is_exclusive = not any(each & ~slot for each in holders)
        if without:
            recurs = any((each & evidence.in_act(fact)).bit_count() > 1 for each in holders)
            return 1 if is_exclusive else 0.6 if recurs else 0.4
        # The act never lacks the fact, so only other acts can tell.
        if not words.is_english and at > core and not any(core < start <= at for start in self.starts):
            if self.tokens[core].is_value and not words.is_chained:
                is_exclusive &= self.association.only_follows(self.keys[core : at + 1])
            return -0.4 if not is_exclusive else 1 if any(each.bit_count() > 1 for each in holders) else 0.3
        is_elsewhere = all(each & ~evidence.in_act(fact) for each in holders)
        return 0.3 if is_exclusive and is_elsewhere and not words.is_unspaced else -0.2

    def _holders(self, at: int) -> list[int]:
        """The examples with this word. A character is seldom a word, so its recurring pairs count instead."""
        pairs = [self.keys[start : start + 2] for start in (at - 1, at) if 0 <= start < len(self.keys) - 1]
        found = [self.association.with_word(" ".join(pair)) for pair in pairs if text.is_unspaced(self.keys[at])]
        return [each for each in found if each.bit_count() > 1] or [self.association.with_lemma(self.keys[at])]

    def _is_final_verb(self, at: int) -> bool:
        """Whether it is among the verbs that end a German clause, after its last noun."""
        if not self.words.language.capitalises_nouns or "," in self.keys[:at]:
            return False
        rest = itertools.takewhile(lambda token: token.key != ",", self.tokens[at:])
        return self.keys[at] != "," and all(token.text.islower() and token.fact == GLUE for token in rest)
