"""More data from little: acts that no example shows, worded by recombining the author's phrases."""

from __future__ import annotations

import math
import random
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from rasa_vdanlg.learning.lesson import Scope
from rasa_vdanlg.learning.ngram import Trigrams
from rasa_vdanlg.learning.study import Study
from rasa_vdanlg.phrasebook import sample
from rasa_vdanlg.search import Step
from rasa_vdanlg.signature import ASK, Fact, Sample, Signature

_WIDEST = 9  # facts


def unseen_signatures(study: Study, count: int, rng: random.Random) -> list[Signature]:
    """Acts like the examples': each keeps the slots that its kind never goes without, and draws the rest."""
    scopes: dict[Scope, list[Signature]] = defaultdict(list)
    for passage in study.passages:
        scopes[passage.scope].append(passage.signature)
    choices = {scope: _choices(signatures) for scope, signatures in scopes.items()}
    drawn: dict[Signature, None] = {}
    for passage in rng.choices(study.passages, k=3 * count) if study.passages else ():
        always, optional = choices[passage.scope]
        slots = always + rng.sample(
            sorted(optional), rng.randint(0, min(len(optional), _WIDEST - min(len(always), _WIDEST)))
        )
        items = range(passage.signature[-1].item + 1)
        values = optional | {fact.slot: [fact.value] for fact in passage.signature if fact.slot in always}
        if slots and not (len(slots) > 2 and any(ASK in values[slot] for slot in slots)):
            kind = passage.scope.kind
            drawn[
                tuple(Fact(kind, slot, rng.choice(values[slot]), item) for item in items for slot in sorted(slots))
            ] = None
    seen = {passage.signature for passage in study.passages}
    return [signature for signature in drawn if signature not in seen][:count]


def _choices(signatures: Sequence[Signature]) -> tuple[list[str], dict[str, list[str]]]:
    values: dict[str, list[str]] = defaultdict(list)
    for fact in dict.fromkeys(fact._replace(item=0) for signature in signatures for fact in signature):
        values[fact.slot].append(fact.value)
    always = [slot for slot in values if all(any(fact.slot == slot for fact in each) for each in signatures)]
    return always, {slot: found for slot, found in values.items() if slot not in always}


def recombined(study: Study, signatures: Sequence[Signature], seed: int) -> list[Sample]:
    """A wording for each signature, drawn with noise so that they vary, and weighted by how little it strays."""
    trigrams, noise = Trigrams(study.samples, study.phrasebook.vocabulary), np.random.default_rng(seed)

    def noisy(batch: Sequence[Signature]) -> Step:
        step = trigrams.start(batch)

        def draw(parents: np.ndarray, tokens: np.ndarray) -> np.ndarray:
            scores = step(parents, tokens)
            return scores + 0.7 * (noise.gumbel(size=scores.shape).astype(np.float32) - np.euler_gamma)

        return draw

    found = study.phrasebook.search(noisy, signatures, width=3, trust=0.3)
    return [
        sample(signature, best.words, math.exp(-best.strayed / (1 + len(signature) / 2)))
        for signature, candidates in zip(signatures, found, strict=True)
        for best in candidates[:1]
    ]
