"""The cost of adapting and of training."""

from __future__ import annotations

import dataclasses
import time
from collections.abc import Iterator

from benchmarks.speed.bench import FLATS, VDANLG, Bench, Comparison, measured

_SINGLE_SENTENCES = 600  # a sample of the training split, since a whole epoch of them would take half a minute


def adapting(bench: Bench) -> Iterator[Comparison]:
    bench.model(FLATS)  # compiles the imports
    ours = measured([*VDANLG, "adapt", "--examples", bench.fifty_examples, "--out", bench.folder / "fifty.vdanlg"])
    baseline = "fine-tuning T5-small" + (", as recorded earlier" if bench.peer_is_reused else "")
    yield Comparison("`vdanlg adapt` on 50 examples, whole process", baseline, bench.peer_seconds, ours.seconds, "s", 5)


def sclstm(bench: Bench) -> Iterator[Comparison]:
    import torch

    from rasa_vdanlg.training.paper.corpus import Corpus
    from rasa_vdanlg.training.paper.generators import SCLSTM
    from rasa_vdanlg.training.paper.networks import Networks
    from rasa_vdanlg.training.paper.recipe import default_recipe
    from rasa_vdanlg.training.trainer import Trainer

    torch.set_flush_denormal(True)  # as `vdanlg train` does
    corpus, recipe = Corpus(bench.shared / "data"), default_recipe("restaurant", generator="sclstm")
    inventory = Networks(corpus, bench.folder).inventory
    samples = [row.sample for row in corpus.rows(recipe.target, "train")]

    def rate(every: int, **settings: float) -> float:
        torch.manual_seed(0)
        schedule = dataclasses.replace(recipe.training, **settings)
        trainer = Trainer(SCLSTM(inventory, hidden=recipe.hidden, dropout=recipe.dropout), schedule)
        started = time.process_time()
        trainer.fit(samples[::every])
        return len(samples[::every]) * schedule.epochs / (time.process_time() - started)

    batched = rate(1, epochs=2)
    single = rate(len(samples) // _SINGLE_SENTENCES, epochs=1, batch_size=1, learning_rate=0.001)
    torch.set_flush_denormal(False)
    yield Comparison("Training SC-LSTM on restaurant", "one sentence an update", single, batched, "sentences/s", 10)
