"""Putting an act's candidates in order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import numpy as np

from rasa_vdanlg.signature import Signature
from rasa_vdanlg.training.paper.decoding import Candidate, Candidates
from rasa_vdanlg.training.paper.protocol import UNSCORED_ACTS, Lexicon, Words
from rasa_vdanlg.training.paper.scoring import ORDER, ngrams

ERROR_WEIGHT = 1000
_COST_WEIGHT = 0.2  # enough to keep out broken-off sentences whose n-grams are all common


def by_slot_errors(found: Candidates, lexicon: Lexicon) -> Candidates:
    """The papers' order: cost plus 1000 times the slot error rate."""

    def ranked(signature: Signature, candidates: list[Candidate]) -> list[Candidate]:
        owed = lexicon.owed(signature)
        weight = 0 if signature[0].kind in UNSCORED_ACTS else ERROR_WEIGHT / max(1, owed.total())
        return sorted(candidates, key=lambda each: each.cost + weight * lexicon.slot_errors(owed, each.words))

    return {signature: ranked(signature, candidates) for signature, candidates in found.items()}


class BayesRisk:
    """The harm that a sentence is expected to do to a corpus's log BLEU.

    The expectation is over `references` sentences that are like the model's own `draws`, in a corpus whose BLEU is
    near `bleu`. It is linear in the n-grams matched and in the gap to the closest reference's length.
    """

    def __init__(self, draws: Sequence[str], references: float, bleu: float, brevity_weight: float) -> None:
        sentences = [text.split() for text in draws]
        self.seen = Counter(occurrence for words in sentences for occurrence in _occurrences(words))
        self.lengths = np.array([len(words) for words in sentences])
        self.chance_of_match = (1 - (1 - np.arange(len(draws) + 1) / len(draws)) ** references).tolist()
        # The chance that a draw is the closest reference, from the nearest in length to the furthest.
        self.length_weights = brevity_weight * np.diff(self.chance_of_match)
        # Precision falls about geometrically with the order, and BLEU is the geometric mean.
        self.worth = [bleu ** (-2 * order / (ORDER + 1)) for order in range(ORDER + 1)]

    def of(self, text: str, cost: float) -> float:
        """`cost` is the sentence's cost in search, which has a small say."""
        words = text.split()
        matches = (self.chance_of_match[self.seen[each]] * self.worth[len(each[0])] for each in _occurrences(words))
        surplus = len(words) - self.lengths
        gain = sum(match - 1 for match in matches) / ORDER
        gain += surplus[np.argsort(abs(surplus), kind="stable")] @ self.length_weights
        return _COST_WEIGHT * cost - gain


def _occurrences(words: Sequence[str]) -> list[tuple[Words, int]]:
    """BLEU clips counts, so an n-gram's second use is matched only by a reference's second use."""
    return [(gram, use) for gram, count in ngrams(words).items() for use in range(count)]
