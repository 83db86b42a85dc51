"""Over-generation and reranking, once for each distinct signature."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from rasa_vdanlg.search import Constraint, Floats, Indices, Step, beam_search
from rasa_vdanlg.signature import Signature
from rasa_vdanlg.training.paper.constraint import AnyWord, EverySlotOnce, Rewards, SlotWords
from rasa_vdanlg.training.paper.protocol import Lexicon, Words

WIDTH, CANDIDATES, TOP = 10, 20, 5
MAX_LENGTH = 60
_HYPOTHESES_AT_ONCE = 320

Start = Callable[[Sequence[Signature]], Step]


class Candidate(NamedTuple):
    cost: float
    words: Words


Candidates = dict[Signature, list[Candidate]]


class Decoder:
    def __init__(self, words: list[str], lexicon: Lexicon) -> None:
        self.words, self.lexicon = words, lexicon
        self._any_word, self._slot_words = AnyWord(words), SlotWords(words, lexicon)

    def beam(self, start: Start, signatures: Iterable[Signature], constrained: Rewards | None = None) -> Candidates:
        found: Candidates = {}
        for batch in _batches(dict.fromkeys(signatures), _HYPOTHESES_AT_ONCE // WIDTH):
            candidates = self.search(start(batch), batch, constrained)
            found.update(zip(batch, candidates, strict=True))
        return found

    def sample(self, start: Start, counts: dict[Signature, int], seed: int) -> Candidates:
        """So many draws for each signature, repeats included."""
        random = np.random.default_rng(seed)
        drawn: Candidates = {signature: [] for signature in counts}
        for batch in _batches(Counter(counts).elements(), _HYPOTHESES_AT_ONCE):
            found = self.search(self._sampling(start(batch), random), batch, width=1)
            for signature, candidates in zip(batch, found, strict=True):
                drawn[signature] += candidates
        return drawn

    def search(
        self, step: Step, signatures: Sequence[Signature], constrained: Rewards | None = None, width: int = WIDTH
    ) -> list[list[Candidate]]:
        """One batch. Given rewards, it searches under the slot constraint."""
        constraints: list[Constraint] = [
            EverySlotOnce(signature, self._slot_words, constrained) if constrained else self._any_word
            for signature in signatures
        ]
        found = beam_search(step, constraints, width=width, keep=CANDIDATES, max_length=MAX_LENGTH)
        return [
            [Candidate(cost, tuple(self.words[token] for token in said)) for cost, said, _ in done] for done in found
        ]

    def _sampling(self, step: Step, random: np.random.Generator) -> Step:
        """A step that leaves each hypothesis one way on, drawn from the model, so that greedy search samples."""

        def draw(parents: Indices, tokens: Indices) -> Floats:
            log_probabilities = step(parents, tokens) - self._any_word.costs(None)
            cumulative = np.exp(log_probabilities).cumsum(1)
            thresholds = (1 - random.random((len(parents), 1), np.float32)) * cumulative[:, -1:]
            drawn = np.arange(len(parents)), (cumulative >= thresholds).argmax(1)
            only = np.full_like(log_probabilities, -np.inf)
            only[drawn] = log_probabilities[drawn]
            return only

        return draw


def _batches(signatures: Iterable[Signature], size: int) -> list[list[Signature]]:
    ordered = sorted(signatures, key=len)
    return [ordered[first : first + size] for first in range(0, len(ordered), size)]
