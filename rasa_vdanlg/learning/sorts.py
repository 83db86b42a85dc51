"""What sort of thing a slot holds, judged by how its examples' values look."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import Enum, auto

import regex

from rasa_vdanlg.language import Language
from rasa_vdanlg.learning.lesson import Lesson
from rasa_vdanlg.signature import COPY


class Sort(Enum):
    TIME = auto()
    DATE = auto()
    MONEY = auto()
    AMOUNT = auto()
    OTHER = auto()


def slot_sorts(lessons: Sequence[Lesson], language: Language) -> dict[str, Sort]:
    """Of each slot that is copied."""
    calendar = (language.locale.days, language.locale.months)
    names = {name for table in calendar for context in table.values() for name in context["wide"].values()}
    patterns = {
        Sort.TIME: regex.compile(r"(?i)\d(?::\d\d| ?[ap]m\b| ?h\b|[点時])"),
        Sort.DATE: regex.compile(r"(?i)\d[月日]|\b\d{4}-[01]\d-[0-3]\d|\b\L<names>\b", names=names),
        Sort.MONEY: regex.compile(r"\p{Sc}|\d[元円]"),
        Sort.AMOUNT: regex.compile(r"^\d"),
    }
    found: dict[str, Counter[Sort]] = defaultdict(Counter)
    for lesson in lessons:
        for fact, value in zip(lesson.facts, lesson.values, strict=True):
            if fact.value == COPY:
                found[fact.slot][next((s for s, each in patterns.items() if each.search(str(value))), Sort.OTHER)] += 1
    return {slot: counts.most_common(1)[0][0] for slot, counts in found.items()}
