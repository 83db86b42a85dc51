"""The generators that came before RALSTM: Wen et al.'s plain RNN, HLSTM, SC-LSTM and attentive Enc-Dec."""

from __future__ import annotations

import itertools

import torch
from torch import Tensor, nn
from torch.nn import functional

from rasa_vdanlg.signature import COPY
from rasa_vdanlg.training.batches import Batch, Facts, Inventory
from rasa_vdanlg.training.layers import NEVER, mix
from rasa_vdanlg.training.model import Memory, Model, State
from rasa_vdanlg.training.paper.protocol import placeholder


def _lstm(gates: Tensor, c: Tensor, extra: Tensor | None = None) -> tuple[Tensor, Tensor]:
    """[B, 4n] gates before their non-linearities to h and c. SC-LSTM adds its `extra` term to the cell."""
    n = c.shape[1]
    gates, update = gates.split([3 * n, n], 1)
    i, f, o = gates.sigmoid().chunk(3, 1)
    c = f * c + i * update.tanh()
    if extra is not None:
        c = c + extra
    return o * c.tanh(), c


class _WordModel(Model):
    """An embedding on the way in and a softmax layer on the way out."""

    def __init__(self, inventory: Inventory, hidden: int, dropout: float, layers: int = 1) -> None:
        super().__init__(inventory)
        self.hidden = hidden
        self.act_size = len(inventory.features) + len(inventory.kinds) + 2
        self.vocabulary = nn.Embedding(len(inventory.words), hidden)
        self.dropout = nn.Dropout(dropout)
        self.output = nn.Linear(layers * hidden, len(inventory.words))

    def act_vector(self, facts: Facts) -> Tensor:
        """[B, act_size] 1 for each slot-value feature of the act, then its one-hot type."""
        ones = torch.cat([facts.feature, facts.kind + len(self.inventory.features) + 1], 1)
        return torch.zeros(len(ones), self.act_size).scatter_add(1, ones, facts.mask.repeat(1, 2)).clamp(max=1)

    def act_layer(self, outputs: int) -> nn.Linear:
        """Only a few entries of an act vector are 1, so the default scale would start the act off unheard."""
        layer = nn.Linear(self.act_size, outputs, bias=False)
        nn.init.uniform_(layer.weight, -0.3, 0.3)
        return layer

    def zeros(self, facts: Facts) -> Tensor:
        return torch.zeros(len(facts.mask), self.hidden)

    def logits(self, outputs: Tensor, memory: Memory) -> Tensor:
        return self.output(self.dropout(outputs))


class PlainRNN(_WordModel):
    """No gates: it sees the whole act at every word."""

    def __init__(self, inventory: Inventory, hidden: int, dropout: float) -> None:
        super().__init__(inventory, hidden, dropout)
        self.from_act = self.act_layer(hidden)
        self.from_word = nn.Linear(hidden, hidden)
        self.from_state = nn.Linear(hidden, hidden, bias=False)

    def encode(self, facts: Facts) -> tuple[Memory, State]:
        return (self.from_act(self.act_vector(facts)),), (self.zeros(facts),)

    def embed(self, tokens: Tensor, memory: Memory) -> Tensor:
        return self.from_word(self.vocabulary(tokens)) + memory[0].unsqueeze(1)

    def step(self, fed: Tensor, state: State, memory: Memory) -> tuple[Tensor, State]:
        h = (fed + self.from_state(state[0])).tanh()
        return h, (h,)


class HLSTM(_WordModel):
    """Heuristic gates: feeding a slot's placeholder switches off the features of all its values."""

    unsaid: Tensor

    def __init__(self, inventory: Inventory, hidden: int, dropout: float) -> None:
        super().__init__(inventory, hidden, dropout)
        self.from_act = self.act_layer(hidden)
        self.from_word = nn.Linear(hidden, 4 * hidden)
        self.from_state = nn.Linear(2 * hidden, 4 * hidden, bias=False)
        self.register_buffer("unsaid", torch.ones(len(inventory.words), self.act_size), persistent=False)
        for (slot, value, _), feature in inventory.features.items():
            if value == COPY and placeholder(slot) in inventory.word_ids:
                self.unsaid[inventory.word_ids[placeholder(slot)], feature] = 0

    def encode(self, facts: Facts) -> tuple[Memory, State]:
        return (), (self.zeros(facts), self.zeros(facts), self.act_vector(facts))

    def embed(self, tokens: Tensor, memory: Memory) -> Tensor:
        return torch.cat([self.from_word(self.vocabulary(tokens)), self.unsaid[tokens]], 2)

    def step(self, fed: Tensor, state: State, memory: Memory) -> tuple[Tensor, State]:
        h, c, d = state
        word, unsaid = fed.split([4 * self.hidden, self.act_size], 1)
        d = d * unsaid.detach()
        h, c = _lstm(word + self.from_state(torch.cat([h, self.from_act(d).tanh()], 1)), c)
        return h, (h, c, d)


