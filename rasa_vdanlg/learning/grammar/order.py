"""The order in which modifiers follow each other."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from rasa_vdanlg.learning.grammar.chunks import Chunk
from rasa_vdanlg.learning.grammar.stock import Stock
from rasa_vdanlg.learning.words import Words

_OWN_VOTES = 10  # examples of other acts that one of the act's own outweighs


def ordered(costs: dict[Chunk, float], is_ahead: bool, stock: Stock, lenders: Sequence[Stock]) -> dict[Chunk, float]:
    """As the act's examples have them, then as other acts do, and otherwise by their first word."""
    votes: Counter[tuple[str, str]] = Counter()
    for source in (stock, *lenders):
        for (one, other), count in source.modifier_order.items():
            votes[one, other] += count * (_OWN_VOTES if source is stock else 1)
    waiting, done = sorted(costs, key=lambda words: _rank(words, is_ahead, stock.words)), dict[Chunk, float]()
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
    return done


def _rank(modifier: Chunk, is_ahead: bool, words: Words) -> float:
    ranks, keys = words.prepositions.ranks, modifier.keys
    if words.is_head_final:
        return ranks.get(keys[len(keys) - words.prepositions.ending(keys) :], len(ranks))
    if keys[:1] in ranks and not is_ahead:
        return ranks[keys[:1]]
    if is_ahead:  # "an inexpensive {cuisine} place"
        return ranks.get(keys[:1], len(ranks)) + modifier.copies - 0.5 * (keys[-1] == words.attributive)
    # A participle stays near its noun, and what a comma sets off comes last.
    return 1.5 if words.is_content(keys[0]) else len(ranks) * (1 + (keys[0] == ","))
