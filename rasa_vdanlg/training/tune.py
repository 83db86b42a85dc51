"""Adapting the base model to an author's samples with VDANLG, in a few seconds."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch

from rasa_vdanlg.search import Step
from rasa_vdanlg.signature import Sample, Signature
from rasa_vdanlg.training.adversarial import AdversarialTrainer, Adversary, Proposer
from rasa_vdanlg.training.batches import Inventory
from rasa_vdanlg.training.export import export
from rasa_vdanlg.training.open_ontology import BaseVRALSTM, OpenVRALSTM, Shape
from rasa_vdanlg.training.pretrained import load_base
from rasa_vdanlg.training.trainer import Schedule

Item = TypeVar("Item")

ROUNDS = 6
ROUND_SIZE = 176  # sentences in a round for 50 samples; it grows with the square root of their number
BATCH_SIZE = 16
RATE = 0.0012
SCRATCH_RATE = 0.004
TABLE_BOOST = 10  # new words and names must move much further than the pretrained weights should
DROPOUT = 0.45
EXTRA_SHARE = 0.15  # of a round, for recombined phrases
SOURCE_SHARE = 0.2  # for the base model's source pairs, so that it keeps its English
SOURCE_PAIRS = 200
GENERATING_ROUNDS = (1, 3)  # when the critics get new generated sentences
SELF_TRAINING_ROUND = 4
SEARCHES = 16  # signatures to word in each of those rounds, for 50 samples
SELF_TRAINING = 0.3  # the mean weight of a generated sentence
CRITIC_EVERY = 4  # generator steps


def tune(
    samples: Sequence[Sample],
    words: Sequence[str],
    propose: Proposer,
    *,
    extra: Sequence[Sample] = (),
    signatures: Sequence[Signature] = (),
    base: Path | None,
    seed: int,
    critics: bool = True,
    progress: Callable[[int, int], None] | None = None,
) -> dict[str, bytes]:
    """The files of a `Network` that says `words`, the first of which is END. The same input gives the same bytes.

    `extra` are recombinations of the samples' phrases, drawn in proportion to their weights, and `signatures` are
    further acts to self-train on. Without a `base` it starts from random weights, and having no source domain, runs
    no critics. `progress` gets the rounds done and their total.
    """
    with _repeatable(seed):
        pretrained, source = load_base(base) if base else (BaseVRALSTM(Inventory.of(samples), Shape()), [])
        source = source[:SOURCE_PAIRS]
        heard = Inventory.of([*samples, *extra, *source], signatures)
        model = pretrained.specialised(Inventory(list(dict.fromkeys([*words, *heard.words])), heard.facts), DROPOUT)

        def propose_own_words(_: Step, batch: Sequence[Signature]) -> list[list[Sample]]:
            return propose(model.restricted(len(words)).start(batch), batch)

        judged = critics and bool(source)
        _train(model, samples, extra, signatures, source, propose_own_words, judged, seed, progress)
        return export(model.restricted(len(words)))


def _train(
    model: OpenVRALSTM,
    samples: Sequence[Sample],
    extra: Sequence[Sample],
    signatures: Sequence[Signature],
    source: Sequence[Sample],
    propose: Proposer,
    judged: bool,
    seed: int,
    progress: Callable[[int, int], None] | None,
) -> None:
    scale = math.sqrt(max(len(samples), 25) / 50)
    size, searches = round(ROUND_SIZE * scale), round(SEARCHES * scale)
    adversary = Adversary(
        judged, judged, ROUNDS * size // CRITIC_EVERY, every=CRITIC_EVERY, self_training=SELF_TRAINING
    )
    schedule = Schedule(batch_size=round(BATCH_SIZE * math.sqrt(scale)), annealing=0)
    trainer = AdversarialTrainer(model, schedule, adversary, source, propose, seed=seed)
    trainer.optimiser.boosts[model.table] = TABLE_BOOST if source else 1
    random = trainer.random
    real, replayed = _shuffled(samples, random), _shuffled(source, random)
    new = _shuffled(signatures or [sample.signature for sample in samples], random)
    targets: Sequence[Sample] = samples
    taught: list[Sample] = []
    for done in range(ROUNDS):
        if judged and done in GENERATING_ROUNDS:
            targets = [*itertools.islice(real, searches)]
            trainer.generate([target.signature for target in targets])
        if done == SELF_TRAINING_ROUND:
            untaught = [*itertools.islice(new, searches)]
            trainer.generate(untaught)
            taught = trainer.choose(untaught, samples)
        mixed = [*_by_weight(extra, round(EXTRA_SHARE * size), random), *taught]
        mixed += itertools.islice(replayed, round(SOURCE_SHARE * size))
        mixed += itertools.islice(real, size - len(mixed))
        trainer.optimiser.set_rate((RATE if source else SCRATCH_RATE) * (1 - done / ROUNDS))
        trainer.train_on(mixed, targets, done)
        if progress:
            progress(done + 1, ROUNDS)


def _shuffled(items: Sequence[Item], random: np.random.Generator) -> Iterator[Item]:
    """Endlessly, unless there are none, and all of them before any comes again."""
    while items:
        yield from (items[index] for index in random.permutation(len(items)))


def _by_weight(samples: Sequence[Sample], count: int, random: np.random.Generator) -> list[Sample]:
    weights = np.array([sample.weight for sample in samples])
    if not weights.any():
        return []
    return [
        samples[index]._replace(weight=1.0) for index in random.choice(len(samples), count, p=weights / weights.sum())
    ]


@contextmanager
def _repeatable(seed: int) -> Iterator[None]:
    """One thread, since sums depend on the number of threads, and a seed that leaves the caller's generator alone."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        with torch.random.fork_rng(devices=[]):
            torch.default_generator.manual_seed(seed)
            yield
    finally:
        torch.set_num_threads(threads)
