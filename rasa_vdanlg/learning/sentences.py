"""The part of an automaton that spells one frame, and which of its gaps may stay empty."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import replace

from rasa_vdanlg import english, text
from rasa_vdanlg.automaton import NEVER
from rasa_vdanlg.learning.builder import Builder
from rasa_vdanlg.learning.families import Families
from rasa_vdanlg.learning.frames import Fixed, Frame, Gap
from rasa_vdanlg.learning.lesson import Scope
from rasa_vdanlg.learning.lists import Lists
from rasa_vdanlg.learning.passages import Chunk

_SLIGHT = 0.5  # leaving out a modifier, or adding one where the same words have had one
_NO_FACTS = 3.0  # an opening sentence with all its gaps empty


class Sentences:
    def __init__(self, builder: Builder, families: Families, scope: Scope, frames: Sequence[Frame]) -> None:
        """`frames` are the scope's own."""
        self.builder, self.families, self.scope = builder, families, scope
        self.lists = Lists(builder, families)
        chunks = [element.chunk for frame in frames for element in frame.elements if isinstance(element, Fixed)]
        self.touching = {_place(*pair) for chunk in chunks for pair in itertools.pairwise(chunk.keys)}
        self.between: dict[tuple[str, str], Gap] = {}
        for gap in (gap for frame in frames for gap in frame.gaps):
            if gap.before and self._leaving_out(gap) < NEVER:
                self.between.setdefault(_place(gap.left, gap.after.keys[0]), gap)

    def build(self, frame: Frame, then: int, may_be_empty: bool = False) -> int:
        """The frame's first node. It is built from the end, in two tracks: with some gap filled, and with none yet."""
        builder = self.builder
        filled, unfilled = then, builder.node() if frame.gaps else then
        if frame.gaps and may_be_empty:
            builder.edge(unfilled, then, _NO_FACTS)
        needs: list[tuple[int, int]] = []
        items = 0
        for element, leaving_out in reversed(self._with_optional_gaps(frame)):
            if isinstance(element, Fixed):
                own = [(builder.mask([fact]), 1) for fact in element.chunk.facts]
                needs, items = [] if element.next_item else needs + own, items + element.next_item
            else:
                entry, facts = self.lists.entry(replace(element, scope=self.scope))
                needs = [*needs, (facts, 1)] if leaving_out == NEVER else needs
            nodes = builder.node(needs=needs, items=items), builder.node(needs=needs, items=items)
            for node, target in zip(nodes, (filled, unfilled), strict=True):
                if isinstance(element, Fixed):
                    builder.edge(node, target, 0, element.chunk, next_item=element.next_item)
                else:
                    builder.edge(node, entry, 0 if element in frame.elements else _SLIGHT, push=filled)
                    builder.edge(node, target, leaving_out)
            filled, unfilled = nodes
        return unfilled

    def _with_optional_gaps(self, frame: Frame) -> list[tuple[Fixed | Gap, float]]:
        """The frame's elements and what leaving each out costs, with the gaps that its words have in other frames."""
        elements: list[tuple[Fixed | Gap, float]] = []
        for element in frame.elements:
            if isinstance(element, Gap):
                elements.append((element, self._leaving_out(element)))
                continue
            done, chunk = 0, element.chunk
            for cut in range(1, len(chunk)):
                if gap := self.between.get(_place(*chunk.keys[cut - 1 : cut + 1])):
                    elements += [(Fixed(Chunk(chunk[done:cut]), element.next_item and not done), NEVER), (gap, 0)]
                    done = cut
            elements.append((Fixed(Chunk(chunk[done:]), element.next_item and not done), NEVER))
        return elements

    def _leaving_out(self, gap: Gap) -> float:
        family, association = self.families.families[gap.family], self.families.association
        paused = not gap.before or gap.left in association.joins or gap.left in "-–"
        if family.is_clausal or (paused and (gap.ends_clause or gap.follows)):
            return NEVER
        if gap.follows and gap.ends_clause and gap.before.keys[0] in association.joins:
            return NEVER  # the clause is there only to hold it
        if gap.before and _place(gap.left, gap.after.keys[0]) in self.touching:
            return _SLIGHT
        if association.language.is_english:
            if gap.left in english.ARTICLES:
                return NEVER if gap.ends_clause else _SLIGHT
            bare = any(run[0].is_bare for run in gap.runs)
            governed = english.is_function_word(gap.left) and not self.families.kinship.is_preposition(gap.runs[0][0])
            # A verb that was only ever seen with its object may need one.
            needy = gap.ends_clause and (bare or governed or gap.left in english.AUXILIARIES)
            if needy or (paused and not bare) or (governed and bare):
                return NEVER
            if not gap.ends_clause or self.families.kinship.is_preposition(gap.runs[0][0]):
                return _SLIGHT
        # Phrases that pile up are ones that a sentence can do without.
        piles_up = any(len(run) > 1 for each in family.gaps for run in each.runs)
        if piles_up and not all(phrase.is_bare for run in gap.runs for phrase in run):
            return _SLIGHT
        return NEVER if gap.ends_clause else 6


def _place(left: str, right: str) -> tuple[str, str]:
    return left, "." if right in text.STOPS else right
