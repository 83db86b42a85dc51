"""How an act's predicates go together: which share a verb, which contrast, and which should come first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable
from enum import Enum, auto

from rasa_vdanlg import english
from rasa_vdanlg.automaton import NEVER, Statement
from rasa_vdanlg.learning.grammar import costs
from rasa_vdanlg.learning.grammar.chunks import Chunk
from rasa_vdanlg.learning.grammar.parts import Predicate, Seen
from rasa_vdanlg.learning.grammar.sites import Sites
from rasa_vdanlg.learning.grammar.stock import Stock
from rasa_vdanlg.learning.grammar.templates import Kind
from rasa_vdanlg.learning.syntax.sayings import TOPIC
from rasa_vdanlg.signature import YES
from rasa_vdanlg.word_classes import Keys

_FORMS = 4  # the most predicates for one fact
_NO_CLEAR_CONTRAST = 0.3  # "costs £5 but has no lift"
_NOT_CONTRASTED = 1.5  # "but" before a denial that the author joins with "and"

Waits = dict[float, list[Statement]]  # facts that should have been said by now, by what it costs if one has not


class Tone(Enum):
    PLAIN = auto()
    YES = auto()
    NO = auto()


def stated(predicates: Iterable[Predicate]) -> list[Statement]:
    return [fact for each in predicates for fact in each.core.facts]


class Predicates:
    def __init__(self, stock: Stock, sites: Sites) -> None:
        self.stock, self.sites, self.joins, self.words = stock, sites, sites.joins, stock.words
        self.by_role = {role: _commonest(found.values()) for role, found in stock.predicates.items() if found}
        self.owning, self._burdens = self.words.owning.ranks, self.words.listed("burdens")
        self._leads = sorted({*self.joins.shared, *self.owning}, key=len, reverse=True)
        uses = (use for found in self.by_role.values() for use in {(self.verb(p), p.core.slots) for p in found})
        self.recurring = {verb for verb, count in Counter(verb for verb, _ in uses).items() if count > 1}
        usual = [each for each in self[TOPIC] if each.follows < costs.AT_HAND]
        self.plain_facts = stated(each for each in usual if not self.denies(each))
        everything = [each for found in self.by_role.values() for each in found]
        self._facts, self._denials = stated(everything), stated(filter(self.denies, everything))
        self._category_facts = self._only_in([each for each in usual if each.kind is Kind.CATEGORY])
        self._waits: dict[Predicate, Waits] = {}

    def __getitem__(self, role: Hashable) -> list[Predicate]:
        return self.by_role.get(role, [])

    def _only_in(self, categories: list[Predicate]) -> list[Statement]:
        """Their facts, and those of adjectives that no other predicate states."""
        filled = (pair for each in categories for pair in self.sites.of(each.template))
        adjectives = (words for site, options in filled if site.host.is_ahead for words in options)
        return stated(categories) + [f for words in adjectives for f in words.facts if f not in self.plain_facts]

    def denies(self, predicate: Predicate) -> bool:
        return self.words.denies(predicate.core.keys)

    def tone(self, predicate: Predicate) -> Tone:
        if self.denies(predicate):
            return Tone.NO
        return Tone.YES if any(value == YES for _, value in predicate.core.facts) else Tone.PLAIN

    def is_asset(self, predicate: Predicate) -> bool:
        """Whether it is a yes, or something that its subject has."""
        tone = self.tone(predicate)
        return tone is Tone.YES or (tone is Tone.PLAIN and self.verb(predicate) in self.owning)

    def verb(self, predicate: Predicate) -> Keys:
        """The longest run of its first words that two things can share, or else its first word."""
        keys = predicate.core.keys
        has_two_words = self.words.is_english and self._is_helped(predicate.core)
        leads = (lead for lead in self._leads if keys[: len(lead)] == lead and has_two_words < len(lead) < len(keys))
        return next(leads, keys[: 1 + (self.words.is_unspaced or has_two_words)])

    def _is_helped(self, core: Chunk) -> bool:
        """Whether an English "has" only helps the verb after it, unlike that of "has heated seats"."""
        second = core.key(1)
        is_perfect = (second.endswith("ed") or second in self.words.pasts) and not self.words.is_content(core.key(2))
        return second in ("been", "to") or (core.keys[0] in english.HAVE and is_perfect)

    def can_share(self, predicate: Predicate, verb: Keys) -> bool:
        """A value shows which fact it is without its verb. A flag's verb may be half its meaning."""
        core, rest = predicate.core, predicate.core.keys[len(verb) :]
        if not rest or predicate.kind is not Kind.OTHER:
            return False
        if self.words.denies(verb):  # a denial only reaches as far as the author has stretched it
            return Seen.SHARED in predicate.seen
        if self.words.is_english and verb[-1] in english.BE:
            is_adjective = self.words.is_content(rest[0]) and not core.copies
            fits = is_adjective or Seen.SHARED in predicate.seen or predicate not in self[TOPIC]
            return fits and verb in self.joins.shared
        stands_alone = core.copies or self.sites.modifiers.has_other_lead(rest, verb)
        return verb in self.joins.shared or (verb in self.owning and stands_alone)

    def waits(self, predicate: Predicate) -> Waits:
        if predicate not in self._waits:
            early = self._category_facts if predicate.kind is Kind.OTHER else []
            earlier = [fact for fact in self._usually_earlier(predicate) if fact not in self._denials]
            if self.denies(predicate) and predicate.kind is not Kind.ACT:
                early, earlier = early + self.plain_facts, []
            before_question = self._facts if predicate.asks and predicate.opens == NEVER else []
            self._waits[predicate] = {costs.OUT_OF_ORDER: earlier, costs.EARLY: early, 2 * costs.EARLY: before_question}
        return self._waits[predicate]

    def _usually_earlier(self, predicate: Predicate) -> list[Statement]:
        inside = {slot for _, options in self.sites.of(predicate.template) for words in options for slot in words.slots}
        order, others = (
            self.stock.order,
            (f for f in self._facts if f[0] not in inside and f[0] not in self.stock.anchors),
        )
        return [f for f in others if any(order[f[0], slot] > order[slot, f[0]] for slot in predicate.core.slots)]

    def joining_cost(self, predicate: Predicate, before: Tone, is_contrast: bool) -> float:
        """Of saying it after an "and" or a "but"."""
        late = costs.LATE_CATEGORY * (predicate.kind is Kind.CATEGORY)
        return late + (self._after_but if is_contrast else self._after_and)(predicate, before)

    def _after_but(self, predicate: Predicate, before: Tone) -> float:
        if (Seen.RELIEVING if before is Tone.NO else Seen.CONTRASTED) in predicate.seen:
            return 0
        if before is Tone.NO or not self.denies(predicate) or self._burdens.within(predicate.core.keys):
            return NEVER
        return _NO_CLEAR_CONTRAST * (before is Tone.PLAIN) + _NOT_CONTRASTED * (Seen.ADDED in predicate.seen)

    def _after_and(self, predicate: Predicate, before: Tone) -> float:
        denies, is_added = self.denies(predicate), Seen.ADDED in predicate.seen
        is_contrasted = bool(predicate.seen & (Seen.CONTRASTED | Seen.RELIEVING))
        if before is Tone.NO:
            return costs.SLIGHT if denies else costs.AFTER_DENIAL
        is_drawback = denies and (is_contrasted or not self._burdens.within(predicate.core.keys))
        if not (is_drawback or (is_contrasted and not is_added)):
            return 0
        has_but = bool(self.joins.but or self.joins.clause_but) and not self.words.is_chained
        return (costs.NO_CONTRAST if before is Tone.YES and has_but else costs.ADDED_DENIAL) / (1 + is_added)


def _commonest(predicates: Iterable[Predicate]) -> list[Predicate]:
    kept, taken = [], Counter[Hashable]()
    for each in sorted(predicates, key=lambda each: (min(each.opens, each.follows) > 1, -each.uses)):
        taken[each.core.facts] += 1
        if taken[each.core.facts] <= (_FORMS if each.core.facts else 3 * _FORMS) // (1 if each.uses else 2):
            kept.append(each)
    return kept
