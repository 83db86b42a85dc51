"""What the network sees of an act: its facts, with copied values blanked."""

from __future__ import annotations

from typing import NamedTuple

# The values that a fact can have, besides a worded enumeration, which is "=" and its name.
COPY = "{}"
ASK = "?"
YES = "yes"
NO = "no"
ANY = "dontcare"
UNKNOWN = "none"


class Fact(NamedTuple):
    """One slot of one act. An act without slots has a single fact whose slot and value are empty."""

    kind: str
    slot: str
    value: str
    item: int = 0  # which of a comparison's items it is about


Signature = tuple[Fact, ...]

# A word or a punctuation mark, or the index in the signature of the fact whose value goes here.
Token = str | int


class Sample(NamedTuple):
    """A signature and one wording of it, as the network learns from it. Words are `text.key`s."""

    signature: Signature
    tokens: tuple[Token, ...]
    weight: float = 1.0


def describe(fact: Fact) -> str:
    """A fact in the act notation."""
    if fact.value in (COPY, ASK, ""):
        return fact.slot or f"{fact.kind}()"
    spelled = {YES: "true", NO: "false", ANY: "dontcare", UNKNOWN: "none"}
    return f"{fact.slot}={spelled.get(fact.value, fact.value[1:])}"
