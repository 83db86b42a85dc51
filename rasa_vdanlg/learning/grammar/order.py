"""The order in which modifiers follow each other."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence

from rasa_vdanlg.learning.grammar.chunks import Chunk
from rasa_vdanlg.learning.grammar.stock import Stock
from rasa_vdanlg.learning.sorts import Sort

_OWN_VOTES = 10  # examples of other acts that one of the act's own outweighs
# How late a modifier tends to come by its value, where its preposition gives from 0 to 1
_BY_SORT = {Sort.AMOUNT: 0.4, Sort.DATE: 1.1, Sort.TIME: 1.1, Sort.MONEY: 2.0}


def ordered(costs: dict[Chunk, float], is_ahead: bool, stock: Stock, lenders: Sequence[Stock]) -> dict[Chunk, float]:
    """As the act's examples have them, then as other acts do, and otherwise by how late each tends to be."""
    votes: Counter[tuple[str, str]] = Counter()
    for source in (stock, *lenders):
        for (one, other), count in source.modifier_order.items():
            votes[one, other] += count * (_OWN_VOTES if source is stock else 1)
    waiting, done = sorted(costs, key=lambda words: _lateness(words, is_ahead, stock, votes)), dict[Chunk, float]()
    earlier = {slot for words in waiting for slot in words.slots[:1]}
    blockers = {slot: {other for other in earlier if votes[other, slot] > votes[slot, other]} for slot in earlier}
    # "From A" stays beside "to B", so whatever precedes the one precedes the other.
    for (one, other), count in stock.neighbours.items():
        if one in earlier and other in earlier and count == stock.modifier_order[one, other]:
            blockers[one] |= {slot for slot in blockers[other] if slot != one and not votes[one, slot]}

    def place(words: Chunk, path: set[str]) -> None:
        slot = words.slots[0]
        for other in waiting:
            if other not in done and other.slots[0] in blockers[slot] - path:
                place(other, path | {slot})
        done.setdefault(words, costs[words])

    for words in waiting:
        if words not in done:
            place(words, set())
    return done if is_ahead else {words: done[words] for words in _with_time_at_date(list(done), stock)}


def _with_time_at_date(modifiers: list[Chunk], stock: Stock) -> list[Chunk]:
    """Nothing comes between "on Monday" and "at 9:00"."""
    sorts = [stock.association.sorts.get(each.slots[0]) for each in modifiers]
    dates = [at for at, sort in enumerate(sorts) if sort is Sort.DATE]
    if len({modifiers[at].slots[0] for at in dates}) != 1:
        return modifiers
    last = dates[-1]
    times = [each for at, each in enumerate(modifiers) if at > last and sorts[at] is Sort.TIME]
    return [*modifiers[: last + 1], *times, *(each for each in modifiers[last + 1 :] if each not in times)]


def _lateness(modifier: Chunk, is_ahead: bool, stock: Stock, votes: Counter[tuple[str, str]]) -> float:
    words, keys, slot = stock.words, modifier.keys, modifier.slots[0]
    ranks = words.prepositions.ranks
    if words.is_head_final:
        return ranks.get(keys[len(keys) - words.prepositions.ending(keys) :], len(ranks))
    if is_ahead:  # "an inexpensive {cuisine} place"
        return ranks.get(keys[:1], len(ranks)) + modifier.copies - 0.5 * (keys[-1] == words.attributive)
    if keys[0] == "," or (words.is_english and keys[0] == "of"):
        return math.inf if keys[0] == "," else -math.inf
    # A participle stays near its noun.
    by_word = ranks.get(keys[:1], 0 if words.is_content(keys[0]) else len(ranks)) / max(1, len(ranks))
    behind, ahead = (sum(pair[side] == slot for pair in votes) for side in (1, 0))
    by_sort = _BY_SORT.get(stock.association.sorts.get(slot, Sort.OTHER), 0)
    return by_word + by_sort + 0.5 * (behind - ahead) / (behind + ahead + 1)
