"""The editor prices what a word-by-word score cannot see: how a whole reply orders, groups and joins its facts.

It is a linear model, fitted to rated replies of many bots by `rasa_vdanlg.training.ratings`.
"""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from rasa_vdanlg.editor.features import features
from rasa_vdanlg.editor.habits import Habits
from rasa_vdanlg.editor.outline import Outliner
from rasa_vdanlg.examples import Example
from rasa_vdanlg.language import Language
from rasa_vdanlg.signature import Signature
from rasa_vdanlg.wording import Word

TABLE = Path(__file__).with_name("table.json")  # the weights, in nats, and each language's word classes


@cache
def _table() -> dict[str, Any]:
    return json.loads(TABLE.read_bytes())


class Editor:
    def __init__(
        self,
        language: Language,
        examples: Sequence[Example],
        authored: Sequence[tuple[Sequence[Signature], Sequence[Word]]],
        table: Mapping[str, Any] | None = None,
    ) -> None:
        table = table or _table()
        self._weights: dict[str, float] = table["weights"]
        self._outliner = Outliner(language, table["classes"].get(language.locale.language, {}))
        self._examples, self._authored, self._habits = examples, authored, dict[str, Habits]()

    def cost(self, words: Sequence[Word], signature: Signature) -> float:
        weight = self._weights.get
        return sum([weight(name, 0) * amount for name, amount in self.features(words, signature)])

    def features(self, words: Sequence[Word], signature: Signature) -> list[tuple[str, float]]:
        habits = self._habits_of(signature[0].kind)
        return features(self._outliner.phrases(words, signature, habits.names), habits, self._outliner.family)

    def _habits_of(self, kind: str) -> Habits:
        if kind not in self._habits:
            single = ((acts[0], words) for acts, words in self._authored if len(acts) == 1 and not acts[0][-1].item)
            replies = [self._outliner.phrases(words, facts) for facts, words in single if facts[0].kind == kind]
            acts = [act for example in self._examples for act in example.acts if act.kind == kind]
            self._habits[kind] = Habits(replies, [list(item) for act in acts for item in act.items])
        return self._habits[kind]
