"""The VRALSTM for an open ontology: names and words are embedded from subwords, and placeholders are pointers."""

from __future__ import annotations

import itertools
import zlib
from dataclasses import dataclass

import regex
import torch
from torch import Tensor, nn
from torch.nn import functional

from rasa_vdanlg.training.batches import Facts, Inventory
from rasa_vdanlg.training.layers import masked_mean
from rasa_vdanlg.training.model import Memory, State
from rasa_vdanlg.training.vralstm import VRALSTM, Reading

REPEAT_PENALTY = 12.0  # on the logit of a pointer that was already used
_NAME_PART = regex.compile(r"\p{Lu}+(?!\p{Ll})|\p{Lu}?[^\p{Lu}\s_=-]+")


@dataclass(frozen=True)
class Shape:
    hidden: int = 128
    latent: int = 16
    buckets: int = 16384  # rows of the hashed subword table


class OpenVRALSTM(VRALSTM):
    """The network for one inventory. `table` has a row for each word, kind, slot and value: a vector and a bias."""

    table: Tensor

    def __init__(self, inventory: Inventory, shape: Shape, dropout: float) -> None:
        super().__init__(inventory, shape.hidden, shape.latent, dropout)
        self.shape = shape
        self.fact_weights = nn.Linear(3 * shape.hidden, 5 * shape.hidden + 1)
        self.output = nn.Linear(shape.hidden, shape.hidden, bias=False)
        self.coverage = nn.Parameter(torch.tensor(2.0))

    def read(self, facts: Facts) -> Reading:
        n, inventory = self.hidden, self.inventory
        sizes = [len(inventory.words), len(inventory.kinds) + 1, len(inventory.slots) + 1, len(inventory.values) + 1]
        _, kinds, slots, values = self.table[:, :n].split(sizes)
        kind = functional.embedding(facts.kind, kinds)
        value = functional.embedding(facts.value, values) + self.items(facts.item) + kind
        pairs = self.dropout(torch.cat([functional.embedding(facts.slot, slots), value], 2))
        encodings = self.fact_encoder(pairs, facts.mask)
        adjustment, heard, spoken = self.fact_weights(torch.cat([pairs, encodings], 2)).split([3 * n + 1, n, n], 2)
        pointers = (torch.ones_like(facts.kind).cumsum(1) + len(inventory.words) - 1).unsqueeze(1)
        lexicon = (pointers, heard.contiguous(), spoken.transpose(1, 2) / n**0.5)
        summary, act = masked_mean(encodings, facts.mask), masked_mean(kind, facts.mask)
        return Reading(facts.mask, encodings, summary, act, adjustment, lexicon)

    def prepare(self, reading: Reading, z: Tensor | None) -> tuple[Memory, State]:
        """The state gains a logit for each pointer, which falls once the pointer is used."""
        memory, state = super().prepare(reading, z)
        return memory, (*state, memory[1])

    def words(self, tokens: Tensor, lexicon: Memory) -> Tensor:
        return self._look_up(tokens, lexicon)[0]

    def embed(self, tokens: Tensor, memory: Memory) -> Tensor:
        """Each token's vector, then a 1 for the fact that it points to."""
        vectors, pointed = self._look_up(tokens, memory)
        return torch.cat([self.dropout(vectors), pointed], 2)

    def step(self, fed: Tensor, state: State, memory: Memory) -> tuple[Tensor, State]:
        word, pointed = fed[:, : self.hidden], fed[:, self.hidden :]
        h, c, s, unused = state
        keys, leaning, *rest = memory[:-3]
        # A fact whose value was said is spent for certain, and attention leans to the unspent ones. Without
        # this, the network loses count in acts wider than those it was trained on.
        s = s - s * pointed
        h, c, s = self.cell(word, (h, c, s), (keys, leaning + self.coverage * s, *rest))
        unused = unused - REPEAT_PENALTY * pointed
        return torch.cat([h, unused], 1), (h, c, s, unused)

    def logits(self, outputs: Tensor, memory: Memory) -> Tensor:
        n, words = self.hidden, self.table[: len(self.inventory.words)]
        h, unused = self.dropout(outputs[:, :, :n]), outputs[:, :, n:]
        word_logits = functional.linear(h, self.output(words[:, :n]), words[:, n])
        return torch.cat([word_logits, torch.bmm(h, memory[-1]) + unused], 2)

    def restricted(self, words: int) -> OpenVRALSTM:
        """A copy that knows only the first `words` words."""
        table = torch.cat([self.table[:words], self.table[len(self.inventory.words) :]])
        return self._copy(Inventory(self.inventory.words[:words], self.inventory.facts), table, self.dropout.p)

    def _copy(self, inventory: Inventory, table: Tensor, dropout: float) -> OpenVRALSTM:
        copy = OpenVRALSTM(inventory, self.shape, dropout)
        weights = self.state_dict()
        copy.load_state_dict({name: weights[name] for name in copy.state_dict()})
        copy.table = nn.Parameter(table.detach().clone())
        return copy

    def _look_up(self, tokens: Tensor, lexicon: Memory) -> tuple[Tensor, Tensor]:
        pointers, heard, _ = lexicon[-3:]
        size = len(self.inventory.words)
        pointed = (tokens.unsqueeze(2) == pointers).float()
        vectors = torch.cat([self.table[:size, : self.hidden], self.table.new_zeros(1, self.hidden)])
        return functional.embedding(tokens.clamp(max=size), vectors) + torch.bmm(pointed, heard), pointed


