"""The combinations of facts that each kind of act can hold, as far as the ontology and the examples tell."""

from __future__ import annotations

import itertools
import math
import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rasa_vdanlg.acts import Act, Bare, Value
from rasa_vdanlg.ontology import Ontology, Slot
from rasa_vdanlg.signature import ANY, COPY, UNKNOWN

if TYPE_CHECKING:
    from rasa_vdanlg.generator import Generator

# The states of a slot in a combination, besides a value that is worded. A slot that is left out has no state.
COPIED = Bare(COPY)
ASKED = None

Combination = dict[str, Value | None]


@dataclass
class Space:
    """One kind of act, and the states that each of its slots can take."""

    kind: str
    states: dict[str, list[Value | None]]
    required: tuple[str, ...]  # the slots that all of its examples have
    items: int  # more than one for a comparison
    may_be_empty: bool

    def count(self) -> int:
        return math.prod(len(states) + (slot not in self.required) for slot, states in self.states.items()) - (
            not self.required and not self.may_be_empty
        )

    def every(self) -> Iterator[Combination]:
        options: list[list[Combination]] = [
            ([] if slot in self.required else [{}]) + [{slot: state} for state in states]
            for slot, states in self.states.items()
        ]
        for chosen in itertools.product(*options):
            if (combination := {slot: state for each in chosen for slot, state in each.items()}) or self.may_be_empty:
                yield combination

    def sample(self, limit: int, rng: random.Random) -> list[Combination]:
        """Every combination if they are few. Otherwise each fact alone, then random ones of every size."""
        if self.count() <= limit:
            return sorted(self.every(), key=len)
        found: dict[tuple[tuple[str, Value | None], ...], None] = {}

        def add(slots: Sequence[str], fixed: Combination) -> None:
            chosen = (slot for slot in self.states if slot in self.required or slot in slots)
            found[tuple((slot, fixed.get(slot, rng.choice(self.states[slot]))) for slot in chosen)] = None

        for slot, states in self.states.items():
            for state in states:
                add([slot], {slot: state})
        optional = [slot for slot in self.states if slot not in self.required]
        while len(found) < limit:
            add(rng.sample(optional, rng.randint(0 if self.required else 1, len(optional))), {})
        return sorted(map(dict, itertools.islice(found, limit)), key=len)


def spaces(generator: Generator, by_topic: bool = False) -> list[Space]:
    """One for each kind of act, or for each of its topics, so that a laptop is never given a terrace."""
    acts = [act for example in generator.examples for act in example.acts]
    values = example_values(generator)
    found = []
    for kind, slots in generator.ontology.acts.items():
        topics = generator.topics(kind) if by_topic else []
        for topic in [each for each in topics if not any(each < other for other in topics)] or [set(slots)]:
            foreign = set().union(*topics) - topic
            own = [act for act in acts if act.kind == kind and foreign.isdisjoint(slot for slot, _ in act.pairs)]
            found.append(_space(generator.ontology, kind, [s for s in slots if s not in foreign], own, values))
    return found


def _space(ontology: Ontology, kind: str, slots: list[str], own: list[Act], values: Mapping[str, list[Value]]) -> Space:
    asked = {slot for act in own for slot, value in act.pairs if value is ASKED}
    told = {slot for act in own for slot, value in act.pairs if value is not ASKED}
    states: dict[str, list[Value | None]] = {}
    for slot in slots:
        is_asked = slot in asked or (kind == Act.request().kind and slot not in told)
        states[slot] = [ASKED] if is_asked else []
        if slot in told or not is_asked:
            states[slot] += _told_states(ontology, slot, values[slot], own)
    required = tuple(slot for slot in slots if own and all(slot in act.items[0] for act in own))
    # Examples that all have the same slots say little about which may be left out.
    if len(required) == len(slots):
        required = required[:1]
    items = min((len(act.items) for act in own), default=1)
    return Space(kind, states, required, items, not slots or any(not act.pairs for act in own))


def example_values(generator: Generator) -> defaultdict[str, list[Value]]:
    """Each slot's distinct values in the examples."""
    pairs = dict.fromkeys(pair for example in generator.examples for act in example.acts for pair in act.pairs)
    values = defaultdict(list)
    for slot, value in pairs:
        if value is not None:
            values[slot].append(value)
    return values


def _told_states(ontology: Ontology, slot: str, seen: Sequence[Value], own: Sequence[Act]) -> list[Value | None]:
    """One value for each state. Both polarities are there even if the examples lack one, so that the gap shows."""
    declared = ontology.slots.get(slot, Slot("text"))
    polarities = (Bare("true"), Bare("false")) if declared.type == "flag" else ()
    states: dict[str, Value | None] = {} if declared.type in ("flag", "enum") else {COPY: COPIED}
    for value in (*polarities, *seen, *declared.values):
        state = ontology.state(slot, value)
        # "Any district" suits a search but not an offer, so it counts only where an example has it.
        if state not in (ANY, UNKNOWN) or any((slot, value) in act.pairs for act in own):
            states.setdefault(state, value)
    return list(states.values()) or [COPIED]
