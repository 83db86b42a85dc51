"""Batched beam search. It takes a step function and constraints, and knows nothing else."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

# In every vocabulary, this token both starts and ends a text.
END = 0

Floats = NDArray[np.float32]
Indices = NDArray[np.int64]

# step(parents[H], tokens[H]) -> log-probabilities[H, V] of each hypothesis's next token.
# The function keeps the decoder's state: hypothesis h continues row parents[h] of the previous call with
# tokens[h]. On the first call, the rows are the inputs and every token is END.
Step = Callable[[Indices, Indices], Floats]


class Constraint(Protocol):
    """What may come next. States are immutable, since hypotheses share them."""

    @property
    def start(self) -> Any: ...

    def costs(self, state: Any) -> Floats:
        """[V] What each token costs on top of its negative log-probability; infinity forbids it."""

    def advance(self, state: Any, token: int) -> Any: ...


class Hypothesis(NamedTuple):
    cost: float
    tokens: tuple[int, ...]  # without END
    state: Any  # the constraint's, before END


def beam_search(
    step: Step, constraints: Sequence[Constraint], *, width: int, keep: int, max_length: int, margin: float = np.inf
) -> list[list[Hypothesis]]:
    """For each input, which has one constraint, its `keep` cheapest finished texts at most, cheapest first.

    A hypothesis is dropped once it costs `margin` more than the best of its length.
    """
    finished: list[list[Hypothesis]] = [[] for _ in constraints]
    beams = {source: [Hypothesis(0.0, (), constraint.start)] for source, constraint in enumerate(constraints)}
    parents, tokens = list(beams), [END] * len(beams)
    for _ in range(max_length + 1):
        if not beams:
            break
        log_probabilities = step(np.array(parents, np.int64), np.array(tokens, np.int64))
        live, parents, tokens, first = {}, [], [], 0
        for source, beam in beams.items():
            constraint, done = constraints[source], finished[source]
            costs = np.array([constraint.costs(hypothesis.state) for hypothesis in beam])
            costs -= log_probabilities[first : first + len(beam)]
            costs += np.array([[hypothesis.cost] for hypothesis in beam], np.float32)
            bound = done[-1].cost if len(done) == keep else np.inf
            bound = bound if margin == np.inf else min(bound, float(costs.min()) + margin)
            extended = []
            for cost, row, token in _cheapest(costs, width, bound):
                _, said, state = beam[row]
                if token == END:
                    done.append(Hypothesis(cost, said, state))
                    done.sort(key=lambda hypothesis: hypothesis.cost)
                    del done[keep:]
                else:
                    extended.append(Hypothesis(cost, (*said, token), constraint.advance(state, token)))
                    parents.append(first + row)
                    tokens.append(token)
            if extended:
                live[source] = extended
            first += len(beam)
        beams = live
    return finished


def _cheapest(costs: Floats, count: int, bound: float) -> list[tuple[float, int, int]]:
    """(cost, row, token) of the `count` cheapest cells that are below the bound."""
    flat = costs.ravel()
    cells = (flat < bound).nonzero()[0]
    if len(cells) > count:
        cells = cells[flat[cells].argpartition(count)[:count]]
    size = costs.shape[1]
    return [(cost, cell // size, cell % size) for cost, cell in zip(flat[cells].tolist(), cells.tolist(), strict=True)]
