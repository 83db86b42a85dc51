"""Clauses in languages whose verb comes early, such as German, Spanish and Russian."""

from __future__ import annotations

from collections.abc import Sequence

from rasa_vdanlg.learning.association import Association
from rasa_vdanlg.learning.lesson import Lesson
from rasa_vdanlg.learning.syntax.clauses import Clause, Link, Place, Reader
from rasa_vdanlg.learning.syntax.subjects import Subjects
from rasa_vdanlg.learning.tokens import Segment, Tokens, copied, facts_of, key_at, keys_of, spelled, written
from rasa_vdanlg.word_classes import Keys


class SpacedReader(Reader):
    """A clause whose subject is not the act's thing keeps that subject in its predicate."""

    def __init__(self, lessons: Sequence[Lesson], association: Association) -> None:
        super().__init__(association.words)
        self.association, self.subjects = association, Subjects(lessons, association)
        self._verb_endings = {verb[-1] for verb in self.subjects.verbs if len(verb) > 2}

    def first_clause(self, place: Place) -> list[Clause]:
        segment, keys = place.segment, place.segment.keys
        if self._is_fronted(place) or not facts_of(segment.tokens):
            return []
        parts, number = [*place.earlier, segment, *place.later], len(place.earlier)
        for name in range(max(0, number - 2), number + 1):
            if self._is_name_before_aside(parts[name:]):
                return self._around_aside(place) if name == number - 2 else []
        tokens = self._unfronted(self._without_first_aside(segment.tokens))
        size = self.subjects.named(self.evidence, tokens) or self._subject(tokens)
        is_dropped = not size and self.words.drops_subjects and not self.opens and self.subjects.is_verb(keys[0])
        return [Clause(tokens[:size], tokens[size:], Link.SUBJECT if is_dropped else Link.NOTHING, intro=place.before)]

    def next_clause(self, previous: Clause, place: Place) -> list[Clause] | None:
        segment, words = place.segment, self.words
        keys = keys_of(tokens := self._without_first_aside(segment.tokens))
        if previous.is_unread or words.subordinators.starting(keys) or self._is_in_relative(previous):
            return None
        if segment.is_paused and self._is_relative(keys):
            return None
        if words.subordinators.starting(own := keys_of(previous.predicate)) and "," not in own:
            previous.is_unread = True  # a condition says nothing without the statement after it
            return None
        is_inverted = key_at(keys, 1) in words.pronouns and tokens[1].text.islower()  # unlike "bringt Sie"
        if words.has_verb_second and is_inverted and self.subjects.is_verb(keys[0]):
            keys = keys_of(tokens := [tokens[1], tokens[0], *tokens[2:]])  # "allerdings ist sie laut"
            join = words.buts if words.buts.within(segment.join_keys) else words.ands
            segment = segment._replace(join=spelled(f", {join.first}"))
        if size := self._subject(tokens):
            return [Clause(tokens[:size], tokens[size:], join=segment.join)]
        if denied := self._denied_object(previous, tokens):
            return [Clause(previous.subject, denied, Link.SUBJECT, join=segment.join)]
        is_object = self._is_object(tokens, previous)
        if self.subjects.is_verb(keys[0]) or (self._looks_like_verb(keys) and not is_object):
            return self._next_predicate(previous, segment)
        if is_object or not facts_of(tokens) or self._is_phrase(previous, segment):
            return None
        if words.negates(keys[0]):
            return [self._in_same_place(previous, segment)]
        if (
            words.language.capitalises_nouns
            and segment.join_keys == ("und",)
            and tokens[0].text.islower()
            and words.is_content(keys[0])
            and not self._has_verb(keys)
        ):
            return None  # "und zuletzt am {tag}" has no verb of its own
        return [Clause([], [*tokens], join=segment.join)]

    def extend(self, previous: Clause, place: Place) -> Clause | None:
        words, segment, own = self.words, place.segment, keys_of(previous.predicate)
        if previous.is_unread or self._is_relative(segment.keys) or self._is_in_relative(previous):
            previous.append(segment)
            return None
        if previous.has_subject and self._is_object(segment.tokens, previous):
            lead = self.lead(previous.predicate)
            has_own = segment.keys[0] in words.prepositions or segment.keys[0].startswith(f"{own[lead][0]}'")  # "d'un"
            lead += own[lead] in words.prepositions and not has_own
            lead += words.negates(key_at(own, lead)) and words.ors.within(segment.join_keys)
            if not words.withs.within(own[lead:]):
                return previous.sharing(previous.predicate[:lead], segment)
        self.add_modifier(previous, segment)
        return None

    def lead(self, predicate: Tokens) -> int:
        words, keys, verb = self.words, keys_of(predicate), 0
        if predicate[0].is_value or keys[0] in words.prepositions:
            return 0
        while verb < len(keys) - 1 and (words.negates(keys[verb]) or key_at(keys, verb - 1) in words.clitics):
            verb += 1
        following = key_at(keys, verb + 1)
        verb += words.negates(following) and following not in words.determiners and following not in words.prepositions
        if keys[0] in words.persons or keys[0] in words.determiners:  # a subject comes first
            verb += 1 + (keys[0] in words.determiners)
            verb -= not words.is_content(key_at(keys, verb))
        return verb + 1

    def _is_fronted(self, place: Place) -> bool:
        """Whether it is a phrase or a condition that the statement after its comma depends on."""
        words, tokens, keys = self.words, place.segment.tokens, place.segment.keys
        if [each.join_keys for each in place.later[:1]] != [(",",)]:
            return False
        if keys[0] in words.subordinators:
            return not (words.has_verb_second or self.evidence.optional(tokens))
        is_phrase = keys[0] in words.prepositions or self.association.is_when(keys[-1][1:-1])
        return is_phrase and len(keys) < 5 and tokens[-1].is_value and not self._has_verb(keys)

    def _is_name_before_aside(self, parts: list[Segment]) -> bool:
        """Whether they open as "{name}, a flat in Bow, costs" does."""
        if len(parts) < 3 or any(each.join_keys != (",",) for each in parts[1:3]):
            return False
        name = parts[0].tokens
        return name[-1].is_value and self.subjects.named(self.evidence, name + parts[2].tokens) == len(name)

    def _around_aside(self, place: Place) -> list[Clause]:
        """The aside becomes a clause where "is" can stand before it."""
        *intro, name, aside = place.earlier
        words, before, copula = (
            self.words,
            written(intro) + name.join,
            next(iter(self.words.categories.ranks), ("",))[0],
        )
        if aside.keys[0] in words.prepositions:
            return [Clause(name.tokens + aside.tokens, [*place.segment.tokens], intro=before)]
        if aside.keys[0] in words.relatives and not words.has_verb_second and self._has_verb(aside.keys[1:3]):
            return [
                Clause(name.tokens, [*place.segment.tokens], intro=before),
                Clause(name.tokens, aside.tokens[1:], Link.SUBJECT),
            ]
        is_participle = words.is_content(aside.keys[0]) and not words.language.has_cases
        if copula and (is_participle or words.categories.starting((copula, *aside.keys))):
            described = Clause(name.tokens, spelled(f" {copula}") + aside.tokens, Link.SUBJECT)
            return [Clause(name.tokens, [*place.segment.tokens], intro=before), described]
        return [Clause([], name.tokens + written([aside, place.segment]), intro=before, is_unread=True)]

    def _subject(self, tokens: Tokens) -> int:
        """The German "Sie" is a thing before "kostet", and the user before "erhalten"."""
        size = self.subjects.length(self.evidence, tokens)
        return size if size and self._looks_like_verb(keys_of(tokens[size:])) else 0

    def _has_verb(self, keys: Keys) -> bool:
        return any(self.subjects.is_verb(key) and not self.words.negates(key) for key in keys)

    def _is_verbless(self, keys: Keys) -> bool:
        return not any(self._looks_like_verb(keys[at:]) for at in range(len(keys)))

    def _looks_like_verb(self, keys: Keys) -> bool:
        """Verbs that agree with one subject tend to end alike."""
        words = self.words
        at = int(len(keys) > 1 and words.negates(keys[0]) and keys[0] not in words.determiners)
        key, following = keys[at], key_at(keys, at + 1)
        if self.subjects.is_verb(key):
            return True
        # In Slavic languages a negation comes before its verb.
        is_subject = words.language.has_cases and words.drops_subjects and words.negates(following)
        if is_subject or self.subjects.is_verb(following):
            return False
        return words.is_content(key) and not words.negates(key) and key[-1] in self._verb_endings

    def _unfronted(self, tokens: Tokens) -> Tokens:
        """From "in {town} habe ich nichts", "ich habe in {town} nichts", where the phrase can be left out."""
        words, keys = self.words, keys_of(tokens)
        person = next((at for at, key in enumerate(keys) if key in words.persons), 0)
        if not words.has_verb_second or person < 3 or keys[0] not in words.prepositions:
            return tokens
        phrase, verb = tokens[: person - 1], tokens[person - 1]
        if verb.is_value or not self.evidence.optional(phrase):
            return tokens
        rest = person + 1 + (key_at(keys, person + 1) in words.clitics)
        return [tokens[person], verb, *tokens[person + 1 : rest], *phrase, *tokens[rest:]]

    def _without_first_aside(self, tokens: Tokens) -> Tokens:
        """From "außerdem hat sie", "sie hat"."""
        words, keys = self.words, keys_of(tokens)
        is_inverted = key_at(keys, 2) in words.pronouns or key_at(keys, 2) in words.persons
        if words.has_verb_second and keys[0] in words.asides and is_inverted:
            return [tokens[2], tokens[1], *tokens[3:]]
        return tokens

    def _is_relative(self, keys: Keys) -> bool:
        """German relatives are spelled like articles, and put their verb last."""
        if keys[0] not in self.words.relatives or keys[0] not in self.words.determiners:
            return keys[0] in self.words.relatives
        return self._looks_like_verb(keys[-1:]) and not any(map(self.subjects.is_verb, keys[1:-1]))

    def _is_in_relative(self, previous: Clause) -> bool:
        words, keys = self.words, keys_of(previous.predicate)
        pronouns = [at for at in range(1, len(keys)) if keys[at] in words.relatives]
        return not previous.subject and any(keys[at] not in words.determiners or keys[at - 1] == "," for at in pronouns)

    def _is_object(self, tokens: Tokens, previous: Clause) -> bool:
        """Whether it is only a thing, such as "einen Korb", which leaves out the verb before it."""
        words, keys, own = self.words, keys_of(tokens), keys_of(previous.predicate)
        lead, is_determined = self.lead(previous.predicate), keys[0] in words.determiners
        if not 0 < lead < len(own) or self._has_verb(keys) or words.persons.within(keys[:3]):
            return False
        if len(keys) == 2 if is_determined else self.association.with_word(f"{own[lead - 1]} {keys[0]}"):
            return True
        if self.association.opens_sentence(keys[:2]) or keys[0] in words.persons:
            return False
        if words.owning.starting(own) and self._is_verbless(keys):
            return True
        nouns = sum(token.is_value or words.is_content(token.key) for token in tokens)
        is_short = nouns < (2 if tokens[-1].is_value else 3)
        is_nominal = is_determined or tokens[0].text.strip().istitle()
        return len(keys) == 1 or tokens[0].is_value or (is_nominal and (is_short or keys[0] == own[lead]))

    def _is_phrase(self, previous: Clause, segment: Segment) -> bool:
        """Whether it goes on from the previous clause's last words, as an apposition or after their "with"."""
        words, keys = self.words, segment.keys
        if len(keys) == 1 or (len(keys) == 2 and keys[0] in words.determiners):
            return True
        is_noun = len(keys) == 2 and not (words.denies(keys) or any(each.is_value for each in segment.tokens))
        if is_noun and not segment.is_paused and not previous.has_subject:
            return True
        is_thing = keys[0] in words.withs or (not words.determiners.first and self._is_verbless(keys))
        if is_thing and not segment.is_paused and words.withs.within(keys_of(previous.predicate)):
            return True
        if keys[0] not in words.determiners or self._has_verb(keys):
            return keys[0] in words.prepositions and not (self._has_verb(keys) or words.persons.within(keys[1:-1]))
        if segment.is_paused:
            return key_at(keys, 2) in words.prepositions
        return not previous.has_subject and words.withs.within(keys_of(previous.predicate))

    def _next_predicate(self, previous: Clause, segment: Segment) -> list[Clause] | None:
        if negation := self.words.nors.get("".join(segment.join_keys[-1:])):
            segment = segment._replace(tokens=spelled(f" {negation}") + segment.tokens)
        if previous.has_subject:
            return [Clause(previous.subject, [*segment.tokens], Link.SUBJECT, join=segment.join)]
        # The subject is what stands before the previous clause's verb, if that is known.
        keys = keys_of(previous.predicate)
        subject = previous.predicate[: next((at for at in range(1, 4) if self.subjects.is_verb(key_at(keys, at))), 0)]
        if subject and keys[0] in self.words.determiners and not facts_of(subject):
            return [Clause([], copied(subject) + segment.tokens, join=segment.join)]
        return [self._in_same_place(previous, segment)] if self.words.drops_subjects else None

    def _denied_object(self, previous: Clause, tokens: Tokens) -> Tokens:
        """After "tiene piscina pero", the words "no garaje" stand for "no tiene garaje"."""
        negation, verb = self.words.half_denials.get(tokens[0].key), previous.predicate[0].key
        if not negation or not previous.has_subject or self.lead(previous.predicate) != 1 or len(tokens) < 2:
            return []
        if negation != tokens[0].key:
            return spelled(f" {negation[0]}'{verb}" if verb[0] in "aeéiou" else f" {negation} {verb}") + tokens
        is_object = self.association.with_word(f"{verb} {tokens[1].key}")
        return [tokens[0], *spelled(f" {verb}"), *tokens[1:]] if is_object else []

    def _in_same_place(self, previous: Clause, segment: Segment) -> Clause:
        """After "at {name} there is a pool", a statement without a subject needs a word for that place."""
        words, opening = self.words, previous.predicate[:4]
        is_at_name = opening[0].key in words.locatives and facts_of(opening) and not self.evidence.optional(opening)
        is_needed = is_at_name and words.drops_subjects and words.there not in segment.keys
        return Clause([], spelled(f" {words.there}" if is_needed else "") + segment.tokens, join=segment.join)
