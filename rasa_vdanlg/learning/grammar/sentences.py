"""The part of an automaton that spells sentences: a subject, a list of its predicates, and perhaps a second clause."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from rasa_vdanlg import english
from rasa_vdanlg.automaton import NEVER
from rasa_vdanlg.learning.grammar import costs
from rasa_vdanlg.learning.grammar.chunks import Chunk
from rasa_vdanlg.learning.grammar.lists import Item, Lists, Stage, State, Voice
from rasa_vdanlg.learning.grammar.parts import NOBODY, QUESTION, Opening, Predicate, Seen, Subject
from rasa_vdanlg.learning.grammar.predicates import Predicates, Tone, Waits, stated
from rasa_vdanlg.learning.grammar.sites import Sites
from rasa_vdanlg.learning.grammar.stock import Stock
from rasa_vdanlg.learning.grammar.templates import Kind
from rasa_vdanlg.learning.syntax.sayings import FRAGMENT, TOPIC, WHOLE


class _Place(Enum):
    """Where a clause stands, if it opens its sentence."""

    FIRST = auto()
    ITEM = auto()  # the first about a later item
    LATER = auto()
    BARE = auto()  # later, and without a subject
    ALSO = auto()  # later, and with "also"


class _Joined(NamedTuple):
    """The place of a sentence's second clause."""

    tone: Tone  # of the first
    is_contrast: bool


