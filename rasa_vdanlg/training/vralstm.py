"""The VRALSTM, and its configuration for the papers' closed ontology. `open_ontology` has the product's."""

from __future__ import annotations

from abc import abstractmethod
from typing import NamedTuple

import torch
from torch import Tensor, nn

from rasa_vdanlg.training.batches import ITEMS, Batch, Facts, Inventory
from rasa_vdanlg.training.layers import BiLSTM, Cell, Inferer, masked_mean
from rasa_vdanlg.training.model import Memory, Model, State


class Reading(NamedTuple):
    """A signature, encoded."""

    mask: Tensor  # [B, L]
    encodings: Tensor  # [B, L, n] e_i
    summary: Tensor  # [B, n] h_D
    act: Tensor  # [B, n]
    adjustment: Tensor  # [B, L, 3n + 1] each fact's weights in the adjustment cell
    lexicon: Memory  # what the configuration needs in `embed` and `logits`; it ends the memory


class VRALSTM(Model):
    """With `latent=0` it is the RALSTM. A configuration supplies `read`, `words` and `logits`."""

    def __init__(self, inventory: Inventory, hidden: int, latent: int, dropout: float) -> None:
        super().__init__(inventory)
        self.hidden, self.latent = hidden, latent
        self.dropout = nn.Dropout(dropout)
        self.items = nn.Embedding(ITEMS, hidden)
        nn.init.normal_(self.items.weight, std=0.1)
        self.fact_encoder = BiLSTM(2 * hidden, hidden)
        self.cell = Cell(hidden, 2 * hidden if latent else hidden)
        if latent:
            self.sentence_encoder = BiLSTM(hidden, hidden)
            self.prior = Inferer(hidden, latent)
            self.posterior = Inferer(2 * hidden, latent)
            self.projection = nn.Sequential(nn.Linear(latent, hidden), nn.ReLU())

    @abstractmethod
    def read(self, facts: Facts) -> Reading: ...

    @abstractmethod
    def words(self, tokens: Tensor, lexicon: Memory) -> Tensor:
        """[B, T] tokens to their [B, T, n] embeddings."""

    def embed(self, tokens: Tensor, memory: Memory) -> Tensor:
        return self.dropout(self.words(tokens, memory))

    def step(self, fed: Tensor, state: State, memory: Memory) -> tuple[Tensor, State]:
        state = self.cell(fed, state, memory)
        return state[0], state

    def encode(self, facts: Facts) -> tuple[Memory, State]:
        reading = self.read(facts)
        return self.prepare(reading, self.prior(reading.summary).mean if self.latent else None)

    def prepare(self, reading: Reading, z: Tensor | None) -> tuple[Memory, State]:
        context = reading.act if z is None else torch.cat([reading.act, self.projection(z)], 1)
        memory, state = self.cell.prepare(reading.encodings, reading.mask, context, reading.adjustment)
        return memory + reading.lexicon, state

    def summarise(self, batch: Batch, reading: Reading, encoder: BiLSTM | None = None) -> Tensor:
        """[B, n] h_Y, by the model's own sentence encoder unless another is given."""
        encoded = (encoder or self.sentence_encoder)(self.words(batch.tokens, reading.lexicon), batch.mask)
        return masked_mean(encoded, batch.mask)

    def costs(self, batch: Batch, annealing: float) -> Tensor:
        if not self.latent:
            return self.nll(batch)
        reading = self.read(batch.facts)
        posterior = self.posterior(torch.cat([reading.summary, self.summarise(batch, reading)], 1))
        nll, _ = self.unroll(batch, *self.prepare(reading, posterior.sample()))
        return nll + annealing * posterior.divergence(self.prior(reading.summary))


class ClosedVRALSTM(VRALSTM):
    """Every word, act, slot, value class and feature has its own row. Placeholders are ordinary words."""

    def __init__(self, inventory: Inventory, hidden: int = 80, latent: int = 16, dropout: float = 0.3) -> None:
        super().__init__(inventory, hidden, latent, dropout)
        self.vocabulary = nn.Embedding(len(inventory.words), hidden)
        self.kinds = nn.Embedding(len(inventory.kinds) + 1, hidden)
        self.slots = nn.Embedding(len(inventory.slots) + 1, hidden)
        self.values = nn.Embedding(len(inventory.values) + 1, hidden)
        self.adjustment = nn.Embedding(len(inventory.features) + 1, 3 * hidden + 1)
        nn.init.normal_(self.adjustment.weight, std=0.1)
        self.output = nn.Linear(hidden, len(inventory.words))

    def read(self, facts: Facts) -> Reading:
        pairs = torch.cat([self.slots(facts.slot), self.values(facts.value) + self.items(facts.item)], 2)
        encodings = self.fact_encoder(pairs, facts.mask)
        summary, act = masked_mean(encodings, facts.mask), masked_mean(self.kinds(facts.kind), facts.mask)
        return Reading(facts.mask, encodings, summary, act, self.adjustment(facts.feature), ())

    def words(self, tokens: Tensor, lexicon: Memory) -> Tensor:
        return self.vocabulary(tokens)

    def logits(self, outputs: Tensor, memory: Memory) -> Tensor:
        return self.output(self.dropout(outputs))
