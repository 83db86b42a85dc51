"""The parts of the VRALSTM (Tran and Nguyen, 2017 and 2018). B is the batch, L the facts and n the hidden size."""

from __future__ import annotations

from typing import NamedTuple

import torch
from torch import Tensor, nn

from rasa_vdanlg.training.model import Memory, State

NEVER = -1e4  # a logit that softmax turns into 0


def masked_mean(rows: Tensor, mask: Tensor) -> Tensor:
    """[B, L, n] to [B, n], leaving out the padding."""
    return mix(mask / mask.sum(1, keepdim=True), rows)


def mix(weights: Tensor, rows: Tensor) -> Tensor:
    """The [B, n] sum of [B, L, n] rows by [B, L] weights."""
    return torch.bmm(weights.unsqueeze(1), rows).squeeze(1)


class BiLSTM(nn.Module):
    """Sums its two directions. Reversing rows by hand keeps the fused kernel, which packed sequences do not use."""

    def __init__(self, inputs: int, hidden: int) -> None:
        super().__init__()
        self.onward = nn.LSTM(inputs, hidden, batch_first=True)
        self.backward = nn.LSTM(inputs, hidden, batch_first=True)

    def forward(self, rows: Tensor, mask: Tensor) -> Tensor:
        mirror = (mask.sum(1, keepdim=True) - mask.cumsum(1)).long().unsqueeze(2)
        backward = self.backward(rows.gather(1, mirror.expand_as(rows)))[0]
        return self.onward(rows)[0] + backward.gather(1, mirror.expand_as(backward))


class Normal(NamedTuple):
    mean: Tensor
    log_variance: Tensor

    def sample(self) -> Tensor:
        return self.mean + (self.log_variance / 2).exp() * torch.randn_like(self.mean)

    def divergence(self, other: Normal) -> Tensor:
        """[B] KL(self || other)."""
        ratio = self.log_variance - other.log_variance
        distance = (self.mean - other.mean).square() / other.log_variance.exp()
        return (ratio.exp() + distance - ratio - 1).sum(1) / 2


class Inferer(nn.Module):
    """The prior or the posterior of the latent variable."""

    def __init__(self, inputs: int, latent: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(nn.Linear(inputs, latent), nn.ReLU(), nn.Linear(latent, 2 * latent))

    def forward(self, summary: Tensor) -> Normal:
        return Normal(*self.layers(summary).split(self.layers[0].out_features, 1))


class Cell(nn.Module):
    """The aligner and the refinement, LSTM and adjustment cells.

    The feature vector s has an entry for each of the act's facts and not for the whole ontology, where all the
    others would be 0 anyway. So each fact brings its own rows of W_ax, W_ah and W_os.
    """

    def __init__(self, hidden: int, context: int) -> None:
        super().__init__()
        self.hidden = hidden
        self.keys = nn.Linear(hidden, hidden)
        self.scorer = nn.Linear(hidden, 1, bias=False)
        self.from_facts = nn.Linear(hidden, 5 * hidden, bias=False)
        self.from_context = nn.Linear(context, 5 * hidden)
        self.from_state = nn.Linear(hidden, 6 * hidden, bias=False)
        self.from_word = nn.Linear(hidden, 4 * hidden, bias=False)
        self.from_refinement = nn.Linear(hidden, hidden, bias=False)

    def prepare(self, encodings: Tensor, mask: Tensor, context: Tensor, adjustment: Tensor) -> tuple[Memory, State]:
        """Everything that does not depend on time. `adjustment` is [B, L, 3n + 1]: W_ax and W_ah, a bias, W_os."""
        n = self.hidden
        # Attention weights sum to 1, so the act and the latent can be added to every fact ahead of the loop.
        values = self.from_facts(encodings) + self.from_context(context).unsqueeze(1)
        reading, bias, writing = adjustment.split([2 * n, 1, n], 2)
        memory = (
            self.keys(encodings),
            (1 - mask) * NEVER,
            values,
            reading.transpose(1, 2).contiguous(),
            bias.squeeze(2) + 3,  # gates start open, or s would be spent within a few words
            writing.contiguous(),
        )
        zeros = torch.zeros_like(encodings[:, 0])
        return memory, (zeros, zeros, mask)

    def forward(self, word: Tensor, state: State, memory: Memory) -> State:
        n = self.hidden
        h, c, s = state
        keys, leaning, values, reading, bias, writing = memory
        query, recurrent = self.from_state(h).split([n, 5 * n], 1)
        scores = self.scorer((keys + query.unsqueeze(1)).tanh()).squeeze(2) + leaning
        refinement, gates = (recurrent + mix(scores.softmax(1), values)).split([n, 4 * n], 1)
        r = refinement.sigmoid()
        x = r * word
        gates, update = (gates + self.from_word(x)).split([3 * n, n], 1)
        i, f, o = gates.sigmoid().split([n, n, n], 1)
        c = f * c + i * update.tanh() + self.from_refinement(r).tanh()
        m = o * c.tanh()
        s = s * (mix(torch.cat([x, m], 1), reading) + bias).sigmoid()
        return m + o * mix(s, writing).sigmoid().tanh(), c, s
