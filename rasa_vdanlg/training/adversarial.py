"""VDANLG's Algorithm 1, batched, and self-training on the generated sentences that the critics like best."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from rasa_vdanlg.search import Step
from rasa_vdanlg.signature import Sample, Signature
from rasa_vdanlg.training.batches import Corpus
from rasa_vdanlg.training.critics import Critics, reversal_strength
from rasa_vdanlg.training.trainer import Optimiser, Schedule, Trainer
from rasa_vdanlg.training.vralstm import VRALSTM

# Over-generates with the step function, reranks, and returns each signature's kept sentences, best first.
Proposer = Callable[[Step, Sequence[Signature]], list[list[Sample]]]

SEARCH_BATCH = 64  # signatures searched at once, so that their memory stays in the processor's cache


@dataclass(frozen=True)
class Adversary:
    similarity: bool = True
    domain: bool = True
    horizon: int = 8600  # target pairs until the gradient reversal's p is 1
    refresh: int = 1  # epochs between generations
    every: int = 1  # generator steps for each step of the critics
    self_training: float = 0.0  # the mean weight of a generated sentence beside a real one; the paper has none


class AdversarialTrainer(Trainer):
    """Adapts a pretrained model: `fit` takes the target pairs. `signatures` are further acts to self-train on."""

    model: VRALSTM

    def __init__(
        self,
        model: VRALSTM,
        schedule: Schedule,
        adversary: Adversary,
        source: Sequence[Sample],
        propose: Proposer,
        *,
        signatures: Sequence[Signature] = (),
        seed: int = 0,
    ) -> None:
        super().__init__(model, schedule, seed)
        self.adversary, self.source, self.propose, self.signatures = adversary, source, propose, signatures
        self.critics = Critics(model.hidden, similarity=adversary.similarity, domain=adversary.domain)
        self.judged = adversary.similarity or adversary.domain
        # One Adam serves all losses. With moments of their own, the critics' steps would ignore lambda_p's size.
        parameters = [*model.parameters(), *self.critics.parameters()]
        self.optimiser = Optimiser(parameters, schedule.learning_rate, schedule.weight_decay)
        self.generated: dict[Signature, list[Sample]] = {}
        self.taught: list[Sample] = []
        self.critic_losses: list[float] = []
        self._pairs_seen = 0

    def run_epoch(self, corpus: Corpus, epoch: int) -> None:
        targets = corpus.samples
        if epoch % self.adversary.refresh == 0:
            seen = [sample.signature for sample in targets]
            untaught = [*(self.signatures or seen)] if epoch and self.adversary.self_training else []
            self.generate(seen + untaught if self.judged else untaught)
            self.taught = self.choose(untaught, targets)
        self.train_on([*targets, *self.taught], targets, epoch)

    def generate(self, signatures: Sequence[Signature]) -> None:
        """Replaces these signatures' generated sentences with the current model's."""
        distinct = sorted(dict.fromkeys(signatures), key=len)
        for first in range(0, len(distinct), SEARCH_BATCH):
            batch = distinct[first : first + SEARCH_BATCH]
            self.generated.update(zip(batch, self.propose(self.model.start(batch), batch), strict=True))

    def choose(self, signatures: Sequence[Signature], targets: Sequence[Sample]) -> list[Sample]:
        """Each signature's best generated sentence, by the critics' approval over its rank, weighted by approval."""
        groups = [group for signature in dict.fromkeys(signatures) if (group := self.generated.get(signature))]
        if not groups:
            return []
        candidates = [candidate for group in groups for candidate in group]
        approval = self.critics.approval(self.model, candidates, self._draw(targets, 64)) + 1e-6
        chosen = []
        for group, scores in zip(groups, np.split(approval, np.cumsum([*map(len, groups)])), strict=False):
            best = int(np.argmax(scores / np.arange(1, len(group) + 1)))
            chosen.append((group[best], float(scores[best])))
        scale = self.adversary.self_training / np.mean([score for _, score in chosen])
        return [sample._replace(weight=min(1.0, float(score * scale))) for sample, score in chosen]

    def train_on(self, samples: Sequence[Sample], targets: Sequence[Sample], epoch: int) -> None:
        """One pass of the generator over `samples`, in turn with the critics' steps on pairs from `targets`."""
        corpus = Corpus(self.model.inventory, samples)
        buckets = corpus.buckets(self.schedule.batch_size, self.random)
        for done, rows in enumerate(buckets):
            if self.judged and done % self.adversary.every == 0:
                self._criticise(self._draw(targets, len(rows)))
            self.update(corpus[rows], epoch + done / len(buckets))

    def _criticise(self, targets: Sequence[Sample]) -> None:
        generated = [
            self._draw(self.generated.get(target.signature) or [target._replace(weight=0)], 1)[0] for target in targets
        ]
        batch = self.model.inventory.batch([*targets, *generated, *self._draw(self.source, len(targets))])
        self.model.train()
        self.critics.train()
        loss = self.critics.loss(self.model, batch, reversal_strength(self._pairs_seen / self.adversary.horizon))
        self.optimiser.minimise(loss)
        self.critic_losses.append(loss.item())
        self._pairs_seen += len(targets)

    def _draw(self, samples: Sequence[Sample], count: int) -> list[Sample]:
        return [samples[index] for index in self.random.choice(len(samples), count, replace=count > len(samples))]
