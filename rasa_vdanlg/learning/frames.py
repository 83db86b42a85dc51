"""Sentence frames: the words that stay, and the gaps that phrases fill.

"The {model} <has 5 seats> and <costs {price}>." is a frame with one gap, which holds a list of two runs.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from rasa_vdanlg import english, text
from rasa_vdanlg.automaton import Statement
from rasa_vdanlg.learning.association import Association
from rasa_vdanlg.learning.lesson import Scope
from rasa_vdanlg.learning.passages import Chunk, Part, Passage, Sentence
from rasa_vdanlg.signature import ASK, COPY

Run = list[Chunk]  # phrases that follow each other with no word between them
Anchors = set[tuple[Scope, str]]


@dataclass(eq=False)
class Gap:
    scope: Scope
    before: Chunk  # the fixed words since the last gap, or since the sentence began
    runs: list[Run]
    follows: Gap | None = None  # the gap that `before` comes after
    after: Chunk = field(default_factory=Chunk)
    joins: list[Chunk] = field(default_factory=list)  # between the runs
    ends_clause: bool = False
    family: Hashable = None
    is_clause: bool = False  # whether it holds the verb of its sentence

    @property
    def left(self) -> str:
        return self.before.keys[-1] if self.before else ""


@dataclass(eq=False)
class Fixed:
    chunk: Chunk
    next_item: bool = False


@dataclass(eq=False)
class Frame:
    elements: list[Fixed | Gap]
    wants: dict[Statement, float] = field(default_factory=dict)

    @property
    def gaps(self) -> list[Gap]:
        return [element for element in self.elements if isinstance(element, Gap)]

    @property
    def fixed(self) -> Chunk:
        return Chunk(piece for element in self.elements if isinstance(element, Fixed) for piece in element.chunk)

    @property
    def has_facts(self) -> bool:
        return bool(self.gaps or self.fixed.facts)

    @property
    def has_own_words(self) -> bool:
        return any(not piece.states and text.is_word(piece.text) for piece in self.fixed)

    @property
    def is_request(self) -> bool:
        return any(value == ASK for _, value in self.fixed.facts)

    @property
    def changes_item(self) -> bool:
        return any(isinstance(element, Fixed) and element.next_item for element in self.elements)

    @property
    def shape(self) -> Hashable:
        return tuple((e.chunk, e.next_item) if isinstance(e, Fixed) else e.family for e in self.elements)


class Framed(NamedTuple):
    """A passage as frames, one for each sentence."""

    scope: Scope
    frames: list[Frame]


class _Use(NamedTuple):
    is_first: bool
    is_listed: bool
    is_subject: bool
    is_detachable: bool
    keys: tuple[str, ...]


def find_anchors(passages: Sequence[Passage], association: Association) -> Anchors:
    """Slots that are part of the frame: the subject, and whatever else an act never goes without."""
    uses: dict[tuple[Scope, str], list[_Use]] = defaultdict(list)
    shapes: dict[Scope, set[frozenset[str]]] = defaultdict(set)
    for passage in passages:
        shapes[passage.scope].add(frozenset(fact.slot for fact in passage.signature))
        for sentence in passage.sentences:
            chunks = [part.chunk for part in sentence.parts]
            for at, chunk in enumerate(chunks):
                if len(chunk.facts) == 1 and chunk.facts[0][1] == COPY:
                    uses[passage.scope, chunk.slot].append(_use(chunks, at, association))
    holding = Counter((p.scope, slot) for p in passages for slot in {fact.slot for fact in p.signature})
    sizes = Counter(passage.scope for passage in passages)
    optional = {
        use.keys for (scope, slot), found in uses.items() for use in found if holding[scope, slot] < 0.8 * sizes[scope]
    }
    anchors = set()
    for (scope, slot), found in uses.items():
        first, listed, subject, detachable = map(fmean, zip(*(use[:4] for use in found), strict=True))
        if holding[scope, slot] >= sizes[scope] * (0.8 if sizes[scope] > 7 else 1):
            # No example shows the act without it, so only a phrase that plainly stands apart can be left out.
            apart = detachable > 0.7 or (subject < 0.5 and all(use.keys in optional for use in found))
            if not apart or (len(shapes[scope]) > 2 and listed < 0.2 and (first > 0.6 or len(found) > 4)):
                anchors.add((scope, slot))
        elif subject > 0.4 and first > 0.8 and len(found) > 1 and not association.language.is_head_final:
            anchors.add((scope, slot))
    return anchors


def _use(chunks: list[Chunk], at: int, association: Association) -> _Use:
    chunk, first = chunks[at], not any(chunk.facts for chunk in chunks[:at])
    beside = chunks[max(at - 1, 1) : min(at + 2, len(chunks) - 1)]
    listed = any(is_conjunction(each, association) and any(map(text.is_word, each.keys)) for each in beside)
    # As in "{id} leaves at {time}": with nothing before it, a bare value can only be the subject.
    subject = at == 0 and len(chunks) > 2 and len(chunk) <= 2 and not listed
    lead = chunk.keys[0]
    if association.language.is_english:
        detachable = at > 0 and (
            (lead in english.PREPOSITIONS and lead != "of") or (listed and english.may_be_verb(lead))
        )
    else:
        edge = chunk.keys[-1] if association.language.is_head_final else lead
        recurs = association.with_word(edge).bit_count() > 1
        detachable = edge.isalpha() and recurs and (not first or association.language.is_head_final)
    return _Use(first, listed, subject, detachable or (listed and not first), chunk.keys)


def is_conjunction(words: Chunk, association: Association) -> bool:
    return bool(words) and all(p.key in association.conjunctions and not p.ends and not p.states for p in words)


def frame_passage(passage: Passage, anchors: Anchors, association: Association) -> Framed | None:
    frames = [_frame(sentence, passage.scope, anchors, association) for sentence in _in_order(passage)]
    return Framed(passage.scope, frames) if frames else None


def _frame(sentence: Sentence, scope: Scope, anchors: Anchors, association: Association) -> Frame:
    frame = Frame([], sentence.wants)
    for at, (chunk, next_item) in enumerate(sentence.parts):
        last = frame.elements[-1] if frame.elements else None
        # The first fact of a later item names it, so it is fixed like a subject.
        names_item = next_item or (isinstance(last, Fixed) and last.next_item and not last.chunk.facts)
        single = len(chunk.facts) == 1 and chunk.facts[0][1] not in (ASK, "")
        subject = (not frame.fixed.facts or len(chunk) == 1) and _is_subject(sentence.parts, at, association)
        if single and (scope, chunk.slot) not in anchors and not names_item and not subject:
            if isinstance(last, Gap):
                last.runs[0].append(chunk)
            else:
                frame.elements.append(Gap(scope, last.chunk if last else Chunk(), [[chunk]], ([None, *frame.gaps])[-1]))
        elif isinstance(last, Fixed) and not next_item:
            last.chunk = Chunk(last.chunk + chunk)
        else:
            frame.elements.append(Fixed(chunk, bool(next_item)))
    for element, following in zip(frame.elements, frame.elements[1:], strict=False):
        if isinstance(element, Gap) and isinstance(following, Fixed):
            element.after = following.chunk
            element.ends_clause = following.chunk.keys[0] in association.joins
    return frame


def _is_subject(parts: list[Part], at: int, association: Association) -> bool:
    """Whether an English phrase comes before its sentence's first verb, and that verb starts another phrase."""
    if association.language.is_english and " ".join(parts[at].chunk.keys) in english.PRONOUNS:
        return True
    for position, (chunk, _) in enumerate(parts if association.language.is_english else []):
        if not chunk.facts and position:
            return False
        if chunk.facts and position > at and english.may_be_verb(chunk.keys[0]):
            return True
        if any(key in english.AUXILIARIES for key in chunk.keys) or (position < at and len(chunk) > 1):
            return False
    return False


def _in_order(passage: Passage) -> list[Sentence]:
    """Each part's item becomes whether it starts the next one. Items that interleave give no frames."""
    item, sentences = 0, []
    for sentence in passage.sentences:
        parts: list[Part] = []
        for chunk, about in sentence.parts:
            if chunk.facts and (about not in (item, item + 1) or len(dict(chunk.facts)) < len(chunk.facts)):
                return []
            starts = bool(chunk.facts) and about > item
            item += starts
            if starts and parts and not parts[-1].chunk.facts:  # ", while" belongs with what it introduces
                parts[-1], starts = Part(parts[-1].chunk, True), False
            parts.append(Part(chunk, starts))
        sentences.append(Sentence(parts, sentence.wants))
    stated = sum(len(part.chunk.facts) for sentence in sentences for part in sentence.parts)
    return sentences if stated == len(passage.signature) else []
