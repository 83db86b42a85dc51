"""Subjects and verbs in languages other than English, learnt from how the examples use their words.

A verb is what follows a name at the start of a sentence, and a pronoun is what else such a verb follows.
"""

from __future__ import annotations

import itertools
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence

from rasa_vdanlg import text
from rasa_vdanlg.learning.association import Association, share
from rasa_vdanlg.learning.evidence import Evidence
from rasa_vdanlg.learning.lesson import Lesson, Scope, is_placeholder
from rasa_vdanlg.learning.sorts import Sort
from rasa_vdanlg.learning.tokens import Tokens, facts_of, key_at, keys_of, segments, sentences
from rasa_vdanlg.word_classes import Keys

_LONGEST_PRONOUN = 5  # words, or characters
_LATEST_NAME = 8
_USUAL = 0.3  # the share of an act's examples that must hold a slot, for it to name the act's thing


class Subjects:
    def __init__(self, lessons: Sequence[Lesson], association: Association) -> None:
        self.words = association.words
        self.verbs: set[str] = set()  # those that the examples show
        copulas = (keys[0] for keys in self.words.categories.ranks if len(keys) > 1 and not self.words.is_unspaced)
        self._copulas = set(copulas)
        parts = list(_stating_segments(lessons, association))
        self._continuations: dict[Keys, set[Keys]] = defaultdict(set)  # of the words up to a name
        for evidence, tokens in parts:
            if end := self._name_end(evidence, tokens):
                self._continuations[keys_of(tokens[:end])].add(keys_of(tokens[end:]))
        # What follows each value that comes straight after a name, such as a day.
        self.after_second_value: dict[str, set[str]] = defaultdict(set)
        for evidence, tokens in parts:
            if size := self.named(evidence, tokens):
                first, second = tokens[size].key, key_at(keys_of(tokens), size + 1)
                self.verbs |= {first, second} if self.words.negates(first) and not self.words.is_unspaced else {first}
                if tokens[size].is_value:
                    self.after_second_value[first].add(second)
        firsts = {key for lesson in lessons for key in lesson.keys[:2]}
        self._modified: dict[Keys, set[Scope]] = defaultdict(set)  # nouns such as "el barco", with their acts
        uses: dict[Keys, set[frozenset[str]]] = defaultdict(set)
        for evidence, tokens in parts:
            verb = self._after_modified_noun(tokens)
            size = 2 if verb else self._before_verb(tokens)
            if verb:
                self.verbs.add(tokens[verb].key)
                self._modified[keys_of(tokens[:size])].update(evidence.lesson.scopes)
            # A later "the price" is a thing of its own, unless it has the name's verbs.
            if size and (size == 1 or verb or tokens[size - 1].key in firsts or tokens[size].key in self.verbs):
                uses[keys_of(tokens[:size])].add(frozenset(evidence.slots(tokens[max(size, verb) :])))
        self._pronouns = {keys for keys, slots in uses.items() if self._is_pronoun(keys, slots)}

    def is_verb(self, key: str) -> bool:
        is_listed = self.words.is_verb(key) or key in self._copulas
        return (key in self.verbs or is_listed) and bool(key) and not is_placeholder(key)

    def length(self, evidence: Evidence, tokens: Tokens) -> int:
        """Of a subject that stands for the act's thing, or 0."""
        keys = keys_of(tokens)
        if self.words.dummies.starting(keys) or self._is_polite(keys[0], key_at(keys, 1)):
            return 0
        sizes = range(min(_LONGEST_PRONOUN, len(keys) - 1), 0, -1)
        size = next((size for size in sizes if keys[:size] in self._pronouns), 0)
        if (acts := self._modified.get(keys[:size])) and acts.isdisjoint(evidence.lesson.scopes):
            size = 0  # it is the thing of another act
        return self.named(evidence, tokens) or (size and (self._after_modified_noun(tokens) or size))

    def named(self, evidence: Evidence, tokens: Tokens) -> int:
        """The same, if it holds the thing's name."""
        words, keys = self.words, keys_of(tokens)
        if not (end := self._name_end(evidence, tokens)) or not self._may_be_subject(keys[:end]):
            return 0
        if self._is_fronted_object(keys[end:]) or self._is_other_case(keys[:end]):
            return 0
        continuations = self._continuations[keys[:end]]
        if words.subject_marks.first:
            size = words.subject_marks.starting(keys, end)
            is_place = keys[end : end + size] == ("に",) and not self.is_verb(key_at(keys, end + size))
            if words.is_unspaced and (not size or is_place):
                return 0
            end += size + (key_at(keys, end + size) == "、")
        elif words.is_unspaced and len(continuations) > 2:  # the noun of "{number}次列车"
            noun = tuple(os.path.commonprefix([list(each) for each in continuations]))
            end += 0 if words.denies(noun) else len(noun)
        elif key_at(keys, end) == "(" and ")" in keys[end:]:
            end = keys.index(")", end) + 1
        elif not words.is_unspaced and key_at(keys, end) in words.prepositions:  # "{name} in {town} hat"
            return next((verb for verb in range(end + 2, end + 5) if self.is_verb(key_at(keys, verb))), 0)
        return end if end < len(keys) else 0

    def _is_fronted_object(self, rest: Keys) -> bool:
        """Whether the real subject comes after the next verb, as in "{name} erreichen Sie" and "{name} findest du"."""
        verb = 2 * (key_at(rest, 0) in self.words.prepositions)
        subject = key_at(rest, verb + 1)
        is_polite = self._is_polite(subject, key_at(rest, verb))
        is_plural = subject == "ihr" and key_at(rest, verb + 2) in self.words.prepositions  # and no determiner
        is_dummy = (subject, key_at(rest, verb)) in self.words.dummies.ranks  # "{name} gibt es für"
        return self.words.has_verb_second and (subject in self.words.persons or is_polite or is_plural or is_dummy)

    def _is_polite(self, pronoun: str, verb: str) -> bool:
        return pronoun == self.words.polite != "" and verb.endswith(("en", "ern", "eln", "sind"))

    def _name_end(self, evidence: Evidence, tokens: Tokens) -> int:
        """The position after a first value that names the act's thing, and after its closing quotes, or 0."""
        at = next((at for at, token in enumerate(tokens[:_LATEST_NAME]) if facts_of([token])), 0)
        # An adjective may state a fact before the name does: "die städtische Kita {name}".
        if at == 1 and tokens[0].key in self.words.determiners and not tokens[1].is_value:
            at = next((later for later, token in enumerate(tokens[:4]) if token.is_value), at)
        name = tokens[at]
        if not name.is_value or not self._may_name(evidence, tokens, at):
            return 0
        if share(evidence.in_act(name.fact), evidence.with_slot(name.fact)) < _USUAL:
            return 0
        rest = itertools.takewhile(lambda token: token.is_attached or token.key in "》」»”“", tokens[at + 1 :])
        return at + 1 + len(list(itertools.takewhile(lambda token: not facts_of([token]), rest)))

    def _may_name(self, evidence: Evidence, tokens: Tokens, at: int) -> bool:
        """A date or a price names nothing, and a number only with its label, as in "Zimmer {nummer} hat"."""
        association, keys = evidence.association, keys_of(tokens)
        slot = keys[at][1:-1]
        if self.words.is_chained:
            return association.is_name(slot)
        if association.is_name(slot):
            return association.sorts.get(slot) not in (Sort.DATE, Sort.TIME, Sort.MONEY)
        is_labelled = at > 0 and association.always_precedes(keys[at - 1 : at + 1])
        return is_labelled and keys[at - 1] not in self.words.verbs and evidence.is_anchor(tokens[at].fact)

    def _is_other_case(self, keys: Keys) -> bool:
        """As "den Kurs {name}" is, where "der Kurs {name}" has more verbs."""
        own = len(self._continuations[keys])
        rivals = (found for other, found in self._continuations.items() if self._stems(other) == self._stems(keys))
        return self.words.language.has_cases and any(len(found) > own for found in rivals)

    def _stems(self, keys: Keys) -> list[str]:
        return [key[:1] if key in self.words.determiners else self.words.lemma(key) for key in keys]

    def _may_be_subject(self, keys: Keys) -> bool:
        """Few words may come before the name, unless several verbs have followed them."""
        words, before = self.words, tuple(filter(text.is_word, keys))[:-1]
        if not before:
            return True
        if words.is_unspaced:  # "您的{device}"
            if words.is_head_final:  # "ご注文{id}は"
                return len(before) < 5 and not any(map(text.is_hiragana, before[1:]))
            is_owned = before[-1] == words.attributive and len(before) < 4
            return is_owned and len({each[:1] for each in self._continuations[keys]}) > 2
        if before[0] in words.prepositions or words.persons.within(before) or self.is_verb(keys[0]):
            return False
        verbs = {each[0] for each in self._continuations[keys] if each and words.is_content(each[0])}
        is_known = bool(self._continuations.get(keys[:1] + keys[2:]))  # but for an adjective
        return len(verbs) > 2 or (
            len(before) <= 1 + (keys[0] in words.determiners) + is_known and not words.prepositions.within(before)
        )

    def _before_verb(self, tokens: Tokens) -> int:
        keys = keys_of(tokens)
        verb = next(
            (at for at, key in enumerate(keys[: _LONGEST_PRONOUN + self.words.is_unspaced]) if self.is_verb(key)), 0
        )
        return 0 if facts_of(tokens[:verb]) or self.words.denies(keys[:verb]) else verb

    def _after_modified_noun(self, tokens: Tokens) -> int:
        """Where the verb of "el barco a {destino} sale" stands, or 0."""
        words, keys = self.words, keys_of(tokens)
        if keys[0] not in words.determiners or key_at(keys, 2) not in words.prepositions or words.denies(keys[:1]):
            return 0
        verb = next((at for at in range(4, len(keys)) if words.is_main_verb(keys, at)), 0)
        while verb and (words.negates(keys[verb - 1]) or keys[verb - 1] in words.clitics):
            verb -= 1
        return 0 if facts_of(tokens[:2]) else verb

    def _is_pronoun(self, keys: Keys, slots: set[frozenset[str]]) -> bool:
        """Words that open sentences about unrelated slots stand for the thing itself."""
        words = self.words
        if keys[0] in words.prepositions or keys[0] in words.persons or words.asides.starting(keys):
            return False
        if words.has_verb_second and keys[0] not in words.determiners:  # any adverb can stand before the verb
            return keys in words.pronouns.ranks
        is_listed = keys in words.pronouns.ranks or (words.is_unspaced and words.determiners.starting(keys) > 0)
        return is_listed or (len(slots) > 1 and not frozenset.intersection(*slots))


def _stating_segments(lessons: Sequence[Lesson], association: Association) -> Iterator[tuple[Evidence, Tokens]]:
    for lesson in lessons:
        for sentence in sentences(lesson):
            for _, tokens in [] if sentence.asks else segments(sentence.tokens, association.words):
                if facts_of(tokens):
                    yield Evidence(lesson, association), tokens
