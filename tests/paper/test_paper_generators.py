from collections import Counter

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_vdanlg.training.paper.constraint import Rewards
from rasa_vdanlg.training.paper.decoding import Candidate, Decoder
from rasa_vdanlg.training.paper.experiment import Experiments
from rasa_vdanlg.training.paper.generators import HLSTM, SCLSTM
from rasa_vdanlg.training.paper.protocol import Meaning
from rasa_vdanlg.training.paper.recipe import NETWORKS, Recipe
from rasa_vdanlg.training.paper.reranking import BayesRisk, by_slot_errors
from rasa_vdanlg.training.trainer import Schedule

QUICK = {"hidden": 24, "dropout": 0.0, "training": Schedule(epochs=16, batch_size=12, learning_rate=0.03, patience=16)}


@pytest.fixture(scope="module")
def experiments(corpus, tmp_path_factory):
    return Experiments(corpus, tmp_path_factory.mktemp("runs"))


@pytest.fixture(scope="module")
def inventory(experiments):
    return experiments.networks.inventory


@pytest.mark.parametrize(
    ("generator", "decoding"),
    [(name, "published") for name in ("knn", "ngram", *NETWORKS)]
    + [("sclstm", decoding) for decoding in ("sampled", "backward", "ours")],
)
def test_every_generator_learns_a_small_corpus(experiments, generator, decoding):
    _, scores = experiments.run(Recipe(generator=generator, decoding=decoding, **QUICK), seed=0)
    assert scores["bleu"] > 0.8 and scores["err_percent"] < 10


def test_the_reading_gate_learns_to_drain_the_act(experiments, corpus, inventory):
    model = experiments.networks.get(Recipe(generator="sclstm", **QUICK), 0)
    left = model.read(inventory.batch([corpus.rows("restaurant", "test")[-1].sample]))[1][0].sum(1)
    assert left[0] == 4 and (left.diff() <= 0).all() and left[-1] < 0.5


def test_the_reading_gate_cost_is_the_paper_s(corpus, inventory):
    model = SCLSTM(inventory, hidden=4, dropout=0.0)
    for parameter in (*model.reading_word.parameters(), *model.reading_state.parameters()):
        torch.nn.init.zeros_(parameter)  # so that every word halves each of the act's three features
    rows = corpus.rows("restaurant", "test")
    batch, steps = inventory.batch([rows[0].sample, rows[-1].sample]), len(rows[0].words) + 1
    expected = 3 * 0.5**steps + sum(1e-4 * 100 ** (3**0.5 * 0.5**step) for step in range(1, steps + 1))
    assert (model.costs(batch, 1.0) - model.nll(batch))[0].item() == pytest.approx(expected, rel=1e-3)


def test_a_heuristic_gate_closes_on_its_own_placeholder_only(corpus, inventory):
    model, batch = HLSTM(inventory, 4, 0.0), inventory.batch([corpus.rows("restaurant", "test")[0].sample])
    states = model.unroll(batch, *model.encode(batch.facts))[1]
    assert [state[2].sum().item() for state in states] == [3, 3, 2, 2, 2, 1]  # start, SLOT_NAME lies in SLOT_AREA


PAIRS = ["name=a", "name=b", "area=c", "food=dontcare", "near", "kidsallowed=no", "dogsallowed=dontcare"]


@settings(max_examples=20)
@given(st.lists(st.sampled_from(PAIRS), unique=True), st.integers(0, 99))
def test_constrained_search_makes_no_slot_error_with_any_model(corpus, inventory, pairs, seed):
    random, signature = np.random.default_rng(seed), Meaning.parse(f"inform({';'.join(pairs)})").signature

    def noise(parents, tokens):
        return np.log(random.dirichlet([1] * len(inventory.words), len(parents))).astype(np.float32)

    [found] = Decoder(inventory.words, corpus.lexicon).search(noise, [signature], constrained=Rewards())
    assert found
    for _, words in found:
        assert corpus.lexicon.slot_errors(corpus.lexicon.owed(signature), words) == 0 and "<unk>" not in words


def test_sampling_follows_the_model_and_never_draws_the_unknown_word(corpus):
    def step(parents, tokens):
        chances = np.where(tokens[:, None] == 0, [1e-9, 0.6, 0.3, 0.1], [1, 1e-9, 1e-9, 1e-9])
        return np.log(chances).astype(np.float32)

    signature = Meaning.parse("bye()").signature
    drawn = Decoder(["", "<unk>", "a", "b"], corpus.lexicon).sample(lambda _: step, {signature: 1000}, seed=0)
    counts = Counter(words for _, words in drawn[signature])
    assert counts.keys() == {("a",), ("b",)} and counts["a",] == pytest.approx(750, abs=50)


def test_reranking_puts_errors_before_likelihood(corpus):
    signature = Meaning.parse("inform(name=a)").signature
    wrong, unlikely, best = Candidate(1, ("hi",)), Candidate(50, ("SLOT_NAME", "!")), Candidate(9, ("SLOT_NAME",))
    assert by_slot_errors({signature: [wrong, unlikely, best]}, corpus.lexicon) == {signature: [best, unlikely, wrong]}


def test_the_least_risk_is_in_what_the_draws_agree_on():
    risk = BayesRisk(["it is a fine old inn", "it is a fine new inn", "this is a fine old inn"], 2, 0.5, 0.6)
    agreed = risk.of("it is a fine old inn", 0)
    assert all(agreed < risk.of(text, 0) for text in ("it is", "we have one very nice inn", "this is a fine new inn"))
