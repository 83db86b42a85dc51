"""Data counterfeiting (Wen et al. 2016): one domain's sentences, rewritten to be about another's slots."""

from __future__ import annotations

import random
import re
from collections import defaultdict

from rasa_vdanlg.signature import Fact, Sample, Signature
from rasa_vdanlg.training.paper.protocol import Lexicon, placeholder

_CONTACT = "price phone address postcode"
# The informable, binary and requestable slots. `name`, `type` and `count` are in every domain, so they never move.
_CLASSES = {
    "restaurant": ("pricerange area near food goodformeal", "kidsallowed", _CONTACT),
    "hotel": ("pricerange area near", "hasinternet acceptscreditcards dogsallowed", _CONTACT),
    "laptop": (
        "family pricerange batteryrating driverange weightrange",
        "isforbusinesscomputing",
        "price warranty battery design dimension utility weight platform memory drive processor",
    ),
    "tv": (
        "family pricerange screensizerange ecorating hdmiport",
        "hasusbport",
        "price resolution powerconsumption accessories color screensize audio",
    ),
}
_CLASS_OF = {
    slot: index for classes in _CLASSES.values() for index, slots in enumerate(classes) for slot in slots.split()
}


def counterfeit(samples: list[Sample], domain: str, lexicon: Lexicon, rng: random.Random) -> list[Sample]:
    """Swap each slot that `domain` lacks for one of its own class. A sample with too few to draw from is dropped."""
    classes = [slots.split() for slots in _CLASSES[domain]]
    forged = []
    for sample in samples:
        slots = dict.fromkeys(fact.slot for fact in sample.signature if fact.slot in _CLASS_OF)
        swaps: dict[str, str] = {}
        for index, native in enumerate(classes):
            foreign = [slot for slot in slots if _CLASS_OF[slot] == index and slot not in native]
            free = [slot for slot in native if slot not in slots]
            if len(foreign) > len(free):
                break
            swaps.update(zip(foreign, rng.sample(free, len(foreign)), strict=True))
        else:
            forged.append(_swapped(sample, swaps, lexicon, rng))
    return forged


def _swapped(sample: Sample, swaps: dict[str, str], lexicon: Lexicon, rng: random.Random) -> Sample:
    if not swaps:
        return sample
    phrases = {placeholder(old): placeholder(new) for old, new in swaps.items()}
    for old, new in swaps.items():
        if lexicon.cues.get(new):
            phrases |= dict.fromkeys(lexicon.cues.get(old, ()), rng.choice(lexicon.cues[new]))
    longest_first = "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))
    text = " ".join(map(str, sample.tokens))
    text = re.sub(rf"(?<!\S)(?:{longest_first})(?!\S)", lambda found: phrases[found[0]], text)
    signature = sorted(fact._replace(slot=swaps.get(fact.slot, fact.slot)) for fact in sample.signature)
    return Sample(tuple(signature), tuple(text.split()))


def recombined(signatures: list[Signature], rng: random.Random) -> list[Signature]:
    """New acts to self-train on: each signature with one of its facts replaced by another from an act of its kind."""
    facts: dict[str, list[Fact]] = defaultdict(list)
    for signature in signatures:
        facts[signature[0].kind] += [fact for fact in signature if fact.slot in _CLASS_OF]
    new = []
    for signature in signatures:
        slots = [fact.slot for fact in signature]
        movable = [fact for fact in signature if fact.slot in _CLASS_OF]
        others = [fact for fact in facts[signature[0].kind] if fact.slot not in slots]
        if movable and others and len(set(slots)) == len(slots):
            new.append(tuple(sorted({*signature, rng.choice(others)._replace(item=0)} - {rng.choice(movable)})))
    return list(dict.fromkeys(new))
