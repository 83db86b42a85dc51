"""What makes a whole reply read badly though each step of it is likely, which a word-by-word score cannot see."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from rasa_vdanlg import text
from rasa_vdanlg.signature import NO, Signature
from rasa_vdanlg.wording import GLUE, Word, sentence_ranges

_COST = 2.5  # nats for each fault


def clumsiness(words: Sequence[Word], facts: Signature, conjunction: str) -> float:
    sentences = [words[each.start : each.stop] for each in sentence_ranges(words)]
    # "It has a pool. It has a lift."
    faults = sum(one[0].text == other[0].text != " {}" for one, other in itertools.pairwise(sentences))
    for sentence in sentences:
        # "It has a pool and a lift, and it is cheap."
        faults += max(0, sum(text.key(word.text) == conjunction for word in sentence) - 1)
        # "It has no pool and has a lift." What is missing reads better after what is there.
        denials = [facts[word.fact].value == NO for word in sentence if word.fact != GLUE]
        faults += (True, False) in itertools.pairwise(denials)
    return _COST * faults
