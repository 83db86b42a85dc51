"""The author's phrases and the ways that they may combine, as a network of nodes with a stack.

A walk along the edges spells a reply. An edge with `push` calls a list of phrases, and the pushed node is where
the sentence goes on when that list returns. Sets of facts are bit masks over `Automaton.facts`.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from rasa_vdanlg.wording import Word

NOWHERE = -1
NEVER = math.inf

Statement = tuple[str, str]  # a slot and its value in a signature


class Edge(NamedTuple):
    target: int
    cost: float = 0  # in nats: how far this step strays from what the author wrote
    words: tuple[Word, ...] = ()  # their `fact` indexes `Automaton.facts`
    states: int = 0
    push: int = NOWHERE
    next_item: bool = False  # the words are about the next item of a comparison
    wants: tuple[tuple[int, float], ...] = ()  # facts that the words were only seen with, and the cost without them
    once: int = 0  # a bit that makes a second use dear
    waits: tuple[tuple[int, float], ...] = ()  # facts that should come first, and the cost if one is still unsaid


class Node(NamedTuple):
    edges: list[Edge]
    returns: float = NEVER
    # What the search can foresee from here, to keep out of dead ends:
    needs: tuple[tuple[int, int], ...] = ()  # at least so many of these facts must still be unsaid
    items: int = 0  # at least so many items must still follow
    finish: float = 0  # the least cost of returning
    reach: tuple[float, ...] = ()  # the least cost of stating each fact before returning
    room: float = NEVER  # the most facts that can be stated before returning


class Automaton(NamedTuple):
    kind: str
    facts: list[Statement]
    nodes: Sequence[Node]  # a walk starts at the first, and ends by returning with an empty stack
    stated: int = 0  # the facts that some edge states


def stated_by(nodes: Iterable[Node]) -> int:
    return reduce(or_, (edge.states for node in nodes for edge in node.edges), 0)


def members(mask: int) -> list[int]:
    """The facts in a set."""
    found = []
    while mask:
        found.append(mask.bit_length() - 1)
        mask ^= 1 << found[-1]
    return found
