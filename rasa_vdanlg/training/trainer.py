"""The one trainer: Adam on batches of like length, with decay, KL annealing and early stopping."""

from __future__ import annotations

import copy
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, distributed, nn

from rasa_vdanlg.signature import Sample
from rasa_vdanlg.training.batches import Batch, Corpus
from rasa_vdanlg.training.model import Model


@dataclass(frozen=True)
class Schedule:
    epochs: int = 30  # at most
    batch_size: int = 32
    learning_rate: float = 0.004
    decay: float = 0.95  # what each epoch after `decay_after` multiplies the rate by
    decay_after: int = 5
    patience: int = 3  # stop after this many epochs without a better validation loss
    annealing: float = 3  # epochs until the KL term has its full weight
    weight_decay: float = 0.0


class Optimiser:
    """Adam with clipping. Under torchrun, it averages the gradients of all processes."""

    def __init__(self, parameters: Iterable[nn.Parameter], rate: float, weight_decay: float = 0.0) -> None:
        self.parameters = [parameter for parameter in parameters if parameter.requires_grad]
        self.adam = torch.optim.AdamW(self.parameters, rate, weight_decay=weight_decay, fused=True)

    def set_rate(self, rate: float) -> None:
        self.adam.param_groups[0]["lr"] = rate

    def minimise(self, loss: Tensor) -> None:
        self.adam.zero_grad()
        loss.backward()
        if distributed.is_initialized():
            for gradient in (parameter.grad for parameter in self.parameters if parameter.grad is not None):
                distributed.all_reduce(gradient.div_(distributed.get_world_size()))
        nn.utils.clip_grad_norm_(self.parameters, 5.0, foreach=True)
        self.adam.step()


class Trainer:
    """Dropout and the latent's noise come from torch's global generator: seed it before building the model."""

    def __init__(self, model: Model, schedule: Schedule, seed: int = 0) -> None:
        self.model, self.schedule = model, schedule
        self.random = np.random.default_rng(seed)
        self.optimiser = Optimiser(model.parameters(), schedule.learning_rate, schedule.weight_decay)

    def update(self, batch: Batch, epoch: float) -> float:
        """One step, `epoch` epochs into training. Returns the mean cost of a sentence."""
        self.model.train()
        annealing = min(1.0, epoch / self.schedule.annealing) if self.schedule.annealing else 1.0
        loss = (self.model.costs(batch, annealing) * batch.weights).mean()
        self.optimiser.minimise(loss)
        return loss.item()

    def run_epoch(self, corpus: Corpus, epoch: int) -> None:
        buckets = corpus.buckets(self.schedule.batch_size, self.random)
        for done, rows in enumerate(buckets):
            self.update(corpus[rows], epoch + done / len(buckets))

    def fit(
        self,
        samples: Sequence[Sample],
        validation: Sequence[Sample] = (),
        report: Callable[[int, float], None] | None = None,
    ) -> list[float]:
        """Returns each epoch's validation loss, and leaves the best epoch's weights in the model.

        Without validation samples it runs every epoch and keeps the last. `report` gets the epochs done and the loss.
        """
        schedule, corpus = self.schedule, Corpus(self.model.inventory, samples)
        held_out = Corpus(self.model.inventory, validation) if validation else None
        losses: list[float] = []
        best = None
        for epoch in range(schedule.epochs):
            decays = max(0, epoch + 1 - schedule.decay_after)
            self.optimiser.set_rate(schedule.learning_rate * schedule.decay**decays)
            self.run_epoch(corpus, epoch)
            losses.append(loss_per_token(self.model, held_out) if held_out else math.nan)
            if report:
                report(epoch + 1, losses[-1])
            if held_out:
                waited = epoch - int(np.argmin(losses))
                if not waited:
                    best = copy.deepcopy(self.model.state_dict())
                elif waited >= schedule.patience:
                    break
        if best:
            self.model.load_state_dict(best)
        self.model.eval()
        return losses


@torch.no_grad()
def loss_per_token(model: Model, corpus: Corpus) -> float:
    model.eval()
    batches = [corpus[rows] for rows in corpus.buckets(128)]
    return sum(model.nll(batch).sum().item() for batch in batches) / sum(batch.mask.sum().item() for batch in batches)
