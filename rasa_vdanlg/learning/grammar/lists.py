"""The part of an automaton that spells one subject's list of predicates: "has a lift and a pool but allows no pets"."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from rasa_vdanlg import english
from rasa_vdanlg.automaton import NEVER
from rasa_vdanlg.learning.grammar import costs
from rasa_vdanlg.learning.grammar.chunks import Chunk, Piece
from rasa_vdanlg.learning.grammar.inflection import going_on, plural_verb
from rasa_vdanlg.learning.grammar.parts import QUESTION, Predicate, Seen
from rasa_vdanlg.learning.grammar.predicates import Predicates, Tone, Waits, stated
from rasa_vdanlg.learning.grammar.templates import Kind
from rasa_vdanlg.learning.lesson import is_placeholder
from rasa_vdanlg.learning.syntax.sayings import FRAGMENT, WHOLE
from rasa_vdanlg.word_classes import Keys

# How much of the cost of a repeated verb is left
_REPEATED_AFTER_BUT = 0.4
_REPEATED_IS = 0.7
_THIRD_THING = 0.2  # "has a lift, a pool and a garden"


class Stage(Enum):
    ONE = auto()
    OPEN = auto()  # after a comma, so the list must go on
    OPEN_SHARED = auto()  # the same, with every entry sharing the first one's verb
    SHARED = auto()  # after "has A and B"
    CLOSED = auto()
    CONTRASTED = auto()  # after "but"
    FULL = auto()


class Item(Enum):
    """The place of a comparison's item, in a clause that names it."""

    FIRST = auto()
    APART = auto()  # a later one, in a sentence of its own
    LISTED = auto()  # after a comma, so another must follow
    LAST = auto()  # in the sentence of the one before


class Voice(NamedTuple):
    """A clause's subject, as far as it matters to what follows."""

    role: Hashable
    is_plural: bool = False
    is_second: bool = False  # in its sentence
    item: Item | None = None
    follows_denial: bool = False


class State(NamedTuple):
    voice: Voice
    stage: Stage = Stage.ONE
    entries: int = 0
    tone: Tone = Tone.PLAIN
    verb: Keys = ()  # of the last predicate, if another has it too
    is_heavy: bool = False  # whether the last predicate ends in a noun with modifiers
    can_share: bool = True
    goes_on: bool | None = None  # whether the last verb's form needs a comma after it, or forbids one

    @property
    def is_open(self) -> bool:
        return self.stage in (Stage.OPEN, Stage.OPEN_SHARED)


