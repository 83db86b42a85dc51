"""Restoring what English leaves out after a conjunction: "has a pool and [has] a lift", "with A and [with] B"."""

from __future__ import annotations

import itertools
import re

from rasa_vdanlg import english
from rasa_vdanlg.learning.syntax.clauses import Clause, Link, Place, Reader
from rasa_vdanlg.learning.syntax.english_verbs import Verbs
from rasa_vdanlg.learning.tokens import Segment, Tokens, copied, facts_of, key_at, keys_of, spelled
from rasa_vdanlg.word_classes import Keys


def without_neither(tokens: Tokens) -> Tokens:
    """From "has neither a lift nor a pool", "has no lift or pool", whose halves can be said alone."""
    keys = keys_of(tokens)
    at = keys.index("neither") if "neither" in keys else 0
    if not at or "nor" not in keys[at:] or keys[at - 1] not in ("has", "have", "is", "are"):
        return tokens
    denial = "not" if keys[at - 1] in english.BE else "no"
    words = {at: denial, keys.index("nor", at): "or"}
    dropped = {place + 1 for place in words if denial == "no" and key_at(keys, place + 1) == "a"}
    changed = [token.respelled(words[place]) if place in words else token for place, token in enumerate(tokens)]
    return [token for place, token in enumerate(changed) if place not in dropped or facts_of([token])]


def without_inversion(segment: Segment) -> Segment:
    """From "nor does it have", "it does not have"."""
    tokens, keys = segment.tokens[segment.keys[0] == "neither" :], segment.join_keys + segment.keys[:1]
    if {"nor", "neither"}.isdisjoint(keys) or len(tokens) < 3 or tokens[0].key not in english.AUXILIARIES:
        return segment
    if tokens[1].key not in english.PRONOUNS | {"i", "we", "you", "there"}:
        return segment
    return Segment(spelled(", and"), [tokens[1], tokens[0], *spelled(" not"), *tokens[2:]])


