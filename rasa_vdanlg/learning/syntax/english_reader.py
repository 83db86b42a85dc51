"""English clauses: their subjects, the words before them, and the asides between a subject and its verb."""

from __future__ import annotations

from collections.abc import Sequence

from rasa_vdanlg import english, text
from rasa_vdanlg.learning.association import Association
from rasa_vdanlg.learning.evidence import Evidence
from rasa_vdanlg.learning.lesson import Lesson
from rasa_vdanlg.learning.syntax.clauses import Clause, Link, Place, Reader
from rasa_vdanlg.learning.syntax.english_ellipsis import Ellipsis, without_inversion, without_neither
from rasa_vdanlg.learning.syntax.english_verbs import CONTRACTED, Verbs, spelled_out
from rasa_vdanlg.learning.tokens import Segment, Sentence, Tokens, copied, facts_of, key_at, keys_of, spelled, written


class EnglishReader(Reader):
    def __init__(self, lessons: Sequence[Lesson], association: Association) -> None:
        super().__init__(association.words)
        self.verbs, self._reports = Verbs(lessons, association), self.words.listed("reports")
        contracts = any(key.endswith(("n't", "n’t")) for lesson in lessons for key in lesson.keys)
        self._ellipsis = Ellipsis(self, self.verbs, contracts)

    def read(self, evidence: Evidence, sentence: Sentence, opens: bool) -> list[Clause]:
        return super().read(evidence, sentence._replace(tokens=without_neither(sentence.tokens)), opens)

    def lead(self, predicate: Tokens) -> int:
        return self.verbs.lead(keys_of(predicate))

    def first_clause(self, place: Place) -> list[Clause]:
        earlier, segment, _ = place
        if (
            earlier
            and segment.keys[0] in ("as", "since", "because")
            and segment.tokens[1:]
            and not facts_of(place.before)
        ):
            # In "Bring ID, as it is adults only" the reason is the statement.
            segment = Segment(segment.join + segment.tokens[:1], segment.tokens[1:])
            place = place._replace(segment=segment)
        if segment.keys[0] in self.words.subordinators or (earlier and self._ellipsis.is_dependent(segment.keys)):
            return []
        if facts_of(place.before) and segment.keys[0] == "i" and not facts_of(segment.tokens):
            return []  # the "I'm afraid" of "Nothing in {colour}, I'm afraid"
        if segment.keys[-1] == "sorry" and not facts_of(segment.tokens) and place.later:
            return []
        if facts_of(place.before) and self.verbs.opens(segment.keys, None):
            return self._around_asides(place)
        if not (clause := self._with_subject(segment)):
            is_command = facts_of(segment.tokens) and self._commands(segment) and not facts_of(place.before)
            # "Order {id}, for two, has left" opens with a noun.
            is_command = is_command and not any(each.is_paused and self._is_finite(each) for each in place.later[1:])
            return [Clause([], [*segment.tokens], is_statement=False, intro=place.before)] if is_command else []
        if earlier and segment.join_keys == ("and",) and not clause.intro:
            return self._with_two_subjects(Place(earlier[:-1], earlier[-1], [segment]), clause)
        clause.intro[:0] = place.before
        return [clause, *self._move_fronted(clause)]

    def next_clause(self, previous: Clause, place: Place) -> list[Clause] | None:
        segment = without_inversion(place.segment)
        if self._ellipsis.is_dependent(segment.keys) or (segment.keys[0] in self.words.withs and segment.is_paused):
            return None
        # A verb that cannot go with the subject, as in "it costs £5, but bring cash".
        is_new = self.words.buts.within(segment.join_keys) and not self._ellipsis.opens_with_verb(
            segment.keys, previous
        )
        is_new = is_new and bool(facts_of(segment.tokens)) and key_at(segment.keys, 1) in ("your", "it", "a", "the")
        if (is_new or self.words.sos.within(segment.join_keys)) and self._commands(segment):
            return [Clause([], [*segment.tokens], is_statement=False)]
        if self._ellipsis.opens_with_verb(segment.keys, previous):
            return self._ellipsis.next_predicate(previous, segment)
        if not (clause := self._with_subject(segment)):
            return None
        clause.join = segment.join
        self._ellipsis.complete(previous, clause)
        return [clause, *self._move_fronted(clause)]

    def extend(self, previous: Clause, place: Place) -> Clause | None:
        return self._ellipsis.restore(previous, place)

    def _commands(self, segment: Segment) -> bool:
        return self.verbs.is_base(key_at(segment.keys, segment.keys[0] == "please"))

    def _is_finite(self, segment: Segment) -> bool:
        return self.verbs.opens(segment.keys, [])

    def _with_subject(self, segment: Segment) -> Clause | None:
        tokens, start = segment.tokens, self._reported(segment.tokens)
        if (verb := self.verbs.after_subject(segment.keys, start)) is None:
            return None
        start = self._subject_start(segment, start, verb)
        clause = Clause(tokens[start:verb], tokens[verb:], intro=tokens[:start])
        predicate = clause.predicate
        if predicate[0].key in CONTRACTED:
            full = spelled_out(keys_of(predicate))
            clause.contraction, predicate[0] = predicate[0].text, predicate[0].respelled(full)
        # The two things of "has both A and B" become clauses of their own.
        if key_at(keys_of(predicate), at := self.lead(predicate)) == "both" and not facts_of([predicate[at]]):
            del predicate[at]
        return clause

    def _reported(self, tokens: Tokens) -> int:
        """Where the statement starts, after "I'm afraid" or "Good news:"."""
        keys, start = keys_of(tokens), 0
        for at, key in enumerate(keys[:-2]):
            if facts_of([tokens[at]]) or self.words.negates(key):
                break
            after = at + 1 + (keys[at + 1] == "that" and keys[at + 2] not in CONTRACTED)
            if (key == ":" or key in self._reports) and keys[after] != "to" and self.verbs.after_subject(keys, after):
                start = after
        return start

    def _subject_start(self, segment: Segment, start: int, verb: int) -> int:
        keys, words = segment.keys, self.words
        if keys[verb - 1] in words.pronouns or keys[verb - 1] in words.persons:
            return verb - 1
        if keys[start] in words.prepositions:  # "In May the pool opens"
            return next((at for at in range(verb - 1, start + 1, -1) if keys[at] in ("the", "your")), start)
        return start if keys[start] in ("only", "just") else min(self.verbs.past_adverbs(keys, start), verb - 1)

    def _with_two_subjects(self, first: Place, clause: Clause) -> list[Clause]:
        """From "Tea and cakes are included" two clauses, if each is a fact."""
        are_two = facts_of(first.segment.tokens) and facts_of(clause.subject) and "with" not in first.segment.keys
        if not are_two or facts_of(clause.predicate):
            clause.intro, clause.subject = first.before, first.segment.tokens + first.later[0].join + clause.subject
            return [clause, *self._move_fronted(clause)]
        clauses = [Clause([*first.segment.tokens], copied(clause.predicate), intro=first.before), clause]
        for each in clauses:
            if not english.singular(each.subject[-1].key) and (form := english.third_person(each.predicate[0].key)):
                each.predicate[0] = each.predicate[0].respelled(form)
        return clauses

    def _around_asides(self, place: Place) -> list[Clause]:
        """In "{name}, a flat in Bow, costs" each aside becomes a clause."""
        first = next(number for number, each in enumerate(place.earlier) if facts_of(each.tokens))
        subject, asides = [*place.earlier[first].tokens], list[Clause]()
        for aside in place.earlier[first + 1 :]:
            key = aside.keys[0]
            if key in self.words.relatives and aside.tokens[1:]:
                asides.append(Clause(subject, aside.tokens[1:], Link.SUBJECT))
            elif asides and self._ellipsis.opens_with_verb(aside.keys, asides[-1]):
                asides.append(Clause(subject, [*aside.tokens], Link.SUBJECT))
            elif (key in self.words.determiners and not asides) or self.verbs.is_participle(key):
                link = Link.APPOSITION if key in self.words.determiners else Link.SUBJECT
                asides.append(Clause(subject, self.verbs.as_predicate(aside.tokens), link))
            else:  # it modifies the last aside, or the subject itself
                target = asides[-1] if asides else Clause([], subject)
                # On the subject, a comma before it would need one after it.
                is_bare = key in self.words.prepositions or (not asides and aside.is_paused)
                self.add_modifier(target, aside._replace(join=[]) if is_bare else aside)
        intro = written(place.earlier[:first]) + place.earlier[first].join
        return [Clause(subject, [*place.segment.tokens], intro=intro), *reversed(asides)]

    def _move_fronted(self, clause: Clause) -> list[Clause]:
        """Facts leave the intro: for the end of the predicate, for a clause of their own, or else for the subject."""
        intro = clause.intro
        if not (stating := [at for at, token in enumerate(intro) if facts_of([token])]):
            return []
        start = next((at for at in range(stating[0], 0, -1) if intro[at - 1].key in text.PAUSES), 0)
        clause.intro, fronted = intro[:start], intro[start:]
        phrase, key = fronted[:-1] if fronted[-1].key == "," else fronted, fronted[0].key
        if self.evidence.optional(fronted) and fronted[-1].key != ":":
            is_thing = clause.subject[-1].key not in self.words.persons
            is_named = bool(facts_of(clause.subject)) or len(clause.subject) == 1
            if is_thing and key == "with" and is_named:
                return [Clause(clause.subject, spelled(" has") + phrase[1:], Link.SUBJECT)]
            if key in self.words.prepositions and not (is_thing and key == "with"):
                clause.predicate += phrase
                return []
            if is_thing and (self.verbs.is_participle(key) or key == "a"):
                return [Clause(clause.subject, self.verbs.as_predicate(phrase), Link.SUBJECT)]
        clause.subject = fronted + clause.subject
        return []
