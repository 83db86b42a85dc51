from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
import torch

import rasa_vdanlg
from rasa_vdanlg.errors import ModelError
from rasa_vdanlg.network import DECODER, Network
from rasa_vdanlg.search import END, beam_search
from rasa_vdanlg.signature import COPY, NO, YES, Fact, Sample
from rasa_vdanlg.training import tune as tuning
from rasa_vdanlg.training.batches import Inventory
from rasa_vdanlg.training.export import export
from rasa_vdanlg.training.open_ontology import BaseVRALSTM, Shape
from rasa_vdanlg.training.pretrained import load_base

BASE = Path(rasa_vdanlg.__file__).parent / "base"
NAME, RENT = Fact("offer", "name", COPY), Fact("offer", "rent", COPY)
PETS, NO_PETS = Fact("offer", "pets", YES), Fact("offer", "pets", NO)
SAMPLES = [
    Sample((NAME, RENT), (0, "costs", 1, ".")),
    Sample((NAME, PETS), (0, "welcomes", "ferrets", ".")),
    Sample((NAME, NO_PETS), (0, "verbietet", "猫", ".")),
]
WORDS = ["", ".", "costs", "welcomes", "ferrets", "verbietet", "猫"]
INVENTORY = Inventory(WORDS, [NAME, RENT, PETS, NO_PETS])
NEW = [(NAME, PETS, RENT)]


class Anything:
    start = None

    def __init__(self, size):
        self.free = np.zeros(size, np.float32)

    def costs(self, state):
        return self.free

    def advance(self, state, token):
        return None


def propose(step, signatures):
    constraints = [Anything(len(WORDS) + max(map(len, signatures)))] * len(signatures)
    found = beam_search(step, constraints, width=2, keep=2, max_length=8)
    return [
        [Sample(signature, INVENTORY.tokens(hypothesis.tokens)) for hypothesis in hypotheses]
        for signature, hypotheses in zip(signatures, found, strict=True)
    ]


def tune(size=16, **options):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tuning, "ROUND_SIZE", size)
        return tuning.tune(SAMPLES, WORDS, propose, signatures=NEW, **{"base": BASE, "seed": 0} | options)


@pytest.fixture(scope="module")
def files():
    return tune()


@pytest.fixture(scope="module")
def untrained():
    torch.manual_seed(0)
    model = BaseVRALSTM(INVENTORY, Shape(16, 4, 256)).specialised(INVENTORY, 0.5)
    return model, Network(export(model))


def best(network, sample):
    return propose(network.start([sample.signature]), [sample.signature])[0][0]


STRANGE = Fact("compare", "never_seen", "=odd", item=9)


@pytest.mark.parametrize("signatures", [[(NAME,)], [(NAME, PETS, STRANGE) * 10], [(NAME, RENT), (PETS,), NEW[0]]])
def test_onnx_runtime_agrees_with_torch(untrained, signatures):
    steps, random = [each.start(signatures) for each in untrained], np.random.default_rng(0)
    parents, tokens = np.arange(len(signatures)), np.full(len(signatures), END)
    for hypotheses in 4, 4, 1, 6, 2:
        expected, found = (step(parents, tokens) for step in steps)
        assert found.shape == (len(parents), len(WORDS) + max(map(len, signatures)))
        np.testing.assert_allclose(found, expected, rtol=1e-4, atol=1e-4)
        parents, tokens = (
            random.integers(len(parents), size=hypotheses),
            random.integers(found.shape[1], size=hypotheses),
        )


def test_the_tuned_network_words_the_samples_from_several_threads_at_once():
    network = Network(tune(size=140))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda sample: best(network, sample), SAMPLES * 20)) == SAMPLES * 20


def test_the_seed_and_the_critics_decide_the_bytes_and_the_callers_generator_does_not(files):
    state, calls = torch.manual_seed(123).get_state(), []
    assert tune(progress=lambda *call: calls.append(call)) == files
    assert torch.equal(torch.get_rng_state(), state)
    assert calls[-1] == (len(calls), len(calls))
    assert tune(seed=1)[DECODER] != files[DECODER]
    assert tune(critics=False)[DECODER] != files[DECODER]


def test_it_learns_from_extra_samples_and_without_a_base():
    extra = Sample((RENT,), ("costs", 0, "."), weight=0.3)
    assert best(Network(tune(size=60, base=None, extra=[extra])), extra).tokens == extra.tokens


@pytest.mark.parametrize("damage", [lambda files: {}, lambda files: files | {DECODER: files[DECODER][:999]}])
def test_damaged_files_are_refused(files, damage):
    with pytest.raises(ModelError, match="damaged"):
        Network(damage(files))


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("0 is in 1 .", "0 in is 1 ."),
        ("i found 0 . it is in 1 .", "i found 0 . it in 1 ."),
        ("0 is a nice place in 1 .", "in 1 0 is a nice ."),
        ("would you like 0 in 1 ?", "would you like 0 in 1 ."),
    ],
)
def test_the_shipped_base_prefers_english_for_slots_that_it_never_saw(good, bad):
    signature = (Fact("offer", "marina_name", COPY), Fact("offer", "harbour", COPY))
    samples = [Sample(signature, tuple(int(w) if w.isdigit() else w for w in text.split())) for text in (good, bad)]
    model, source = load_base(BASE)
    words = Inventory.of(source + samples).words
    good_cost, bad_cost = model.specialised(Inventory(words, signature), 0).score(samples)
    assert good_cost < bad_cost - 1


def test_the_shipped_base_is_at_most_ten_megabytes():
    assert sum(path.stat().st_size for path in BASE.iterdir()) < 10_000_000
