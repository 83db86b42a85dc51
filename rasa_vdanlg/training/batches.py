"""Samples as tensors: the inventory that numbers words and facts, and batches of like length."""

from __future__ import annotations

import itertools
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
import torch
from torch import Tensor

from rasa_vdanlg.search import END
from rasa_vdanlg.signature import Fact, Sample, Signature, Token

UNKNOWN_WORD = "<unk>"
ITEMS = 4  # later items of a comparison share the last number

Name = TypeVar("Name", bound=Hashable)


class Facts(NamedTuple):
    """[B, L] Each fact's numbers in the inventory. Padding has the number 0."""

    kind: Tensor
    slot: Tensor
    value: Tensor
    item: Tensor
    feature: Tensor
    mask: Tensor  # 1.0 for a fact, 0.0 for padding


class Batch(NamedTuple):
    facts: Facts
    tokens: Tensor  # [B, T] what to predict: the sentence, then END
    mask: Tensor  # [B, T] 1.0 up to and including that END
    weights: Tensor  # [B]


class Inventory:
    """Numbers for words and for the parts of facts. A kind, slot, value or feature that it lacks is number 0.

    A token's number is its index in `words`, or len(words) + i for the pointer to fact i.
    """

    def __init__(self, words: Sequence[str], facts: Iterable[Fact]) -> None:
        self.words = list(words)
        self.facts = sorted(set(facts))
        self.word_ids = {word: number for number, word in enumerate(words)}
        self.kinds = _numbered(fact.kind for fact in self.facts)
        self.slots = _numbered(fact.slot for fact in self.facts)
        self.values = _numbered(fact.value for fact in self.facts)
        self.features = _numbered((fact.slot, fact.value, fact.item) for fact in self.facts)

    @classmethod
    def of(cls, samples: Sequence[Sample], signatures: Iterable[Signature] = ()) -> Inventory:
        """Everything in the samples and signatures, with END first and UNKNOWN_WORD second."""
        words = sorted({token for sample in samples for token in sample.tokens if isinstance(token, str)})
        facts = itertools.chain(*(sample.signature for sample in samples), *signatures)
        return cls(list(dict.fromkeys(["", UNKNOWN_WORD, *words])), facts)

    def token_id(self, token: Token) -> int:
        if isinstance(token, int):
            return len(self.words) + token
        return self.word_ids[token if token in self.word_ids else UNKNOWN_WORD]

    def tokens(self, ids: Iterable[int]) -> tuple[Token, ...]:
        size = len(self.words)
        return tuple(self.words[number] if number < size else number - size for number in ids)

    def number(self, signatures: Sequence[Signature]) -> Facts:
        numbers = {fact: self._fact_ids(fact) for fact in set(itertools.chain(*signatures))}
        ids, mask = _padded([[numbers[fact] for fact in signature] for signature in signatures])
        kind, slot, value, item, feature = ids.unbind(2)
        return Facts(kind, slot, value, item, feature, mask)

    def batch(self, samples: Sequence[Sample]) -> Batch:
        tokens, mask = _padded([[*map(self.token_id, sample.tokens), END] for sample in samples])
        weights = torch.tensor([sample.weight for sample in samples], dtype=torch.float32)
        return Batch(self.number([sample.signature for sample in samples]), tokens, mask, weights)

    def _fact_ids(self, fact: Fact) -> tuple[int, ...]:
        return (
            self.kinds.get(fact.kind, 0),
            self.slots.get(fact.slot, 0),
            self.values.get(fact.value, 0),
            min(fact.item, ITEMS - 1),
            self.features.get((fact.slot, fact.value, fact.item), 0),
        )


class Corpus:
    """Samples, turned into tensors once."""

    def __init__(self, inventory: Inventory, samples: Sequence[Sample], device: torch.device | str = "cpu") -> None:
        self.samples = samples
        whole = inventory.batch(samples)
        self._facts = [column.to(device) for column in whole.facts]
        self._tokens, self._mask, self._weights = (column.to(device) for column in whole[1:])
        self._lengths = np.array([len(sample.tokens) + 1 for sample in samples])
        self._widths = np.array([len(sample.signature) for sample in samples])

    def __len__(self) -> int:
        return len(self._lengths)

    def __getitem__(self, rows: np.ndarray) -> Batch:
        length, width, index = self._lengths[rows].max(), self._widths[rows].max(), torch.from_numpy(rows)
        facts = Facts(*(column[index, :width] for column in self._facts))
        return Batch(facts, self._tokens[index, :length], self._mask[index, :length], self._weights[index])

    def buckets(self, size: int, random: np.random.Generator | None = None) -> list[np.ndarray]:
        """The rows of one epoch's batches, each of like length. With `random`, every epoch's are different."""
        jitter = 0 if random is None else random.uniform(0, 3, len(self))
        order = np.argsort(self._lengths + jitter, kind="stable")
        buckets = np.array_split(order, -(-len(self) // size))
        return buckets if random is None else [buckets[index] for index in random.permutation(len(buckets))]


def _numbered(names: Iterable[Name]) -> dict[Name, int]:
    return {name: number for number, name in enumerate(dict.fromkeys(names), 1)}


def _padded(rows: Sequence[Sequence[object]]) -> tuple[Tensor, Tensor]:
    lengths = np.array([len(row) for row in rows])
    mask = np.arange(lengths.max()) < lengths[:, None]
    cells = np.array(list(itertools.chain.from_iterable(rows)), np.int64)
    padded = np.zeros(mask.shape + cells.shape[1:], np.int64)
    padded[mask] = cells
    return torch.from_numpy(padded), torch.from_numpy(mask).float()
