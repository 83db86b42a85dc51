"""Bounds the search to walks of an automaton that state each fact of a signature exactly once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from rasa_vdanlg import text
from rasa_vdanlg.automaton import NEVER, NOWHERE, Automaton, Edge
from rasa_vdanlg.comparison import unlikeness
from rasa_vdanlg.search import END, Floats
from rasa_vdanlg.signature import Signature
from rasa_vdanlg.wording import GLUE, Word

_REPEAT = 5.0
_MARGIN = 10.0  # steps this much dearer than the best are not offered

# Where a walk is: its node, its stack, the item's unsaid facts, the item, and the `once` bits that it has used.
Place = tuple[int, tuple[int, ...], int, int, int]


class Step(NamedTuple):
    """One edge with words, and the wordless edges that lead to it."""

    estimate: float  # its cost and that of what must still follow
    cost: float
    tokens: tuple[int, ...]
    edge: Edge | None  # None ends the reply
    place: Place


# A walk in progress: its estimated final cost, its cost so far, its step, how many of that step's tokens are
# said, and the steps before it as a linked list. Several walks may spell the same tokens.
Walk = tuple[float, float, Step, int, Any]


class State(NamedTuple):
    estimate: float
    walks: dict[int, list[Walk]]  # by their next token
    costs: Floats


class _Outlook(NamedTuple):
    """What `Node` foresees, for a node together with its stack."""

    needs: tuple[tuple[int, int], ...]
    items: int
    room: float
    finish: float
    reach: dict[float, int]  # the facts that can be stated at each least cost


_NOTHING = _Outlook((), 0, 0, 0, {})


class PhraseConstraint:
    def __init__(self, automaton: Automaton, signature: Signature, vocabulary: dict[str, int], size: int) -> None:
        """`size` is the number of tokens: the vocabulary, then a pointer to each fact."""
        self.nodes, self.vocabulary, self.size = automaton.nodes, vocabulary, size
        self._facts = automaton.facts
        number = {statement: index for index, statement in enumerate(automaton.facts)}
        self.position = {(fact.item, number[fact.slot, fact.value]): at for at, fact in enumerate(signature)}
        self.items = [0] * (signature[-1].item + 1)
        for item, fact in self.position:
            self.items[item] |= 1 << fact
        self._steps: dict[Place, list[Step]] = {}
        self._bits = [(fact, 1 << fact) for fact in {fact for _, fact in self.position}]
        self._outlooks: dict[tuple[int, tuple[int, ...]], _Outlook] = {}
        self._spelled: dict[tuple[tuple[Word, ...], int], tuple[int, ...]] = {}
        self.start = self._state(list(self._branch((0, (), self.items[0], 0, 0), 0, None)), 0)

    def costs(self, state: State) -> Floats:
        return state.costs

    def advance(self, state: State, token: int) -> State:
        walks: list[Walk] = []
        ended: dict[Place, tuple[float, Any]] = {}
        for estimate, cost, step, said, trail in (chosen := state.walks[token]):
            if said + 1 < len(step.tokens):
                walks.append((estimate, cost, step, said + 1, trail))
            elif step.place not in ended or cost < ended[step.place][0]:
                ended[step.place] = cost, (step, trail)
        for place, (cost, trail) in ended.items():
            walks += self._branch(place, cost, trail)
        return self._state(walks, chosen[0][0] if len(chosen) == 1 else min([walk[0] for walk in chosen]))

    def words(self, state: State) -> tuple[list[Word], float]:
        """The words of a finished walk, with facts numbered as in the signature, and how far the walk strayed."""
        _, cost, _, _, trail = min(state.walks[END], key=lambda walk: walk[0])
        words: list[Word] = []
        while trail:
            step, trail = trail
            item = step.place[3]
            words[:0] = [
                w if w.fact == GLUE else Word(w.text, self.position[item, w.fact], w.ends) for w in step.edge.words
            ]
        return words, cost

    def _state(self, walks: Sequence[Walk], paid: float) -> State:
        if len(walks) == 1 and walks[0][0] == paid:  # inside a phrase, which is most of the time
            token = walks[0][2].tokens[walks[0][3]]
            return State(paid, {token: [walks[0]]}, _only(token, self.size))
        by_token: dict[int, list[Walk]] = {}
        costs = _only(None, self.size).copy()
        least: dict[int, float] = {}
        for walk in walks:
            by_token.setdefault(token := walk[2].tokens[walk[3]], []).append(walk)
            if walk[0] < least.get(token, NEVER):
                least[token] = walk[0]
        for token, estimate in least.items():
            costs[token] = estimate - paid
        return State(paid, by_token, costs)

    def _branch(self, place: Place, cost: float, trail: Any) -> list[Walk]:
        if (steps := self._steps.get(place)) is None:
            steps = list(self._follow(*place, 0))
            limit = min([step.estimate for step in steps], default=0) + _MARGIN
            steps = self._steps[place] = [step for step in steps if step.estimate <= limit]
        if len(self.items) == 1:
            return [(cost + step.estimate, cost + step.cost, step, 0, trail) for step in steps]
        costs = [cost + self._unlikeness(step, trail) for step in steps]
        return [
            (paid + step.estimate, paid + step.cost, step, 0, trail) for step, paid in zip(steps, costs, strict=True)
        ]

    def _unlikeness(self, step: Step, trail: Any) -> float:
        item = step.place[3]
        if not item or not step.edge or not step.edge.states:
            return 0
        edges: dict[int, list[Edge]] = {item - 1: [], item: [step.edge]}
        while trail and trail[0].place[3] in edges:
            earlier, trail = trail
            edges[earlier.place[3]].insert(0, earlier.edge)
        return unlikeness(edges[item - 1], edges[item], self._facts)

    def _follow(self, at: int, stack: tuple[int, ...], left: int, item: int, used: int, cost: float) -> Iterator[Step]:
        node = self.nodes[at]
        if node.returns < NEVER:
            if stack:
                yield from self._follow(stack[-1], stack[:-1], left, item, used, cost + node.returns)
            elif not left and item == len(self.items) - 1:
                yield Step(cost + node.returns, cost + node.returns, (END,), None, (at, stack, left, item, used))
        for edge in node.edges:
            if edge.states & ~left and not edge.next_item:  # most edges end here
                continue
            target, price, words, states, push, next_item, wants, once, waits = edge
            now, unsaid = item, left
            if next_item:
                if left or item == len(self.items) - 1:
                    continue
                now, unsaid = item + 1, self.items[item + 1]
            if states & ~unsaid:
                continue
            unsaid ^= states
            price += cost + (_REPEAT if once & used else 0)
            for facts, penalty in wants:
                price += penalty if facts & ~self.items[now] else 0
            for facts, penalty in waits:
                price += penalty if facts & unsaid else 0
            below = stack if push == NOWHERE else (*stack, push)
            if (estimate := price + self._estimate(target, below, unsaid, now)) == NEVER:
                continue
            if words:
                yield Step(estimate, price, self._tokens(words, now), edge, (target, below, unsaid, now, used | once))
            else:
                yield from self._follow(target, below, unsaid, now, used | once, price)

    def _estimate(self, at: int, stack: tuple[int, ...], left: int, item: int) -> float:
        """What the unsaid facts will cost at least, each taken alone; infinite where the walk cannot be finished."""
        needs, items, room, finish, reach = self._outlooks.get((at, stack)) or self._outlook(at, stack)
        if item + items >= len(self.items) or left.bit_count() > room:
            return NEVER
        for facts, count in needs:
            if (facts & left).bit_count() < count:
                return NEVER
        estimate = 0.0
        for cost, facts in reach.items():
            if facts & left:
                # Facts often share what it costs to reach them, such as a new sentence.
                estimate += cost * min(3, (facts & left).bit_count())
        return max(estimate, finish)

    def _outlook(self, at: int, stack: tuple[int, ...]) -> _Outlook:
        node, reach = self.nodes[at], dict[float, int]()
        beyond = (
            _NOTHING
            if not stack
            else self._outlooks.get((stack[-1], stack[:-1])) or self._outlook(stack[-1], stack[:-1])
        )
        for fact, bit in self._bits:
            cost = node.reach[fact]
            for later, facts in beyond.reach.items() if cost > node.finish else ():
                if facts & bit:
                    cost = min(cost, node.finish + later)
            reach[cost] = reach.get(cost, 0) | bit
        needs, items = (*node.needs, *beyond.needs), max(node.items, beyond.items)
        outlook = _Outlook(needs, items, node.room + beyond.room, node.finish + beyond.finish, reach)
        self._outlooks[at, stack] = outlook
        return outlook

    def _tokens(self, words: tuple[Word, ...], item: int) -> tuple[int, ...]:
        if (tokens := self._spelled.get((words, item))) is None:
            pointers, ids = len(self.vocabulary), self.vocabulary
            spelled = [pointers + self.position[item, w.fact] if w.is_value else ids[text.key(w.text)] for w in words]
            tokens = self._spelled[words, item] = tuple(spelled)
        return tokens


@cache
def _only(token: int | None, size: int) -> Floats:
    costs = np.full(size, np.inf, np.float32)
    if token is not None:
        costs[token] = 0
    return costs
