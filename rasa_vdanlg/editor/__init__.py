"""The editor prices what a word-by-word score cannot see: how a whole reply orders, groups and joins its facts.

It is a linear model, fitted to rated replies of many bots by `rasa_vdanlg.training.ratings`; see docs/editor.md.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from rasa_vdanlg import text
from rasa_vdanlg.acts import Act
from rasa_vdanlg.editor.features import Feature, features
from rasa_vdanlg.editor.habits import Habits
from rasa_vdanlg.editor.outline import outline
from rasa_vdanlg.signature import Signature
from rasa_vdanlg.word_classes import Tagger
from rasa_vdanlg.wording import Word

WEIGHTS = Path(__file__).with_name("weights.json")  # in nats, by feature


@cache
def _weights() -> dict[str, float]:
    return json.loads(WEIGHTS.read_bytes())


class Editor:
    def __init__(
        self,
        tagger: Tagger,
        acts: Sequence[Act],
        authored: Sequence[tuple[Sequence[Signature], Sequence[Word]]],
    ) -> None:
        self._tagger, self._acts, self._authored = tagger, acts, authored
        self._habits: dict[str, Habits] = {}
        language = tagger.language
        is_chained = language.is_head_final or text.is_unspaced(language.conjunction)
        self._family = "english" if language.is_english else "chained" if is_chained else "spaced"

    def cost(self, words: Sequence[Word], signature: Signature) -> float:
        weight = _weights().get
        return sum([weight(name, 0) * amount for name, amount in self.features(words, signature)])

    def features(self, words: Sequence[Word], signature: Signature) -> list[Feature]:
        habits = self._habits_of(signature[0].kind)
        return features(outline(words, signature, self._tagger, habits.names), habits, self._family)

    def _habits_of(self, kind: str) -> Habits:
        if kind not in self._habits:
            single = ((acts[0], words) for acts, words in self._authored if len(acts) == 1 and not acts[0][-1].item)
            replies = [outline(words, facts, self._tagger) for facts, words in single if facts[0].kind == kind]
            listings = [list(item) for act in self._acts if act.kind == kind for item in act.items]
            self._habits[kind] = Habits(replies, listings)
        return self._habits[kind]
