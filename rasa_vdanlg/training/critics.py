"""VDANLG's text-similarity critic and domain critic (Tran and Nguyen, 2018)."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from rasa_vdanlg.search import Floats
from rasa_vdanlg.signature import Sample
from rasa_vdanlg.training.batches import Batch, Corpus
from rasa_vdanlg.training.layers import BiLSTM
from rasa_vdanlg.training.vralstm import VRALSTM, Reading

TARGET, GENERATED, SOURCE = range(3)


def reversal_strength(progress: float) -> float:
    """lambda_p, which rises from 0 towards 1."""
    return 2 / (1 + math.exp(-10 * progress)) - 1


def reverse_gradient(tensor: Tensor, strength: float) -> Tensor:
    """The identity, whose gradient is multiplied by -strength."""
    fixed = tensor.detach()
    return fixed - strength * (tensor - fixed)


class Critics(nn.Module):
    """The critics' own weights. They read text through the generator's encoders, which their losses also train."""

    def __init__(self, hidden: int, *, similarity: bool = True, domain: bool = True) -> None:
        super().__init__()
        self.similarity, self.domain = similarity, domain
        if similarity:
            self.encoder = BiLSTM(hidden, hidden)
            self.comparer = nn.Linear(4 * hidden, 1)
        if domain:
            self.classifier = nn.Sequential(nn.Linear(3 * hidden, hidden), nn.ReLU(), nn.Linear(hidden, 3))

    def loss(self, model: VRALSTM, batch: Batch, reversal: float) -> Tensor:
        """The batch is three equal parts: target, generated and source pairs. Pairs of weight 0 are ignored."""
        reading = model.read(batch.facts)
        sentences = model.summarise(batch, reading)
        present = (batch.weights > 0).float()
        size = len(present) // 3
        loss = present.new_zeros(())
        if self.domain:
            logits = self.classifier(reverse_gradient(self._features(model, reading, sentences), reversal))
            labels = torch.arange(3).repeat_interleave(size)
            loss = loss + (functional.cross_entropy(logits, labels, reduction="none") * present).mean()
        if self.similarity:
            first, second = sentences.split(size), model.summarise(batch, reading, self.encoder).split(size)
            shown = present.split(size)
            for one, other, sign in (TARGET, GENERATED, 1), (TARGET, SOURCE, -1), (GENERATED, SOURCE, -1):
                losses = -functional.logsigmoid(sign * self._compare(first[one], second[other]))
                loss = loss + (losses * shown[one] * shown[other]).mean() / 3
        return loss

    @torch.inference_mode()
    def approval(self, model: VRALSTM, candidates: Sequence[Sample], targets: Sequence[Sample]) -> Floats:
        """From 0 to 1 for each candidate: P(it is a real target pair) times P(it is similar to the targets)."""
        model.eval()
        self.eval()
        real = model.inventory.batch(targets)
        typical = model.summarise(real, model.read(real.facts)).mean(0) if self.similarity else None
        corpus, scores = Corpus(model.inventory, candidates), np.ones(len(candidates), np.float32)
        for rows in corpus.buckets(256):
            batch = corpus[rows]
            reading = model.read(batch.facts)
            if self.domain:
                features = self._features(model, reading, model.summarise(batch, reading))
                scores[rows] *= self.classifier(features).softmax(1)[:, TARGET].numpy()
            if typical is not None:
                own = model.summarise(batch, reading, self.encoder)
                scores[rows] *= self._compare(typical.expand_as(own), own).sigmoid().numpy()
        return scores

    def _features(self, model: VRALSTM, reading: Reading, sentences: Tensor) -> Tensor:
        pair = torch.cat([reading.summary, sentences], 1)
        posterior = model.posterior(pair)
        return torch.cat([pair, model.projection(posterior.sample() if self.training else posterior.mean)], 1)

    def _compare(self, first: Tensor, second: Tensor) -> Tensor:
        return self.comparer(torch.cat([first, second, (first - second).abs(), first * second], 1)).squeeze(1)
