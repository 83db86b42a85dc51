"""The part of an automaton that spells a run of modifiers at one site: "in Soho with a lift and a pool"."""

from __future__ import annotations

from collections.abc import Hashable, Mapping

from rasa_vdanlg import english
from rasa_vdanlg.learning.grammar.builder import Builder
from rasa_vdanlg.learning.grammar.chunks import Chunk
from rasa_vdanlg.learning.grammar.costs import SLIGHT
from rasa_vdanlg.learning.grammar.inflection import uncontracted
from rasa_vdanlg.learning.grammar.joins import Joins
from rasa_vdanlg.learning.grammar.modifiers import Modifiers
from rasa_vdanlg.learning.grammar.templates import Site
from rasa_vdanlg.signature import COPY
from rasa_vdanlg.word_classes import Keys

_OUT_OF_ORDER = 3.0
_UNSEEN_PAIR = 4.0  # modifiers side by side, where there was only ever one
_SECOND_AFTERTHOUGHT = 2.0  # ", led by Ann, with a choir"
_LONG_LIST = 1.0  # each entry past the second of "with A, B and C"
_REPEATED_LEAD = 2.0  # "with A and with B"
_REPEATED_VERB = 2.5  # "that has A and has B"
_BLOCK = 8  # groups that a node offers itself; an edge leads on to the rest, so that the size stays linear

Options = Mapping[Chunk, float]
_Start = tuple[Chunk, float, int]  # the words, cost and target of an edge


