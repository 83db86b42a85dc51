"""Pretraining the base model in episodes. It uses a GPU if there is one, shares work under torchrun, and resumes."""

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
from statistics import fmean
from typing import Any

import numpy as np
import torch
from rich.console import Console
from rich.progress import track
from torch import distributed

from rasa_vdanlg.errors import FileError, VdanlgError
from rasa_vdanlg.files import write_atomically
from rasa_vdanlg.signature import Sample
from rasa_vdanlg.training.augment import nouns, varied
from rasa_vdanlg.training.batches import Batch, Corpus, Inventory
from rasa_vdanlg.training.open_ontology import BaseVRALSTM, Shape
from rasa_vdanlg.training.pretrained import save_base
from rasa_vdanlg.training.sgd import read_sgd
from rasa_vdanlg.training.trainer import Schedule, Trainer, loss_per_token
from rasa_vdanlg.training.written import read_bots

CHECKPOINT = "checkpoint.pt"


@dataclass(frozen=True)
class Recipe:
    """The keys of a pretraining recipe. training/base.yml explains them."""

    task: str = "pretrain"
    hidden: int = Shape.hidden
    latent: int = Shape.latent
    buckets: int = Shape.buckets
    written: str = ""
    repeats: int = 7
    episode: int = 1024
    epochs: int = 2
    batch_size: int = 64
    learning_rate: float = 0.004
    weight_decay: float = 0.1
    dropout: float = 0.15
    renaming: float = 0.1
    min_count: int = 3
    max_copies: int = 1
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
    turns = _common(read_sgd(data / "train"), recipe)
    bots = [bot.samples() for bot in read_bots(Path(recipe.written) / "train")] if recipe.written else []
    names, chance = nouns(turns), random.Random(seed)
    episodes = [
        episode for _ in range(recipe.epochs) for episode in _episodes(turns, bots * recipe.repeats, recipe, chance)
    ]
    torch.manual_seed(seed)
    shape = Shape(recipe.hidden, recipe.latent, recipe.buckets)
    model = BaseVRALSTM(Inventory.of(episodes[0]), shape, recipe.dropout).to(device)
    trainer = Trainer(model, Schedule(annealing=1, weight_decay=recipe.weight_decay, bfloat16=recipe.bfloat16))
    starts = [0, *itertools.accumulate(math.ceil(len(episode) / recipe.batch_size) for episode in episodes)]
    steps = starts[-1]
    run = {**asdict(recipe), "written": len(bots), "seed": seed, "samples": len(turns) + sum(map(len, bots))}
    out.mkdir(parents=True, exist_ok=True)  # so that a bad path fails now and not after the training
    first = _resume(out / CHECKPOINT, trainer, run)

    def batches() -> Iterator[Batch]:
        for number, episode in enumerate(episodes):
            if starts[number + 1] > first:
                chance = random.Random(f"{seed} {number}")
                samples = [varied(sample, names, recipe.renaming, chance) for sample in episode]
                model.turn_to(Inventory.of(samples))
                corpus = Corpus(model.inventory, samples, device)
                buckets = corpus.buckets(recipe.batch_size, np.random.default_rng([seed, number]))
                for rows in buckets[max(0, first - starts[number]) :]:
                    yield corpus[rows[rank % len(rows) :: processes]]

    console = Console(stderr=True, quiet=rank > 0)
    console.print(f"Pretraining on {run['samples']} samples, from step {first} of {steps}, in {processes} process(es)")
    for step, batch in enumerate(track(batches(), "Pretraining", steps, first, console=console), first):
        torch.manual_seed(hash((seed, step, rank)))  # so that a checkpoint needs no generator's state
        trainer.optimiser.set_rate(recipe.learning_rate * min((step + 1) / (0.02 * steps), 1 - step / steps))
        trainer.update(batch, recipe.epochs * step / steps)
        if rank == 0 and (step + 1) % recipe.checkpoint_every == 0:
            _checkpoint(out / CHECKPOINT, trainer, run, step + 1)
    if rank == 0:
        model.cpu()
        if recipe.written and (dev := Path(recipe.written) / "dev").is_dir():
            run["written_dev_loss"] = _loss(model, [bot.samples() for bot in read_bots(dev)])
        if (data / "dev").is_dir():
            run["dev_loss"] = _loss(model, _episodes(read_sgd(data / "dev"), [], recipe, chance))
        for name in sorted(run.keys() & {"dev_loss", "written_dev_loss"}):
            console.print(f"Loss per token, {name}: {run[name]}")
        source = list(dict.fromkeys(itertools.chain(*bots) if bots else turns))
        save_base(out, model, chance.sample(source, min(recipe.source_pairs, len(source))), run)
        (out / CHECKPOINT).unlink(missing_ok=True)


def _episodes(
    turns: Sequence[Sample], bots: Sequence[list[Sample]], recipe: Recipe, chance: random.Random
) -> list[list[Sample]]:
    """One epoch, dealt into episodes. The network chooses among an episode's words only, as it will among a bot's."""
    count = math.ceil((len(turns) + sum(map(len, bots))) / recipe.episode)
    turns, bots = chance.sample(turns, len(turns)), chance.sample(bots, len(bots))
    return [[*turns[first::count], *itertools.chain(*bots[first::count])] for first in range(count)]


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


def _loss(model: BaseVRALSTM, episodes: Sequence[list[Sample]]) -> float:
    losses = []
    for samples in episodes:
        inventory = Inventory.of(samples)
        losses.append(loss_per_token(model.specialised(inventory, 0.0), Corpus(inventory, samples)))
    return round(fmean(losses), 3)
