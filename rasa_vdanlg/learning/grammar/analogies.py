"""Phrases for an enumerated value, by analogy with those of its slot's other values.

"Is a diesel van" and "is an electric van" differ in one stretch, so "I have no diesel vans" has a twin too.
"""

from __future__ import annotations

import itertools
import os.path
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rasa_vdanlg.automaton import Statement
from rasa_vdanlg.learning.grammar.chunks import Chunk
from rasa_vdanlg.learning.grammar.costs import AT_HAND, SLIGHT
from rasa_vdanlg.learning.grammar.parts import Predicate
from rasa_vdanlg.learning.grammar.stock import Stock
from rasa_vdanlg.learning.words import Words
from rasa_vdanlg.signature import Fact
from rasa_vdanlg.word_classes import Keys


class _Swap(NamedTuple):
    old: Keys
    new: Chunk
    # The words that must stand beside them, if only those show that the two are alike.
    before: Keys = ()
    after: Keys = ()


Swaps = dict[Statement, list[_Swap]]


def add_analogies(stock: Stock, lenders: Sequence[Stock]) -> None:
    """A predicate for a value that has none in this act, and a modifier for one that has no words at all."""
    swaps = _swaps([stock, *lenders], stock.words)
    worded, stated = stock.facts, {fact for each in stock.all_predicates for fact in each.core.facts}
    for role, predicates in list(stock.predicates.items()):
        for each in list(predicates.values()):
            for core, at in _twins(each.core, swaps, stated, stock):
                twin = stock.add_predicate(role, _with_core(each, core, at))
                for opening in list(stock.openings.values()):
                    if opening.predicate and opening.predicate.core == each.core:
                        stock.add_opening(opening._replace(predicate=twin, cost=opening.cost + SLIGHT))
    for modifier in list(stock.modifiers):
        for words, _ in _twins(modifier.words, swaps, worded, stock):
            stock.modifiers[modifier._replace(words=words)] += 1
    for predicates in stock.predicates.values():
        _share_last_sites([each for each in predicates.values() if _value(each.core) and each.core.key(1) == "a"])


def _share_last_sites(predicates: Sequence[Predicate]) -> None:
    """What can follow "offers a tent" can follow "offers a hammock"."""
    ends = {
        (each.core.keys[:2], each.core.slots): site
        for each in predicates
        for site in each.template.sites
        if site.at == len(each.core)
    }
    for each in predicates:
        site, own = ends.get((each.core.keys[:2], each.core.slots)), each.template.sites
        if site and all(other.at < len(each.core) for other in own):
            each.template = each.template._replace(sites=(*own, site._replace(at=len(each.core), empty=0)))


def _value(phrase: Chunk) -> Statement | None:
    """The one enumerated value that it states."""
    values = [fact for fact in phrase.facts if fact[1].startswith("=")]
    return values[0] if len(values) == 1 else None


def _swaps(stocks: Iterable[Stock], words: Words) -> Swaps:
    by_slot: dict[str, dict[Chunk, None]] = defaultdict(dict)
    adjectives: dict[tuple[str, str], dict[Chunk, None]] = defaultdict(dict)  # by slot and noun
    for stock in stocks:
        for phrase in [each.core for each in stock.all_predicates] + [each.words for each in stock.modifiers]:
            if (fact := _value(phrase)) and len(phrase.facts) == 1 and not words.denies(phrase.keys):
                by_slot[fact[0]][phrase] = None
        for each in stock.modifiers:
            if each.host.is_ahead and words.is_english and len(each.words.facts) == 1 and (fact := _value(each.words)):
                adjectives[fact[0], str(each.host.word)][each.words] = None
    swaps = defaultdict(list)
    for (_, noun), phrases in adjectives.items():
        for one, other in itertools.permutations(phrases, 2):
            swaps[one.facts[0]].append(_Swap(one.keys, other, after=(noun,)))
    for phrases in by_slot.values():
        for one, other in itertools.permutations(phrases, 2):
            if one.facts != other.facts and (swap := _difference(one, other, words)):
                swaps[one.facts[0]].append(swap)
    return swaps


def _difference(one: Chunk, other: Chunk, words: Words) -> _Swap | None:
    """The two must open alike, or the second must be a modifier that opens as the first one's last phrase does."""
    places = range(len(one)) if other.keys[0] in words.prepositions else ()
    skipped = next((at for at in places if one.keys[at : at + 2] == other.keys[:2]), 0)
    ending = _common(one.keys[::-1], other.keys[::-1])
    start = _common(one.keys[skipped : len(one) - ending], other.keys[: len(other) - ending])
    old, new = one.keys[skipped + start : len(one) - ending], Chunk(other[start : len(other) - ending])
    if not (old and new and (ending if words.is_head_final else start)):
        return None
    # Words of unequal length may be of different sorts, as "vegan" and "made with milk" are after "is".
    is_like_for_like = words.is_unspaced or (len(old) == len(new) and not skipped)
    if is_like_for_like or any(map(words.is_content, other.keys[:start])):
        return _Swap(old, new.restating(other.facts[0]), () if is_like_for_like else other.keys[start - 1 : start])
    return None


def _common(one: Keys, other: Keys) -> int:
    return len(os.path.commonprefix([list(one), list(other)]))


def _twins(phrase: Chunk, swaps: Swaps, stated: set[Statement], stock: Stock) -> Iterator[tuple[Chunk, int]]:
    """Each with the position at which it starts to differ."""
    if not (fact := _value(phrase)):
        return
    for old, new, before, after in swaps.get(fact, []):
        wanted = (*before, *old, *after)
        found = (at + len(before) for at in range(len(phrase)) if phrase.keys[at : at + len(wanted)] == wanted)
        if new.facts[0] in stated or (at := next(found, None)) is None:
            continue
        if _is_all_of_value(phrase, at + len(old), fact, stock):
            pieces = Chunk.of(phrase[:at], new, phrase[at + len(old) :])
            yield Chunk(p._replace(states=new.facts[0]) if p.states == fact else p for p in pieces), at


def _is_all_of_value(phrase: Chunk, end: int, fact: Statement, stock: Stock) -> bool:
    """Whether nothing more tells the old value, as it does in "cheap and good value" and "small enough to carry"."""
    association, words, held = stock.association, stock.words, Fact("", *fact)
    rivals = association.with_rival(held)
    rest = (piece.key for piece in phrase[end:] if piece.states == fact and words.is_content(piece.key))
    is_listed = words.ands.within(phrase.keys) or words.ors.within(phrase.keys)
    return not is_listed and all(association.with_word(key) & rivals for key in rest)


def _with_core(predicate: Predicate, core: Chunk, changed: int) -> Predicate:
    shift, template = len(core) - len(predicate.core), predicate.template
    sites = tuple(site._replace(at=site.at + shift * (site.at > changed)) for site in template.sites)
    template = template._replace(core=core, sites=sites)
    return replace(predicate, template=template, follows=predicate.follows + AT_HAND, uses=0, phrase=Chunk())
