"""What `vdanlg check` prints."""

from __future__ import annotations

import json
from collections import Counter, defaultdict

from rasa_vdanlg.learning.advice import findings, proposals
from rasa_vdanlg.learning.study import study
from rasa_vdanlg.project import Project
from rasa_vdanlg.signature import ASK, describe

_SHOWN = 6  # phrases for each fact


def report(project: Project) -> tuple[str, bool]:
    """The report, and whether any example has a fault."""
    learnt = study(project)
    phrases: dict[str, Counter[str]] = defaultdict(Counter)
    for lesson in learnt.lessons:
        for index, fact in enumerate(lesson.facts):
            slot = learnt.phrasebook.ontology.slots.get(fact.slot)
            name = f"{fact.kind}({fact.slot})" if fact.value == ASK else describe(fact)
            kind = f" ({slot.type})" if slot and fact.value != ASK else ""
            phrases[name + kind][lesson.quote(lesson.phrase(index))] += 1
    width = min(32, max(map(len, phrases), default=0))
    lines = ["Words tied to each fact:"]
    lines += [
        f"  {name:{width}}  {' | '.join(p for p, _ in found.most_common(_SHOWN))}"
        for name, found in sorted(phrases.items())
    ]
    if problems := findings(project, learnt):
        lines += ["", *(f"{finding.level}: {finding}" for finding in problems)]
    if proposed := proposals(project, learnt):
        lines += ["", "Examples to write next:"]
        for act, reason in proposed:
            notation = (
                str(act) if ": " not in str(act) and " #" not in str(act) else json.dumps(str(act), ensure_ascii=False)
            )
            lines += [f"- act: {notation}", f"  text:   # {reason}"]
    passed = len(learnt.lessons)
    lines += ["", f"{passed} of {len(project.examples)} examples can be learnt from."]
    return "\n".join(lines), passed < len(project.examples)
