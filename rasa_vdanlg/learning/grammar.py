"""Compiling the frames of one scope into its automaton.

A reply is a greeting without facts, an opening sentence, any further sentences, and a closing one.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rasa_vdanlg import english, text
from rasa_vdanlg.automaton import NEVER, Automaton, Statement
from rasa_vdanlg.learning.builder import Builder
from rasa_vdanlg.learning.families import BORROWED, Families
from rasa_vdanlg.learning.frames import Fixed, Frame, Frames, Gap
from rasa_vdanlg.learning.lesson import Scope
from rasa_vdanlg.learning.lists import Lists
from rasa_vdanlg.learning.passages import Chunk, Piece
from rasa_vdanlg.signature import ASK
from rasa_vdanlg.wording import Style

_SENTENCE = 1.0
_MOST = 40  # frames of each role in one scope; a large example set has the same few many times over


class _Reply(NamedTuple):
    greeting: list[Frame]
    opener: Frame
    others: list[Frame]
    closer: list[Frame]


def compile_automata(frames: Frames, style: Style, bans: Sequence[str]) -> list[Automaton]:
    families = Families(frames)
    replies: dict[Scope, list[_Reply]] = defaultdict(list)
    for scope, sentences in frames.passages:
        replies[scope].append(_split(sentences))
    return [_Compiler(scope, replies, frames, families, style, Builder(bans)).compile() for scope in replies]


def _split(sentences: list[Frame]) -> _Reply:
    stating = [at for at, frame in enumerate(sentences) if frame.has_facts]
    first, last = stating[0], stating[-1]
    # A question at the end may be the point of the act, so no reply with that opener goes without it.
    if last > first and _asks(sentences[last]) and not _asks(sentences[first]):
        last -= 1
    return _Reply(
        sentences[:first],
        sentences[first],
        [f for f in sentences[first + 1 : last + 1] if f.has_facts],
        sentences[last + 1 :],
    )


def _asks(frame: Frame) -> bool:
    return frame.fixed.keys[-1] in "?？؟"


def _has_own_words(frame: Frame) -> bool:
    return any(not piece.states and text.is_word(piece.text) for piece in frame.fixed)


def _is_question_form(frame: Frame) -> bool:
    return any(value == ASK for _, value in frame.fixed.facts)


def _shape(frame: Frame) -> Hashable:
    return tuple((e.chunk, e.next_item) if isinstance(e, Fixed) else e.family for e in frame.elements)


class _Compiler:
    def __init__(
        self,
        scope: Scope,
        replies: dict[Scope, list[_Reply]],
        frames: Frames,
        families: Families,
        style: Style,
        builder: Builder,
    ):
        self.scope, self.replies, self.families, self.style = scope, replies[scope], families, style
        self.builder = builder
        self.lists = Lists(self.builder, families)
        self.anchors = {slot for each, slot in frames.anchors if each == scope}
        subjects = {other: {slot for each, slot in frames.anchors if each == other} for other in replies}
        # Acts that name the same subject, such as recommending it and describing it, go on in the same ways.
        self.kin = [
            r
            for other in replies
            if other != scope and subjects[other] & self.anchors
            for r in replies[other]
            if other.topic == scope.topic
        ]
        self.all_frames = [
            frame for each in replies.values() for reply in each for frame in (reply.opener, *reply.others)
        ]
        self.built: dict[Hashable, int] = {}
        self.start, self.done = self.builder.node(), self.builder.node(returns=0)
        # After a sentence about two items, "it" would be unclear, so only the author's own sentences follow.
        self.onward, self.onward_from_pair = self.builder.node(returns=0), self.builder.node(returns=0)

    def compile(self) -> Automaton:
        openers = self._most_used([reply.opener for reply in self.replies])
        others = self._most_used([frame for reply in self.replies for frame in reply.others])
        for reply in {(_shape(r.opener), *map(_shape, r.greeting + r.closer)): r for r in self.replies}.values():
            if _shape(reply.opener) in openers:
                self._open(reply, openers[_shape(reply.opener)][1])
        singles = [single for frame, _ in openers.values() for single in self._single_items(frame)]
        follow_ups = [(frame, wants, 0.0) for frame, wants in others.values()]
        follow_ups += [(frame, {}, cost) for frame, cost in self._spare_sentences(openers, others)]
        plain = any(not _has_own_words(reply.opener) and not reply.greeting + reply.closer for reply in self.replies)
        for number, (frame, wants, cost) in enumerate(follow_ups):
            once = 1 << number if _has_own_words(frame) and len(frame.fixed) > 2 else 0
            for source in (self.onward, self.onward_from_pair) if cost == 0 else (self.onward,):
                self.builder.edge(source, self._sentence(frame), _SENTENCE + cost, wants=wants, once=once)
            if plain and not any(isinstance(element, Fixed) and element.next_item for element in frame.elements):
                self.builder.edge(
                    self.start, self._sentence(frame), 0 if _is_question_form(frame) else 5 + cost, wants=wants
                )
        for frame, cost in self._subject_openers(
            [frame for frame, _, _ in follow_ups], [f for f, _ in openers.values()] + singles
        ):
            self._open_like(frame, cost)
        for single in singles:
            self._open_like(single, 3)
        for frame in [
            *singles,
            *(
                frame
                for frame, _ in openers.values()
                if frame.fixed.facts and not self._is_pair(frame) and not _is_question_form(frame)
            ),
        ]:
            for source in (self.onward, self.onward_from_pair):
                self.builder.edge(source, self._sentence(frame), 2, next_item=True)
        return self.builder.finish(self.scope.kind)

    @staticmethod
    def _most_used(frames: list[Frame]) -> dict[Hashable, tuple[Frame, dict[Statement, float]]]:
        """Each distinct frame, with the facts that all its uses want."""
        uses: dict[Hashable, list[Frame]] = defaultdict(list)
        for frame in frames:
            uses[_shape(frame)].append(frame)
        common = sorted(uses.items(), key=lambda entry: -len(entry[1]))[:_MOST]
        return {
            shape: (same[0], {fact: cost for fact, cost in same[0].wants.items() if all(fact in f.wants for f in same)})
            for shape, same in common
        }

    def _open(self, reply: _Reply, wants: dict[Statement, float], cost: float = 0) -> None:
        builder = self.builder
        closer = self.done
        for frame in reversed(reply.closer):
            closer = self._frame(frame, closer)
        greeting = [piece for frame in reply.greeting for piece in frame.fixed]
        for frame in (*reply.greeting, *reply.closer):
            wants = wants | frame.wants
        builder.edge(self.start, self._sentence(reply.opener), cost, greeting, wants, push=closer)

    def _open_like(self, frame: Frame, cost: float) -> None:
        """Open with a frame that the author did not write, inside the shortest surroundings that they did."""
        model = min(self.replies, key=lambda reply: sum(len(each.fixed) for each in reply.greeting + reply.closer))
        self._open(model._replace(opener=frame), {}, cost)

    def _sentence(self, frame: Frame) -> int:
        if _shape(frame) not in self.built:
            self.built[_shape(frame)] = self._frame(
                frame, self.onward_from_pair if self._is_pair(frame) else self.onward
            )
        return self.built[_shape(frame)]

    @staticmethod
    def _is_pair(frame: Frame) -> bool:
        return any(isinstance(element, Fixed) and element.next_item for element in frame.elements[1:])

    def _frame(self, frame: Frame, then: int) -> int:
        """Built from the end backwards, in two tracks: one for sentences that have filled a gap, one for the rest."""
        builder, elements = self.builder, self._with_optional_gaps(frame)
        filled, unfilled = then, then if not frame.gaps else builder.node()
        if frame.gaps and frame.fixed.facts and frame in [reply.opener for reply in self.replies]:
            builder.edge(unfilled, then, 3)
        needs: list[tuple[int, int]] = []
        items = 0
        for element, leave_out in reversed(elements):
            if isinstance(element, Fixed):
                needs = (
                    [] if element.next_item else [*needs, *((builder.mask([fact]), 1) for fact in element.chunk.facts)]
                )
                items += element.next_item
                nodes = builder.node(needs=needs, items=items), builder.node(needs=needs, items=items)
                for node, target in zip(nodes, (filled, unfilled), strict=True):
                    builder.edge(node, target, 0, element.chunk, next_item=element.next_item)
            else:
                entry, facts = self.lists.entry(replace(element, scope=self.scope))
                needs = [*needs, (facts, 1)] if leave_out == NEVER else needs
                nodes = builder.node(needs=needs, items=items), builder.node(needs=needs, items=items)
                for node, target in zip(nodes, (filled, unfilled), strict=True):
                    builder.edge(node, entry, 0 if element in frame.elements else 0.5, push=filled)
                    builder.edge(node, target, leave_out)
            filled, unfilled = nodes
        return unfilled

    def _with_optional_gaps(self, frame: Frame) -> list[tuple[Fixed | Gap, float]]:
        """The frame's elements and what leaving each out costs, with the gaps that its words have in other frames."""
        elements: list[tuple[Fixed | Gap, float]] = []
        for at, element in enumerate(frame.elements):
            if isinstance(element, Gap):
                elements.append((element, self._leaving_out(element)))
                continue
            done, chunk = 0, element.chunk
            for cut in range(1, len(chunk)):
                if gap := self._gap_between(chunk.keys[cut - 1], chunk.keys[cut]):
                    elements += [(Fixed(Chunk(chunk[done:cut]), element.next_item and not done), NEVER), (gap, 0)]
                    done = cut
            elements.append((Fixed(Chunk(chunk[done:]), element.next_item and not done), NEVER))
        return elements

    def _gap_between(self, left: str, right: str) -> Gap | None:
        if not hasattr(self, "_between"):
            self._between: dict[tuple[str, str], Gap] = {}
            for gap in (gap for frame in self.all_frames for gap in frame.gaps if gap.scope == self.scope):
                if gap.before and self._leaving_out(gap) < NEVER:
                    self._between.setdefault((gap.left, "." if gap.after[0].ends else gap.after.keys[0]), gap)
        return self._between.get((left, "." if right in text.STOPS else right))

    def _leaving_out(self, gap: Gap) -> float:
        family, association = self.families.families[gap.family], self.families.association
        if family.is_clausal or (gap.is_subject and gap.ends_clause):
            return NEVER
        if gap.follows and gap.before.keys[0] in association.joins and (gap.ends_clause or len(gap.before) == 1):
            return NEVER
        if association.language.is_english and english.is_function_word(gap.left):
            return 0.5 if gap.left in english.ARTICLES and not gap.ends_clause else NEVER
        # A value with no word of its own leans on the words around it.
        leans = any(run[0].is_bare for run in gap.runs) and (gap.ends_clause or not association.language.is_english)
        return 6 if leans else 0.5

    def _single_items(self, frame: Frame) -> Iterator[Frame]:
        """From "A costs 1, while B costs 2." the sentence "A costs 1.", for comparisons of other sizes."""
        if not self._is_pair(frame):
            return
        for subject, gap in zip(frame.elements, frame.elements[1:], strict=False):
            if isinstance(subject, Fixed) and isinstance(gap, Gap) and gap.is_subject and subject.chunk.facts:
                named = Chunk(piece for piece in subject.chunk if piece.states)
                yield Frame([Fixed(named), replace(gap, after=self._stop, joined=False), Fixed(self._stop)], {})
                return

    @property
    def _stop(self) -> Chunk:
        return Chunk([Piece(self.style.stop, None, True)])

    def _spare_sentences(
        self, openers: dict[Hashable, tuple[Frame, object]], others: dict[Hashable, tuple[Frame, object]]
    ) -> Iterator[tuple[Frame, float]]:
        """Further sentences that the author did not write as such for this act."""
        found: list[tuple[Frame, float]] = []
        own = [frame for frame, _ in (*openers.values(), *others.values())]
        for frame, _ in openers.values():
            if not any(slot in self.anchors for slot, _ in frame.fixed.facts) and not self._is_pair(frame):
                if not _has_own_words(frame) or _is_question_form(frame):
                    found.append((frame, 0 if _is_question_form(frame) else 0.5))
        borrowed = self._most_used([frame for reply in self.kin for frame in reply.others])
        found += [
            (frame, BORROWED + 4 * bool(wants))
            for frame, wants in borrowed.values()
            if NEVER not in wants.values()
            and not self._is_pair(frame)
            and not any(isinstance(e, Fixed) and e.next_item for e in frame.elements)
        ]
        for frame in own:
            # What follows ", and" may stand as a sentence, if it has its own subject or is of no known family.
            for at, element in enumerate(frame.elements[1:-1], 1):
                if (
                    isinstance(element, Fixed)
                    and not element.next_item
                    and element.chunk.keys[0] in self.families.association.joins
                    and not self._is_pair(frame)
                ):
                    found += self._second_clause(frame, at)
        seen = set(others)
        for frame, cost in found:
            if _shape(frame) not in seen:
                seen.add(_shape(frame))
                yield frame, cost

    def _second_clause(self, frame: Frame, at: int) -> list[tuple[Frame, float]]:
        joint, gap = frame.elements[at : at + 2]
        assert isinstance(joint, Fixed) and isinstance(gap, Gap)
        words = self.families.without_joins(joint.chunk)
        kin = self.families.families[gap.family].gaps
        attested = any(other.follows is None and other.before.keys == words.keys for other in kin)
        lone = not words and all(other.follows for other in kin)
        pronoun = (
            len(words) == 1 and self.families.families[gap.family].is_clausal and not self.families.may_be_verb(words)
        )
        if words.facts or not gap.ends_clause or not (attested or lone or pronoun):
            return []
        elements = [
            *([Fixed(words)] if words else []),
            replace(gap, before=words, follows=None, after=self._stop),
            Fixed(self._stop),
        ]
        return [(Frame(elements, {}), 0.5 if attested else 2 if joint.chunk.keys[0] == "," else 6)]

    def _subject_openers(self, follow_ups: Sequence[Frame], openers: Sequence[Frame]) -> Iterator[tuple[Frame, float]]:
        """Ways to name the subject when every fact's sentence was written without it."""
        for opener in openers:
            subject, gap = (*opener.elements, None)[:2]
            if not (isinstance(subject, Fixed) and isinstance(gap, Gap) and gap.is_subject and subject.chunk.facts):
                continue
            pronouns = {
                f.fixed.keys[0] for f in follow_ups if len(f.fixed) == 2 and any(g.family == gap.family for g in f.gaps)
            }
            named = Chunk(piece for piece in subject.chunk if piece.states)
            colon = Piece(":" if self.style.space else "：")
            for frame in follow_ups:
                if len(frame.gaps) != 1 or frame.gaps[0].family == gap.family or frame.fixed.facts:
                    continue
                first = frame.elements[0]
                start = Chunk((*named, colon, *(first.chunk if isinstance(first, Fixed) else ())))
                yield Frame([Fixed(start), *frame.elements[isinstance(first, Fixed) :]], {}), 9
                # "You can collect it at X" gives "You can collect the {model} at X".
                for phrase in self.families.heads(frame.gaps[0]):
                    whole = Chunk(p for e in frame.elements for p in (e.chunk if isinstance(e, Fixed) else phrase))
                    places = [at for at, key in enumerate(whole.keys) if key in pronouns]
                    if len(places) == 1 and places[0]:
                        yield Frame([Fixed(Chunk(whole[: places[0]] + named + whole[places[0] + 1 :]))], {}), 4
            return
