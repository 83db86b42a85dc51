"""Which modifiers can stand at a site, and at what cost."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from rasa_vdanlg import english, text
from rasa_vdanlg.automaton import NEVER, Statement
from rasa_vdanlg.learning.grammar.chunks import Chunk
from rasa_vdanlg.learning.grammar.costs import BORROWED, GUESSED, SLIGHT
from rasa_vdanlg.learning.grammar.derived import Derived, Offers
from rasa_vdanlg.learning.grammar.inflection import plural_verb, singular_verb
from rasa_vdanlg.learning.grammar.order import ordered
from rasa_vdanlg.learning.grammar.stock import Stock
from rasa_vdanlg.learning.grammar.templates import (
    Host,
    Kind,
    Modifier,
    Site,
    Template,
    host_at,
    indefinite_noun,
    places,
)
from rasa_vdanlg.learning.lesson import is_placeholder
from rasa_vdanlg.learning.syntax.boundaries import BEFORE_NOUN
from rasa_vdanlg.signature import ANY, NO
from rasa_vdanlg.word_classes import Keys

_OTHER_WORD = 1.5  # a modifier of one of the act's nouns or verbs, on another
_FORMS = 3  # the most that a site offers for one fact
_SPREAD = 2.0  # how much dearer than the cheapest of them they can be
_OPEN = (Kind.ACT, Kind.CATEGORY)


class Modifiers:
    def __init__(self, stock: Stock, own: set[Statement], lenders: Sequence[Stock]) -> None:
        """`own` are the facts that the act's own examples have words for."""
        self.stock, self.own, self.lenders, self.words = stock, own, lenders, stock.words
        self._sources, self._derived = (stock, *lenders), Derived(stock, lenders)
        self._hosts = {(each.host.word, each.host.is_ahead) for source in self._sources for each in source.modifiers}
        # As in "It is {temperature} in {town}", where the act cannot do without its town.
        self._has_loose_anchor = not stock.names and any(
            each.is_marked_off and each.host.kind is not Kind.SUBJECT and stock.anchors.issuperset(each.words.slots)
            for each in stock.modifiers
        )
        self._options: dict[tuple[Host, bool, bool], dict[Chunk, float]] = {}
        self.counted_verbs: dict[str, str] = {}  # the singular of each plural verb that a number may have to agree with

    def sites(self, template: Template) -> list[Site]:
        """Those that the template was seen with, and those that its words have elsewhere."""
        words, core, kind = self.words, template.core, template.kind
        found = {(site.at, site.host.is_ahead): site for site in template.sites}
        if any(value in (NO, ANY) for _, value in core.facts):
            return [found[place] for place in sorted(found)]
        for at, is_ahead, is_open in places(template, words):
            host = host_at(template, at, is_ahead, words)
            has_one = any(site.host.is_ahead == is_ahead for site in template.sites)
            by_name = kind is Kind.SUBJECT and is_placeholder(core.keys[at - (not is_ahead)])
            is_known = (host.word, is_ahead) in self._hosts and not by_name and not (has_one and is_ahead)
            # Nothing shows where a modifier would go in an act that has none, unless it has a noun to hang on.
            has_place = self.stock.modifiers or is_ahead or indefinite_noun(core.keys, words)
            if is_known or (is_open and has_place and not has_one):
                found.setdefault((at, is_ahead), Site(at, host, 0, words.is_english or kind is Kind.ACT))
        if kind is Kind.OTHER and self._has_loose_anchor and words.is_english and core:
            found.setdefault((len(core), False), Site(len(core), host_at(template, len(core), False, words), 0))
        return [found[place] for place in sorted(found)]

    def options(self, template: Template, site: Site, is_last: bool) -> dict[Chunk, float]:
        """Each modifier with its cost, in the order that they follow each other."""
        words = self.words
        nouns = [key for key in template.core.keys[: site.at] if words.is_content(key) and key not in words.trailers]
        # In "{count} shows on your list that are" the clause is about what is counted.
        is_counted = site.host.kind is Kind.ACT and not all(map(self.stock.association.is_name, template.core.slots))
        plural = words.is_english and any(map(english.singular, nouns if is_counted else nouns[-1:]))
        if (key := (site.host, is_last, plural)) not in self._options:
            costs: dict[Chunk, float] = {}
            for modifier, cost in self._offered(site.host, is_last):
                modifier = self._fitted(modifier, site.host, plural)
                costs[modifier] = min(cost, costs.get(modifier, NEVER))
            self._options[key] = ordered(_cheapest(costs), site.host.is_ahead, self.stock, self.lenders)
        for modifier in filter(self.is_relative, self._options[key]) if plural and template.core.facts else ():
            pairs = zip(modifier.keys, singular_verb(modifier, words).keys, strict=True)
            self.counted_verbs.update((many, one) for many, one in pairs if many != one)
        leads = [
            key
            for key in template.core.keys[: site.at]
            if key in words.prepositions and key != words.prepositions.first
        ]
        if leads[-1:] == [words.withs.first] and template.core.facts and not site.host.is_ahead:
            # After "comes with A", the modifier "with B" is "and B".
            joined = " " + words.language.conjunction.strip()
            return {m.respelled(0, joined) if m.keys[0] == leads[-1] else m: c for m, c in self._options[key].items()}
        if template.kind is Kind.SUBJECT and site.host.kind is Kind.ACT and site not in template.sites:
            # "No buses run at {time}" is better than "no buses at {time} run". Only a clause needs this place.
            return {m: cost + 3 * _OTHER_WORD * (not self.is_relative(m)) for m, cost in self._options[key].items()}
        return self._options[key]

    def is_relative(self, modifier: Chunk) -> bool:
        words, clause = self.words, modifier.without_comma
        may_be_article = clause.key(0) in words.determiners and not words.is_english and clause == modifier
        return clause.key(0) in words.relatives and clause.key(1) not in words.persons and not may_be_article

    def has_participle(self, modifier: Chunk) -> bool:
        """Whether it opens as "found by {finder}" does."""
        return self.words.is_past_participle(modifier.keys[0]) and modifier.key(1) in self.words.prepositions

    def has_other_lead(self, rest: Keys, lead: Keys) -> bool:
        """Whether the examples have these words after something else too, as "a lift" after "has" and "with"."""
        leads = {keys[-len(rest) - 1] for keys in self._phrases if keys[1:][-len(rest) :] == rest}
        return self.words.is_english and bool(leads - {lead[-1]})

    @cached_property
    def _phrases(self) -> set[Keys]:
        phrases = [each.core for source in self._sources for each in source.all_predicates if each.uses]
        phrases += [each.words for source in self._sources for each in source.modifiers]
        return {each.keys for each in phrases if not self.words.denies(each.keys)}

    def _fitted(self, modifier: Chunk, host: Host, plural: bool) -> Chunk:
        """With the verb or the ending that its new host needs."""
        words, last = self.words, modifier.keys[-1]
        if words.is_english and self.is_relative(modifier):
            return (plural_verb if plural else singular_verb)(modifier, words)
        if (
            host.article == words.attributive != ""
            and last != words.attributive
            and not "".join(modifier.keys).endswith(BEFORE_NOUN)
        ):
            bare = Chunk(modifier[:-1]) if last in text.PAUSES else modifier
            if not "".join(bare.keys).endswith(("ば", "たら", "なら")):  # a condition describes no noun
                linked = bare[:-1] if bare.keys[-1] in "ではに" else bare
                return Chunk.of(linked, Chunk.stating(words.attributive, modifier.facts[0]))
        return modifier

    def _offered(self, host: Host, is_last: bool) -> Offers:
        for source in self._sources:
            for modifier in source.modifiers:
                words, old = modifier.words, modifier.host
                cost = self._placing_cost(modifier, host, source is self.stock) + self._needless(words, host, source)
                cost += _OTHER_WORD * (old.article != host.article and "a" in (host.article, old.article))
                # "{date}の" was written for the modifier after it, and would describe any other too.
                cost += GUESSED * (
                    words.keys[-1] == self.words.attributive != host.article and self.words.is_head_final
                )
                if cost < NEVER and (is_last or old.word == host.word or not self.is_relative(words)):
                    yield self._with_participle(modifier, host), cost
                    if host.kind is Kind.ACT and (opposite := self._derived.opposite(words)):
                        yield opposite, cost + 2 * _OTHER_WORD
        if host.kind in _OPEN and host.is_ahead == self.words.is_chained:
            for source in self._sources if host.kind is Kind.ACT else (self.stock,):
                for words, cost in self._derived.offers(source, host, is_last):
                    yield words, cost + BORROWED * (host.kind is Kind.ACT) + self._needless(words, host, source)

    def _with_participle(self, modifier: Modifier, host: Host) -> Chunk:
        """The "by {finder}" of "was found by {finder}" needs that verb on a noun."""
        words, old = modifier.words, modifier.host
        is_moved = old.word != host.word and not host.is_verb and not self.words.is_past_participle(str(host.word))
        is_needed = words.keys[0] == "by" or (old.kind is not Kind.ACT and words.keys[0] in self.words.prepositions)
        if is_moved and is_needed and old.is_passive and host.kind in _OPEN:
            return Chunk.of(Chunk.stating(f" {old.word}", words.facts[0]), words)
        return words

    def _needless(self, words: Chunk, host: Host, source: Stock) -> float:
        """Another act's words are a last resort, where this one has its own."""
        if source is self.stock or not self.own.issuperset(words.facts):
            return 0
        if host.kind is Kind.CATEGORY:
            return 0 if source.describes else NEVER
        # Where this act says "at {time}", another's "until {time}" is about something else.
        own = (each for each in self.stock.modifiers if each.words.facts == words.facts)
        has_one = any(each.host.kind is Kind.ACT or self._differ(each.words, words) for each in own)
        return 2 * _OTHER_WORD if host.kind is Kind.ACT and not host.is_verb and not has_one else NEVER

    def _differ(self, one: Chunk, other: Chunk) -> bool:
        leads = {one.keys[0], other.keys[0]}
        return one.copies and len(leads) > 1 and all(lead in self.words.prepositions for lead in leads)

    def _placing_cost(self, modifier: Modifier, host: Host, is_own: bool) -> float:
        cost, words = self._moving_cost(modifier, host, is_own), modifier.words
        # "At GCSE level" shows where "at university level" can stand.
        for other in self.stock.modifiers if cost and (is_own or not self.own.issuperset(words.facts)) else ():
            leads = {other.words.keys[0], words.keys[0]}
            if other.words.slots == words.slots and (len(leads) == 1 or all(key in self.words.withs for key in leads)):
                cost = min(cost, self._moving_cost(other, host, True) + (SLIGHT if is_own else BORROWED))
        return cost

    def _moving_cost(self, modifier: Modifier, host: Host, is_own: bool) -> float:
        words, old, first = self.words, modifier.host, modifier.words.keys[0]
        borrowed, on_value = 0 if is_own else BORROWED, is_placeholder(str(host.word))
        if old.is_ahead != host.is_ahead or (old.article != host.article and self._agrees(modifier)):
            return NEVER
        if first == "," and not is_own and host.kind is Kind.ACT and not self.is_relative(modifier.words):
            return NEVER  # ", leaving you with {sum}" follows from its own act only
        moves_to_name = host.kind is Kind.SUBJECT and old.kind is not Kind.SUBJECT and on_value
        if (
            old.word == host.word
            and not moves_to_name
            and (is_own or host.kind is not Kind.OTHER or old.kind is Kind.OTHER)
        ):
            # "For under £5" narrows a search, and says little of one thing.
            cost = borrowed * (2 if old.kind is Kind.ACT and host.kind is not Kind.ACT else 1)
            # In "we keep the backup for {days}" it belongs to the verb.
            is_of_verb = old.kind is Kind.ACT or (old.kind is Kind.OTHER and first != "of")
            return cost + 3 * _OTHER_WORD * (words.is_english and is_of_verb and host.kind is Kind.SUBJECT)
        if old.is_denied:
            return NEVER
        describes = old.kind is Kind.CATEGORY or (first in words.withs and not words.is_english)
        if host.kind is Kind.SUBJECT and is_own and describes and first in words.prepositions:
            return 3 * _OTHER_WORD if on_value and not host.is_ahead else NEVER  # "{name} from {brand}"
        # An adjective's ending depends on its noun, except in English, and an object needs its verb.
        is_adjective = words.is_english and old.is_ahead
        if not (modifier.is_marked_off or is_adjective or (words.is_unspaced and is_own and old.kind is host.kind)):
            return NEVER
        if host.kind not in _OPEN:
            is_anchor = self._has_loose_anchor and is_own and self.stock.anchors.issuperset(modifier.words.slots)
            return _OTHER_WORD + 1 if is_anchor and host.kind is Kind.OTHER and not host.is_ahead else NEVER
        needs_noun = not old.is_verb and (first not in words.prepositions or old.kind is Kind.CATEGORY)
        if self._derived.is_argument(modifier.words) or self._derived.is_measured(modifier):
            return NEVER
        if host.is_verb and needs_noun:
            return NEVER
        if old.kind in _OPEN or (old.kind is Kind.SUBJECT and (is_own or host.is_ahead)):
            return borrowed + _OTHER_WORD * (1 if old.kind is host.kind else 2)
        return borrowed + 3 * _OTHER_WORD if host.kind is Kind.ACT and not is_own else NEVER

    def _agrees(self, modifier: Modifier) -> bool:
        """Whether its ending depends on the form of its noun, or on there being a noun."""
        words, phrase = self.words, modifier.words
        if words.is_english or words.is_chained:
            return modifier.host.article == words.attributive != ""
        is_free = phrase.without_comma.key(0) in words.prepositions
        return not is_free and (words.is_content(phrase.keys[0]) or self.is_relative(phrase))


def _cheapest(costs: dict[Chunk, float]) -> dict[Chunk, float]:
    kept, taken, best = {}, Counter[object](), dict[object, float]()
    for words in sorted(costs, key=costs.__getitem__):
        taken[words.facts] += 1
        if taken[words.facts] <= _FORMS and costs[words] <= best.setdefault(words.facts, costs[words]) + _SPREAD:
            kept[words] = costs[words]
    return kept
