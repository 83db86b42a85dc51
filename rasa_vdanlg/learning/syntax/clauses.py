"""A sentence as clauses, each with its subject and verb restored, so that it can be said without the others.

"Sorry, it has a pool and a lift, but dogs are banned" has an intro and three clauses: "it | has a pool",
"it | has a lift" and "dogs | are banned". A subclass of `Reader` knows where its language puts subjects and verbs.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from rasa_vdanlg import text
from rasa_vdanlg.learning.evidence import Evidence
from rasa_vdanlg.learning.tokens import (
    Segment,
    Sentence,
    Tokens,
    copied,
    facts_of,
    key_at,
    keys_of,
    segments,
    spelled,
    written,
)
from rasa_vdanlg.learning.words import Words
from rasa_vdanlg.word_classes import Keys


class Link(Enum):
    """What a clause has in common with the one before it."""

    NOTHING = auto()
    SUBJECT = auto()
    VERB = auto()
    APPOSITION = auto()  # "{name}, a cheap flat" gives "is a cheap flat"


@dataclass(eq=False)
class Clause:
    subject: Tokens
    predicate: Tokens
    link: Link = Link.NOTHING
    is_statement: bool = True  # unlike a question, a command or a fragment, it can be joined to another
    join: Tokens = field(default_factory=list)
    intro: Tokens = field(default_factory=list)
    outro: Tokens = field(default_factory=list)
    shared: Keys = ()  # the words that were restored from the clause before
    contraction: str = ""  # how the author wrote the verb, as in "'s"
    is_unread: bool = False  # its verb was not found, so the rest of its sentence stays with it

    @property
    def facts(self) -> list[int]:
        """Those of a shared subject count for its first clause only."""
        return facts_of([*self.intro, *(self.subject if self.link is Link.NOTHING else ()), *self.predicate])

    @property
    def has_subject(self) -> bool:
        """Whether one was found in it, or in the clause that it is linked to."""
        return bool(self.subject) or self.link is not Link.NOTHING

    def append(self, segment: Segment) -> None:
        self.predicate += written([segment])

    def sharing(self, lead: Tokens, segment: Segment) -> Clause:
        predicate = copied(lead) + segment.tokens
        return Clause(self.subject, predicate, Link.VERB, self.is_statement, segment.join, shared=keys_of(lead))

    def written_predicate(self) -> Tokens:
        if self.contraction:
            return [self.predicate[0]._replace(text=self.contraction), *self.predicate[1:]]
        return self.predicate

    def as_written(self) -> Tokens:
        subject = self.subject if self.link is Link.NOTHING else []
        return [*self.intro, *subject, *self.written_predicate()[len(self.shared) :]]


class Place(NamedTuple):
    """A segment among those of its sentence."""

    earlier: list[Segment]
    segment: Segment
    later: list[Segment]

    @property
    def before(self) -> Tokens:
        return written(self.earlier) + self.segment.join


class Reader(ABC):
    # Of the sentence that is being read:
    evidence: Evidence
    opens: bool  # whether no sentence before it states a fact

    def __init__(self, words: Words) -> None:
        self.words = words

    @abstractmethod
    def first_clause(self, place: Place) -> list[Clause]:
        """The segment as a clause, or nothing if it has no verb. No earlier segment has one."""

    @abstractmethod
    def next_clause(self, previous: Clause, place: Place) -> list[Clause] | None:
        """The clauses that a later segment adds, or None if it has no verb."""

    @abstractmethod
    def extend(self, previous: Clause, place: Place) -> Clause | None:
        """A verbless segment with a fact becomes a clause that shares a verb, or is added to the previous one."""

    @abstractmethod
    def lead(self, predicate: Tokens) -> int:
        """How many of the first words are the verb."""

    def read(self, evidence: Evidence, sentence: Sentence, opens: bool) -> list[Clause]:
        self.evidence, self.opens = evidence, opens
        parts, clauses = self._merged(segments(sentence.tokens, self.words)), list[Clause]()
        for number, segment in enumerate(parts if not sentence.asks else ()):
            place = Place(parts[:number], segment, parts[number + 1 :])
            if not clauses:
                clauses = self._begin(place)
            elif self._is_inseparable(clauses[-1], segment):
                clauses[-1].append(segment)
            elif (found := self.next_clause(clauses[-1], place)) is not None:
                clauses += found
            elif facts_of(segment.tokens):
                clauses += filter(None, [self.extend(clauses[-1], place)])
            elif segment.is_paused and not place.later:
                clauses[-1].outro += written([segment])
            else:
                clauses[-1].append(segment)
        return self._tidy(clauses or self._verbless(parts, sentence.asks))

    def add_modifier(self, previous: Clause, segment: Segment) -> None:
        """After "with A", both "and B" and "and without B" are modifiers of their own. Other words stay as they are."""
        words, first, predicate = self.words, segment.tokens[0].key, previous.predicate
        last = max((at for at, token in enumerate(predicate) if token.key in words.withs), default=len(predicate))
        if (
            not facts_of(segment.tokens)
            or self._is_alternative(previous, segment)
            or words.adds_deed(segment.join_keys[-1:] + segment.keys)
        ):
            previous.append(segment)
        elif words.is_english and words.bounds.starting(segment.keys) and facts_of(predicate[last:]):
            predicate += copied([predicate[last]]) + segment.tokens  # "with a lift and at least {size}"
        elif first in words.prepositions and not segment.is_paused:
            predicate += segment.tokens
        elif first in words.prepositions or not facts_of(predicate[last:]):
            previous.append(segment)
        elif words.is_english and first.endswith("ed") and not words.is_content(key_at(segment.keys, 1)):
            predicate += spelled(",") + segment.tokens  # "with a lid and delivered on Monday"
        elif not words.is_english and (words.negates(first) or not self._is_thing(segment)):
            previous.append(segment)  # only English says "with no"
        else:
            predicate += copied([predicate[last]]) + segment.tokens

    def _is_thing(self, segment: Segment) -> bool:
        """Unlike the rest of a question, which is not cut into clauses."""
        return bool(facts_of(segment.tokens[:2])) or segment.keys[0] in self.words.determiners

    def _begin(self, place: Place) -> list[Clause]:
        earlier, segment, later = place
        if len(segment.join) > 1 and any(len(tokens) > 3 and self.evidence.optional(tokens) for _, tokens in earlier):
            # A long part before ", and" is a statement whose verb was not found.
            own = self.first_clause(Place([], segment._replace(join=[]), later))
            return self._verbless(earlier) + (own or self._verbless([segment]))
        return self.first_clause(place)

    def _is_alternative(self, previous: Clause, segment: Segment) -> bool:
        """Neither half of "A or B" is true by itself, unless both are denied."""
        return self.words.ors.within(segment.join_keys) and not self.words.denies(keys_of(previous.predicate))

    def _is_inseparable(self, previous: Clause, segment: Segment) -> bool:
        words, keys = self.words, keys_of(previous.predicate)
        openers = [at for at, key in enumerate(keys) if key in words.pairs]
        is_half = any(not words.ands.within(keys[at + 1 :]) and not words.ors.within(keys[at + 1 :]) for at in openers)
        return is_half or self._is_alternative(previous, segment)

    def _merged(self, parts: list[Segment]) -> list[Segment]:
        """The comma of "but sadly, it is shut" parts nothing, nor does the dash that Russian has for "is"."""
        merged = parts[:1]
        for segment in parts[1:]:
            last = merged[-1]
            is_short = sum(map(text.is_word, last.keys)) < 3
            if facts_of(last.tokens):
                goes_on = len(merged) == 1 and bool(self.words.categories.starting(segment.join_keys))
            else:
                goes_on = (
                    len(merged) > 1 and not last.is_paused and segment.join_keys == (",",) and self._is_adverb(last)
                )
            is_labelled = segment.join_keys in (("—",), ("–",)) and self._opens_with_amount(segment)
            if (is_short and goes_on) or (is_labelled and not facts_of(last.tokens)):
                merged[-1] = Segment(last.join, last.tokens + written([segment]))
            else:
                merged.append(segment)
        return merged

    def _is_adverb(self, segment: Segment) -> bool:
        """Unlike the last words of "£5 plus tax, payable on the day"."""
        words, key = self.words, segment.keys[0]
        return (
            words.buts.within(segment.join_keys)
            or not words.is_content(key)
            or key.endswith("ly")
            or key in words.adverbs
        )

    def _opens_with_amount(self, segment: Segment) -> bool:
        """Unlike the name in "Good news — {name} is free"."""
        first = segment.tokens[0]
        is_bare = len(segment.tokens) < 3 and first.is_value
        return is_bare or (not self.words.is_english and self.evidence.has_number([first]))

    def _verbless(self, parts: list[Segment], asks: bool = False) -> list[Clause]:
        """A question stays whole, since its mood covers every part. A row of labels gives a clause for each."""
        stating = [number for number, segment in enumerate(parts) if facts_of(segment.tokens)] or [0, len(parts) - 1]
        first, last = stating[0], stating[-1]
        intro = Place(parts[:first], parts[first], []).before
        clauses = [Clause([], [*parts[first].tokens], is_statement=False, intro=intro)]
        for segment in parts[first + 1 : last + 1]:
            leads = (self.words.prepositions, self.words.relatives, self.words.subordinators)
            is_label = segment.join_keys == (",",) and not any(segment.keys[0] in each for each in leads)
            if is_label and facts_of(segment.tokens) and not asks:
                clauses.append(Clause([], [*segment.tokens], is_statement=False, join=segment.join))
            else:
                self.add_modifier(clauses[-1], segment)
        clauses[-1].outro = written(parts[last + 1 :])
        return clauses

    def _tidy(self, clauses: list[Clause]) -> list[Clause]:
        """Clauses without facts become the intro, or the outro of the clause before them."""
        first, *rest = clauses
        is_remark = not first.facts and (not first.subject or first.subject[0].key in self.words.persons)
        if rest and is_remark and rest[0].link is Link.NOTHING:
            rest[0].intro, rest[0].join = first.as_written() + rest[0].join + rest[0].intro, []
            return self._tidy(rest)
        kept = [first, *(clause for clause in rest if clause.facts)]
        if clauses[-1] is not kept[-1]:
            kept[-1].outro += clauses[-1].join + clauses[-1].as_written()
        for clause in kept:
            clause.predicate = self.without_asides(clause.predicate) or clause.predicate
        return kept

    def without_asides(self, tokens: Tokens) -> Tokens:
        keys = keys_of(tokens)
        dropped = {at + n for at in range(len(keys)) for n in range(self.words.asides.starting(keys, at))}
        # Before another word these mean something else, as in "too small".
        dropped -= {at for at, key in enumerate(keys) if key in ("too", "either") and key_at(keys, at + 1)}
        dropped -= {
            at for at in dropped if key_at(keys, at - 1) == "," and key_at(keys, at + 1) in self.words.prepositions
        }
        return [token for at, token in enumerate(tokens) if at not in dropped or facts_of([token])]
