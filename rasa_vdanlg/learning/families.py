"""What may fill a gap, and at what cost. Costs are in nats, and 0 means that the author wrote it so."""

from __future__ import annotations

import itertools
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field

from rasa_vdanlg import english, text
from rasa_vdanlg.automaton import NEVER
from rasa_vdanlg.learning.frames import Gap, Run
from rasa_vdanlg.learning.kinship import Kinship
from rasa_vdanlg.learning.lesson import Scope, is_placeholder
from rasa_vdanlg.learning.passages import Chunk
from rasa_vdanlg.learning.phrases import analogies, lead_length, lead_of, lead_swaps

BORROWED = 2.0  # a phrase from another act
_ELSEWHERE = 1.5  # a phrase from another gap of the act
_RELATIVE = 5.0
_GUESSED = 7.0
_FORMS = 4  # the most phrases that one gap offers for one fact


@dataclass
class Family:
    """Gaps that share their phrases.

    In a family of clauses, such as "has 5 seats", each run has one head, and conjunctions join the runs.
    In any other, such as "from {origin}" or "waterproof", phrases simply follow each other.
    """

    gaps: list[Gap] = field(default_factory=list)
    is_clausal: bool = False
    stacks: bool = False  # whether its phrases follow each other with no conjunction at least as often as with one
    heads: dict[Chunk, dict[Scope, float]] = field(default_factory=lambda: defaultdict(dict))
    before: dict[Chunk, list[Gap]] = field(default_factory=lambda: defaultdict(list))  # they come before a head
    after: dict[Chunk, list[Chunk]] = field(default_factory=lambda: defaultdict(list))  # with the heads they follow


