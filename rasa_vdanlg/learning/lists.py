"""The part of an automaton that fills a gap: a list of phrases, joined as the author joins them."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from enum import Enum, auto
from functools import cached_property, partial

from rasa_vdanlg import english, text
from rasa_vdanlg.automaton import NEVER
from rasa_vdanlg.learning.builder import Builder
from rasa_vdanlg.learning.families import Families
from rasa_vdanlg.learning.frames import Gap
from rasa_vdanlg.learning.passages import Chunk, Piece
from rasa_vdanlg.learning.phrases import lead_of

_LONGER = 2.0  # each entry of a list past the third
_SHORT = 16  # phrases; longer lists offer fewer choices, since their size grows with the square
_RUN_ON = 3.0  # "..., and the code is 5, and it arrives today"
_REPEATED_LEAD = 2.5  # "has a balcony and has a garden"


class _Stage(Enum):
    FIRST = auto()  # no join yet
    MORE = auto()  # after a comma, so the list must go on
    SHARED = auto()  # the same, with every entry sharing the first one's lead
    LAST = auto()  # after the closing conjunction


class Lists:
    def __init__(self, builder: Builder, families: Families) -> None:
        self.builder, self.families = builder, families
        self._lists: dict[Hashable, _List] = {}
        self._entries: dict[Hashable, tuple[int, int]] = {}

    def entry(self, gap: Gap) -> tuple[int, int]:
        """The node that fills this gap, and the facts that it can state first."""
        families, family = self.families, self.families.families[gap.family]
        stop = (gap.after[0].ends or not families.language.is_head_final) if gap.ends_clause else None
        if (place := (gap.family, gap.before, gap.after[:3], stop, *gap.runs[0])) not in self._entries:
            heads = first = families.heads(gap)
            if (
                families.language.is_english
                and not family.is_clausal
                and gap.runs[0][0].keys[0] in english.ARTICLES
                and gap.left.isalpha()
            ):
                first = {phrase: cost for phrase, cost in heads.items() if phrase.keys[0] in english.ARTICLES}
            # Gaps share what follows their first phrase. Only a short list is worth a copy with the gap's own costs.
            later = {p: cost for p, cost in heads.items() if self._may_come_later(p, family.is_clausal, len(heads))}
            key = gap.family, frozenset(later.items() if len(later) < _SHORT else later), stop, _runs_on(gap, families)
            if key not in self._lists:
                self._lists[key] = _List(self.builder, families, gap, later, stop)
            before = [
                p for p, gaps in family.before.items() if (gap.scope, gap.left) in [(g.scope, g.left) for g in gaps]
            ]
            self._entries[place] = self._lists[key].build(first, before), self.builder.mask(p.facts[0] for p in first)
        return self._entries[place]

    def _may_come_later(self, phrase: Chunk, is_clausal: bool, choices: int) -> bool:
        """A phrase that only its place explains is safest first, straight after the frame's own words."""
        if phrase not in self.families.unclear or phrase in self.families.stacked:
            return True
        return choices < _SHORT if phrase.is_bare else not is_clausal


