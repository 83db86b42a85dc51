"""Sentence frames: the words that stay, and the gaps that phrases fill.

"The {model} <has 5 seats> and <costs {price}>." is a frame with one gap, which holds a list of two runs.
Gaps whose runs start with the same words are one family, and share their phrases.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field

from rasa_vdanlg import english, text
from rasa_vdanlg.automaton import Statement
from rasa_vdanlg.learning.association import Association
from rasa_vdanlg.learning.lesson import Scope, is_placeholder
from rasa_vdanlg.learning.passages import Chunk, Part, Passage, Sentence
from rasa_vdanlg.learning.phrases import lead_of, restore_lead
from rasa_vdanlg.signature import ASK, COPY, Fact

Run = list[Chunk]  # phrases that follow each other with no word between them


@dataclass(eq=False)
class Gap:
    scope: Scope
    before: Chunk  # the fixed words since the last gap, or since the sentence began
    runs: list[Run]
    after: Chunk = field(default_factory=Chunk)
    joins: list[Chunk] = field(default_factory=list)  # between the runs
    follows: Gap | None = None  # the gap that `before` comes after
    is_subject: bool = False  # whether `before` is all that the sentence has of a subject, and a verb must come
    family: Hashable = None

    @property
    def left(self) -> str:
        return self.before.keys[-1] if self.before else ""

    @property
    def ends_clause(self) -> bool:
        return self.after.keys[0] in text.PAUSES or self.joined

    joined: bool = False  # whether a conjunction comes next


@dataclass(eq=False)
class Fixed:
    chunk: Chunk
    next_item: bool = False


@dataclass(eq=False)
class Frame:
    elements: list[Fixed | Gap]
    wants: dict[Statement, float]

    @property
    def gaps(self) -> list[Gap]:
        return [element for element in self.elements if isinstance(element, Gap)]

    @property
    def fixed(self) -> Chunk:
        return Chunk(piece for element in self.elements if isinstance(element, Fixed) for piece in element.chunk)

    @property
    def has_facts(self) -> bool:
        return bool(self.gaps or self.fixed.facts)


class Frames:
    """Every passage as frames, one for each sentence."""

    def __init__(self, passages: Sequence[Passage], association: Association) -> None:
        self.association = association
        self.anchors = self._anchors(passages)
        self.passages = [
            (passage.scope, frames)
            for passage in passages
            if all(frames := [self._frame(sentence, passage.scope) for sentence in _in_order(passage)]) and frames
        ]
        self.elided: set[Chunk] = set()  # phrases that the author wrote without their lead, after another with it
        self._parent: dict[Hashable, Hashable] = {}
        for gap in self.gaps:
            if not self._is_join(gap):
                self._unite(gap)
        self.known_leads = {lead for gap in self.gaps if not self._is_join(gap) for lead in self._leads(gap)}
        self.phrases = {phrase for gap in self.gaps for run in gap.runs for phrase in run}
        for _, frames in self.passages:
            for frame in frames:
                self._gather_lists(frame)
        for gap in self.gaps:
            gap.family = self._root(gap)

    @property
    def gaps(self) -> Iterator[Gap]:
        return (gap for _, frames in self.passages for frame in frames for gap in frame.gaps)

    def _anchors(self, passages: Sequence[Passage]) -> set[tuple[Scope, str]]:
        """Slots that are part of the frame: the subject, and whatever else an act never goes without."""
        uses: dict[tuple[Scope, str], list[tuple[bool, bool, bool]]] = defaultdict(list)
        shapes: dict[Scope, set[frozenset[str]]] = defaultdict(set)
        for passage in passages:
            shapes[passage.scope].add(frozenset(fact.slot for fact in passage.signature))
            for sentence in passage.sentences:
                chunks = [part.chunk for part in sentence.parts]
                stating = [at for at, chunk in enumerate(chunks) if chunk.facts]
                for at in stating:
                    if len(chunks[at].facts) == 1 and chunks[at].facts[0][1] == COPY:
                        listed = any(
                            self._are_join(chunk)
                            for chunk in chunks[max(at - 1, 1) : min(at + 2, len(chunks) - 1)]
                            if not chunk.facts
                        )
                        # As in "{id} leaves at {time}": with nothing before it, a phrase can only be the subject.
                        subject = at == 0 and len(chunks) > 2 and len(chunks[0]) <= 2 and not listed
                        uses[passage.scope, chunks[at].slot].append((at == stating[0], listed, subject))
        anchors = set()
        for (scope, slot), found in uses.items():
            first, listed, subject = (sum(column) / len(found) for column in zip(*found, strict=True))
            constant = self.association.is_constant(Fact(scope.kind, slot, COPY), scope)
            proven = len(shapes[scope]) > 3 and listed < 0.2
            if (
                constant
                and (proven or first > 0.6)
                or (subject > 0.4 and first > 0.8 and not self.association.language.is_head_final)
            ):
                anchors.add((scope, slot))
        return anchors

    def _are_join(self, words: Chunk) -> bool:
        return bool(words) and all(
            p.key in self.association.conjunctions and not p.ends and not p.states for p in words
        )

    def _is_join(self, gap: Gap) -> bool:
        return gap.follows is not None and self._are_join(gap.before)

    def _frame(self, sentence: Sentence, scope: Scope) -> Frame | None:
        frame = Frame([], sentence.wants)
        for chunk, next_item in sentence.parts:
            last = frame.elements[-1] if frame.elements else None
            free = (
                len(chunk.facts) == 1 and chunk.facts[0][1] not in (ASK, "") and (scope, chunk.slot) not in self.anchors
            )
            if free and not next_item and not self._starts_item(frame):
                if isinstance(last, Gap):
                    last.runs[0].append(chunk)
                else:
                    before = last.chunk if last else Chunk()
                    frame.elements.append(Gap(scope, before, [[chunk]], follows=(frame.gaps or [None])[-1]))
            elif isinstance(last, Fixed) and not next_item:
                last.chunk = Chunk(last.chunk + chunk)
            else:
                frame.elements.append(Fixed(chunk, bool(next_item)))
        for element, following in zip(frame.elements, frame.elements[1:], strict=False):
            if isinstance(element, Gap) and isinstance(following, Fixed):
                element.after = following.chunk
                element.joined = following.chunk.keys[0] in self.association.joins
                words = [piece for piece in element.before if piece.key not in self.association.joins]
                named = bool(words) and all(piece.states for piece in words) and len(element.before.facts) == 1
                opens = element.follows is None or element.before.keys[0] in self.association.joins
                element.is_subject = opens and element.ends_clause and (named or not words)
        return frame

    @staticmethod
    def _starts_item(frame: Frame) -> bool:
        """The first fact of a later item names it, so it is fixed like a subject."""
        last = frame.elements[-1] if frame.elements else None
        return isinstance(last, Fixed) and last.next_item and not last.chunk.facts

    def _leads(self, gap: Gap) -> list[Hashable]:
        """What ties a gap to others. In a clause only a phrase that stood alone is known to be its verb."""
        run = gap.runs[0]
        heads = run if len(run) == 1 else [] if gap.is_subject or gap.joined else run[:1]
        return [lead_of(phrase) for phrase in heads if not phrase.is_bare]

    def _unite(self, gap: Gap) -> None:
        context = (
            gap.scope,
            tuple(key for key in gap.before.keys if key not in self.association.joins)[-2:],
            gap.ends_clause,
        )
        for other in (*self._leads(gap), *([] if self._is_join(gap) else [context])):
            self._parent[self._root(other)] = self._root(gap)

    def _root(self, member: Hashable) -> Hashable:
        while (parent := self._parent.get(member, member)) is not member and parent != member:
            member = parent
        return member

    def _gather_lists(self, frame: Frame) -> None:
        """A run after a conjunction goes into the gap before it, if it is the same sort of thing."""
        for gap in frame.gaps:
            if not self._is_join(gap):
                continue
            at = frame.elements.index(gap)
            previous, run = frame.elements[at - 2], gap.runs[0]
            assert isinstance(previous, Gap)
            if whole := self._unelided(previous, run[0]):
                run[0] = whole
                self.elided.add(whole)
            elif not self._is_sibling(previous, gap):
                self._unite(gap)
                continue
            previous.runs.append(run)
            previous.joins.append(gap.before)
            previous.after, previous.joined = gap.after, gap.joined
            if not run[0].is_bare and lead_of(run[0]) not in self.known_leads:
                self._parent[self._root(lead_of(run[0]))] = self._root(previous)
            del frame.elements[at - 1 : at + 1]

    def _unelided(self, previous: Gap, phrase: Chunk) -> Chunk | None:
        """In "has a balcony and a garden" the second phrase is really "has a garden"."""
        earlier = previous.runs[-1][0]
        if lead_of(phrase) in self.known_leads and self._root(lead_of(phrase)) == self._root(previous):
            return None
        return restore_lead(earlier, phrase, self.phrases, self.association.language)

    def _is_sibling(self, previous: Gap, gap: Gap) -> bool:
        phrase = gap.runs[0][0]
        if lead_of(phrase) in self.known_leads:
            return self._root(lead_of(phrase)) == self._root(previous)
        if not any(text.is_word(key) for key in gap.before.keys) and (gap.joined or not previous.is_subject):
            return True  # a comma inside a list
        key, earlier = phrase.keys[0], previous.runs[-1][0].keys[0]
        if text.is_unspaced(key + earlier) or is_placeholder(key) and is_placeholder(earlier):
            return True
        if self.association.language.is_english:
            verbs = [english.may_be_verb(each) for each in (key, earlier)]
            new_clause = gap.before.keys[0] == "," and len(previous.runs) == 1 and key not in english.AUXILIARIES
            return (all(verbs) and not new_clause) or {key, earlier} <= english.PREPOSITIONS
        return key[-1] == earlier[-1]  # verbs that agree with one subject tend to end alike


def _in_order(passage: Passage) -> list[Sentence]:
    """Each part's item becomes whether it starts the next one. Items that interleave give no frames."""
    item, sentences = 0, []
    for sentence in passage.sentences:
        parts: list[Part] = []
        for chunk, about in sentence.parts:
            if (
                chunk.facts
                and about not in (item, item + 1)
                or len({slot for slot, _ in chunk.facts}) < len(chunk.facts)
            ):
                return []
            starts = bool(chunk.facts) and about > item
            item += starts
            if starts and parts and not parts[-1].chunk.facts:  # ", while" belongs with what it introduces
                parts[-1], starts = Part(parts[-1].chunk, True), False
            parts.append(Part(chunk, starts))
        sentences.append(Sentence(parts, sentence.wants))
    stated = sum(len(part.chunk.facts) for sentence in sentences for part in sentence.parts)
    return sentences if stated == len(passage.signature) else []
