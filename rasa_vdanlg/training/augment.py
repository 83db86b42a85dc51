"""Variations on the pretraining samples, so that the base model copes with names that it has never seen."""

from __future__ import annotations

import itertools
import random
from collections import Counter
from collections.abc import Sequence

from rasa_vdanlg.signature import Sample, Token
from rasa_vdanlg.training.open_ontology import name_parts
from rasa_vdanlg.training.sgd import reordered


def nouns(samples: Sequence[Sample]) -> list[str]:
    """Words that follow "the" and can end a phrase, which is near enough to nouns."""
    pairs = Counter(pair for sample in samples for pair in itertools.pairwise(sample.tokens))
    words = {word for before, word in pairs if before == "the" and isinstance(word, str) and word.isalpha()}
    return sorted(word for word in words if len(word) > 3 and any(pairs[word, end] for end in (".", "?", "is")))


def varied(sample: Sample, names: Sequence[str], renaming: float, chance: random.Random) -> Sample:
    """The facts in a random order, with a share of slots and kinds renamed. A slot is renamed in the text too."""
    order = list(range(len(sample.signature)))
    chance.shuffle(order)
    order.sort(key=lambda index: sample.signature[index].item)
    facts, tokens, weight = reordered(sample, order)
    if not names or chance.random() >= renaming:
        return Sample(facts, tokens, weight)
    slots = {fact.slot: chance.choice(names) for fact in facts if fact.slot and chance.random() < 0.7}
    kinds = {fact.kind: chance.choice(names) for fact in facts[:1] if fact.slot and chance.random() < 0.3}
    words: dict[Token, Token] = {
        part: name for slot, name in slots.items() for part in name_parts(slot)[-1:] if part in names
    }
    facts = tuple(
        fact._replace(kind=kinds.get(fact.kind, fact.kind), slot=slots.get(fact.slot, fact.slot)) for fact in facts
    )
    return Sample(facts, tuple(words.get(token, token) for token in tokens), weight)
