"""What one kind of act has to say things with: openings, subjects, predicates and modifiers."""

from __future__ import annotations

import copy
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import replace

from rasa_vdanlg.automaton import Statement
from rasa_vdanlg.learning.association import Association
from rasa_vdanlg.learning.grammar.chunks import Chunk, Piece
from rasa_vdanlg.learning.grammar.parts import QUESTION, Opening, Predicate, Seen, Subject, common
from rasa_vdanlg.learning.grammar.templates import Kind, Modifier
from rasa_vdanlg.learning.syntax.sayings import TOPIC


class Stock:
    def __init__(self, association: Association, stop: str) -> None:
        self.association, self.words, self.stop = association, association.words, Chunk([Piece(stop, None, True)])
        self.openings: dict[Hashable, Opening] = {}
        self.subjects: dict[Hashable, dict[Chunk, Subject]] = defaultdict(dict)  # by role
        self.predicates: dict[Hashable, dict[Chunk, Predicate]] = defaultdict(dict)
        self.modifiers: Counter[Modifier] = Counter()
        self.order: Counter[tuple[str, str]] = Counter()  # slots in one reply, the earlier first
        self.modifier_order: Counter[tuple[str, str]] = Counter()
        self.neighbours: Counter[tuple[str, str]] = Counter()  # slots whose modifiers stood side by side
        self.anchors: set[str] = set()  # slots that the act never goes without
        self.has_items = self.has_appositions = False
        self.unstopped = 0  # how many more replies end without a full stop than with one

    def add_subject(self, role: Hashable, subject: Subject) -> Subject:
        known = self.subjects[role].setdefault(subject.core, subject)
        known.template, known.cost = known.template.merged(subject.template), min(known.cost, subject.cost)
        known.contractions |= subject.contractions
        return known

    def add_predicate(self, role: Hashable, new: Predicate) -> Predicate:
        known = self.predicates[role].setdefault(Chunk.of(new.core, new.ending), new)
        if known is not new:
            known.absorb(new)
        return known

    def add_opening(self, new: Opening) -> None:
        key = new.lead_in, new.role, new.subject.core, new.predicate and new.predicate.core, new.closer
        known = self.openings.get(key, new)
        self.openings[key] = known._replace(wants=common(known.wants, new.wants), cost=min(known.cost, new.cost))

    def copy(self) -> Stock:
        """One that can be added to without changing what this one lends."""
        other = copy.copy(self)
        other.openings, other.subjects, other.predicates = dict(self.openings), defaultdict(dict), defaultdict(dict)
        other.modifiers = self.modifiers.copy()
        for role, subjects in self.subjects.items():
            other.subjects[role] = dict(subjects)
        for role, predicates in self.predicates.items():
            other.predicates[role] = {words: replace(each) for words, each in predicates.items()}
        return other

    @property
    def all_predicates(self) -> list[Predicate]:
        return [each for found in self.predicates.values() for each in found.values()]

    def _phrases(self, skipped: Hashable = None) -> list[Chunk]:
        parts: list[tuple[Hashable, Iterable[Chunk]]] = [*self.subjects.items(), *self.predicates.items()]
        cores = [core for role, found in parts if role != skipped for core in found]
        return cores + [each.words for each in self.modifiers]

    @property
    def slots(self) -> list[str]:
        """Those that the act states."""
        return list(dict.fromkeys(slot for words in self._phrases(QUESTION) for slot in words.slots))

    @property
    def facts(self) -> set[Statement]:
        """Those that it has words for."""
        return {fact for words in self._phrases() for fact in words.facts}

    @property
    def names(self) -> list[Subject]:
        """The subjects that name the topic."""
        return [each for each in self.subjects[TOPIC].values() if each.core.copies]

    @property
    def pronouns(self) -> list[Subject]:
        """The subjects that stand for the topic without a fact, as "it" and "the flat" do."""
        return [each for each in self.subjects[TOPIC].values() if not each.core.facts]

    @property
    def describes(self) -> bool:
        """Whether a reply names something, and then says anything of it."""
        return any(opening.predicate is None for opening in self.openings.values())

    @property
    def counts(self) -> bool:
        return any(not self.association.is_name(slot) for slot in self.anchors)

    @property
    def has_several_statements(self) -> bool:
        """Whether any example makes more than one."""
        return any(Seen.FOLLOWING in each.seen for each in self.all_predicates)

    @property
    def apologises(self) -> bool:
        """Whether every reply is one statement of bad news, such as "Sorry, {name} is fully booked"."""
        apologies = [self.words.apologies.within(each.lead_in.keys) for each in self.openings.values()]
        return bool(apologies) and all(apologies) and not self.has_several_statements

    @property
    def refuses(self) -> bool:
        """Whether the act says no, or asks, so that a statement beside it would mean something else."""
        return any(
            predicate.asks or self.words.denies(each.subject.core.keys + predicate.core.keys)
            for each in self.openings.values()
            if (predicate := each.predicate) and predicate.kind is Kind.ACT
        )