class Sentences:
    def __init__(self, stock: Stock, sites: Sites) -> None:
        self.stock, self.words, self.sites, self.builder, self.joins = (
            stock,
            stock.words,
            sites,
            sites.builder,
            sites.joins,
        )
        self.predicates = Predicates(stock, sites)
        self._ends_in_either = bool(self.words.either) and not self.words.is_chained
        self._joins_items = stock.describes and not any("\n" in each.core[0].text for each in stock.names)
        self.lists = Lists(self.predicates, self._leave, self._end)

    def opening(self, opening: Opening) -> int:
        """The node after its lead-in, which returns when every fact is stated."""
        node = self.builder.node()
        if opening.role is None:
            for role, subject in self._subjects():
                if role != TOPIC:
                    self._clause(node, Voice(role), subject, 0, _Place.LATER)
        elif opening.predicate:
            self._fixed_clause(node, opening.role, opening.subject, opening.predicate)
        else:
            self._clause(node, Voice(opening.role), opening.subject, 0, _Place.FIRST)
        return node

    def _subjects(self) -> Iterator[tuple[Hashable, Subject]]:
        for role in self.predicates.by_role:
            for subject in [NOBODY] if role in (WHOLE, FRAGMENT, QUESTION) else self.stock.subjects[role].values():
                yield role, subject

    def _is_person(self, role: Hashable) -> bool:
        return isinstance(role, tuple) and role[0] in self.words.persons

    def _is_noun(self, role: Hashable) -> bool:
        """Whether a later "it" could be taken for this subject."""
        return role == WHOLE or (isinstance(role, tuple) and not self._is_person(role))

    def _fixed_clause(self, source: int, role: Hashable, subject: Subject, predicate: Predicate) -> None:
        self.sites.spell(source, middle := self.builder.node(), subject.template, 0)
        state = State(Voice(role, subject.is_plural))
        self.lists.say(middle, state, predicate, 0, contractions=subject.contractions, must_state=False)

    def _clause(
        self,
        source: int,
        voice: Voice,
        subject: Subject,
        cost: float,
        place: _Place | _Joined,
        waits: Waits | None = None,
    ) -> None:
        names, cost = place in (_Place.FIRST, _Place.ITEM), cost + subject.cost
        voice = voice._replace(is_plural=subject.is_plural)
        if place is _Place.FIRST and self.stock.has_items:
            voice = voice._replace(item=Item.FIRST)
        if place is _Place.LATER and not subject.core and not self.words.is_unspaced:
            place = _Place.BARE
        target = self.builder.planned(self._first_predicate, voice, tuple(subject.contractions.items()), place)
        if names or voice.role != TOPIC:
            self.sites.spell(source, target, subject.template, cost, wants=subject.wants, waits=waits)
        elif not subject.core.copies:
            self.builder.edge(source, target, cost, subject.core, subject.wants, waits)
        if place is _Place.FIRST and self.stock.has_appositions and subject.core.facts:
            target = self.builder.planned(self._apposition, voice)
            self.sites.spell(source, target, subject.template, cost, wants=subject.wants)

    def _categories(self) -> list[Predicate]:
        return [each for each in self.predicates[TOPIC] if each.kind is Kind.CATEGORY]

    def _apposition(self, node: int, voice: Voice) -> None:
        """After "{name}" come ", a flat in Bow," and then its predicates."""
        builder, comma = self.builder, Chunk.of(",")
        builder.edge(pause := builder.node(), builder.planned(self._first_predicate, voice, (), _Place.LATER), 0, comma)
        for each in self._categories():
            self.sites.spell(
                node,
                pause,
                each.template,
                each.opens,
                ahead=comma,
                skip=1,
                must_state=True,
                is_brief=True,
                once=builder.bit(each.kind),
                wants=each.wants,
            )

    def _first_predicate(
        self, node: int, voice: Voice, contractions: tuple[tuple[str, str], ...], place: _Place | _Joined
    ) -> None:
        for each in self.predicates[voice.role]:
            cost, verb = each.opens if place in (_Place.FIRST, _Place.ITEM) else each.follows, each.core.keys[0]
            if isinstance(place, _Joined):
                cost += self.predicates.joining_cost(each, *place) if self._can_be_joined(each) else NEVER
            cost += costs.UNSEEN_START * (place is _Place.BARE and Seen.BEGINNING not in each.seen)
            if place is not _Place.ALSO:
                state = State(voice._replace(follows_denial=False) if "without" in each.core.keys else voice)
                as_written = place is _Place.FIRST and not each.opens and each.kind is not Kind.OTHER
                self.lists.say(node, state, each, cost, contractions=dict(contractions), must_state=not as_written)
            elif self.predicates.is_asset(each):
                if verb in english.MODALS or verb == "is":
                    also = Chunk.of(each.core[:1] if verb != "is" else dict(contractions).get(verb, " is"), " also")
                    self.lists.say(node, State(voice), each, cost, ahead=also, skip=1)
                elif english.base_form(verb) and verb not in ("was", "does"):
                    self.lists.say(node, State(voice), each, cost, ahead=Chunk.of(" also"))

    def _can_be_joined(self, predicate: Predicate) -> bool:
        """Outside English, a capital that only ever opened a sentence may or may not belong to the word."""
        was_joined = predicate.seen & (Seen.ADDED | Seen.CONTRASTED | Seen.RELIEVING)
        has_capital = predicate.core[0].text.strip().istitle()
        return not predicate.ending and bool(self.words.is_english or was_joined or not has_capital)

    def _between(self, role: Hashable = None, tone: Tone = Tone.PLAIN, after_items: bool = False) -> int:
        """The node between sentences. `role` is that of the last subject."""
        if role != TOPIC:
            is_plural = isinstance(role, tuple) and english.singular(role[-1])
            role = WHOLE if self.words.is_english and self._is_noun(role) and not is_plural else None
            tone = tone if tone is Tone.NO else Tone.PLAIN
        return self.builder.planned(self._next_sentence, role, tone, after_items, returns=0)

    def _next_sentence(self, node: int, previous: Hashable, tone: Tone, after_items: bool) -> None:
        is_english = self.words.is_english
        for role, subject in () if after_items else self._subjects():
            is_unclear = role == TOPIC and previous == WHOLE and subject.core.key(0) in ("it", "this", "that")
            cost = costs.SENTENCE + costs.UNCLEAR_PRONOUN * is_unclear
            voice = Voice(role, follows_denial=self._ends_in_either and tone is Tone.NO and role != FRAGMENT)
            waits = {} if role == TOPIC else {costs.EARLY: self.predicates.plain_facts}
            self._clause(node, voice, subject, cost, _Place.LATER, waits)
            if is_english and role == previous == TOPIC and tone is Tone.YES:
                self._clause(node, voice, subject, cost, _Place.ALSO)
        cost = costs.SENTENCE + costs.LOPSIDED * after_items
        self.builder.edge(node, self.builder.planned(self._next_item, Item.APART), cost, next_item=True)

    def _next_item(self, node: int, item: Item) -> None:
        if self.stock.describes:
            for subject in self.stock.names:
                self._clause(node, Voice(TOPIC, item=item), subject, 0, _Place.ITEM)
            return
        for each in self.stock.openings.values():
            if each.predicate and each.role != QUESTION and (each.subject.core.facts or each.predicate.core.facts):
                self._fixed_clause(node, each.role, each.subject, each.predicate)

    def _end(self, node: int, ending: Chunk) -> None:
        self.builder.edge(node, self._between(), 0, ending)

    def _leave(self, node: int, state: State) -> None:
        voice, stage = state.voice, state.stage
        if stage is Stage.OPEN_SHARED or (stage is Stage.OPEN and not self.words.is_chained and voice.role != FRAGMENT):
            return
        if self._joins_items and voice.item in (Item.FIRST, Item.LISTED) and not state.goes_on:
            self._add_item_joins(node, state)
        if voice.item is Item.LISTED:
            return
        if not state.goes_on:
            self._add_stops(node, state)
        if not voice.is_second and voice.item is not Item.LAST and voice.role != FRAGMENT:
            self._add_clause_joins(node, state)
        if state.is_heavy and self.stock.has_appositions and voice.role != TOPIC:  # "Try {name}, a flat in Bow"
            for each in self._categories():
                self.lists.say(
                    node, State(Voice(FRAGMENT), Stage.CLOSED, 1), each, each.follows, ahead=Chunk.of(","), skip=1
                )

    def _add_stops(self, node: int, state: State) -> None:
        builder, voice, tone, stop = self.builder, state.voice, state.tone, self.stock.stop
        if voice.follows_denial and state.stage is Stage.ONE and tone is Tone.NO:
            tone, stop = Tone.PLAIN, Chunk.of(self.words.either, stop)
        builder.edge(
            node, self._between(voice.role, tone, voice.item is Item.LAST), 0, stop, waits=self._left_out(state)
        )
        if self.stock.unstopped > 0:
            builder.edge(node, builder.node(returns=0))

    def _add_item_joins(self, node: int, state: State) -> None:
        """As in "A costs £5, while B costs £6" and "A costs £5, B costs £6, and C costs £7"."""
        builder, is_short, is_first = self.builder, state.stage is Stage.ONE, state.voice.item is Item.FIRST
        join = self.joins.item if is_first else self.joins.clause
        builder.edge(
            node, builder.planned(self._next_item, Item.LAST), costs.SLIGHT * (not is_short), join, next_item=True
        )
        if is_short and not self.words.is_head_final:
            listed = builder.planned(self._next_item, Item.LISTED, items=1)
            builder.edge(node, listed, 0, self.joins.comma, next_item=True)

    def _left_out(self, state: State) -> Waits:
        """Facts that this sentence had room for, by what it costs to end it without them."""
        role, known = state.voice.role, self.predicates
        if role == FRAGMENT:
            return {}
        usual = {
            r: [p for p in found if p.follows < costs.AT_HAND and not p.ending] for r, found in known.by_role.items()
        }
        own = [] if role == WHOLE else usual.get(role, [])
        denials = stated(filter(known.denies, own))
        if state.voice.is_second or state.stage in (Stage.CONTRASTED, Stage.FULL):
            # "..., but it has no lift. It has no pool." and "..., and tickets are £5. Tickets are refundable."
            return {costs.SHORT_SENTENCE: stated(own) if role != TOPIC else denials if state.tone is Tone.NO else []}
        is_short = state.stage is Stage.ONE and not state.is_heavy
        if state.tone is Tone.NO:
            return {costs.SHORT_SENTENCE: denials} if is_short or self.words.is_chained else {}
        waits = {costs.ADDED_DENIAL: denials, **self.lists.unshared(state)}
        if is_short:
            others = (
                p for r, found in usual.items() if r == WHOLE or r not in (role, FRAGMENT, QUESTION) for p in found
            )
            waits |= {costs.SHORT_SENTENCE: stated(own), costs.SHORT_SENTENCE / 2: stated(others)}
        return waits

    def _add_clause_joins(self, node: int, state: State) -> None:
        def add(join: Chunk, cost: float, is_contrast: bool) -> None:
            second = self.builder.planned(self._second_clause, state.voice.role, _Joined(state.tone, is_contrast))
            self.builder.edge(node, second, cost, join)

        stage, short = state.stage, costs.SECOND_CLAUSE + costs.SLIGHT * state.is_heavy
        if state.goes_on is not False and stage not in (Stage.CONTRASTED, Stage.FULL):
            add(self.joins.clause, short if stage is Stage.ONE else costs.SECOND_AND - (stage is Stage.SHARED), False)
        has_room = stage is not Stage.CONTRASTED and (state.is_heavy or stage is not Stage.FULL)
        if self.joins.clause_but and not state.goes_on and has_room:
            add(self.joins.clause_but, costs.ADDED_DENIAL, True)

    def _second_clause(self, node: int, previous: Hashable, place: _Joined) -> None:
        follows_denial = place.tone is Tone.NO and self._ends_in_either and not place.is_contrast
        for role, subject in self._subjects():
            is_list = role == TOPIC and not subject.core and (previous == TOPIC or self.words.is_chained)
            repeats_noun = role == previous != WHOLE and self._is_noun(role)
            if is_list or repeats_noun or role in (FRAGMENT, QUESTION, ("that",), ("this",), ("here",)):
                continue
            cost = costs.LONG_SUBJECT * (role == TOPIC and len(subject.core) > 1)
            if role == TOPIC != previous:
                cost += costs.EARLY + costs.UNCLEAR_PRONOUN * self._is_noun(previous)
            elif role == previous != WHOLE and not place.is_contrast:
                cost += costs.SLIGHT if self._is_person(role) or self.joins.repeats_subject else costs.REPEATED_SUBJECT
                cost = costs.SLIGHT if follows_denial else cost
            self._clause(node, Voice(role, is_second=True, follows_denial=follows_denial), subject, cost, place)
