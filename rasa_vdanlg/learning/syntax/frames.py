"""Clauses with the same fixed words, and which of them say what their act is."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from rasa_vdanlg.learning.syntax.sayings import TOPIC, Saying
from rasa_vdanlg.learning.tokens import facts_of, keys_of
from rasa_vdanlg.learning.words import Words
from rasa_vdanlg.signature import NO


class Gap(NamedTuple):
    """What the clauses with the same fixed words have at one place."""

    is_ever_empty: bool
    varies: bool  # whether different slots come first
    stacks: bool  # whether a modifier ever follows another without a comma


class Group:
    """Clauses with the same role and the same fixed words."""

    def __init__(self, sayings: list[Saying]) -> None:
        self.sayings, self.openers = sayings, sum(each.previous is None for each in sayings)
        runs = [(each, each.predicate.runs) for each in sayings]
        self.places = {}
        for at in {at for _, found in runs for at in found}:
            fills = [[each.evidence.slots(each.predicate[span]) for span in found.get(at, [])] for each, found in runs]
            firsts = {tuple(fill[:1]) for fill in fills}
            later = (each.predicate.keys[span.start] for each, found in runs for span in found.get(at, [])[1:])
            self.places[at] = Gap(() in firsts, len(firsts) > 1, any(key != "," for key in later))
        self.varies = (
            len({tuple(s.evidence.slots(s.predicate[span]) for span in s.predicate.loose[:1]) for s in sayings}) > 1
        )


def grouped(sayings: Sequence[Saying]) -> Iterator[tuple[Saying, Group]]:
    """As they are before the first is changed."""
    alike: dict[Hashable, list[Saying]] = defaultdict(list)
    for saying in sayings:
        alike[saying.role, keys_of(saying.predicate.fixed)].append(saying)
    groups = list(map(Group, alike.values()))
    return ((saying, group) for group in groups for saying in group.sayings)


class Openers:
    """How the replies of one scope open."""

    def __init__(self, sayings: Sequence[Saying], words: Words) -> None:
        openers = [saying for saying in sayings if saying.previous is None]
        self.words, self.openers = words, len(openers)
        self.refuses = 2 * sum(words.denies(keys_of(each.sentence.tokens)) for each in openers) > len(openers)
        self.is_event = not any(each.has_topic_subject for each in openers)
        named = [
            each for each in sayings if each.role == TOPIC and any(token.is_value for token in each.subject.tokens)
        ]
        self.describes = any(each.evidence.optional(each.predicate.fixed) for each in named)

    def is_carried_by(self, saying: Saying, group: Group) -> bool:
        """Whether this opening clause says what the act is, so that its modifiers only narrow that."""
        evidence, phrase, frame = saying.evidence, saying.predicate, saying.predicate.fixed
        if saying.has_topic_subject and any(fact.item for fact in evidence.lesson.facts):
            return False
        own = evidence.optional(frame)
        is_named = saying.has_topic_subject and bool(facts_of(saying.subject.tokens) or not self.words.is_english)
        counts = not is_named and evidence.has_number([each for each in frame if each.fact not in own])
        if saying.sentence.asks or counts or self._is_refusal(saying):
            return True
        if saying.role == TOPIC and self.words.categories.starting(keys_of(frame)):
            return False
        is_stacked = len(phrase.loose) > 1 and not saying.has_topic_subject and not self.describes
        if own:
            return is_stacked and self.is_event
        is_usual = group.openers >= max(2, 0.6 * self.openers) or (group.varies and saying.role != TOPIC)
        is_bare = not evidence.optional(saying.subject.tokens + phrase.tokens) and not self.describes
        return is_stacked or is_usual or is_bare or not facts_of(phrase.tokens)

    def _is_refusal(self, saying: Saying) -> bool:
        """Whether it has a negation that is not the wording of a no."""
        evidence, frame = saying.evidence, saying.predicate.fixed
        if not self.words.denies(keys_of(saying.clause.intro + saying.subject.tokens + frame)):
            return False
        if saying.role == TOPIC:
            return self.refuses and NO not in evidence.values(saying.subject.fixed + frame)
        return self.refuses or not (self.describes or NO in evidence.values(frame))
