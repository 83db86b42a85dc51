"""Pretraining the base model on SGD. It uses a GPU if there is one, shares work under torchrun, and resumes."""

from __future__ import annotations

import io
import itertools
import math
import os
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np
import torch
from rich.console import Console
from rich.progress import track
from torch import distributed

from rasa_vdanlg.errors import FileError, VdanlgError
from rasa_vdanlg.files import write_atomically
from rasa_vdanlg.search import END, Floats, beam_search
from rasa_vdanlg.signature import COPY, Fact, Sample, Signature
from rasa_vdanlg.training.augment import nouns, varied
from rasa_vdanlg.training.batches import UNKNOWN_WORD, Batch, Corpus, Inventory
from rasa_vdanlg.training.open_ontology import BaseVRALSTM, Shape
from rasa_vdanlg.training.pretrained import save_base
from rasa_vdanlg.training.sgd import read_sgd
from rasa_vdanlg.training.trainer import Schedule, Trainer, loss_per_token

CHECKPOINT = "checkpoint.pt"


@dataclass(frozen=True)
class Recipe:
    """The keys of a pretraining recipe. training/base.yml explains them."""

    task: str = "pretrain"
    hidden: int = Shape.hidden
    latent: int = Shape.latent
    buckets: int = Shape.buckets
    epochs: int = 6
    batch_size: int = 128
    learning_rate: float = 0.004
    weight_decay: float = 0.02
    dropout: float = 0.1
    renaming: float = 0.25
    min_count: int = 3
    max_copies: int = 4
    source_pairs: int = 400
    bfloat16: bool = False
    checkpoint_every: int = 200


def pretrain(recipe: dict[str, Any], data: Path, out: Path, seed: int) -> None:
    """Writes a base model to the folder `out`. Run again after a kill, it ends with the same weights."""
    known = [field.name for field in fields(Recipe)]
    if unknown := sorted(set(recipe) - set(known)):
        raise VdanlgError(f"The recipe has the unknown key {unknown[0]!r}. Choose from: {', '.join(known)}.")
    settings, device = Recipe(**recipe), torch.device("cpu")
    if torch.cuda.is_available():
        device = torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0)))
        torch.cuda.set_device(device)
    if "WORLD_SIZE" in os.environ:
        distributed.init_process_group("nccl" if device.type == "cuda" else "gloo")
    try:
        _run(settings, data, out, seed, device)
    finally:
        if distributed.is_initialized():
            distributed.destroy_process_group()