class Runs:
    def __init__(self, builder: Builder, modifiers: Modifiers, joins: Joins) -> None:
        self.builder, self.modifiers, self.joins, self.words = builder, modifiers, joins, modifiers.words

    def node(self, options: Options, site: Site, is_brief: bool) -> int:
        """A node that says one or more modifiers and returns."""
        return self.builder.planned(self._fill, tuple(options.items()), site.stacks, site.empty, is_brief)

    def has_lists(self, options: Options) -> bool:
        return any(len(group) > 1 or self.closes(next(iter(group))) for group in self._groups(options))

    def closes(self, modifier: Chunk) -> bool:
        """Whether it is a clause, which any later modifier would seem to belong to."""
        is_clause = self.modifiers.is_relative(modifier) or self.words.subordinators.starting(modifier.keys)
        return not self.words.is_chained and bool(is_clause or modifier.keys[0] in (",", "and"))

    def _fill(
        self, start: int, options: tuple[tuple[Chunk, float], ...], stacks: bool, empty: float, is_brief: bool
    ) -> None:
        builder, groups, more = self.builder, self._groups(dict(options)), 0 if stacks else _UNSEEN_PAIR
        afters = [builder.node(returns=0) for _ in groups]
        starts = [self._starts(group, after, is_brief) for group, after in zip(groups, afters, strict=True)]
        blocks = {first: builder.node() for first in range(_BLOCK, len(groups), _BLOCK)}

        def offer(node: int, first: int, last: int, price: float) -> None:
            for words, cost, target in (edge for each in starts[first:last] for edge in each):
                # After a comma it does not complete the words before the site: "it is, without a lid".
                cost += empty if node == start and words.keys[0] == "," and empty > SLIGHT else 0
                # "With A" and "with B" belong in one list.
                builder.edge(node, target, cost + price, words, once=self._is_thing(words) and builder.bit(start))
            if last in blocks:
                builder.edge(node, blocks[last], price)

        offer(start, 0, len(groups), 0)
        for first, node in blocks.items():
            offer(node, first, first + _BLOCK, 0)
        # After each group come those later in the order, or at a price any other.
        for first, (group, node) in enumerate(zip(groups, afters, strict=True), 1):
            is_open = not self.closes(modifier := next(iter(group)))
            if is_open or self._is_afterthought(modifier):
                offer(node, first, first + -first % _BLOCK, more + _SECOND_AFTERTHOUGHT * (not is_open))
            if is_open and first > 1:
                builder.edge(node, start, _OUT_OF_ORDER + more)

    def _groups(self, options: Options) -> list[dict[Chunk, float]]:
        """Those that share a lead are one group: "with A and B", "that allows A and has B", "found by A in B"."""
        groups: dict[Hashable, dict[Chunk, float]] = {}
        for words in sorted(options, key=self._lateness):
            name: Hashable = words
            if self.closes(words):
                name = words if self._is_afterthought(words) else self._lateness(words)
            elif self._is_thing(words):
                name = "with"
            elif words.keys[-1] == self.words.attributive:
                name = "attributive"
            elif self.modifiers.has_participle(words):
                name = words.keys[0]
            groups.setdefault(name, {})[words] = options[words]
        return list(groups.values())

    def _is_afterthought(self, modifier: Chunk) -> bool:
        return modifier.keys[0] in (",", "and") and not self.modifiers.is_relative(modifier)

    def _lateness(self, modifier: Chunk) -> int:
        """Clauses come last, those after a comma later still, and ", which" last of all."""
        return self.closes(modifier) * (1 + (modifier.keys[0] == ",") * (1 + self.modifiers.is_relative(modifier)))

    def _starts(self, group: Options, after: int, is_brief: bool) -> list[_Start]:
        """The first edges of a list of the group's modifiers."""
        alone = [(words, cost, after) for words, cost in group.items()]
        if len({words.facts for words in group}) > 1 and self.modifiers.has_participle(next(iter(group))):
            return self._sharing_participle(group, after)
        if is_brief or len({words.facts for words in group}) == 1:
            return alone
        if next(iter(group)).keys[-1] == self.words.attributive:
            later = self.builder.node()
            starts = alone + [(self._not_last(words), cost, later) for words, cost in group.items()]
            for words, cost, target in starts:
                self.builder.edge(later, target, cost, words)
            return starts
        lists = {lead: self._list(group, *lead, after) for lead in dict.fromkeys(map(self._lead, group))}
        return [(words, cost, lists[self._lead(words)]) for words, cost in group.items()]

    def _sharing_participle(self, group: Options, after: int) -> list[_Start]:
        """From "found by {finder}" and "found in {year}", "found by {finder} in {year}"."""
        starts = list[_Start]()
        for words, cost in reversed(list(group.items())):
            self.builder.edge(rest := self.builder.node(), after)
            for later, price, target in starts:
                self.builder.edge(rest, target, price, Chunk(later[1:]))
            starts.append((words, cost, rest))
        return starts

    def _not_last(self, attributive: Chunk) -> Chunk:
        """Only the last in a row keeps its "的" or "の"."""
        words, bare = self.words, Chunk(attributive[:-1])
        if words.is_head_final and len(bare) == 1 and self.modifiers.stock.association.is_when(bare.slots[0]):
            return attributive
        if words.is_head_final and (words.prepositions.ending(bare.keys) or bare.keys[-1] == "ず"):
            return bare
        return Chunk.of(bare, Chunk.stating("で", bare.facts[0]) if words.is_head_final else (), "、")

    def _list(self, group: Options, lead: Keys, verb: str, after: int) -> int:
        """The node after the first of a list, which had this lead and this verb."""
        builder, joins = self.builder, self.joins
        first = builder.node()
        middle = builder.node(needs=[(builder.mask(fact for words in group for fact in words.facts), 1)])
        builder.edge(first, after)
        for words, cost in group.items():
            own_lead, own_verb = self._lead(words)
            shares = bool(lead) and own_lead == lead and (lead[-1] not in self.words.withs or self._stands_alone(words))
            rest = uncontracted(Chunk(words[len(lead) :])) if shares else words.without_comma
            cost += 0 if shares or self.words.denies(words.keys[:1]) else _REPEATED_LEAD
            if shares and verb and own_verb == verb:
                if self._shares_verb(words, verb):
                    builder.edge(first, after, cost, Chunk.of(joins.noun_pair, rest[1:]))
                cost += _REPEATED_VERB
            builder.edge(first, after, cost, Chunk.of(joins.noun_pair, rest))
            builder.edge(middle, after, cost, Chunk.of(joins.noun_closer, rest))
            for node in (first, middle) if shares or not lead else ():
                builder.edge(node, middle, cost + _LONG_LIST * (1 + bool(verb)), Chunk.of(joins.comma, rest))
        return first

    def _lead(self, modifier: Chunk) -> tuple[Keys, str]:
        """The words that the next modifier can share, and a relative's verb. A denial would reach over the "and"."""
        lead = modifier.keys[: 1 + (modifier.keys[0] == ",")]
        if lead[-1] in self.words.relatives:
            return lead, "no" if modifier.key(len(lead) + 1) == "no" else modifier.key(len(lead))
        return lead if lead[-1] in self.words.withs and not self.words.denies(modifier.keys[:2]) else (), ""

    def _stands_alone(self, modifier: Chunk) -> bool:
        """Whether what follows "with" is known to say its fact without that word."""
        if (self.words.is_english and modifier.copies) or modifier.keys[0] in self.joins.shared_withs:
            return True
        return self.modifiers.has_other_lead(modifier.keys[1:], modifier.keys[:1])

    def _is_thing(self, modifier: Chunk) -> bool:
        """Unlike "with {doctor}", or the Polish "z {town}", which means "from"."""
        if modifier.keys[0] not in self.words.withs:
            return False
        association = self.modifiers.stock.association
        copied = (slot for slot, value in modifier.facts if value == COPY and slot not in association.lists)
        return not any(map(association.is_name, copied)) or (self.words.is_english and len(modifier) > 2)

    def _shares_verb(self, modifier: Chunk, verb: str) -> bool:
        is_seen = (verb,) in self.joins.shared or (english.third_person(verb),) in self.joins.shared
        return is_seen and verb not in english.BE and not self.words.denies(modifier.keys)
