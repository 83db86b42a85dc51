"""Modifiers that say what a predicate says: "in {town}", "with a lift", "that allows pets"."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence

from rasa_vdanlg.automaton import NEVER
from rasa_vdanlg.learning.grammar.chunks import Chunk
from rasa_vdanlg.learning.grammar.costs import BORROWED, SLIGHT, UNSURE
from rasa_vdanlg.learning.grammar.parts import QUESTION, Predicate
from rasa_vdanlg.learning.grammar.stock import Stock
from rasa_vdanlg.learning.grammar.templates import Host, Kind, Modifier
from rasa_vdanlg.learning.syntax.sayings import FRAGMENT, TOPIC, WHOLE
from rasa_vdanlg.signature import COPY, NO, YES

_WITH = 0.7
_RELATIVE = 1.2
_DENYING_RELATIVE = 1.5  # "is a flat that has no lift"
_ATTRIBUTIVE = 2.0

Offers = Iterator[tuple[Chunk, float]]


class Derived:
    def __init__(self, stock: Stock, lenders: Sequence[Stock]) -> None:
        self.stock, self.words, self.sources = stock, stock.words, (stock, *lenders)
        firsts = [each.words[0] for source in self.sources for each in source.modifiers]
        is_person = any(core.keys in (("he",), ("she",)) for source in self.sources for core in source.subjects[TOPIC])
        relatives = (piece.text for piece in firsts if piece.key in self.words.relatives)
        self._relative = next(relatives, " who" if is_person else " that")
        self._has_route = any(piece.key == "from" for piece in firsts)

    def is_argument(self, modifier: Chunk) -> bool:
        """Whether it only makes sense after its own noun or verb. A "to" that pairs with a "from" is a route."""
        first = modifier.keys[0]
        is_goal = first in ("to", "into") and not self._has_route
        return self.words.is_english and (first in ("of", "and") or is_goal)

    def is_measured(self, modifier: Modifier) -> bool:
        """As "from {town}" is after "{distance} miles"."""
        return modifier.words.keys[0] in ("from", "to") and str(modifier.host.word) in self.words.distances

    def opposite(self, modifier: Chunk) -> Chunk | None:
        """From "with a lift", "without a lift", if the examples deny that noun somewhere."""
        words, (slot, value) = self.words, modifier.facts[0]
        changes_case = words.language.has_cases and (len(modifier) > 2 or words.drops_subjects)
        if modifier.keys[0] != words.withs.first or value != YES or len(modifier.facts) > 1 or changes_case:
            return None
        cores = (each.core for source in self.sources for each in source.all_predicates)
        if any(c.facts == ((slot, NO),) and modifier.keys[-1] in c.keys and words.denies(c.keys) for c in cores):
            (without,) = list(words.withs.ranks)[1]
            return modifier.respelled(0, f" {without}").restating((slot, NO))
        return None

    def offers(self, source: Stock, host: Host, is_last: bool) -> Offers:
        """`host` is the act's own noun or verb, or a category. A clause needs the last of a template's sites."""
        for role, predicates in source.predicates.items():
            for each in predicates.values() if role != QUESTION else ():
                has_own_sentence = host.kind is Kind.ACT and source is self.stock and each.kind is not Kind.ACT
                if not each.core.facts or (each.follows > BORROWED and each.opens) or has_own_sentence:
                    continue
                if role == TOPIC or host.kind is Kind.ACT:
                    yield from self._phrase(each, host.kind is Kind.ACT)
                if each.kind is not Kind.OTHER or source.anchors.intersection(each.core.slots):
                    continue
                if role == TOPIC:
                    yield from self._of_topic(each.core, host, is_last)
                elif (
                    host.kind is Kind.ACT
                    and is_last
                    and self.words.is_english
                    and role != FRAGMENT
                    and source.describes
                ):
                    yield from self._where(source, role, each.core)

    def _phrase(self, predicate: Predicate, narrows: bool) -> Offers:
        """From "is in {town}", "in {town}"."""
        core, phrase = predicate.core, predicate.phrase
        if not phrase or (self.words.denies(core.keys) and predicate.kind is not Kind.ACT):
            return
        if core.keys[0] == "is" and len(core) == len(phrase) + 1 and (narrows or core.copies):
            yield phrase, SLIGHT
        elif narrows and (phrase.copies or not self.words.is_english) and not self.is_argument(phrase):
            yield phrase, 2 * SLIGHT if predicate.kind is Kind.ACT else UNSURE + SLIGHT

    def _of_topic(self, core: Chunk, host: Host, is_last: bool) -> Offers:
        words, fact, narrows = self.words, core.facts[0], host.kind is Kind.ACT
        if words.attributive and not words.is_head_final:
            if narrows and fact[1] == COPY and words.negates(core.keys[0]) and self.stock.refuses:
                return  # it is the act's own "没有找到"
            is_before_noun = host.article == words.attributive or not narrows or not self._is_before_verb(host)
            yield Chunk.of(core, Chunk.stating(words.attributive, fact)), _ATTRIBUTIVE if is_before_noun else NEVER
        elif (narrows or core.copies) and (having := self._having(core)):
            yield having, _WITH
        if is_last and words.is_english and not host.is_verb:
            cost = _RELATIVE + _DENYING_RELATIVE * (words.denies(core.keys) and not narrows)
            yield Chunk.of(Chunk.stating(self._relative, fact), core), cost

    def _is_before_verb(self, host: Host) -> bool:
        """Whether a phrase with a preposition was seen there."""
        return any(each.host == host and each.words.keys[0] in self.words.prepositions for each in self.stock.modifiers)

    def _having(self, core: Chunk) -> Chunk | None:
        """From "has a lift", "with a lift". Where "with" governs a case, only a lone noun is safe."""
        leads = ((verbs.starting(core.keys), word) for word, verbs in self.words.having.items())
        size, word = max(leads, default=(0, ""))
        if (
            not size
            or core.key(size) in ("", "been", "to", "got", "not", "never")
            or (self.words.language.has_cases and core.key(size + 1))
        ):
            return None
        return Chunk.of(Chunk.stating(f" {word}", core.facts[0]), core[size:])

    def _where(self, source: Stock, role: Hashable, core: Chunk) -> Offers:
        """From "dogs are welcome", "where dogs are welcome"."""
        subjects = [each for each in source.subjects[role] if not each.facts and each.key(0) != "the"]
        for subject in [Chunk()] if role == WHOLE else subjects[:1]:
            if {"it", "its", "there"}.isdisjoint(core.keys):
                yield Chunk.of(Chunk.of(" where", subject).restating(core.facts[0]), core), UNSURE
