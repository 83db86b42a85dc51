"""The generators that need no network: nearest neighbour and class-based n-grams."""

from __future__ import annotations

import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from rasa_vdanlg.search import END, Floats, Indices, Step
from rasa_vdanlg.signature import Sample, Signature
from rasa_vdanlg.training.batches import Inventory
from rasa_vdanlg.training.paper.corpus import Row
from rasa_vdanlg.training.paper.decoding import CANDIDATES, Candidate, Candidates

_History = tuple[int, ...]


def nearest_neighbours(rows: list[Row], signatures: Iterable[Signature], seed: int) -> Candidates:
    """Some of the training sentences of the most similar act, by the cosine of their binary features."""
    sentences = defaultdict(list)
    for row in rows:
        sentences[row.meaning.signature].append(row.words)
    known = {signature: _features(signature) for signature in sentences}
    chance = random.Random(seed)

    def candidates(wanted: set[object]) -> list[Candidate]:
        nearest = sentences[max(known, key=lambda other: len(wanted & known[other]) / math.sqrt(len(known[other])))]
        return [Candidate(0.0, words) for words in chance.sample(nearest, min(CANDIDATES, len(nearest)))]

    return {signature: candidates(_features(signature)) for signature in dict.fromkeys(signatures)}


def _features(signature: Signature) -> set[object]:
    return {signature[0].kind, *(fact[1:] for fact in signature)}


class ClassNgrams:
    """An unsmoothed 5-gram model for each class of act: its type and its first three facts, or fewer if unseen."""

    HISTORY, FACTS = 4, 3

    def __init__(self, inventory: Inventory, samples: Sequence[Sample]) -> None:
        self.size = len(inventory.words)
        self.counts: dict[object, dict[_History, Counter[int]]] = defaultdict(lambda: defaultdict(Counter))
        for sample in samples:
            tokens = [END] * self.HISTORY + [*map(inventory.token_id, sample.tokens), END]
            for name in set(self._classes(sample.signature)):
                for at in range(self.HISTORY, len(tokens)):
                    self.counts[name][tuple(tokens[at - self.HISTORY : at])][tokens[at]] += 1

    def _classes(self, signature: Signature) -> list[object]:
        """From the narrowest to the one that holds every act."""
        return [*((signature[0].kind, signature[:facts]) for facts in range(self.FACTS, -1, -1)), None]

    def start(self, signatures: Sequence[Signature]) -> Step:
        names = [next(name for name in self._classes(each) if name in self.counts) for each in signatures]
        states = [(self.counts[name], (END,) * self.HISTORY) for name in names]

        def step(parents: Indices, tokens: Indices) -> Floats:
            extended = zip([states[parent] for parent in parents], tokens.tolist(), strict=True)
            states[:] = [(table, (*history[1:], token)) for (table, history), token in extended]
            log_probabilities = np.full((len(states), self.size), -np.inf, np.float32)
            for row, (table, history) in enumerate(states):
                total = table[history].total()
                for token, count in table[history].items():
                    log_probabilities[row, token] = math.log(count / total)
            return log_probabilities

        return step