class BaseVRALSTM(OpenVRALSTM):
    """The network that is pretrained. It computes its table from subwords, so its weights fit any inventory."""

    def __init__(self, inventory: Inventory, shape: Shape, dropout: float = 0.0) -> None:
        super().__init__(inventory, shape, dropout)
        self.subwords = nn.EmbeddingBag(shape.buckets, shape.hidden + 1, mode="sum")
        nn.init.normal_(self.subwords.weight, std=0.3)
        self._bags = self._hash(inventory)

    def read(self, facts: Facts) -> Reading:
        self.table = self.subwords(*(part.to(facts.mask.device) for part in self._bags))
        return super().read(facts)

    def turn_to(self, inventory: Inventory) -> None:
        """Go on with other words and facts."""
        self.inventory, self._bags = inventory, self._hash(inventory)

    def specialised(self, inventory: Inventory, dropout: float) -> OpenVRALSTM:
        """A network with a small table of its own, which is far cheaper to tune and to serve."""
        return self._copy(inventory, self.subwords(*self._hash(inventory)), dropout)

    def _hash(self, inventory: Inventory) -> tuple[Tensor, Tensor, Tensor]:
        """Indices, offsets and weights of each row's bag. The row for an unknown name has an empty one."""
        bags = [subwords(word) for word in inventory.words]
        for names in inventory.kinds, inventory.slots, inventory.values:
            bags += [[], *([piece for part in name_parts(name) for piece in subwords(part)] for name in names)]
        indices = [zlib.crc32(piece.encode(errors="replace")) % self.shape.buckets for bag in bags for piece in bag]
        offsets = [0, *itertools.accumulate(map(len, bags[:-1]))]
        return (
            torch.tensor(indices),
            torch.tensor(offsets),
            torch.tensor([len(bag) ** -0.5 for bag in bags for _ in bag]),
        )


def name_parts(name: str) -> list[str]:
    """The words in a name such as `pets_allowed`, `ReserveHotel` or `=full-size`."""
    return [part.lower() for part in _NAME_PART.findall(name)]


def subwords(word: str) -> list[str]:
    """The whole word, twice so that its pieces do not drown it, and its runs of four characters."""
    marked = f"<{word}>"
    return [marked, f"={word}", *(marked[start : start + 4] for start in range(len(marked) - 3))]
