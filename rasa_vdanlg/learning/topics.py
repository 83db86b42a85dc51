"""Telling apart the things that one bot talks about, such as its restaurants and its laptops."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from rasa_vdanlg.learning.lesson import Lesson, Scope
from rasa_vdanlg.signature import ASK, COPY


def assign_scopes(lessons: Sequence[Lesson]) -> None:
    """Acts of one kind share their wordings unless they are about different subjects.

    Otherwise "There are no restaurants" could open a reply about laptops.
    """
    acts = [
        (act.kind, act.pairs[0][0] if act.pairs else "", {fact.slot for fact in signature if fact.value != ASK})
        for lesson in lessons
        for act, signature in zip(lesson.example.acts, lesson.signatures, strict=True)
    ]
    copied = {fact.slot for lesson in lessons for fact in lesson.facts if fact.value == COPY}
    subjects = {s for kind in {act[0] for act in acts} for s in _subjects([act for act in acts if act[0] == kind])}
    subjects = {
        s for s in subjects & copied if not any(s in slots and len(slots & subjects) > 1 for _, _, slots in acts)
    }
    seen_with: dict[str, set[str]] = defaultdict(set)
    for _, _, slots in acts:
        for slot in slots:
            seen_with[slot] |= slots & subjects
    # Subjects that keep the same company, such as a name and a count, belong to one topic.
    own = {slot: found for slot, found in seen_with.items() if found}
    topics = {subject: subject for subject in subjects}
    for one in sorted(subjects):
        for other in sorted(subjects):
            company = [{slot for slot, found in own.items() if each in found} - subjects for each in (one, other)]
            if not _are_apart(*company):
                topics[other] = topics[one] = min(topics[one], topics[other])
    for lesson in lessons:
        lesson.scopes = []
        for signature in lesson.signatures:
            known = [{topics[subject] for subject in own[fact.slot]} for fact in signature if fact.slot in own]
            common = set.intersection(*known) if known and signature[0].value != ASK else set()
            lesson.scopes.append(Scope(signature[0].kind, common.pop() if len(common) == 1 else ""))


def _subjects(acts: list[tuple[str, str, set[str]]]) -> set[str]:
    """Slots that come first in their acts, where the kind's other acts are about mostly other slots."""
    firsts = {first for _, first, slots in acts if first in slots}
    if len(firsts) < 2:
        return set()
    for first in firsts:
        holding = [slots for _, _, slots in acts if first in slots]
        company, others = set().union(*holding), set().union(*(s for _, _, s in acts if first not in s))
        if len(holding) < 2 or len(company) < 3 or not _are_apart(company, others):
            return set()
    return firsts


def _are_apart(one: set[str], other: set[str]) -> bool:
    return 3 * len(one & other) <= min(len(one), len(other)) and bool(one and other)