class Lists:
    def __init__(
        self, predicates: Predicates, leave: Callable[[int, State], None], end: Callable[[int, Chunk], None]
    ) -> None:
        """`leave` adds the ways out of a list at a node, and `end` ends the sentence there in the given words."""
        self.predicates, self.leave, self.end = predicates, leave, end
        self.sites, self.joins, self.words = predicates.sites, predicates.joins, predicates.words
        self.builder = self.sites.builder

    def say(
        self,
        source: int,
        before: State,
        predicate: Predicate,
        cost: float,
        *,
        ahead: Sequence[Piece] = (),
        skip: int = 0,
        contractions: Mapping[str, str] | None = None,
        must_state: bool = True,
    ) -> None:
        """`before` has the stage that the list is in once the predicate is said."""
        if cost == NEVER:
            return
        words, role, state = self.words, before.voice.role, self._having_said(before, predicate)
        core = plural_verb(predicate.core, words) if before.voice.is_plural else predicate.core
        verb = core.keys[0]
        may_contract = verb not in english.HAVE or Seen.CONTRACTED in predicate.seen
        # "There is {count}" may have to become "there are".
        if contractions and verb in contractions and may_contract and not (role == ("there",) and core.copies):
            core = core.respelled(0, contractions[verb])
        once = 0
        if predicate.kind is not Kind.OTHER or not core.facts:  # its words would say the same again
            once = self.builder.bit(Kind.CATEGORY if predicate.kind is Kind.CATEGORY else predicate.core.keys[:3])
        spell = partial(self.sites.spell, source, template=predicate.template, cost=cost, core=core, once=once)
        spell = partial(spell, ahead=ahead, skip=skip, must_state=must_state)
        spell = partial(spell, wants=predicate.wants, waits=self.predicates.waits(predicate))
        after, full = partial(self.builder.planned, self._after), state._replace(stage=Stage.FULL, entries=1, verb=())
        if predicate.ending or role == QUESTION:
            spell(self.builder.planned(self.end, Chunk(piece for piece in predicate.ending if piece.text)))
        elif words.is_head_final:  # such a verb shows whether its sentence goes on
            spell(after(state._replace(goes_on=Seen.FINISHED not in predicate.seen)))
            if unfinished := going_on(core, words):
                cost += 2 * costs.SLIGHT * (Seen.GOING_ON not in predicate.seen)
                spell(after(state._replace(goes_on=True)), core=unfinished, cost=cost)
        elif not words.is_chained and "," in core.keys and role != WHOLE:  # its own comma would garble a list
            if not state.is_open:
                spell(after(full))
        elif not words.is_chained and self.sites.has_lists(predicate.template):
            spell(after(state), is_brief=True)
            if not state.is_open:
                spell(after(full), cost=cost + costs.SECOND_AND / 2 * bool(before.entries))
        else:
            spell(after(state))

    def _having_said(self, before: State, predicate: Predicate) -> State:
        verb = self.predicates.verb(predicate)
        is_heavy = predicate.kind is not Kind.OTHER and not self.words.is_chained
        return before._replace(
            entries=min(before.entries + 1, len(costs.ENTRY) - 1 if before.is_open else 2),
            tone=Tone.YES if self.predicates.is_asset(predicate) else self.predicates.tone(predicate),
            verb=verb if verb in self.predicates.recurring else (),
            is_heavy=is_heavy,
            can_share=not is_heavy and not (verb == ("is",) and is_placeholder(predicate.core.key(1))),
        )

    def unshared(self, state: State) -> Waits:
        """The facts that could share the last verb, if they are passed over."""
        verb, known = state.verb, self.predicates
        if verb in ((), ("is",)) or not state.can_share or state.stage is not Stage.ONE or state.tone is Tone.NO:
            return {}
        alike = (each for each in known[state.voice.role] if known.verb(each) == verb and not known.denies(each))
        return {costs.UNSHARED: stated(each for each in alike if known.can_share(each, verb))}

    def _after(self, node: int, state: State) -> None:
        role = state.voice.role
        self.leave(node, state)
        if role not in (WHOLE, ("there",)):
            self._add_joins(node, state)
        if state.verb and state.can_share and role not in (WHOLE, FRAGMENT) and not self.words.is_head_final:
            self._add_shared_joins(node, state)

    def _add_joins(self, node: int, state: State) -> None:
        joins, stage, voice, waits = self.joins, state.stage, state.voice, self.unshared(state)

        def add(join: Chunk, onward: Stage, cost: float, is_contrast: bool = False) -> None:
            if join:
                later = State(voice, onward, state.entries if onward is Stage.OPEN else 1, state.tone, state.verb)
                self.builder.edge(node, self.builder.planned(self._next, later, is_contrast), cost, join, waits=waits)

        heavy, chained = costs.AFTER_MODIFIERS * state.is_heavy, costs.CHAINED_ENTRY[state.entries]
        if voice.role == FRAGMENT:
            if stage is not Stage.CLOSED and not state.is_heavy:
                add(joins.fragment, Stage.OPEN, chained + costs.SLIGHT)
        elif self.words.is_chained:
            if state.goes_on is not False and stage is Stage.CONTRASTED:
                add(joins.comma, stage, chained + costs.AFTER_CONTRAST)
            elif state.goes_on is not False and stage is not Stage.OPEN_SHARED:
                add(joins.comma, Stage.OPEN, chained)
            if not state.goes_on and stage not in (Stage.CONTRASTED, Stage.OPEN_SHARED):
                add(joins.but, Stage.CONTRASTED, chained, is_contrast=True)
        elif stage is Stage.OPEN:
            add(joins.closer, Stage.CLOSED, heavy)
            add(joins.comma, Stage.OPEN, costs.ENTRY[min(state.entries + 1, len(costs.ENTRY) - 1)])
        elif stage in (Stage.ONE, Stage.SHARED):
            # Authors seldom make a list for another subject than the topic.
            extra = heavy + costs.LONG_SECOND_CLAUSE * voice.is_second + isinstance(voice.role, tuple)
            add(joins.pair, Stage.CLOSED, extra + costs.SECOND_AND * (stage is Stage.SHARED))
            if not voice.is_second:
                add(joins.but, Stage.CONTRASTED, extra, is_contrast=True)
            if not voice.is_second and stage is Stage.ONE:
                add(joins.comma, Stage.OPEN, extra + costs.ENTRY[2] + state.is_heavy)
        elif stage is Stage.CONTRASTED and state.tone is Tone.NO:
            add(joins.pair, Stage.CLOSED, costs.SECOND_AND)

    def _next(self, node: int, state: State, is_contrast: bool) -> None:
        """The node after a join. `state` has the tone and the verb of the predicate before it."""
        repeated = _REPEATED_AFTER_BUT if is_contrast else _REPEATED_IS if state.verb == ("is",) else 1
        for each in self.predicates[state.voice.role]:
            # "Nothing is steel and holds a litre" denies both together, as two sentences could not.
            cost = costs.SLIGHT if each.template.follows_noun and not is_contrast else each.follows
            cost += self.predicates.joining_cost(each, state.tone, is_contrast)
            cost += costs.REPEATED_VERB * repeated * (self.predicates.verb(each) == state.verb)
            denies_too = state.tone is Tone.NO and not is_contrast and self.words.negations.starting(each.core.keys)
            if denies_too and self.words.is_chained and self.words.either and not each.ending:
                self.say(node, state, each, each.follows, ahead=Chunk.of(self.words.either))
            elif not each.ending:
                self.say(node, state, each, cost)

    def _add_shared_joins(self, node: int, state: State) -> None:
        joins, stage, verb, is_chained = self.joins, state.stage, state.verb, self.words.is_chained
        denied = self.words.denies(verb)
        if (verb not in joins.shared and verb not in self.predicates.owning) or (denied and not joins.shared.get(verb)):
            return
        pair = joins.shared.get(verb) or joins.noun_pair

        def add(join: Chunk, onward: Stage, cost: float, is_contrast: bool = False) -> None:
            later = State(state.voice, onward, 1, state.tone, verb)
            self.builder.edge(node, self.builder.planned(self._next_sharing, later, is_contrast), cost, join)

        if stage is Stage.OPEN_SHARED:
            add(pair if denied or is_chained else joins.noun_closer, Stage.SHARED, 0)
            add(joins.noun_comma, Stage.OPEN_SHARED, costs.ENTRY[2])
        elif stage is Stage.ONE or (stage is Stage.OPEN and is_chained):
            add(pair, Stage.SHARED, 0)
            add(joins.noun_comma, Stage.OPEN_SHARED, _THIRD_THING)
        elif stage in (Stage.CLOSED, Stage.CONTRASTED):
            add(pair, Stage.FULL, 0 if denied else costs.SECOND_AND - 1)
        can_contrast = state.tone is not Tone.NO and joins.but and not is_chained
        if can_contrast and stage in (Stage.ONE, Stage.SHARED, Stage.CLOSED):
            add(joins.but, Stage.CONTRASTED, 2 * costs.SLIGHT * (stage is Stage.CLOSED), is_contrast=True)

    def _next_sharing(self, node: int, state: State, is_contrast: bool) -> None:
        """The node after a join, for predicates that leave out the verb of the one before."""
        verb, known = state.verb, self.predicates
        for each in known[state.voice.role]:
            is_longer = len(known.verb(each)) > len(verb) and each.core.key(len(verb)) != "no"
            if each.core.keys[: len(verb)] == verb and not (is_longer or each.ending) and known.can_share(each, verb):
                self.say(node, state, each, each.follows + self._sharing_cost(each, state, is_contrast), skip=len(verb))

    def _sharing_cost(self, predicate: Predicate, state: State, is_contrast: bool) -> float:
        """A denied thing needs a "but" before it, and nothing granted can follow it."""
        if self.words.denies(state.verb):
            return NEVER if is_contrast else 0
        if not self.predicates.denies(predicate):
            return NEVER if is_contrast or state.tone is Tone.NO else 0
        if is_contrast or state.tone is Tone.NO:
            return 0 if is_contrast else 2 * costs.SLIGHT
        return NEVER if state.stage is Stage.OPEN_SHARED else costs.NO_CONTRAST
