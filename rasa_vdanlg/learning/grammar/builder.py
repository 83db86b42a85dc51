"""Putting an automaton together, and working out what the search can foresee from each node."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any

import numpy as np

from rasa_vdanlg.automaton import NEVER, Automaton, Edge, Node, Statement, members, stated_by
from rasa_vdanlg.learning.grammar.chunks import Chunk, Piece
from rasa_vdanlg.phrasebook import is_banned
from rasa_vdanlg.wording import GLUE, Word

_ROOMY = 6  # facts; room for more is taken to come from a loop, and so to have no end


class Builder:
    def __init__(self, bans: Sequence[str], bound: Mapping[str, Statement]) -> None:
        """`bound` are words that can only be said along with a certain fact."""
        self.bans, self.bound = bans, bound
        self._spelled: dict[Chunk, tuple[tuple[Word, ...], int, dict[Statement, float]]] = {}
        self._bits: dict[Hashable, int] = {}
        self._planned: dict[Hashable, int] = {}
        self._pending: list[Callable[[], None]] = []  # recursion would go too deep
        self.nodes: list[Node] = []
        self.facts: dict[Statement, int] = {}

    def node(self, returns: float = NEVER, needs: Iterable[tuple[int, int]] = (), items: int = 0) -> int:
        self.nodes.append(Node([], returns, tuple(dict.fromkeys(needs)), items))
        return len(self.nodes) - 1

    def planned(self, fill: Callable[..., None], *arguments: Hashable, returns: float = NEVER, items: int = 0) -> int:
        """The one node whose edges `fill(node, *arguments)` adds, some time before the automaton is finished."""
        if (key := (fill, *arguments)) not in self._planned:
            self._planned[key] = self.node(returns, items=items)
            self._pending.append(partial(fill, self._planned[key], *arguments))
        return self._planned[key]

    def edge(
        self,
        source: int,
        target: int,
        cost: float = 0,
        pieces: Sequence[Piece] = (),
        wants: Mapping[Statement, float] | None = None,
        waits: Mapping[float, Iterable[Statement]] | None = None,
        states: Iterable[Statement] | None = None,
        **options: Any,
    ) -> None:
        """`states` are the facts that count as said, if a phrase is spread over several edges."""
        if cost == NEVER or (self.bans and is_banned([piece.key for piece in pieces], self.bans)):
            return
        words, said, needed = self._spell(pieces if isinstance(pieces, Chunk) else Chunk(pieces))
        said = said if states is None else self.mask(states)
        penalties = {**(wants or {}), **needed}
        # Any of the facts may be why the words were written, so those with the same penalty count as one.
        wanted = tuple(
            (self.mask(fact for fact in penalties if penalties[fact] == penalty), penalty)
            for penalty in sorted(set(penalties.values()))
        )
        masks = ((self.mask(facts) & ~said, penalty) for penalty, facts in (waits or {}).items())
        awaited = tuple(pair for pair in masks if pair[0])
        self.nodes[source].edges.append(Edge(target, cost, words, said, wants=wanted, waits=awaited, **options))

    def _spell(self, chunk: Chunk) -> tuple[tuple[Word, ...], int, dict[Statement, float]]:
        if chunk not in self._spelled:
            words = tuple(Word(text, self._number(states) if states else GLUE, ends) for text, states, ends in chunk)
            needed = {self.bound[key]: NEVER for key in chunk.keys if key in self.bound}
            self._spelled[chunk] = words, self.mask(chunk.facts), needed
        return self._spelled[chunk]

    def bit(self, name: Hashable) -> int:
        """For an edge's `once`."""
        return self._bits.setdefault(name, 1 << len(self._bits))

    def mask(self, facts: Iterable[Statement]) -> int:
        return sum({1 << self._number(fact) for fact in facts})

    def _number(self, fact: Statement) -> int:
        return self.facts.setdefault(fact, len(self.facts))

    def _needs(self) -> list[tuple[tuple[int, int], ...]]:
        """What each node cannot return without: one of the facts that can come first, and all that every walk has."""
        # The extra last entry is what NOWHERE indexes.
        free = [node.returns < NEVER for node in self.nodes] + [True]
        first, every = [0] * len(free), [0 if each else -1 for each in free]
        changed = True
        while changed:
            changed = False
            for at in reversed(range(len(self.nodes))):
                is_free, some, common = before = free[at], first[at], every[at]
                for target, _, _, states, push, next_item, *_ in self.nodes[at].edges:
                    is_free |= next_item or (not states and free[target] and free[push])
                    some |= 0 if next_item else states or first[target] | (first[push] if free[target] else 0)
                    common &= 0 if next_item else states | every[target] | every[push]
                free[at], first[at], every[at] = is_free, some, common
                changed |= (is_free, some, common) != before
        return [
            (*node.needs, *([] if is_free else [(some, 1)]), *([(common, common.bit_count())] if common > 0 else []))
            for node, is_free, some, common in zip(self.nodes, free, first, every, strict=False)
        ]

    def _keep_companions(self) -> None:
        """A fact that is only ever stated along with another, such as a name, is lost once that has been said alone."""
        companions: dict[int, int] = {}
        for states in {edge.states for node in self.nodes for edge in node.edges}:
            companions |= {fact: companions.get(fact, states) & states for fact in members(states)}

        @cache
        def lost(states: int) -> int:
            return sum(1 << fact for fact, others in companions.items() if others & states) & ~states

        for node in self.nodes:
            node.edges[:] = [
                edge._replace(waits=(*edge.waits, (facts, NEVER))) if (facts := lost(edge.states)) else edge
                for edge in node.edges
            ]

    def finish(self, kind: str) -> Automaton:
        """Relax every edge until no cost falls (Bellman-Ford)."""
        while self._pending:
            self._pending.pop()()
        self._keep_companions()
        edges = [(source, edge) for source, node in enumerate(self.nodes) for edge in node.edges]
        sources = np.array([source for source, _ in edges], int)
        targets, pushes = (np.array([getattr(edge, name) for _, edge in edges], int) for name in ("target", "push"))
        costs = np.array([edge.cost for _, edge in edges], float)
        stated = np.zeros((len(edges), len(self.facts)), bool)
        for row, (_, edge) in enumerate(edges):
            for fact in members(edge.states):
                stated[row, fact] = True
        # Facts of this item cannot be stated once the next has begun.
        barrier = np.array([NEVER if edge.next_item else 0 for _, edge in edges], float)
        # The extra last row is what NOWHERE indexes: nothing to finish, and no fact in reach.
        finish = np.array([*(node.returns for node in self.nodes), 0.0])
        reach = np.full((len(finish), len(self.facts)), NEVER)
        having, starts = np.unique(sources, return_index=True)  # the edges are in the order of their sources
        while len(edges):
            onward = np.where(stated, 0, np.minimum(reach[targets], finish[targets, None] + reach[pushes]))
            nearer = np.minimum.reduceat((costs + barrier)[:, None] + onward, starts)
            sooner = np.minimum(finish[having], np.minimum.reduceat(costs + finish[targets] + finish[pushes], starts))
            if np.array_equal(sooner, finish[having]) and np.array_equal(nearer, reach[having]):
                break
            finish[having], reach[having] = sooner, nearer
        counts, room = stated.sum(1), np.zeros(len(finish))
        while len(edges):
            most = np.maximum.reduceat(np.where(barrier, 0, counts + room[targets] + room[pushes]), starts)
            most[most > _ROOMY] = NEVER
            if np.array_equal(most, room[having]):
                break
            room[having] = most
        nodes = [
            node._replace(needs=needs, finish=least, reach=tuple(row), room=most)
            for node, needs, least, row, most in zip(
                self.nodes, self._needs(), finish.tolist(), reach.tolist(), room.tolist(), strict=False
            )
        ]
        return Automaton(kind, list(self.facts), nodes, stated_by(nodes))
