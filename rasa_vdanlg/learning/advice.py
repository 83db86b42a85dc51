"""Gaps in the examples, and the few examples that would help most."""

from __future__ import annotations

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from rasa_vdanlg.acts import Act, Bare, Value
from rasa_vdanlg.language import Language
from rasa_vdanlg.learning.lesson import Finding
from rasa_vdanlg.learning.ngram import Trigrams
from rasa_vdanlg.learning.recombine import unseen_signatures
from rasa_vdanlg.learning.study import Study
from rasa_vdanlg.project import Project
from rasa_vdanlg.signature import ASK, COPY, NO, YES, Fact, Signature, describe

_TRIED = 120  # combinations
_FAR = 7.0  # a wording that strays this far from the examples rests on a guess


class Proposal(NamedTuple):
    act: Act
    reason: str


def findings(project: Project, study: Study) -> list[Finding]:
    """The faults of the examples, then their gaps."""
    path = project.examples[0].path
    gaps = [Finding("warning", path, 0, f"{reason}; write one") for _, reason in _Adviser(project, study).gaps()]
    return study.findings + gaps


def proposals(project: Project, study: Study, most: int = 5) -> list[Proposal]:
    adviser = _Adviser(project, study)
    found: dict[frozenset[Fact], Proposal] = {}
    for signature, reason in (*adviser.gaps(), *adviser.weak_combinations(), *adviser.thin_facts()):
        found.setdefault(frozenset(signature), Proposal(adviser.act(signature), reason))
    # A missing singular is said wrongly, so it must not be crowded out.
    numbers, others = list(adviser.missing_numbers()), list(found.values())
    return (others[: most - min(len(numbers), most // 2)] + numbers)[:most]


class _Adviser:
    def __init__(self, project: Project, study: Study) -> None:
        self.project, self.study, self.book = project, study, study.phrasebook
        self.shown: Counter[tuple[str, str]] = Counter()
        self.values: dict[tuple[str, str], Value | None] = {}
        self.signatures: dict[str, list[Signature]] = defaultdict(list)
        for lesson in study.lessons:
            self.shown.update({fact[1:3] for fact in lesson.facts})
            self.values.update((fact[1:3], value) for fact, value in zip(lesson.facts, lesson.values, strict=True))
            for signature in lesson.signatures:
                self.signatures[signature[0].kind].append(signature)

    def gaps(self) -> Iterator[tuple[Signature, str]]:
        """Acts, slots, polarities and worded values that are declared or used, and that no sound example shows."""
        declared, used = self.project.ontology.acts, self.book.ontology.acts
        reported = set()
        for kind in declared | used:
            slots = dict.fromkeys((*declared.get(kind, ()), *used.get(kind, ())))
            if kind not in self.signatures and (kind != "request" or not slots):
                facts = [Fact(kind, slot, self._states(kind, slot)[0]) for slot in slots]
                yield tuple(facts) or (Fact(kind, "", ""),), f"the act {kind} has no example"
                continue
            sayable = self.book.statements(kind)
            sayable = sayable | {fact[1:3] for signature in self.signatures.get(kind, []) for fact in signature}
            for slot in slots:
                for state in self._states(kind, slot):
                    fact = Fact(kind, slot, state)
                    if (slot, state) not in sayable and (self.shown[slot, state] or (slot, state) not in reported):
                        reported.add((slot, state))
                        yield self._smallest(fact), f"{kind}({describe(fact)}) has no example"

    def _states(self, kind: str, slot: str) -> list[str]:
        held = [fact.value for signature in self.signatures.get(kind, []) for fact in signature if fact.slot == slot]
        if set(held) == {ASK} or (kind == "request" and not held):
            return [ASK]
        kind_of_slot, worded, _ = self.book.ontology.slots.get(slot, ("text", (), False))
        return {"flag": [YES, NO], "enum": [f"={value}" for value in worded] or [COPY]}.get(kind_of_slot, [COPY])

    def _smallest(self, fact: Fact) -> Signature:
        """The fact, with what its act never goes without."""
        known = [set(signature) for signature in self.signatures.get(fact.kind, [])]
        near = [facts for facts in known if any(each.slot == fact.slot for each in facts)]
        always = set.intersection(*known) if len(known) > 1 else set()
        if not always and len(near) > 1:
            always = set.intersection(*near)
        return (
            *sorted(each for each in always if each.slot != fact.slot and not each.item and each.value != ASK),
            fact,
        )

    def weak_combinations(self) -> Iterator[tuple[Signature, str]]:
        """The smallest acts that fall back or need a guess. One example of each mends the larger ones around it."""
        drawn = unseen_signatures(self.study, _TRIED, random.Random(0))
        signatures = sorted((each for each in drawn if len({fact.slot for fact in each}) > 1), key=len)
        found = self.book.search(Trigrams(self.study.samples, self.book.vocabulary).start, signatures)
        weak: list[Signature] = []
        for signature, candidates in zip(signatures, found, strict=True):
            far = not candidates or min(each.strayed for each in candidates) > _FAR + len(signature)
            if far and not any(set(smaller) <= set(signature) for smaller in weak):
                weak.append(signature)
                yield signature, "its wording rests on a guess" if candidates else "it falls back"

    def thin_facts(self) -> Iterator[tuple[Signature, str]]:
        for lesson in self.study.lessons:
            for fact in lesson.facts:
                if self.shown[fact[1:3]] == 1 and fact.value not in (ASK, "") and len(lesson.facts) > 2:
                    yield self._smallest(fact._replace(item=0)), f"only one example shows {describe(fact)}"

    def missing_numbers(self) -> Iterator[Proposal]:
        """English inflects by rule. Other languages need an example of each form that a number can take."""
        language = Language(self.book.language)
        numbers = {language.plural(number): number for number in (5, 3, 2, 1)}
        shown: dict[Fact, set[str]] = defaultdict(set)
        for lesson in self.study.lessons:
            for fact, value in zip(lesson.facts, lesson.values, strict=True):
                if fact.value == COPY and isinstance(value, str) and value.isdigit() and int(value) < 50:
                    first = next((each for each in shown if each.slot == fact.slot), fact._replace(item=0))
                    shown[first].add(language.plural(value))
        for fact, categories in () if language.is_english else shown.items():
            for category in sorted(numbers.keys() - categories):
                act = self.act(self._smallest(fact), {fact.slot: Bare(numbers[category])})
                yield Proposal(act, f"no example shows the words that go with {numbers[category]}")

    def act(self, signature: Signature, values: dict[str, Value] | None = None) -> Act:
        def value(fact: Fact) -> Value | None:
            stand_in = f"{{{fact.slot}}}" if fact.value == COPY else Bare(describe(fact).partition("=")[2])
            return None if fact.value == ASK else (values or {}).get(fact.slot) or self.values.get(fact[1:3], stand_in)

        return Act.from_pairs(signature[0].kind, [(fact.slot, value(fact)) for fact in signature if fact.slot])
