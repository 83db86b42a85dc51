"""Compiling the passages of each scope into its automaton.

A reply is a greeting without facts, an opening sentence, any further sentences, and a closing one.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rasa_vdanlg.automaton import NEVER, Automaton
from rasa_vdanlg.learning.association import Association
from rasa_vdanlg.learning.builder import Builder
from rasa_vdanlg.learning.families import BORROWED, Families
from rasa_vdanlg.learning.frames import Fixed, Frame, Gap, find_anchors, frame_passage
from rasa_vdanlg.learning.kinship import Kinship
from rasa_vdanlg.learning.lesson import Scope
from rasa_vdanlg.learning.passages import Passage
from rasa_vdanlg.learning.sentences import Sentences
from rasa_vdanlg.learning.spares import Spares
from rasa_vdanlg.signature import ASK
from rasa_vdanlg.wording import Style

_SENTENCE = 2.0  # each sentence after the first
_LENDERS = 6
_MOST = 40  # frames of each role in one scope; a large example set has the same few many times over

Priced = tuple[Frame, float]


class _Reply(NamedTuple):
    greeting: list[Frame]
    opener: Frame
    others: list[Frame]
    closer: list[Frame]


def compile_automata(
    passages: Sequence[Passage], association: Association, style: Style, new_builder: Callable[[], Builder]
) -> list[Automaton]:
    anchors = find_anchors(passages, association)
    framed = [found for passage in passages if (found := frame_passage(passage, anchors, association))]
    kinship = Kinship(framed, association)
    replies: dict[Scope, list[_Reply]] = defaultdict(list)
    gaps: dict[Scope, list[Gap]] = defaultdict(list)
    for scope, frames in framed:
        replies[scope].append(_split(frames))
        gaps[scope] += [gap for frame in frames for gap in frame.gaps]
    subjects: dict[Scope, set[str]] = defaultdict(set)
    for scope, slot in anchors:
        subjects[scope].add(slot)
    named = {
        scope: {gap.before.slot for gap in own if gap.is_clause and gap.before.facts} for scope, own in gaps.items()
    }
    families_of = lru_cache(1)(lambda scopes: Families(kinship, [gap for scope in scopes for gap in gaps[scope]]))
    automata = []
    for scope, lenders in _lenders(passages, replies).items():
        # Acts that name the same subject, such as recommending it and describing it, go on in the same ways.
        kin = [other for other in lenders if other != scope and other.topic == scope.topic]
        borrowed = [f for other in kin if named[other] & subjects[scope] for r in replies[other] for f in r.others]
        written = [frame for reply in replies[scope] for frame in (reply.opener, *reply.others, *reply.closer)]
        sentences = Sentences(new_builder(), families := families_of(lenders), scope, written)
        compiler = _Compiler(replies[scope], subjects[scope], sentences, Spares(families, style))
        automata.append(compiler.compile(borrowed).finish(scope.kind))
    return automata


def _lenders(passages: Sequence[Passage], scopes: Collection[Scope]) -> dict[Scope, tuple[Scope, ...]]:
    """Each scope with those that it borrows phrases from: in a large bot, only the few that share most of its slots."""
    if len(scopes) <= 2 * _LENDERS:
        return dict.fromkeys(scopes, tuple(scopes))
    holders: dict[str, dict[Scope, None]] = defaultdict(dict)
    slots: dict[Scope, dict[str, None]] = defaultdict(dict)
    for passage in passages:
        for fact in passage.signature:
            if fact.slot and fact.value != ASK and passage.scope in scopes:
                holders[fact.slot][passage.scope] = slots[passage.scope][fact.slot] = None
    lenders = {}
    for scope in scopes:
        # A slot that most acts have, such as a name, says little about which of them are alike.
        shared = Counter(
            other for slot in slots[scope] if len(holders[slot]) <= 2 * _LENDERS for other in holders[slot]
        )
        lenders[scope] = tuple(sorted({scope, *(other for other, _ in shared.most_common(_LENDERS))}))
    return lenders


def _split(frames: list[Frame]) -> _Reply:
    stating = [at for at, frame in enumerate(frames) if frame.has_facts]
    first, last = stating[0], stating[-1]
    # A question at the end may be the point of the act, so no reply with that opener goes without it.
    if last > first and _asks(frames[last]) and not _asks(frames[first]):
        last -= 1
    others = [frame for frame in frames[first + 1 : last + 1] if frame.has_facts]
    return _Reply(frames[:first], frames[first], others, frames[last + 1 :])


def _asks(frame: Frame) -> bool:
    return frame.fixed.keys[-1] in "?？؟"


def _distinct(frames: Iterable[Frame]) -> list[Frame]:
    """The commonest frames, each wanting only the facts that all its uses want."""
    uses: dict[Hashable, list[Frame]] = defaultdict(list)
    for frame in frames:
        uses[frame.shape].append(frame)
    return [
        Frame(first.elements, {fact: cost for fact, cost in first.wants.items() if all(fact in f.wants for f in rest)})
        for first, *rest in sorted(uses.values(), key=lambda same: -len(same))[:_MOST]
    ]


class _Compiler:
    def __init__(self, replies: list[_Reply], anchors: set[str], sentences: Sentences, spares: Spares) -> None:
        self.replies, self.anchors, self.sentences, self.spares = replies, anchors, sentences, spares
        self.builder = builder = sentences.builder
        self.openers = _distinct(reply.opener for reply in replies)
        self.built: dict[Hashable, int] = {}
        self.start, self.done = builder.node(), builder.node(returns=0)
        # After a sentence about two items, "it" would be unclear, so only the author's own sentences follow.
        self.onward, self.onward_from_pair = builder.node(returns=0), builder.node(returns=0)

    def compile(self, borrowed: list[Frame]) -> Builder:
        openers = {opener.shape: opener for opener in self.openers}
        for reply in {tuple(f.shape for f in (*r.greeting, r.opener, *r.closer)): r for r in self.replies}.values():
            if opener := openers.get(reply.opener.shape):
                self._open(reply._replace(opener=opener), 0)
                for shorter, cost in self.spares.first_clause(opener):
                    self._open(reply._replace(opener=shorter), cost)
        follow_ups = self._follow_ups(borrowed)
        for number, (frame, cost) in enumerate(follow_ups):
            self._continue(frame, cost, 1 << number)
        singles = _distinct(single for opener in self.openers for single in self.spares.one_item(opener))
        plainest = min(self.replies, key=lambda reply: sum(len(each.fixed) for each in reply.greeting + reply.closer))
        naming = self.spares.naming(self.openers + singles, [frame for frame, _ in follow_ups])
        for frame, cost in (*((single, 3) for single in singles), *naming):
            self._open(plainest._replace(opener=frame), cost)
        for frame in singles + self.openers:
            if frame.fixed.facts and not frame.changes_item and not frame.is_request:
                for source in (self.onward, self.onward_from_pair):
                    self.builder.edge(source, self._sentence(frame), _SENTENCE, next_item=True)
        return self.builder

    def _follow_ups(self, borrowed: list[Frame]) -> list[Priced]:
        others = _distinct(frame for reply in self.replies for frame in reply.others)
        found: dict[Hashable, Priced] = {}
        for frame, cost in (*((frame, 0.0) for frame in others), *self._spare_follow_ups(others, borrowed)):
            found.setdefault(frame.shape, (frame, cost))
        return list(found.values())

    def _spare_follow_ups(self, others: list[Frame], borrowed: list[Frame]) -> Iterator[Priced]:
        for frame in self.openers:
            # An opener's own words would say the act again, and "no flats in Soho" twice over means something else.
            if frame.is_request or not (frame.has_own_words or self.anchors & dict(frame.fixed.facts).keys()):
                yield frame, 0 if frame.is_request else 0.5
        for frame in self.openers + others:
            yield from self.spares.clauses(frame)
        for frame in others:
            yield from self.spares.first_clause(frame)
            yield from self.spares.pronoun_again(frame)
        for frame in _distinct(borrowed)[:_LENDERS]:
            if NEVER not in frame.wants.values() and not frame.changes_item:
                yield Frame(frame.elements), BORROWED + 4 * bool(frame.wants)

    def _open(self, reply: _Reply, cost: float) -> None:
        closer, wants = self.done, reply.opener.wants
        for frame in reversed(reply.closer):
            closer = self.sentences.build(frame, closer)
        for frame in (*reply.greeting, *reply.closer):
            wants, cost = wants | frame.wants, cost + _SENTENCE / 2
        greeting = [piece for frame in reply.greeting for piece in frame.fixed]
        self.builder.edge(self.start, self._sentence(reply.opener, opens=True), cost, greeting, wants, push=closer)

    def _continue(self, frame: Frame, cost: float, bit: int) -> None:
        once = bit if frame.has_own_words and len(frame.fixed) > 2 else 0
        for source in (self.onward, self.onward_from_pair) if cost == 0 else (self.onward,):
            self.builder.edge(source, self._sentence(frame), _SENTENCE + cost, wants=frame.wants, once=once)
        # Where some opener has no words that the act needs, any sentence can come first.
        plain = any(not reply.opener.has_own_words and not reply.greeting + reply.closer for reply in self.replies)
        if plain and not frame.changes_item:
            self.builder.edge(self.start, self._sentence(frame), 0 if frame.is_request else 5 + cost, wants=frame.wants)

    def _sentence(self, frame: Frame, opens: bool = False) -> int:
        key = frame.shape, (may_be_empty := opens and bool(frame.fixed.facts))
        if key not in self.built:
            pair = any(isinstance(element, Fixed) and element.next_item for element in frame.elements[1:])
            self.built[key] = self.sentences.build(frame, self.onward_from_pair if pair else self.onward, may_be_empty)
        return self.built[key]
