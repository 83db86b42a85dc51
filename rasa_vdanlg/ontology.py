"""Slot types, and how they reduce an act to its signature."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from rasa_vdanlg.acts import Act, Bare, Value
from rasa_vdanlg.errors import FileError
from rasa_vdanlg.files import lower_keys, read_yaml
from rasa_vdanlg.signature import ANY, ASK, COPY, NO, UNKNOWN, YES, Fact, Signature

TYPES = ("text", "number", "flag", "enum")
POLARITY = {"true": YES, "yes": YES, "y": YES, "on": YES, "1": YES, "false": NO, "no": NO, "n": NO, "off": NO, "0": NO}
SPECIAL = {"dontcare": ANY, "dont_care": ANY, "none": UNKNOWN}


class Slot(NamedTuple):
    type: str
    values: tuple[str, ...] = ()  # the values that are worded and not copied, in lower case
    grouped: bool = False  # whether a number from Python gets thousands separators


_UNSEEN = Slot("text")


@dataclass
class Ontology:
    slots: dict[str, Slot] = field(default_factory=dict)
    acts: dict[str, tuple[str, ...]] = field(default_factory=dict)
    # Spellings of dontcare and none that are special even in quotes: on any slot, or as "slot=spelling" on one.
    specials: tuple[str, ...] = ()
    alternatives: tuple[str, ...] = ()  # whose lists the examples join with "or": a slot's, or a "kind:slot"'s

    def is_alternative(self, fact: Fact) -> bool:
        return fact.slot in self.alternatives or f"{fact.kind}:{fact.slot}" in self.alternatives

    def state(self, slot: str, value: Value | None) -> str:
        """What the signature keeps of a value."""
        if value is None:
            return ASK
        kind, worded, _ = self.slots.get(slot, _UNSEEN)
        if isinstance(value, tuple):
            return COPY if kind != "enum" else "=" + ", ".join(map(str, value)).lower()
        name = str(value).lower()
        if name in worded:
            return f"={name}"
        if name in SPECIAL and (isinstance(value, Bare) or {value, f"{slot}={value}"}.intersection(self.specials)):
            return SPECIAL[name]
        if kind == "flag" and name in POLARITY:
            return POLARITY[name]
        return f"={name}" if kind in ("flag", "enum") else COPY

    def reduce(self, act: Act) -> tuple[Signature, list[Value | None]]:
        """The act's facts in a fixed order, and the value of each."""
        pairs = [(number, *pair) for number, item in enumerate(act.items) for pair in sorted(item.items())]
        facts = tuple([Fact(act.kind, slot, self.state(slot, value), number) for number, slot, value in pairs])
        return (facts, [value for _, _, value in pairs]) if facts else ((Fact(act.kind, "", ""),), [None])


def read_ontology(path: Path) -> Ontology:
    document = lower_keys(written := read_yaml(path) or {})
    if not isinstance(written, dict) or document.keys() - {"slots", "acts", "version"}:
        raise FileError(path, 1, "must hold only the mappings `slots:` and `acts:`")
    slots, acts = document.get("slots") or {}, document.get("acts") or {}
    if not isinstance(slots, dict) or not isinstance(acts, dict):
        raise FileError(
            path, 1, "`slots:` and `acts:` must be mappings, as in `pets: {type: flag}` and `offer: [name]`"
        )
    ontology = Ontology()
    for name, entry in slots.items():
        fields = lower_keys(entry) if isinstance(entry, dict) else {"type": entry}
        kind, values = str(fields.get("type")).lower(), fields.get("values") or []
        flat = isinstance(values, list) and not any(value is None or isinstance(value, list | dict) for value in values)
        if kind not in TYPES or not flat or fields.keys() - {"type", "values"}:
            message = f"slot {name} needs a `type` out of {', '.join(TYPES)}, any `values` as a flat list, and no more"
            raise FileError(path, getattr(entry, "line", getattr(slots, "line", 0)), message)
        ontology.slots[str(name)] = Slot(kind, tuple(str(value).lower() for value in values) if kind == "enum" else ())
    for name, listed in acts.items():
        if not isinstance(listed or [], list):
            raise FileError(path, getattr(acts, "line", 0), f"act {name} needs a list of slots, such as [name, rent]")
        ontology.acts[str(name)] = tuple(map(str, listed or []))
    return ontology
