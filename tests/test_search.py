import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_vdanlg.search import END, beam_search

SIZE = 4


def log_probabilities(source, prefix):
    """A model whose every choice depends on the input and on the whole prefix."""
    return np.log(np.random.default_rng([source, len(prefix), *prefix]).dirichlet(np.ones(SIZE))).astype(np.float32)


def start(sources):
    rows = [(source, ()) for source in sources]

    def step(parents, tokens):
        rows[:] = [(rows[parent][0], (*rows[parent][1], token)) for parent, token in zip(parents, tokens, strict=True)]
        return np.array([log_probabilities(source, prefix[1:]) for source, prefix in rows])

    return step


def cost(source, tokens):
    return -sum(log_probabilities(source, tokens[:at])[token] for at, token in enumerate((*tokens, END)))


class Once:
    """Each required token exactly once, and any other at a price."""

    def __init__(self, *required, price=0.0):
        self.start, self.price = frozenset(required), price

    def costs(self, state):
        costs = np.full(SIZE, self.price, np.float32)
        costs[list(self.start)] = np.inf
        costs[list(state)] = 0
        costs[END] = np.inf if state else 0
        return costs

    def advance(self, state, token):
        return state - {token}


@settings(max_examples=25)
@given(st.integers(0, 1000), st.sets(st.integers(1, SIZE - 1), max_size=2))
def test_a_wide_beam_finds_the_cheapest_allowed_texts(source, required):
    texts = [text for length in range(4) for text in itertools.product(range(1, SIZE), repeat=length)]
    allowed = [text for text in texts if all(text.count(token) == 1 for token in required)]
    expected = sorted(allowed, key=lambda text: cost(source, text))[:3]
    [found] = beam_search(start([source]), [Once(*required)], width=200, keep=3, max_length=3)
    assert [hypothesis.tokens for hypothesis in found] == expected
    assert [hypothesis.cost for hypothesis in found] == pytest.approx([cost(source, t) for t in expected], rel=1e-4)


@pytest.mark.parametrize("source", range(5))
def test_a_beam_of_one_is_greedy(source):
    greedy = ()
    while (token := int(log_probabilities(source, greedy).argmax())) != END:
        greedy += (token,)
    [[found]] = beam_search(start([source]), [Once()], width=1, keep=1, max_length=100)
    assert found.tokens == greedy


def test_inputs_in_a_batch_do_not_affect_each_other():
    constraints = [Once(), Once(1, 2, 3), Once(2)]
    limits = {"width": 3, "keep": 2, "max_length": 8}
    alone = [beam_search(start([source]), [each], **limits)[0] for source, each in enumerate(constraints)]
    assert all(alone)
    assert beam_search(start(range(3)), constraints, **limits) == alone


def test_a_constraints_price_adds_to_the_cost():
    [found] = beam_search(start([0]), [Once(price=2.0)], width=50, keep=4, max_length=3)
    assert [each.cost for each in found] == pytest.approx(
        [cost(0, each.tokens) + 2 * len(each.tokens) for each in found]
    )


def test_nothing_is_found_when_the_constraint_needs_a_longer_text():
    assert beam_search(start([0]), [Once(1, 2, 3)], width=5, keep=1, max_length=2) == [[]]
