"""What a wording needs to know about a value, and Rasa's conditions cannot test.

Conditions test only equality. So each such question has a helper slot, such as `bedrooms__plural`,
which an action fills before the response is chosen.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from rasa_vdanlg import english
from rasa_vdanlg.acts import Act, Value
from rasa_vdanlg.language import Language
from rasa_vdanlg.ontology import SPECIAL

ACTION = "action_prepare_wording"
LANGUAGE_SLOT = "vdanlg_language"
IS_SET, PLURAL, ARTICLE, TEXT = "set", "plural", "article", "text"

QUESTIONS: dict[str, Callable[[Language, Value], str | bool]] = {
    IS_SET: lambda language, value: True,
    PLURAL: Language.plural,
    ARTICLE: lambda language, value: english.article(language.write(value)),
    TEXT: Language.write,  # Rasa would print a list in Python's notation
}
# Between them, these take every plural form that a whole number has in Unicode's CLDR.
NUMBERS = ("5", "1", "2", "3", "0", "6", "11", "20", "100", "1000000")


def helper_slot(slot: str, question: str) -> str:
    return f"{slot}__{question}"


def helper_values(names: Iterable[str], slots: Mapping[str, Any], language: Language) -> dict[str, str | bool | None]:
    """The value of each helper slot among these names. It is None when its own slot has nothing to print."""
    answers: dict[str, str | bool | None] = {}
    for name in names:
        slot, _, question = name.rpartition("__")
        if slot in slots and question in QUESTIONS:
            given = slots[slot]
            # Anything but a list is printed as `str` has it, so 1.0 must agree as "1.0" does.
            pairs = Act("any", value=given if given is None or isinstance(given, list) else str(given)).pairs
            value = pairs[0][1] if pairs else None
            answers[name] = None if value is None or value in SPECIAL else QUESTIONS[question](language, value)
    return answers


def stand_ins(kind: str, index: int) -> list[Value]:
    """Values of every form for a slot of this kind. They are unlike any word, and unlike those of another index."""
    if kind in ("number", "decimal"):
        padded = [number.zfill(8 + index) for number in NUMBERS + ("1.5",) * (kind == "decimal")]
        return [*padded, f"8{padded[0]}"]
    words = [f"{initial}qzv{index}q" for initial in "BA"]
    if kind == "list":
        return [entries for word in words for entries in ((word, f"Cqzv{index}q"), (word,))]
    return [*words]
