"""A trigram scorer of the author's sentences. It picks the recombined phrases that the network learns from."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from rasa_vdanlg.search import END, Floats, Indices, Step
from rasa_vdanlg.signature import Sample, Signature


class Trigrams:
    def __init__(self, samples: Sequence[Sample], vocabulary: Sequence[str]) -> None:
        self.size = len(vocabulary)
        # Values are told apart by slot, which the vocabulary is extended with.
        slots = dict.fromkeys(f"{{{fact.slot}}}" for sample in samples for fact in sample.signature)
        self.index = {word: number for number, word in enumerate(dict.fromkeys((*vocabulary, *slots, "{}")))}
        self.following: dict[tuple[int, ...], Counter[int]] = defaultdict(Counter)
        for signature, tokens, _ in samples:
            ids = [END, END, *(self._id(t if isinstance(t, str) else f"{{{signature[t].slot}}}") for t in tokens), END]
            for at in range(2, len(ids)):
                for order in range(3):
                    self.following[tuple(ids[at - order : at])][ids[at]] += 1
        self._rows: dict[tuple[int, ...], Floats] = {}

    def _id(self, word: str) -> int:
        return self.index.get(word, self.index["{}"])

    def _row(self, context: tuple[int, ...]) -> Floats:
        """Witten-Bell smoothing."""
        if context not in self._rows:
            row = self._row(context[1:]) if context else np.full(len(self.index), 1 / len(self.index), np.float32)
            if counts := self.following.get(context):
                row = row * len(counts)
                row[list(counts)] += list(counts.values())
                row /= len(counts) + counts.total()
            self._rows[context] = row
        return self._rows[context]

    def start(self, signatures: Sequence[Signature]) -> Step:
        width = max(map(len, signatures))
        columns = [
            np.array(
                [
                    *range(self.size),
                    *(self._id(f"{{{fact.slot}}}") for fact in (*each, *each[:1] * (width - len(each)))),
                ]
            )
            for each in signatures
        ]
        rows = [(own, END, END) for own in columns]

        def step(parents: Indices, tokens: Indices) -> Floats:
            rows[:] = [(rows[p][0], rows[p][2], int(rows[p][0][t])) for p, t in zip(parents, tokens, strict=True)]
            return np.log([self._row((first, second))[own] for own, first, second in rows])

        return step