class Ellipsis:
    def __init__(self, reader: Reader, verbs: Verbs, contracts: bool) -> None:
        """`contracts` is whether the author writes "doesn't"."""
        self.reader, self.words, self.verbs, self.contracts = reader, reader.words, verbs, contracts

    def is_dependent(self, keys: Keys) -> bool:
        """Whether the words are a clause that cannot stand alone."""
        is_pointing = keys[0] == "that" and key_at(keys, 1) in ("", "'s", "is", "'ll")
        gives_reason = keys[0] in ("as", "since") and self.verbs.after_subject(keys, 1) is not None
        return (
            gives_reason or keys[0] in self.words.subordinators or (keys[0] in self.words.relatives and not is_pointing)
        )

    def opens_with_verb(self, keys: Keys, previous: Clause) -> bool:
        own, relative = keys_of(previous.predicate), self._relative(previous.predicate)
        clauses = [own] if relative is None else [own, own[relative + 1 :]]
        return self.verbs.opens(keys, [each[: self.verbs.lead(each)] for each in clauses])

    def next_predicate(self, previous: Clause, segment: Segment) -> list[Clause]:
        """For a segment that opens with a verb."""
        predicate, relative = previous.predicate, self._relative(previous.predicate)
        # After "{name} is a flat that", the verb is true of the subject either way.
        if relative is not None and (not previous.subject or previous.subject[-1].key in self.words.persons):
            predicate += copied(predicate[relative - (predicate[relative - 1].key == ",") : relative + 1])
            predicate += segment.tokens
            return []
        lead = keys_of(predicate[: self.reader.lead(predicate)])
        helpers = [at for at, key in enumerate(lead) if key in ("to", "not", "n't") or english.takes_base_verb(key)]
        is_bare = (
            helpers
            and lead != ("do",)
            and self.verbs.opens_with_base(segment.keys[self.verbs.past_adverbs(segment.keys) :])
        )
        # A denial only reaches over "or".
        if is_bare and (
            lead[helpers[-1]] == "to" or not self.words.denies(lead) or self.words.ors.within(segment.join_keys)
        ):
            return [previous.sharing(predicate[: helpers[-1] + 1], segment)]
        return [Clause(previous.subject, [*segment.tokens], Link.SUBJECT, previous.is_statement, segment.join)]

    def restore(self, previous: Clause, place: Place) -> Clause | None:
        """For a segment without a verb."""
        predicate, segment, keys = previous.predicate, place.segment, place.segment.keys
        is_listed = not segment.is_paused or any(map(self._closes_list, place.later[:3]))
        is_first_fact = bool(previous.subject) and not facts_of(previous.subject + predicate)
        is_surcharge = segment.join_keys == ("plus",) and predicate[-1].is_value and len(keys) == 1  # "£5 plus tax"
        if self.is_dependent(keys) or is_first_fact or is_surcharge or self._completes_noun(segment):
            previous.append(segment)
        elif segment.is_paused and self._is_adjective_list(predicate, segment.tokens):
            predicate += segment.tokens
        elif not is_listed and keys[0] in english.ARTICLES and predicate[-1].is_value:
            return Clause([], spelled(" is") + segment.tokens, Link.APPOSITION, join=segment.join)
        elif (
            keys[0] == "not"
            and len(keys) > 1
            and not self._is_aside(segment)
            and 0 < self.reader.lead(predicate) < len(predicate)
            and self._negated(predicate[0].key, self.reader.lead(predicate) > 1)
        ):
            return self._denial(previous, segment)
        elif not is_listed:
            previous.append(segment)
        elif relative := self._relative_verb(predicate, keys):
            predicate += copied(relative) + segment.tokens
        elif shared := self._shared(predicate, keys):
            return self._agreeing(previous.sharing(predicate[:shared], segment))
        else:
            self.reader.add_modifier(previous, segment)
        return None

    def complete(self, previous: Clause, clause: Clause) -> None:
        """After "A is waterproof", the clause "B isn't" becomes "B isn't waterproof"."""
        keys, rest = keys_of(clause.predicate), previous.predicate[self.reader.lead(previous.predicate) :]
        verbs = {key.removesuffix("n't") for key in (keys[0], previous.predicate[0].key)}
        if english.is_bare_verb(keys) and verbs <= english.BE and not any(token.is_value for token in rest):
            clause.predicate += copied(rest)

    def _agreeing(self, clause: Clause) -> Clause:
        """From "there is no lift and no stairs", "there are no stairs"."""
        verb, *rest = keys_of(clause.predicate)
        if keys_of(clause.subject) == ("there",) and verb in ("is", "are"):
            nouns = itertools.takewhile(lambda key: key not in self.words.prepositions, rest)
            clause.predicate[0] = clause.predicate[0].respelled("are" if any(map(english.singular, nouns)) else "is")
        return clause

    def _completes_noun(self, segment: Segment) -> bool:
        """As the "polish" of "a scale and polish at {clinic}", which states no fact of its own."""
        keys, words = segment.keys, self.words
        is_bare = segment.join_keys == ("and",) and words.is_content(keys[0]) and not facts_of(segment.tokens[:1])
        is_noun = not (self.verbs.is_participle(keys[0]) or keys[0] in words.trailers or keys[0] in words.leaning)
        is_shown = self.reader.evidence.association.with_word(keys[0]) == self.reader.evidence.association.with_word(
            f"and {keys[0]}"
        )
        return is_bare and is_noun and is_shown and key_at(keys, 1) in words.prepositions and keys[1] != "of"

    def _is_aside(self, segment: Segment) -> bool:
        """Such as ", not counting tax"."""
        return segment.is_paused and segment.keys[1].endswith("ing")

    def _closes_list(self, segment: Segment) -> bool:
        is_conjoined = self.words.ands.within(segment.join_keys) or self.words.ors.within(segment.join_keys)
        is_conjoined &= segment.keys[1:2] != ("by",)  # "written by A and read by B"
        return is_conjoined and not self.verbs.opens(segment.keys, []) and not self.verbs.after_subject(segment.keys)

    def _relative(self, predicate: Tokens) -> int | None:
        """Where the last relative clause starts."""
        keys = keys_of(predicate)
        places = (at for at in range(1, len(keys) - 1) if keys[at] in self.words.relatives)
        return max((at for at in places if self.verbs.lead(keys[at + 1 :])), default=None)

    def _relative_verb(self, predicate: Tokens, keys: Keys) -> Tokens:
        """The "that has" of "that has a pool and a lift". In "that is by a park with a pond and a café" it is not."""
        at = self._relative(predicate)
        if at is None or keys[0] in self.words.prepositions or self.words.withs.within(keys_of(predicate[at:])):
            return []
        return predicate[at : at + 1 + self.reader.lead(predicate[at + 1 :])]

    def _is_adjective_list(self, predicate: Tokens, following: Tokens) -> bool:
        """As in "a cheap, quiet flat"."""
        words = self.words
        starts = [at + 1 for at, token in enumerate(predicate) if token.key in words.determiners]
        adjectives = predicate[starts[-1] :] if starts else []
        if following[0].key in words.determiners or not facts_of(adjectives):
            return False
        nouns = [token.key for token in following if words.is_content(token.key) and not facts_of([token])]
        is_bare = all(token.is_value or token.key == "-" or words.is_content(token.key) for token in adjectives)
        return is_bare and any(self.reader.evidence.is_category(noun, facts_of(following)[0]) for noun in nouns[:2])

    def _shared(self, predicate: Tokens, keys: Keys) -> int:
        """How many of the predicate's first words a segment shares, or 0 if it goes on from a modifier."""
        words, own = self.words, keys_of(predicate)
        if not (lead := self.verbs.lead(own)):
            return 0
        is_participle = self.verbs.is_participle(keys[0])
        if lead > 1 and (
            lead == len(own) or (own[lead - 2] in english.HAVE and own[lead - 1] != "got" and is_participle)
        ):
            return lead - 1  # "can scan and staple", "have washed it and dried it"
        # "Inside pockets" and "heated seats" are things.
        is_thing = self.verbs.describes_noun(keys) and (keys[0] not in words.prepositions or keys[0].endswith("side"))
        is_thing |= words.bounds.starting(keys) > 0
        if (keys[0] in words.prepositions or is_participle) and not is_thing:
            return lead if own[lead - 1] in english.BE else 0
        first = next((at for at, token in enumerate(predicate) if facts_of([token])), lead)
        last = max((at for at in range(len(own)) if self._opens_phrase(own, at)), default=-1)
        if (self._relative(predicate) or -1) > last:
            return 0
        if keys[0] == "no" and words.owning.starting(own) and not words.withs.within(own[lead:]):
            return lead
        is_place = last == lead and own[lead - 1] in english.BE  # "is in colour and {width} pixels wide"
        if lead <= last < first and not words.determiners.within(own[lead:last]) and not is_place:
            return last + 1  # "comes with A and B"
        if words.withs.within(own[lead:]) and (own[lead - 1] not in english.HAVE or words.denies(own[:lead])):
            return 0
        if keys[0] == "no" and words.owning.starting(own):
            return lead
        is_in_modifier = first > last or not self.reader.evidence.optional(predicate[first : first + 1])
        if last >= lead and own[lead - 1] not in english.BE and is_in_modifier:
            return 0
        is_denied_too = key_at(own, lead) == "no" and keys[0] != "no" and keys[0] not in english.ARTICLES
        is_ongoing = own[lead - 1] in english.BE and key_at(own, lead).endswith("ing") and keys[0][0] == "{"
        # "Has no A or B", "lends you A and B", "is getting {a} and {b}"
        return lead + (is_denied_too or key_at(own, lead) == "you" or is_ongoing)

    def _opens_phrase(self, keys: Keys, at: int) -> bool:
        """Unlike the prepositions of "a bar of soap" and "an option to buy"."""
        is_infinitive = keys[at] == "to" and self.verbs.is_base(key_at(keys, at + 1))
        return keys[at] in self.words.prepositions and keys[at] != "of" and not is_infinitive

    def _denial(self, previous: Clause, segment: Segment) -> Clause:
        """From "includes A but not B", the clause "doesn't include B"."""
        predicate, (negation, *rest), lead = previous.predicate, segment.tokens, self.reader.lead(previous.predicate)
        first = next((at for at in range(lead, len(predicate)) if facts_of([predicate[at]])), lead)
        prepositions = [at for at in range(lead, first + 1) if predicate[at].key in self.words.prepositions]
        if rest[0].key in self.words.prepositions:
            shared = predicate[: (prepositions or [first])[-1]]
        else:
            shared = predicate[: prepositions[-1] + 1 if prepositions else lead]
        *denial, last = spelled(self._negated(shared[0].key, is_helper=lead > 1))
        denial += [last._replace(fact=negation.fact, at=negation.at), *copied(shared[1:])]
        return Clause(previous.subject, denial + rest, Link.SUBJECT, join=segment.join)

    def _negated(self, verb: str, is_helper: bool) -> str:
        if verb == "can":
            return " can't" if self.contracts else " cannot"
        if verb in english.BE or english.takes_base_verb(verb) or (verb in english.HAVE and is_helper):
            words = f" {verb} not"
        elif verb == "had" or verb in self.words.pasts or self.verbs.is_participle(verb):
            words = f" did not {base}" if (base := self.verbs.base_of_past(verb)) else ""
        else:
            words = f" does not {base}" if (base := english.base_form(verb)) else f" do not {verb}"
        return re.sub(r"\b(is|are|does|do|did|has|have) not", r"\1n't", words) if self.contracts else words
