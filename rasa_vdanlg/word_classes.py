"""The short lists of function words in words.yml, and which of them each word of a reply is in."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from rasa_vdanlg import english, text
from rasa_vdanlg.language import Language
from rasa_vdanlg.signature import COPY
from rasa_vdanlg.wording import Word

Keys = tuple[str, ...]

STOP, PAUSE, CONTENT = ".", ",", "content"  # the tags that are no list's name
NEGATION = "negations"
# A word that is in several lists gets the first as its tag.
_TAGS = "but and or asides with negations pronouns persons prepositions determiners relatives"


class WordClass:
    """Entries of one or more words."""

    def __init__(self, entries: Iterable[str]) -> None:
        spelled = (tuple(map(text.key, text.split(entry.replace("_", " ")))) for entry in entries)
        self.ranks = {keys: rank for rank, keys in enumerate(dict.fromkeys(spelled))}
        self.first = "".join(next(iter(self.ranks), ()))  # the commonest
        self._sizes = sorted({len(keys) for keys in self.ranks}, reverse=True)

    def __contains__(self, key: str) -> bool:
        return (key,) in self.ranks

    def starting(self, keys: Keys, at: int = 0) -> int:
        """The length of the longest entry that starts here, or 0."""
        return next((n for n in self._sizes if at + n <= len(keys) and keys[at : at + n] in self.ranks), 0)

    def ending(self, keys: Keys, end: int | None = None) -> int:
        """The length of the longest entry that ends before this position, or 0."""
        end = len(keys) if end is None else end
        return next((n for n in self._sizes if n <= end and keys[end - n : end] in self.ranks), 0)

    def within(self, keys: Keys) -> bool:
        return any(self.starting(keys, at) for at in range(len(keys)))


@cache
def _table() -> dict[str, dict[str, Any]]:
    return YAML(typ="safe").load(Path(__file__).with_name("words.yml"))


def lists(language: Language) -> dict[str, Any]:
    """Empty for a language that the file lacks."""
    return _table().get(language.locale.language, {})


class Tagger:
    def __init__(self, language: Language) -> None:
        self.language = language
        self._tags: dict[Keys, str] = {(COPY,): COPY, (text.key(language.conjunction),): "and"}
        for name in reversed(_TAGS.split()):
            entries = WordClass(lists(language).get(name, "").split()).ranks
            # A script without spaces is split into characters, of which two tell a word well enough.
            self._tags |= {keys[:2]: name for keys in entries if len(keys) == 1 or text.is_unspaced(keys[0])}
        self._tags |= {(key,): PAUSE for key in text.PAUSES}
        if language.is_english:
            self._tags |= {(key,): "be" for key in ("is", "are", "'s")} | {("that",): "relatives"}

    def tags(self, words: Sequence[Word]) -> Keys:
        keys, known = [COPY if word.is_value else text.key(word.text) for word in words], self._tags.get
        return tuple(
            STOP if word.ends else known((key, following)) or known((key,)) or self._unlisted(key)
            for word, key, following in zip(words, keys, [*keys[1:], ""], strict=False)
        )

    def _unlisted(self, key: str) -> str:
        return NEGATION if self.language.is_english and key[-1] == "t" and english.is_negation(key) else CONTENT
