"""The parts that a reply is put together from, each with its cost."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import Flag, auto
from typing import NamedTuple

from rasa_vdanlg.automaton import NEVER, Statement
from rasa_vdanlg.learning.grammar.chunks import Chunk
from rasa_vdanlg.learning.grammar.templates import Kind, Template

QUESTION = "question"  # the role of words that ask for a slot. They bring their own stop.

Wants = dict[Statement, float]  # facts that some words were only seen with, and what they cost without them


class Seen(Flag):
    """The ways in which the examples use a predicate."""

    FOLLOWING = auto()  # after another
    GOING_ON = auto()  # with more after it in its sentence
    BEGINNING = auto()  # its own first word opened a sentence
    SHARED = auto()  # without its verb
    CONTRACTED = auto()  # its verb was written on to its subject
    ADDED = auto()  # after "and" or a comma
    CONTRASTED = auto()  # after "but"
    RELIEVING = auto()  # after a denial and "but"
    FINISHED = auto()  # its verb has the form that ends a sentence
    NAMED = auto()  # its subject was a name
    UNNAMED = auto()


@dataclass(eq=False)
class Part:
    template: Template

    @property
    def core(self) -> Chunk:
        return self.template.core

    @property
    def kind(self) -> Kind:
        return self.template.kind


@dataclass(eq=False)
class Subject(Part):
    is_plural: bool = False
    cost: float = 0
    contractions: dict[str, str] = field(default_factory=dict)  # "is" to "'s"
    wants: Wants = field(default_factory=dict)

    @classmethod
    def of(cls, core: Chunk, cost: float = 0, is_plural: bool = False) -> Subject:
        return cls(Template(core, Kind.SUBJECT), is_plural, cost)


NOBODY = Subject.of(Chunk())  # for predicates that bring their own subject, or need none


@dataclass(eq=False)
class Predicate(Part):
    opens: float = NEVER  # as the first of a reply
    follows: float = NEVER  # anywhere else
    uses: int = 1  # 0 if it is borrowed or derived
    seen: Seen = Seen.FINISHED
    ending: Chunk = field(default_factory=Chunk)  # a stop other than the usual one, which nothing can follow
    wants: Wants = field(default_factory=dict)
    phrase: Chunk = field(default_factory=Chunk)  # the part with a preposition that states its one fact

    @property
    def asks(self) -> bool:
        return not {"?", "？"}.isdisjoint(self.ending.keys)

    def absorb(self, other: Predicate) -> None:
        """Takes in another use of the same words."""
        self.template, self.seen = self.template.merged(other.template), self.seen | other.seen
        self.opens, self.follows = min(self.opens, other.opens), min(self.follows, other.follows)
        if self.kind is Kind.ACT and Seen.FOLLOWING not in self.seen:
            self.follows = NEVER  # "No flats in Soho. No flats with pets." says more than one sentence would
        self.wants = common(self.wants, other.wants)
        self.uses += other.uses


class Opening(NamedTuple):
    lead_in: Chunk  # "Good news!", "Sorry,"
    role: Hashable  # None if the lead-in names the topic, and any other subject can follow
    subject: Subject
    predicate: Predicate | None  # None lets any of the role's predicates come first
    closer: Chunk  # the sentences without facts that end the reply
    wants: Wants
    cost: float = 0

    @classmethod
    def bare(cls, role: Hashable, subject: Subject) -> Opening:
        return cls(Chunk(), role, subject, None, Chunk(), {})


def common(one: Wants, other: Wants) -> Wants:
    return {fact: cost for fact, cost in one.items() if fact in other}