class Families:
    def __init__(self, kinship: Kinship, gaps: list[Gap]) -> None:
        self.kinship, self.association, self.language = kinship, kinship.association, kinship.language
        runs = [run for gap in gaps for run in gap.runs]
        self.uses = Counter(phrase for run in runs for phrase in run)
        self.scopes: dict[Chunk, set[Scope]] = defaultdict(set)
        self.families: dict[Hashable, Family] = defaultdict(Family)
        for gap in gaps:
            self.families[gap.family].gaps.append(gap)
            for phrase in itertools.chain(*gap.runs):
                self.scopes[phrase].add(gap.scope)
        self._lendable: dict[tuple[Hashable, Scope], dict[Chunk, float]] = {}
        self.stacked = {phrase for gap in gaps for at, run in enumerate(gap.runs) for phrase in run[not at :]}
        self.order = _closure((one.slot, other.slot) for run in runs for one, other in itertools.pairwise(run))
        self.unclear = self._unclear()
        self.closing = {(run[-1].keys[-1], stop) for gap in gaps for run, stop in _stops(gap)}
        self.unclosed = set(self.uses) - {run[-1] for gap in gaps for run, _ in _stops(gap)}
        self.open_ended = self._open_ended(runs)
        for family in self.families.values():
            self._sort_phrases(family)
        self._add_clauses(gaps)
        self._add_predicates(gaps)
        self._add_analogies()
        self.separable = self._separable(kinship.elided.intersection(self.uses))

    def _unclear(self) -> set[Chunk]:
        """Phrases whose own words do not say which slot they are about, so that their place must."""
        shapes = defaultdict(set)
        for phrase, scopes in self.scopes.items():
            for scope in scopes:
                shapes[scope, tuple("" if is_placeholder(key) else key for key in phrase.keys)].add(phrase)
        twins = [found for found in shapes.values() if len({phrase.slot for phrase in found}) > 1]
        return set().union(*twins, (phrase for phrase in self.scopes if phrase.is_bare))

    def _open_ended(self, runs: list[Run]) -> set[Chunk]:
        """Phrases such as the "is a {price}" of "is a {price} {food} restaurant", which cannot end a run."""
        complete = {run[-1] for run in runs}
        for run in runs:
            complete |= {one for one, other in itertools.pairwise(run) if not is_placeholder(other.keys[0])}
        return set(self.uses) - complete

    def _sort_phrases(self, family: Family) -> None:
        runs = [(gap, run) for gap in family.gaps for run in gap.runs]
        family.is_clausal = any(gap.is_clause for gap in family.gaps)
        joined = sum(any(map(text.is_word, join.keys)) for gap in family.gaps for join in gap.joins)
        family.stacks = not family.is_clausal and sum(len(run) - 1 for _, run in runs) >= joined
        for gap, run in runs:
            at = self.kinship.head(run)
            for phrase in [run[at]] if family.is_clausal else run:
                family.heads[phrase][gap.scope] = 0
            for phrase in run[:at] if family.is_clausal else ():
                family.before[phrase].append(gap)
            for phrase in run[at + 1 :] if family.is_clausal else ():
                family.after[phrase].append(run[at])

    def _add_clauses(self, gaps: list[Gap]) -> None:
        """Beside "{name} <costs {rent}>", "{name} comes <with a garden>" gives the clause "comes with a garden"."""
        without_joins = self.kinship.without_joins
        subjects = {without_joins(gap.before).keys: self.families[gap.family] for gap in gaps if gap.is_clause}
        for gap in gaps:
            words, earlier = without_joins(gap.before), self.families[gap.follows.family] if gap.follows else None
            hosts = [(subjects.get(words.keys[:count]), count) for count in range(1, len(words))]
            if self.language.is_english and 0 < len(words) < len(gap.before) and english.may_be_verb(words.keys[0]):
                hosts.append((earlier, 0))
            for host, count in hosts if gap.ends_clause and not gap.is_clause else ():
                verb = Chunk(words[count:])
                plain = all(text.is_word(key) and not text.is_unspaced(key) for key in verb.keys) and not verb.facts
                if host and host.is_clausal and plain:
                    for run in gap.runs:
                        clause = Chunk(verb.restating(run[0].facts[0]) + run[0])
                        host.heads[clause].setdefault(gap.scope, 0.5 if len(verb) == 1 else 2)
            verb_led = not self.language.is_english or english.may_be_verb(gap.runs[0][0].keys[0])
            if earlier and earlier.is_clausal and gap.is_clause and verb_led and self.is_lone(gap):
                earlier.heads[gap.runs[0][0]].setdefault(gap.scope, _GUESSED)

    def _add_predicates(self, gaps: list[Gap]) -> None:
        """The English sentence "It takes {minutes} minutes" gives the clause "takes {minutes} minutes"."""
        named = {gap.scope: self.families[gap.family] for gap in gaps if gap.is_clause and gap.before.facts}
        for gap in gaps if self.language.is_english else ():
            for phrase in (run[0] for run in gap.runs if gap.is_clause and gap.scope in named and len(run[0]) > 2):
                verb = [phrase[0]._replace(text=" is")] if phrase.keys[0] == "it's" and phrase.keys[1] != "got" else []
                if verb or (phrase.keys[0] == "it" and phrase.keys[1].isalpha()):
                    named[gap.scope].heads[Chunk((*verb, *phrase[1:]))].setdefault(gap.scope, 1)

    def is_lone(self, gap: Gap) -> bool:
        """Whether its like was only seen after a conjunction, so it may or may not have a subject of its own."""
        kin = self.families[gap.family].gaps
        return all(each.follows and not self.kinship.without_joins(each.before) for each in kin)

    def _add_analogies(self) -> None:
        phrases = {phrase: scopes for f in self.families.values() for phrase, scopes in f.heads.items()}
        known = dict.fromkeys([*self.uses, *phrases])
        negations = {key for phrase in known for key in phrase.keys if self.association.negates(key)}
        derived = analogies(known, negations, across_slots=not self.language.has_cases)
        for family in self.families.values():
            leads = {lead_of(phrase) for phrase in family.heads if phrase not in self.unclear}
            # A phrase that only ever followed others can open a gap that phrases like it open.
            for phrase in self.uses:
                if lead_of(phrase) in leads and phrase not in self.unclear and not family.is_clausal:
                    family.heads[phrase] = dict.fromkeys(self.scopes[phrase], 0.0) | family.heads[phrase]
            for phrase, cost in derived.items():
                if lead_of(phrase) in leads:
                    stating = {
                        scope
                        for other, scopes in self.scopes.items()
                        if other.facts == phrase.facts
                        for scope in scopes
                    }
                    family.heads[phrase] = dict.fromkeys(stating, cost)

    def _separable(self, elided: set[Chunk]) -> dict[Chunk, int]:
        """Phrases that can share the lead of the one before, as in "has a balcony and a garden", by its length."""
        phrases = {phrase for family in self.families.values() for phrase in family.heads}
        swapped = {(phrase.slot, lead.keys) for phrase, lead, _ in lead_swaps(self.uses)}
        shared = {phrase.keys[: lead_length(phrase, self.language)] for phrase in elided}
        found = {}
        for phrase in phrases:
            lead = phrase.keys[: (count := lead_length(phrase, self.language))]
            known = lead in shared or (phrase.slot, lead) in swapped or lead == ("with",)
            plain = not any(text.is_unspaced(key) or self.association.negates(key) for key in lead)
            if 0 < count < len(phrase) - 1 and known and plain:
                found[phrase] = count
        return found

    def heads(self, gap: Gap) -> dict[Chunk, float]:
        """The phrases that can head a run in this gap."""
        family = self.families[gap.family]
        alike = [other for other in family.gaps if (other.left, other.ends_clause) == (gap.left, gap.ends_clause)]
        here = {phrase for other in alike for run in other.runs for phrase in run}
        # Adjectives that have stood side by side can stand in each other's places.
        beside = {phrase for other in family.gaps for run in other.runs if here.intersection(run) for phrase in run}
        costs = {}
        for phrase, cost in self.lendable(gap).items():
            if phrase in here or (family.is_clausal and phrase not in self.unclear):
                costs[phrase] = cost
            elif self.language.is_english and phrase.keys[0] in english.ARTICLES and gap.left.isalpha():
                continue  # a verb's object and a noun's modifier cannot change places
            elif not family.is_clausal and (phrase not in self.unclear or (phrase.is_bare and phrase in beside)):
                costs[phrase] = cost + _ELSEWHERE
        return self._keep_contrast(gap, self._relative_clauses(gap, costs) | costs)

    def lendable(self, gap: Gap) -> dict[Chunk, float]:
        """The family's phrases that this gap's act can use: the commonest, and all whose place decides."""
        if (key := (gap.family, gap.scope)) not in self._lendable:
            heads = self.families[gap.family].heads
            costs = {p: cost for p, scopes in heads.items() if (cost := self.cost_in(gap.scope, scopes)) is not None}
            clear = self.commonest({phrase: cost for phrase, cost in costs.items() if phrase not in self.unclear})
            self._lendable[key] = clear | {phrase: cost for phrase, cost in costs.items() if phrase in self.unclear}
        return self._lendable[key]

    def _relative_clauses(self, gap: Gap, known: dict[Chunk, float]) -> dict[Chunk, float]:
        """After an English noun, "allows pets" gives "that allow pets", for facts that have no other phrase there."""
        family, facts = self.families[gap.family], {phrase.facts for phrase, cost in known.items() if cost < _RELATIVE}
        is_verb = self.kinship.is_subject(Chunk(gap.before[:-1]))  # as "sails" is in "the {ship} sails"
        follows_noun = (english.singular(gap.left) and not is_verb) or gap.left in ("nothing", "anything")
        follows_noun = follows_noun or gap.before.keys[-2:-1] in (("a",), ("any",), ("no",))
        if not (self.language.is_english and gap.ends_clause and not family.is_clausal and follows_noun):
            return {}
        clauses, pronoun = {}, next((p.keys[0] for p in known if p.keys[0] in english.RELATIVES), "that")
        for phrase, scopes in (
            entry for each in self.families.values() if each.is_clausal for entry in each.heads.items()
        ):
            verb, cost = english.base_form(phrase.keys[0]), self.cost_in(gap.scope, scopes)
            if verb and cost is not None and phrase.facts not in facts and phrase.keys[:2] != ("is", "a"):
                that, plain = phrase[0]._replace(text=f" {pronoun}"), phrase[0]._replace(text=f" {verb}")
                clauses[Chunk((that, plain, *phrase[1:]))] = cost + _RELATIVE - BORROWED
        return self.commonest(clauses, 1)

    @staticmethod
    def cost_in(scope: Scope, costs: dict[Scope, float]) -> float | None:
        """Phrases are borrowed from other acts, but never from another topic."""
        found = [
            cost + BORROWED * (other != scope)
            for other, cost in costs.items()
            if other.topic == scope.topic or not (other.topic and scope.topic)
        ]
        return min(found, default=None)

    def _keep_contrast(self, gap: Gap, costs: dict[Chunk, float]) -> dict[Chunk, float]:
        """Around a word like "but", only the contrast that the author drew is known to make sense."""
        seen = [phrase for run in gap.runs for phrase in run]
        if gap.follows and self._turns(gap.before):
            denied = seen[0].denies
            return {phrase: cost for phrase, cost in costs.items() if phrase in seen or (denied and phrase.denies)}
        if self._turns(gap.after):
            return {phrase: cost for phrase, cost in costs.items() if phrase.denies == seen[-1].denies}
        return costs

    def _turns(self, words: Chunk) -> bool:
        """Whether the words between two clauses are more than "and". Only English is known well enough to be sure."""
        conjunctions, keys = self.association.conjunctions, words.keys
        if words.facts or words[-1].ends or keys[0] not in self.association.joins:
            return False
        if self.language.is_english:
            return bool(english.CONNECTIVES.intersection(keys[:2]))
        return len(keys) > 1 and keys[0] in text.PAUSES and keys[1] not in conjunctions

    def commonest(self, costs: dict[Chunk, float], forms: int = _FORMS) -> dict[Chunk, float]:
        kept, taken = {}, Counter[Hashable]()
        for phrase in sorted(costs, key=lambda phrase: (costs[phrase], -self.uses[phrase], phrase.keys)):
            taken[phrase.facts] += 1
            if taken[phrase.facts] <= (forms if costs[phrase] < BORROWED else min(forms, 2)):
                kept[phrase] = costs[phrase]
        return kept

    def modifiers(self, gap: Gap) -> dict[Chunk, float]:
        """The phrases that can follow a clause's head: those that have, and their kin."""
        family = self.families[gap.family]
        costs = {p: self.cost_in(gap.scope, dict.fromkeys(self.scopes[p], 0.0)) for p in family.after}
        leads = {lead_of(phrase) for phrase in family.after if phrase not in self.unclear}
        for other in self.families.values():
            if not other.is_clausal and leads & set(map(lead_of, other.heads)):
                for phrase, scopes in other.heads.items():
                    if (
                        phrase not in costs
                        and phrase not in self.unclear
                        and (cost := self.cost_in(gap.scope, scopes)) is not None
                    ):
                        costs[phrase] = cost + (0 if lead_of(phrase) in leads else 3)
        return self.commonest({phrase: cost for phrase, cost in costs.items() if cost is not None})

    def order_cost(self, one: Chunk, other: Chunk) -> float:
        """What it costs for the other phrase to come straight after this one."""
        if (one.slot, other.slot) in self.order:
            return 0
        return 8 if (other.slot, one.slot) in self.order else 1

    def closing_cost(self, phrase: Chunk, stop: bool) -> float:
        """What it costs to end a run with this phrase, before a full stop or before a comma."""
        if self.language.is_english and phrase in self.unclosed and english.dangles(phrase.keys):
            return NEVER
        if phrase in self.open_ended and is_placeholder(phrase.keys[-1]) and not phrase.is_bare:
            return 9
        # Such languages inflect a clause's last word for whether the sentence goes on.
        inflects = self.language.is_head_final and (phrase.keys[-1], not stop) in self.closing
        return 8 if inflects and (phrase.keys[-1], stop) not in self.closing else 0


def _stops(gap: Gap) -> list[tuple[Run, bool]]:
    """Each run that a pause follows, and whether that pause is a full stop."""
    return [(run, run is gap.runs[-1] and gap.after[0].ends) for run in gap.runs[: None if gap.ends_clause else -1]]


def _closure(pairs: Iterable[tuple[str, str]]) -> set[tuple[str, str]]:
    """Orders that were seen, and those that follow from them unless the opposite was seen."""
    seen = set(pairs)
    order = seen.copy()
    for _ in range(3):
        order |= {(a, d) for a, b in order for c, d in seen if b == c and (d, a) not in seen}
    return order
