"""Clauses in languages that chain statements with commas and leave subjects out, such as Chinese and Japanese."""

from __future__ import annotations

from collections.abc import Sequence

from rasa_vdanlg.learning.association import Association
from rasa_vdanlg.learning.lesson import Lesson
from rasa_vdanlg.learning.syntax.clauses import Clause, Link, Place, Reader
from rasa_vdanlg.learning.syntax.subjects import Subjects
from rasa_vdanlg.learning.tokens import Segment, Tokens, copied, facts_of, keys_of, spelled

_CONTRASTS = ("すが", "んが")  # a Japanese verb's final form, and "but"
_REASONS = ("すので", "んので")  # the same, and "since"
_OBJECT_MARKS = "がをはもに"


class ChainedReader(Reader):
    def __init__(self, lessons: Sequence[Lesson], association: Association) -> None:
        super().__init__(association.words)
        self.subjects, self._stills = Subjects(lessons, association), self.words.listed("stills")

    def lead(self, predicate: Tokens) -> int:
        return 0

    def first_clause(self, place: Place) -> list[Clause]:
        tokens = place.segment.tokens
        if not facts_of(tokens):
            return []
        size = self._subject(tokens)
        return [
            Clause(
                tokens[:size], tokens[size:], Link.NOTHING if size or self.opens else Link.SUBJECT, intro=place.before
            )
        ]

    def next_clause(self, previous: Clause, place: Place) -> list[Clause] | None:
        segment, facts = place.segment, self.evidence.lesson.facts
        if not self._ends_clause(previous, segment):
            return None
        join = (self._finish(previous) if self.words.is_head_final else []) + segment.join
        subject = segment.tokens[: self._subject(segment.tokens)]
        # Only the next item of a comparison is named in the middle of a sentence.
        if subject and all(facts[fact].item for fact in facts_of(subject)):
            return [Clause(subject, segment.tokens[len(subject) :], join=join)]
        return [Clause(previous.subject, [*segment.tokens], Link.SUBJECT, join=join)]

    def extend(self, previous: Clause, place: Place) -> Clause | None:
        predicate, segment, mark = previous.predicate, place.segment, self.words.attributive
        marks = [token for each in (segment, *place.later[:1]) for token in each.tokens if token.key == mark]
        if facts_of(predicate) and self.words.is_head_final:
            if previous.has_subject and segment.join_keys != ("、",) and (verb := self._final_verb(segment.tokens)):
                predicate += copied(verb)
                return Clause(previous.subject, [*segment.tokens], Link.SUBJECT)
        elif facts_of(predicate) and marks and not previous.has_subject:  # "A、B的" becomes "A的B的"
            predicate += [*copied(marks[: predicate[-1].key != mark]), *segment.tokens]
            return None
        elif facts_of(predicate) and (verb := self._common(predicate)):
            return previous.sharing(verb, segment)
        previous.append(segment)
        return None

    def without_asides(self, tokens: Tokens) -> Tokens:
        """Without spaces they are only known at the start."""
        if not self.words.is_unspaced:
            return super().without_asides(tokens)
        size = self.words.asides.starting(keys_of(tokens))
        return tokens if self._stills.starting(keys_of(tokens)) or facts_of(tokens[:size]) else tokens[size:]

    def _subject(self, tokens: Tokens) -> int:
        """A value such as a day, which stands between the name and any predicate, belongs to the subject."""
        size = self.subjects.length(self.evidence, tokens)
        is_adverb = 0 < size < len(tokens) - 1 and len(self.subjects.after_second_value[tokens[size].key]) > 1
        return size + (is_adverb and not self.words.is_head_final)

    def _ends_clause(self, previous: Clause, segment: Segment) -> bool:
        if not any(key in "，,、；;" for key in segment.join_keys):
            return False
        if not self.words.is_head_final:
            return segment.join_keys[0] != "、"  # in Chinese it only lists things
        words, endings = "".join(keys_of(previous.predicate)), tuple(self.words.endings.values())
        if endings and not words.endswith((*endings, *_CONTRASTS, "て")):
            return False
        # "で" also marks a place or a number of people, in the act's own sentence.
        is_particle = words.endswith("で") and not previous.has_subject and "は" not in words
        return bool(self.evidence.optional(previous.predicate)) and not is_particle

    def _finish(self, clause: Clause) -> Tokens:
        """Gives the predicate the ending that closes a sentence, and returns what of it belongs to the join."""
        predicate, words = clause.predicate, "".join(keys_of(clause.predicate))
        if words.endswith(_CONTRASTS):
            return [predicate.pop()]
        if words.endswith(_REASONS):
            del predicate[-2:]
            return []
        for final, going_on in sorted(self.words.endings.items(), key=lambda pair: -len(pair[1])):
            if size := next((len(each) for each in (going_on, f"{going_on}て") if words.endswith(each)), 0):
                facts = facts_of(predicate[-size:])
                predicate[-size:] = [token._replace(fact=(*facts, token.fact)[0]) for token in spelled(final)]
                return []
        clause.is_statement = False  # it is only known as the first half of a sentence
        return []

    def _final_verb(self, tokens: Tokens) -> Tokens:
        """The "があります" that both things of "AとBがあります" have."""
        tail = self._common(tokens[::-1], backward=True)[::-1]
        return next((tail[at:] for at, token in enumerate(tail) if token.key in _OBJECT_MARKS), [])

    def _common(self, tokens: Tokens, backward: bool = False) -> Tokens:
        """The first characters, as far as examples without their fact have them too: the verb."""
        others = ~self.evidence.with_slot(facts_of(tokens)[0])
        for size, token in enumerate(tokens):
            pair = keys_of(tokens[max(0, size - 1) : size + 1])[:: -1 if backward else 1]
            if facts_of([token]) or not self.evidence.association.with_word(" ".join(pair)) & others:
                return tokens[:size]
        return []