class _List:
    def __init__(self, builder: Builder, families: Families, gap: Gap, heads: dict[Chunk, float], stop: bool | None):
        self.builder, self.families, self.heads, self.stop = builder, families, heads, stop
        self.family = families.families[gap.family]
        self.modifiers = families.modifiers(gap) if self.family.is_clausal and gap.ends_clause else {}
        self.facts = builder.mask(phrase.facts[0] for phrase in heads)
        self.runs_on = _runs_on(gap, families)
        self.nodes: dict[Hashable, int] = {}
        self.pending: list[Callable[[], None]] = []  # nodes whose edges are still to add; recursion would go too deep
        lists = [pair for each in self.family.gaps for pair in itertools.pairwise(each.runs)]
        self.joined = {(one[-1], other[0]) for one, other in lists}
        self.pair, self.comma, self.closer = self._joins(gap)

    def _joins(self, gap: Gap) -> tuple[dict[Chunk, float], dict[Chunk, float], dict[Chunk, float]]:
        """The joins of a list of two, those inside a longer list, and those that close it."""
        language = self.families.language
        lists = [each.joins for each in self.family.gaps if each.joins]
        spare = 4.0 if self.family.stacks else 1.0
        if not lists:
            lists = [each.joins for family in self.families.families.values() for each in family.gaps if each.joins]
            lists = [joins for joins in lists if any(map(text.is_word, joins[-1].keys)) or self.family.is_clausal]
        else:
            spare -= 1
        if not gap.ends_clause and not any(each.joins for each in self.family.gaps):
            return {}, {}, {}
        standard = [Chunk(Piece(word) for word in text.split(join)) for join in (language.conjunction, language.comma)]
        if self.family.is_clausal:  # the conjunctions of scripts without spaces join only nouns
            lists = [kept for joins in lists if (kept := [j for j in joins if not text.is_unspaced("".join(j.keys))])]
        if any(text.is_word(joins[-1].keys[-1]) for joins in lists) and self.family.is_clausal:
            lists = [joins for joins in lists if text.is_word(joins[-1].keys[-1])]
        pair = _common([joins[0] for joins in lists if len(joins) == 1], spare)
        closer = _common([joins[-1] for joins in lists if len(joins) > 1], spare)
        comma = _common([join for joins in lists for join in joins[:-1]], spare)
        pair = (
            pair
            or {Chunk(join[1:] if len(join) > 1 else join): cost for join, cost in closer.items()}
            or {standard[0]: spare + 2}
        )
        marks = {join: cost for join, cost in pair.items() if not any(map(text.is_word, join.keys))}
        return pair, comma or marks or {standard[1]: spare + 0.5}, closer or pair

    def build(self, first: dict[Chunk, float], before: Sequence[Chunk]) -> int:
        """`first` are the heads that can open the list, and `before` the phrases that can precede them."""
        builder, key = self.builder, tuple(first.items())
        needs = [(builder.mask(phrase.facts[0] for phrase in first), 1)]
        if key not in self.nodes:
            self.nodes[key] = builder.node(needs=needs)
            for phrase, cost in first.items():
                builder.edge(self.nodes[key], self._after(phrase, _Stage.FIRST, True), cost, phrase)
            while self.pending:
                self.pending.pop()()
        if not before:
            return self.nodes[key]
        start = builder.node()
        builder.edge(start, self.nodes[key])
        nodes = {phrase: builder.node(needs=needs) for phrase in before}
        for phrase, node in nodes.items():
            builder.edge(start, node, 0, phrase)
            builder.edge(node, self.nodes[key])
            for other in before:
                if other.slot != phrase.slot:
                    builder.edge(node, nodes[other], self.families.order_cost(phrase, other), other)
        return start

    def _choice(self, stage: _Stage, lead: Hashable) -> int:
        """The node after a join. `lead` is that of the head before it."""
        lead = lead if lead in self.shared_leads else None
        if (stage, lead) not in self.nodes:
            node = self.nodes[stage, lead] = self.builder.node(needs=[(self.facts, 1 + (stage is _Stage.MORE))])
            for phrase, cost in self.heads.items():
                if self._is_relative(phrase):
                    continue
                again = _REPEATED_LEAD * (lead_of(phrase) == lead) * (1 if phrase in self.families.separable else 0.4)
                self.builder.edge(node, self._after(phrase, stage, True), cost + again, phrase)
        return self.nodes[stage, lead]

    @cached_property
    def shared_leads(self) -> set[Hashable]:
        leads = Counter(lead for lead, _ in {(lead_of(phrase), phrase.slot) for phrase in self.heads})
        return {lead for lead, slots in leads.items() if slots > 1}

    def _after(self, phrase: Chunk, stage: _Stage, is_head: bool) -> int:
        if (phrase, stage, is_head) not in self.nodes:
            can_end = stage in (_Stage.FIRST, _Stage.LAST)
            closing = 0 if self.stop is None else self.families.closing_cost(phrase, self.stop)
            node = self.builder.node(closing if can_end else NEVER, needs=[] if can_end else [(self.facts, 1)])
            self.nodes[phrase, stage, is_head] = node
            self.pending.append(partial(self._go_on, node, phrase, stage, is_head))
        return self.nodes[phrase, stage, is_head]

    def _go_on(self, node: int, phrase: Chunk, stage: _Stage, is_head: bool) -> None:
        builder = self.builder
        if stage is not _Stage.SHARED:
            followers = self._followers(phrase, is_head)
            # Many phrases are followed by the same ones at the same costs.
            if followers and (key := (stage, *followers.items())) not in self.nodes:
                self.nodes[key] = builder.node()
                for other, cost in followers.items():
                    builder.edge(self.nodes[key], self._after(other, stage, not self.family.is_clausal), cost, other)
            if followers:
                builder.edge(node, self.nodes[key])
        if stage is not _Stage.LAST:
            self._join(node, phrase, stage, is_head)

    def _followers(self, phrase: Chunk, is_head: bool) -> dict[Chunk, float]:
        """What may come next with no word between."""
        families, followers = self.families, {}
        for other, cost in (self.modifiers if self.family.is_clausal else self.heads).items():
            if other.slot == phrase.slot:
                continue
            if self._is_relative(phrase) and (self._is_relative(other) or families.order_cost(phrase, other)):
                continue
            if not self.family.is_clausal:
                cost += families.order_cost(phrase, other) + 4 * self._repeats(phrase, other)
                # What has ended a clause, as "a {year} film" has, is no adjective for a bare value to follow.
                ended = phrase in families.uses and phrase not in families.unclosed and not phrase.is_bare
                cost += 8 * (ended and other.is_bare and families.language.is_english)
                cost += 5 * (not self.family.stacks or (phrase, other) in self.joined)
            elif not is_head:
                cost += 3 * families.order_cost(phrase, other) + 4 * self._repeats(phrase, other)
            elif phrase not in (hosts := self.family.after.get(other, [])):
                kin = [
                    host
                    for each, found in self.family.after.items()
                    if lead_of(each) == lead_of(other)
                    for host in found
                ]
                same_slot = any(host.slot == phrase.slot for host in hosts)
                known = any(phrase in found for found in self.family.after.values())
                cost += 0.5 if phrase in kin else 2 if same_slot or known else 9
                if other in families.unclear and not same_slot:
                    continue
            followers[other] = cost
        return families.commonest(followers, 2 if len(self.heads) < 2 * _SHORT else 1)

    def _is_relative(self, phrase: Chunk) -> bool:
        return self.families.language.is_english and phrase.keys[0] in english.RELATIVES

    def _repeats(self, phrase: Chunk, other: Chunk) -> bool:
        alike = lead_of(phrase) == lead_of(other) or {phrase.keys[0], other.keys[0]} == {"with", "without"}
        return alike and (phrase.slot, other.slot) not in self.families.order

    def _join(self, node: int, phrase: Chunk, stage: _Stage, is_head: bool) -> None:
        builder, pause = self.builder, self.families.closing_cost(phrase, False)
        last = self.pair if stage is _Stage.FIRST else self.closer
        pause += _RUN_ON * self.runs_on
        longer = 0 if stage is _Stage.FIRST else _LONGER
        for joins, onward, extra in ((last, _Stage.LAST, 0), (self.comma, _Stage.MORE, longer)):
            if not joins:
                continue
            if stage is not _Stage.SHARED and not self._is_relative(phrase):
                for join, cost in joins.items():
                    builder.edge(node, self._choice(onward, lead_of(phrase)), cost + pause + extra, join)
            # A denial would reach over the conjunction: "has no lift and a garden".
            if stage is _Stage.MORE or not is_head or (phrase.denies and not self._is_relative(phrase)):
                continue
            shared = _Stage.SHARED if onward is _Stage.MORE else onward
            join = min(joins, key=len) if stage is _Stage.FIRST else next(iter(joins))
            count = self._lead_length(phrase)
            if sharing := self._sharing(phrase.keys[: count or 1], shared, join):
                builder.edge(node, sharing, pause + extra / 2)

    def _lead_length(self, phrase: Chunk) -> int:
        return 1 if self._is_relative(phrase) else self.families.separable.get(phrase, 0)

    def _sharing(self, lead: tuple[str, ...], stage: _Stage, join: Chunk) -> int | None:
        """The node for a join and a phrase without its lead, since the phrase before has the same."""
        if (key := (lead, stage, join)) not in self.nodes:
            sharers = {p: cost for p, cost in self.heads.items() if p.keys[: self._lead_length(p)] == lead}
            if not sharers:
                return None
            self.nodes[key] = self.builder.node()
            for other, cost in sharers.items():
                self.builder.edge(self.nodes[key], self._after(other, stage, True), cost, join + other[len(lead) :])
        return self.nodes[key]


def _runs_on(gap: Gap, families: Families) -> bool:
    """Whether the gap holds a clause that a conjunction has already tied to another."""
    return gap.is_clause and gap.left == text.key(families.language.conjunction)


def _common(joins: list[Chunk], cost: float) -> dict[Chunk, float]:
    return {join: cost for join, _ in Counter(joins).most_common(2)}