def _run(recipe: Recipe, data: Path, out: Path, seed: int, device: torch.device) -> None:
    rank, processes = (distributed.get_rank(), distributed.get_world_size()) if distributed.is_initialized() else (0, 1)
    samples = _common(read_sgd(data / "train"), recipe)
    names = nouns(samples)
    inventory = Inventory.of(samples, [(Fact(name, name, COPY),) for name in names])
    torch.manual_seed(seed)
    model = BaseVRALSTM(inventory, Shape(recipe.hidden, recipe.latent, recipe.buckets), recipe.dropout).to(device)
    trainer = Trainer(model, Schedule(annealing=1, weight_decay=recipe.weight_decay, bfloat16=recipe.bfloat16))
    per_epoch = math.ceil(len(samples) / recipe.batch_size)
    steps = recipe.epochs * per_epoch
    run = {**asdict(recipe), "seed": seed, "samples": len(samples)}
    out.mkdir(parents=True, exist_ok=True)  # so that a bad path fails now and not after the training
    first = _resume(out / CHECKPOINT, trainer, run)

    def batches() -> Iterator[Batch]:
        for epoch in range(first // per_epoch, recipe.epochs):
            chance = random.Random(f"{seed} {epoch}")
            corpus = Corpus(inventory, [varied(sample, names, recipe.renaming, chance) for sample in samples], device)
            buckets = corpus.buckets(recipe.batch_size, np.random.default_rng([seed, epoch]))
            for rows in buckets[max(0, first - epoch * per_epoch) :]:
                yield corpus[rows[rank % len(rows) :: processes]]

    console = Console(stderr=True, quiet=rank > 0)
    console.print(f"Pretraining on {len(samples)} samples, from step {first} of {steps}, in {processes} process(es)")
    for step, batch in enumerate(track(batches(), "Pretraining", steps, first, console=console), first):
        torch.manual_seed(hash((seed, step, rank)))  # so that a checkpoint needs no generator's state
        trainer.optimiser.set_rate(recipe.learning_rate * min((step + 1) / (0.02 * steps), 1 - step / steps))
        trainer.update(batch, step / per_epoch)
        if rank == 0 and (step + 1) % recipe.checkpoint_every == 0:
            _checkpoint(out / CHECKPOINT, trainer, run, step + 1)
    if rank == 0:
        model.cpu()
        if (data / "dev").is_dir():
            run["dev_loss"] = round(_held_out_loss(model, read_sgd(data / "dev")), 3)
            console.print(f"Loss per token on dev: {run['dev_loss']}")
        signatures = list(dict.fromkeys(sample.signature for sample in samples))
        chosen = random.Random(seed).sample(signatures, min(recipe.source_pairs, len(signatures)))
        save_base(out, model, _generate(model, chosen), run)
        (out / CHECKPOINT).unlink(missing_ok=True)


def _common(samples: Sequence[Sample], recipe: Recipe) -> list[Sample]:
    """Without the sentences that have rare words, which are mostly typing errors, and with few copies of the rest."""
    counts = Counter(itertools.chain.from_iterable(sample.tokens for sample in samples))
    return [
        sample
        for sample, copies in Counter(samples).items()
        if sample.tokens and min(counts[token] for token in sample.tokens) >= recipe.min_count
        for _ in range(min(copies, recipe.max_copies))
    ]


def _checkpoint(path: Path, trainer: Trainer, run: dict[str, Any], step: int) -> None:
    state = {"run": run, "step": step, "model": trainer.model.state_dict(), "adam": trainer.optimiser.state}
    torch.save(state, buffer := io.BytesIO())
    write_atomically(path, buffer.getvalue())


def _resume(path: Path, trainer: Trainer, run: dict[str, Any]) -> int:
    """The number of steps already taken."""
    if not path.exists():
        return 0
    state = torch.load(path, map_location=trainer.optimiser.parameters[0].device, weights_only=True)
    if state["run"] != run:
        raise FileError(path, None, "is from another recipe, seed or corpus. Delete it, or choose another --out.")
    trainer.model.load_state_dict(state["model"])
    trainer.optimiser.state = state["adam"]
    return state["step"]


def _held_out_loss(model: BaseVRALSTM, samples: Sequence[Sample]) -> float:
    """Over the same words as in training, with the held-out split's own slots."""
    inventory = Inventory(model.inventory.words, (fact for sample in samples for fact in sample.signature))
    known = [
        sample
        for sample in samples
        if all(isinstance(token, int) or token in inventory.word_ids for token in sample.tokens)
    ]
    return loss_per_token(model.specialised(inventory, 0.0), Corpus(inventory, known))


class _EachValueOnce:
    """A search constraint whose state is the pointers still to say."""

    def __init__(self, inventory: Inventory, signature: Signature, width: int) -> None:
        self.start = frozenset(inventory.token_id(index) for index, fact in enumerate(signature) if fact.value == COPY)
        self._words = np.array([0] * len(inventory.words) + [np.inf] * width, np.float32)
        self._words[inventory.word_ids[UNKNOWN_WORD]] = np.inf

    def costs(self, state: frozenset[int]) -> Floats:
        costs = self._words.copy()
        costs[list(state)] = 0
        costs[END] = np.inf if state else 0
        return costs

    def advance(self, state: frozenset[int], token: int) -> frozenset[int]:
        return state - {token}


def _generate(model: BaseVRALSTM, signatures: Sequence[Signature]) -> list[Sample]:
    """The model's own wording of each signature, so that adaptation needs no corpus."""
    inventory, width = model.inventory, max(map(len, signatures))
    constraints = [_EachValueOnce(inventory, signature, width) for signature in signatures]
    found = beam_search(model.start(signatures), constraints, width=4, keep=1, max_length=50)
    return [
        Sample(signature, inventory.tokens(hypothesis.tokens))
        for signature, hypotheses in zip(signatures, found, strict=True)
        for hypothesis in hypotheses
    ]
