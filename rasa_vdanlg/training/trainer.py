"""The one trainer: Adam on batches of like length, with decay, KL annealing and early stopping."""

from __future__ import annotations

import copy
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, distributed, nn
from torch.optim.adamw import adamw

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
    bfloat16: bool = False  # mixed precision, which pays with large batches on hardware that has it


class Optimiser:
    """AdamW with clipping. Under torchrun, it averages the gradients of all processes.

    It calls the functional form, since torch's class imports the compiler, which takes longer than adapting does.
    """

    def __init__(self, parameters: Iterable[nn.Parameter], rate: float, weight_decay: float = 0.0) -> None:
        self.parameters: list[Tensor] = list(parameters)
        self.rate, self.weight_decay = rate, weight_decay
        self.boosts: dict[Tensor, float] = {}  # what the rate is multiplied by for some parameters
        # Each parameter's two moments and its count of steps.
        self.state = [(torch.zeros_like(each), torch.zeros_like(each), each.new_zeros(())) for each in self.parameters]

    def set_rate(self, rate: float) -> None:
        self.rate = rate

    def minimise(self, loss: Tensor) -> None:
        """Steps the parameters that the loss depends on."""
        for parameter in self.parameters:
            parameter.grad = None
        loss.backward()
        used = {parameter: parameter.grad for parameter in self.parameters if parameter.grad is not None}
        if distributed.is_initialized():
            for gradient in used.values():
                distributed.all_reduce(gradient.div_(distributed.get_world_size()))
        nn.utils.clip_grad_norm_(list(used), 5.0, foreach=True)
        groups = defaultdict(list)
        for parameter, state in zip(self.parameters, self.state, strict=True):
            if parameter in used:
                groups[self.boosts.get(parameter, 1)].append((parameter.detach(), used[parameter], *state))
        for boost, group in groups.items():
            parameters, gradients, means, squares, steps = map(list, zip(*group, strict=True))
            adamw(
                parameters,
                gradients,
                means,
                squares,
                [],
                steps,
                fused=True,
                amsgrad=False,
                beta1=0.9,
                beta2=0.999,
                lr=self.rate * boost,
                weight_decay=self.weight_decay,
                eps=1e-8,
                maximize=False,
            )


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
        with torch.autocast(batch.mask.device.type, torch.bfloat16, enabled=self.schedule.bfloat16):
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