class SCLSTM(_WordModel):
    """A learnt reading gate drains the act vector d as the sentence goes on. With two layers it is the deep variant.

    The state is d, then h and c of each layer.
    """

    ALPHA, ETA, XI = 0.5, 1e-4, 100.0

    def __init__(self, inventory: Inventory, hidden: int, dropout: float, layers: int = 1) -> None:
        super().__init__(inventory, hidden, dropout, layers)
        self.layers = layers
        self.from_word = nn.Linear(hidden, layers * 4 * hidden)
        self.from_act = self.act_layer(layers * hidden)
        self.from_state = nn.ModuleList(
            nn.Linear(2 * hidden if layer else hidden, 4 * hidden, bias=False) for layer in range(layers)
        )
        self.reading_word = nn.Linear(hidden, self.act_size)
        self.reading_state = nn.Linear(layers * hidden, self.act_size, bias=False)
        nn.init.constant_(self.reading_word.bias, 3.0)  # the gate starts open, or d would be spent in a few words

    def encode(self, facts: Facts) -> tuple[Memory, State]:
        return (), (self.act_vector(facts), *[self.zeros(facts)] * (2 * self.layers))

    def embed(self, tokens: Tensor, memory: Memory) -> Tensor:
        words = self.vocabulary(tokens)
        return torch.cat([self.reading_word(words), self.from_word(words)], 2)

    def step(self, fed: Tensor, state: State, memory: Memory) -> tuple[Tensor, State]:
        reading, *words = fed.split([self.act_size] + [4 * self.hidden] * self.layers, 1)
        d = state[0] * reading.add(self.reading_state(torch.cat(state[1::2], 1)), alpha=self.ALPHA).sigmoid()
        following = [d]
        for layer, extra in enumerate(self.from_act(d).tanh().chunk(self.layers, 1)):
            h, c = state[1 + 2 * layer : 3 + 2 * layer]
            if layer:
                h = torch.cat([h, self.dropout(following[-2])], 1)
            following += _lstm(words[layer] + self.from_state[layer](h), c, extra)
        return torch.cat(following[1::2], 1), tuple(following)

    def read(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """[B] The negative log-likelihoods, and [B, T + 1, act_size] d before and after each token fed."""
        nll, states = self.unroll(batch, *self.encode(batch.facts))
        return nll, torch.stack([state[0] for state in states], 1)

    def costs(self, batch: Batch, annealing: float) -> Tensor:
        """Every feature should be spent by the end, and no two at once."""
        nll, d = self.read(batch)
        left = d[torch.arange(len(d)), batch.mask.sum(1).long()].sum(1)
        spent = torch.linalg.vector_norm(d.diff(dim=1), dim=2)
        return nll + left + (self.ETA * self.XI**spent * batch.mask).sum(1)

    def backward_twin(self) -> SCLSTM:
        """An untrained model for reversed sentences. It shares the embeddings and W_r, which this freezes."""
        twin = SCLSTM(self.inventory, self.hidden, self.dropout.p, self.layers)
        twin.vocabulary, twin.reading_word = self.vocabulary, self.reading_word
        for parameter in itertools.chain(self.vocabulary.parameters(), self.reading_word.parameters()):
            parameter.requires_grad = False
        return twin


class EncDec(_WordModel):
    """An LSTM that attends to the sums of slot and value embeddings."""

    def __init__(self, inventory: Inventory, hidden: int, dropout: float) -> None:
        super().__init__(inventory, hidden, dropout)
        self.kinds = nn.Embedding(len(inventory.kinds) + 1, hidden)
        self.slots = nn.Embedding(len(inventory.slots) + 1, hidden)
        self.values = nn.Embedding(len(inventory.values) + 1, hidden)
        self.keys = nn.Linear(hidden, hidden)
        self.query = nn.Linear(hidden, hidden, bias=False)
        self.scorer = nn.Linear(hidden, 1, bias=False)
        self.from_act = nn.Linear(hidden, 4 * hidden, bias=False)
        self.from_word = nn.Linear(hidden, 4 * hidden)
        self.from_state = nn.Linear(2 * hidden, 4 * hidden, bias=False)

    def encode(self, facts: Facts) -> tuple[Memory, State]:
        pairs = self.slots(facts.slot) + self.values(facts.value)
        memory = (self.from_act(self.kinds(facts.kind[:, :1])), pairs, self.keys(pairs), (1 - facts.mask) * NEVER)
        return memory, (self.zeros(facts), self.zeros(facts))

    def embed(self, tokens: Tensor, memory: Memory) -> Tensor:
        return self.from_word(self.vocabulary(tokens)) + memory[0]

    def step(self, fed: Tensor, state: State, memory: Memory) -> tuple[Tensor, State]:
        (h, c), (_, pairs, keys, padding) = state, memory
        scores = self.scorer((keys + self.query(h).unsqueeze(1)).tanh()).squeeze(2) + padding
        h, c = _lstm(fed + self.from_state(torch.cat([h, mix(functional.softmax(scores, 1), pairs)], 1)), c)
        return h, (h, c)
