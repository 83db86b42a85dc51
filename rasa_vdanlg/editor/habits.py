"""How the author orders, groups and joins the slots of one kind of act."""

from __future__ import annotations

import itertools
from collections import Counter, defaultdict
from collections.abc import Sequence

from rasa_vdanlg.editor.outline import Phrase


class Habits:
    def __init__(self, replies: Sequence[list[Phrase]], listings: Sequence[list[str]]) -> None:
        """`listings` are the slots of the examples' acts, in the order that the author typed them."""
        held = Counter(slot for reply in replies for slot in {phrase.slot for phrase in reply})
        self.names = {slot for slot, count in held.items() if count >= 0.8 * len(replies)}
        self.earlier: Counter[tuple[str, str]] = Counter()
        self.together: Counter[tuple[str, str]] = Counter()  # in one sentence, in either order
        self.joins_between: dict[tuple[str, str], set[str]] = defaultdict(set)
        self.joins_before: dict[tuple[str, str], set[str]] = defaultdict(set)  # by slot and value
        self.joins_after: dict[tuple[str, str], set[str]] = defaultdict(set)
        for reply in replies:
            for one, other in itertools.combinations(reply, 2):
                self.earlier[one.slot, other.slot] += 1
                if one.sentence == other.sentence:
                    self.together.update([(one.slot, other.slot), (other.slot, one.slot)])
            for one, other in itertools.pairwise(reply):
                self.joins_between[one.slot, other.slot].add(other.join)
                self.joins_after[one.slot, one.value].add(other.join)
                self.joins_before[other.slot, other.value].add(other.join)
        self.ranks = _ranks(
            self.earlier + Counter(pair for each in listings for pair in itertools.combinations(each, 2))
        )

    def relation(self, one: str, other: str) -> str:
        """How often two slots shared a sentence, and how often only a reply: never, once or more."""
        together = self.together[one, other]
        return f"{min(together, 2)}{min(self.earlier[one, other] + self.earlier[other, one] - together, 2)}"


def _ranks(earlier: Counter[tuple[str, str]]) -> dict[str, int]:
    """One order for all slots, even those that never meet: each is drawn to a step after those that precede it."""
    places = dict.fromkeys(itertools.chain(*earlier), 0.0)
    for _ in range(8):
        pulls: dict[str, list[float]] = defaultdict(list)
        for (one, other), count in earlier.items():
            pulls[one] += [places[other] - 1] * count
            pulls[other] += [places[one] + 1] * count
        places = {slot: (place + sum(pulls[slot]) / len(pulls[slot])) / 2 for slot, place in places.items()}
    return {slot: rank for rank, slot in enumerate(sorted(places, key=places.__getitem__))}
