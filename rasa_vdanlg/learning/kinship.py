"""Sorting gaps into families, whose members can hold each other's phrases, and gathering the lists in them.

Gaps straight after a subject, or at the start of a sentence, hold clauses. All others hold modifiers, such as
"from {origin}" or "waterproof". Within each sort, gaps whose phrases start with the same words are kin.
"""

from __future__ import annotations

import itertools
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence

from rasa_vdanlg import english, text
from rasa_vdanlg.learning.association import Association
from rasa_vdanlg.learning.frames import Fixed, Frame, Framed, Gap, Run, is_conjunction
from rasa_vdanlg.learning.lesson import is_placeholder
from rasa_vdanlg.learning.passages import Chunk
from rasa_vdanlg.learning.phrases import lead_of, restore_english_lead, restore_lead

_NOT_IN_NAMES = english.AUXILIARIES | english.PRONOUNS | {"i", "we", "you", "there", "how", "i've", "i'd", "we've"}


class Kinship:
    def __init__(self, passages: Sequence[Framed], association: Association) -> None:
        self.association, self.language = association, association.language
        self.frames = [frame for passage in passages for frame in passage.frames]
        self.elided: set[Chunk] = set()  # phrases that the author wrote without their lead, after another with it
        self._parent: dict[Hashable, Hashable] = {}
        self._take_in_leads()
        self._by_lead: dict[str, dict[Chunk, None]] = defaultdict(dict)
        for phrase in (phrase for gap in self.gaps for phrase in gap.runs[0]):
            self._by_lead[phrase.keys[0]][phrase] = None
        clauses = {gap for frame in self.frames for gap in frame.gaps if self._follows_subject(gap, frame)}
        self._alone = {lead_of(gap.runs[0][0]) for gap in clauses if len(gap.runs[0]) == 1}
        self._verbs = self._find_verbs(clauses)
        for gap in self.gaps:  # scripts without spaces chain clauses with commas, so all that follows one is one too
            if gap.follows in clauses and self.is_conjoined(gap) and text.is_unspaced("".join(gap.runs[0][0].keys)):
                clauses.add(gap)
                self._verbs.add(lead_of(gap.runs[0][0]))
        for gap in self.gaps:
            if not self._is_joined(gap):
                # In Chinese a clause can also stand before a noun.
                placed = gap.ends_clause or (text.is_unspaced(gap.left) and len(gap.runs[0]) == 1)
                gap.is_clause = gap in clauses or (placed and lead_of(gap.runs[0][0]) in self._verbs)
                if gap.follows and gap.follows.is_clause and gap.ends_clause and self._is_connective(gap.before):
                    gap.is_clause = True
                    self._verbs.add(lead_of(gap.runs[0][0]))
                    self._parent[self._root(gap)] = self._root(gap.follows)
                self._unite(gap)
        for frame in self.frames:
            self._gather_lists(frame)
        for gap in self.gaps:
            gap.family = self._root(gap)

    @property
    def gaps(self) -> Iterator[Gap]:
        return (gap for frame in self.frames for gap in frame.gaps)

    def is_conjoined(self, gap: Gap) -> bool:
        return gap.follows is not None and is_conjunction(gap.before, self.association)

    def _is_joined(self, gap: Gap) -> bool:
        """Whether only a conjunction, or a word like "but", parts it from the gap before."""
        return gap.follows is not None and not self.without_joins(gap.before)

    @staticmethod
    def _is_connective(words: Chunk) -> bool:
        """A comma and one character, as in "，但"."""
        return len(words) == 2 and words.keys[0] in text.PAUSES and text.is_unspaced(words.keys[1])

    def without_joins(self, words: Chunk) -> Chunk:
        return Chunk(itertools.dropwhile(lambda piece: piece.key in self.association.joins, words))

    def is_subject(self, words: Chunk) -> bool:
        """Whether the words are one named thing, or in English a pronoun, and nothing else."""
        words = self.without_joins(words)
        if self.language.is_english and len(words) == 1 and words.keys[0] in english.PRONOUNS:
            return True
        if self.language.is_english and _NOT_IN_NAMES.intersection(words.keys):
            return False
        last = [key for key in words.keys if text.is_word(key)][-1:]
        if not (self.language.is_english or self.language.is_head_final or all(map(is_placeholder, last))):
            return False  # "tenemos {count} tarifas" is not a name
        # Head-final languages mark the subject with a particle.
        named = words[: -1 if self.language.is_head_final and len(words) > 1 else None]
        return len(words.facts) == 1 and all(p.states or (self.language.is_english and p.key == "the") for p in named)

    def head(self, run: Run) -> int:
        """Which phrase of a clause holds its verb."""

        def likelihood(at: int) -> tuple[bool, ...]:
            phrase = run[at]
            verb = self.language.is_english and english.may_be_verb(phrase.keys[0])
            return not phrase.is_bare, verb, not self.is_preposition(phrase), lead_of(phrase) in self._alone

        return max(range(len(run))[:: -1 if self.language.is_head_final else 1], key=likelihood)

    def is_preposition(self, phrase: Chunk) -> bool:
        return self.language.is_english and phrase.keys[0] in english.PREPOSITIONS

    def _take_in_leads(self) -> None:
        """Turn "{name} has <a pool>" into "{name} <has a pool>", which can be listed with other clauses.

        A word that leads many phrases looks like part of the frame, until some example goes on without it.
        """
        starts = {(gap.scope, gap.left) for gap in self.gaps}
        inside = {key for gap in self.gaps for phrase in gap.runs[0] for key in phrase.keys}
        inside -= {gap.left for gap in self.gaps if gap.follows is None and len(gap.before) == 1}
        tails = {Chunk(phrase[1:]) for gap in self.gaps for phrase in gap.runs[0]}  # phrases known with another lead
        lefts: dict[Hashable, set[str]] = defaultdict(set)
        for gap in self.gaps:
            if not is_placeholder(gap.runs[0][0].keys[0]):
                lefts[lead_of(gap.runs[0][0])] |= {gap.left} - self.association.joins
        free = {lead_of(phrase) for gap in self.gaps for phrase in gap.runs[0][1:]}
        free |= {lead for lead, found in lefts.items() if len(found) > 1}
        for frame in self.frames:
            # A lead such as "that has a" comes in one word at a time.
            for gap in [each for each in frame.gaps for _ in range(3 if self.language.is_english else 1)]:
                if gap not in frame.elements:
                    continue
                words, phrase = gap.before, gap.runs[0][0]
                if not words or words[-1].states or not gap.left.isalpha() or gap.left in self.association.joins:
                    continue
                if self.language.is_english:
                    wanted = self._is_english_lead(gap)
                else:
                    previous = words.keys[-2] if len(words) > 1 else ""
                    # After a conjunction it is an article, if other phrases have it, and otherwise a subject.
                    loose = (
                        gap.left in inside if previous in self.association.joins else (gap.scope, previous) in starts
                    )
                    loose = loose or (phrase in tails and previous not in self.association.joins)
                    wanted = bool(previous) and loose and not text.is_unspaced(gap.left) and not phrase.is_bare
                    wanted = wanted and lead_of(phrase) not in free
                if wanted:
                    self._take_in(frame, gap)

    def _is_english_lead(self, gap: Gap) -> bool:
        rest, phrase = Chunk(gap.before[:-1]), gap.runs[0][0]
        if gap.left in ("you", "the") and gap.ends_clause and (not rest or rest.keys[-1] in self.association.joins):
            # The word opens a sentence of its own: "you <can collect it>", "the <salary is {salary}>".
            if gap.left == "you":
                return phrase.keys[0] in english.MODALS
            return len(gap.runs[0]) == 1 and any(map(english.may_be_verb, phrase.keys[1:]))
        if not gap.ends_clause or not (rest or gap.follows):
            return False
        if phrase.keys[0] in english.RELATIVES:
            return False
        if rest and rest.keys[-1] in english.RELATIVES and not self.is_preposition(phrase):
            return gap.left in english.AUXILIARIES
        if gap.left in english.ARTICLES:
            return (
                len(gap.runs[0]) == 1
                and not phrase.is_bare
                and bool(rest)
                and not self.is_preposition(phrase)
                and (rest.keys[-1] in self.association.joins | english.PREPOSITIONS | english.AUXILIARIES)
            )
        if gap.left in english.RELATIVES or (gap.left in english.PREPOSITIONS and not self.is_preposition(phrase)):
            return not rest or rest.keys[-1] not in english.ARTICLES
        linking = gap.left in ("is", "are") and not english.may_be_verb(phrase.keys[0])
        verb = english.may_be_verb(gap.left) and not self.is_preposition(phrase)
        conjoined = bool(rest and gap.follows and not self.without_joins(rest))
        return (self.is_subject(rest) or conjoined) and (linking or verb)

    def _take_in(self, frame: Frame, gap: Gap) -> None:
        at, rest = frame.elements.index(gap), Chunk(gap.before[:-1])
        fixed, run = frame.elements[at - 1], gap.runs[0]
        assert isinstance(fixed, Fixed)
        run[0] = Chunk(Chunk(gap.before[-1:]).restating(run[0].facts[0]) + run[0])
        fixed.chunk = gap.before = rest
        if gap.follows and rest:
            gap.follows.after = rest
        elif gap.follows:
            gap.follows.runs[0] += run
            _merge(frame, gap, gap.follows)
        elif not rest:
            del frame.elements[at - 1]

    def _follows_subject(self, gap: Gap, frame: Frame) -> bool:
        if not gap.before:  # unless it only leads up to the frame's own verb
            return gap.ends_clause and (len(frame.gaps) == 1 or frame.gaps[-1].ends_clause) and not self._leads_in(gap)
        if self.language.is_english and gap.ends_clause and not self.is_preposition(gap.runs[0][0]):
            # As in "In {city} it <rains>" and "it will <stay dry>".
            verb = english.may_be_verb(gap.runs[0][0].keys[0]) and gap.left in english.PRONOUNS
            if verb or gap.left in english.MODALS:
                return True
        opens = gap.follows is None or gap.before.keys[0] in self.association.joins
        return opens and gap.ends_clause and self.is_subject(gap.before) and not self._leads_in(gap)

    def _leads_in(self, gap: Gap) -> bool:
        """As in "For {purpose}, I'd recommend" and "{film}, a comedy, runs"."""
        if gap.after[0].ends or gap.after.keys[0] not in text.PAUSES:
            return False
        return all(map(self.is_preposition, gap.runs[0])) or (not gap.before and bool(gap.after.facts))

    def _find_verbs(self, clauses: set[Gap]) -> set[Hashable]:
        """Leads that head clauses more often than they hang on to other phrases."""
        votes: Counter[Hashable] = Counter()
        for gap in self.gaps:
            run = gap.runs[0]
            head = self.head(run) if gap in clauses else 0
            votes[lead_of(run[head])] += gap in clauses and not self.is_preposition(run[head]) and not run[head].is_bare
            votes.subtract(lead_of(phrase) for phrase in run[head + 1 :])
        return {lead for lead, count in votes.items() if count > 0}

    def _unite(self, gap: Gap) -> None:
        run = gap.runs[0]
        if gap.is_clause:
            ties: list[Hashable] = [(True, lead) for lead in {lead_of(run[self.head(run)])} & self._verbs]
        else:
            # A bare value says nothing of where it can stand, except as an adjective.
            ties = [(False, p.slot if p.is_bare else lead_of(p)) for p in run if not (p.is_bare and gap.ends_clause)]
        if not self._is_joined(gap):
            subject = self.without_joins(gap.before).keys
            place = (subject, True) if gap.is_clause else (gap.left, "" if gap.ends_clause else gap.after.keys[0])
            ties.append((gap.scope, place))
        for tie in ties:
            self._parent[self._root(tie)] = self._root(gap)

    def _root(self, member: Hashable) -> Hashable:
        while (parent := self._parent.get(member, member)) != member:
            self._parent[member] = self._parent.get(parent, parent)  # halving the path keeps it short
            member = parent
        return member

    def _family_of(self, phrase: Chunk, is_clause: bool) -> Hashable | None:
        tie = is_clause, lead_of(phrase)
        return self._root(tie) if tie in self._parent else None

    def _gather_lists(self, frame: Frame) -> None:
        """A run after a conjunction goes into the gap before it, if it is the same sort of thing."""
        for gap in frame.gaps:
            if not self._is_joined(gap):
                continue
            at = frame.elements.index(gap)
            previous, run = frame.elements[at - 2], gap.runs[0]
            assert isinstance(previous, Gap)
            earlier = previous.runs[-1][self.head(previous.runs[-1]) if previous.is_clause else -1]
            alike = self._family_of(run[0], previous.is_clause) == self._root(previous)
            if not alike and (whole := self._with_lead(earlier, run[0])):
                run[0], alike = whole, True
                self.elided.add(whole)
            if not alike and not self._is_sibling(previous, gap, earlier):
                modifies = self._family_of(run[0], False) or self.is_preposition(run[0])
                gap.is_clause = gap.ends_clause and (lead_of(run[0]) in self._verbs or not modifies)
                self._unite(gap)
                continue
            gap.is_clause = previous.is_clause
            if gap.is_clause:
                self._verbs.add(lead_of(run[self.head(run)]))
            self._unite(gap)
            self._parent[self._root(gap)] = self._root(previous)
            # In "{name}, which is in {area}, costs {rent}" the second comma closes an aside and joins no list.
            aside = previous.before.keys[-2:] in ((",", "which"), (",", "who")) and gap.before.keys == (",",)
            if aside or not self.is_conjoined(gap):
                continue
            previous.runs.append(run)
            previous.joins.append(gap.before)
            _merge(frame, gap, previous)

    def _with_lead(self, earlier: Chunk, phrase: Chunk) -> Chunk | None:
        if whole := restore_lead(earlier, phrase, self._by_lead[earlier.keys[0]], self.language):
            return whole
        if (
            self.language.is_english
            and not self.is_preposition(phrase)
            and (whole := restore_english_lead(earlier, phrase))
        ):
            return whole
        known = lead_of(phrase) in self._verbs or self.is_preposition(phrase)
        relative = (
            self.language.is_english and earlier.keys[0] in english.RELATIVES and phrase.keys[0] not in english.ARTICLES
        )
        led = {each.slot for each in self._by_lead[earlier.keys[0]]}
        shares_lead = len(led) > 1 and earlier.keys[0].isalpha() and not text.is_unspaced(earlier.keys[0])
        shares_lead = shares_lead and not self.language.is_english and not known and len(phrase) < 4
        if shares_lead or (relative and not self.is_preposition(phrase)):
            return Chunk(Chunk(earlier[:1]).restating(phrase.facts[0]) + phrase)
        return None

    def _is_sibling(self, previous: Gap, gap: Gap, earlier: Chunk) -> bool:
        """Whether a run belongs in the list before it, when no other example says so."""
        phrase, comma_only = gap.runs[0][0], not any(map(text.is_word, gap.before.keys))
        key, verb = phrase.keys[0], lead_of(phrase) in self._verbs
        if not previous.is_clause:
            return not verb and (comma_only or bool(self._family_of(phrase, False)) or self.is_preposition(phrase))
        if text.is_unspaced("".join(phrase.keys)):
            return True  # such languages leave out subjects freely
        if verb or self.is_preposition(phrase) or not gap.ends_clause:
            return False
        if not previous.before:  # both are whole sentences
            return not (self.language.is_english and english.may_be_verb(key)) or gap.before.keys[0] == ","
        if self.language.is_english and previous.left == "they":  # its verbs have no ending to know them by
            return key not in english.PRONOUNS | english.ARTICLES and not is_placeholder(key)
        if self.language.is_english:
            # In ", and tickets cost {fare}" the first word only looks like a verb.
            new_clause = gap.before.keys[0] == "," and not comma_only and len(previous.runs) == 1
            second_verb = len(phrase) > 1 and phrase.keys[1] in english.AUXILIARIES
            return key in english.AUXILIARIES or (english.may_be_verb(key) and not (new_clause or second_verb))
        # Verbs that agree with one subject tend to end alike.
        return not is_placeholder(key) and key[-1] == earlier.keys[0][-1]


def _merge(frame: Frame, gap: Gap, previous: Gap) -> None:
    """Take out a gap whose runs have moved to the one before it, and the words between the two."""
    at = frame.elements.index(gap)
    previous.after, previous.ends_clause = gap.after, gap.ends_clause
    for later in frame.gaps:
        later.follows = previous if later.follows is gap else later.follows
    del frame.elements[at - 1 : at + 1]
