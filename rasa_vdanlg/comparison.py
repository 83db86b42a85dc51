"""The items of a comparison are easiest to compare when each is said like the one before it."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from rasa_vdanlg.automaton import Edge, Statement, members
from rasa_vdanlg.wording import Word

_UNLIKE = 2.0  # nats


class _Phrase(NamedTuple):
    slots: list[str]
    states: int
    wording: tuple[Word, ...]  # the join before it and its last words, since its first may be left to a shared verb


def unlikeness(previous: Sequence[Edge], current: Sequence[Edge], facts: Sequence[Statement]) -> float:
    """What the current item's last edge costs, if the previous item has its facts elsewhere or in other words."""
    models, (*earlier, phrase) = _phrases(previous, facts), _phrases(current, facts)
    place = next((at for at, model in enumerate(models) if model.slots == phrase.slots), None)
    if place is None or not earlier:
        return 0
    is_reworded = models[place].states == phrase.states and models[place].wording != phrase.wording
    return _UNLIKE * (is_reworded or place != len(earlier))


def _phrases(edges: Sequence[Edge], facts: Sequence[Statement]) -> list[_Phrase]:
    return [
        _Phrase(
            [facts[fact][0] for fact in members(edge.states)],
            edge.states,
            (() if before.states else before.words) + edge.words[-2:],
        )
        for before, edge in itertools.pairwise([Edge(0), *edges])
        if edge.states
    ]
