"""Finding the word that states each worded fact: a yes, a no, an enumerated value or a question.

Copied values mark their own place. For the others, a word's evidence is how it comes and goes with the fact over all
the examples, and where it stands: a phrase without a value must be there for some fact.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import and_
from typing import NamedTuple

from rasa_vdanlg import text
from rasa_vdanlg.learning.association import Association, resembles
from rasa_vdanlg.learning.evidence import Evidence
from rasa_vdanlg.learning.lesson import Lesson
from rasa_vdanlg.learning.tokens import Sentence, Tokens, facts_of, key_at, keys_of, segments, sentences
from rasa_vdanlg.signature import ANY, ASK, NO, YES
from rasa_vdanlg.wording import GLUE

_KEPT = 30  # assignments, while the facts are placed one by one

# What a phrase's place adds to its best word's mutual information, in nats.
_ALONE = 3.0  # no value stands between the same two joins
_APART = 1.5  # no value stands in the phrase itself
_POLARITY = 2.0  # a no among negated words, and against a yes there
_MINOR = 2.0  # a function word
_USUAL_PLACE = 1.5  # the slot's other phrases open with the same preposition
_OWN_VALUE = 3.0  # the word recurs, and only with this value of the slot
_UNTELLING = 4.0  # an example with another value of the slot has all of the phrase's words
_INDIFFERENT = 3.0  # such as "any" or "mind", for a dontcare
_SHARING = 4.5  # for each other fact in the same phrase
_OTHER_ITEM = 8.0
_OTHER_SENTENCE = 2.5  # a sentence of the wrong mood, or of another act


class _Phrase(NamedTuple):
    tokens: Tokens
    segment: Tokens
    sentence: Sentence
    negated: bool


class _Place(NamedTuple):
    fact: int
    phrase: _Phrase
    at: int
    score: float


Leads = Counter[tuple[str, str]]  # how often each word opens a slot's phrase


def align(lessons: Sequence[Lesson], association: Association) -> None:
    """Twice, so that "in the gallery" can profit from the place that "in the stalls" has."""
    places = {lesson: found for lesson in lessons if (found := _all_places(lesson, association))}
    prepositions, own = association.words.prepositions, dict[Lesson, Leads]()
    for lesson, found in places.items():
        leads = (_lead(lesson, place) for place in _choose(lesson, found, Counter()))
        own[lesson] = Counter(lead for lead in leads if lead[1] in prepositions)
    usual = Counter(lead for leads in own.values() for lead in leads.elements())
    for lesson, found in places.items():
        if not (chosen := _choose(lesson, found, usual - own[lesson])):
            lesson.faults.append("the text has no words left for one of the act's facts; state each fact once")
        for place in chosen:
            lesson.words[place.at] = lesson.words[place.at]._replace(fact=place.fact)


def _lead(lesson: Lesson, place: _Place) -> tuple[str, str]:
    return lesson.facts[place.fact].slot, place.phrase.tokens[0].key


def _choose(lesson: Lesson, places: list[list[_Place]], leads: Leads) -> list[_Place]:
    """One of each fact's places, by beam search."""
    choices: list[tuple[float, list[_Place]]] = [(0, [])]
    for own in places:
        options = [
            (
                total + place.score + _USUAL_PLACE * (leads[_lead(lesson, place)] > 1) - _crowding(place, taken),
                [*taken, place],
            )
            for place in own
            for total, taken in choices
            if all(place.at != other.at for other in taken)
        ]
        choices = sorted(options, key=lambda option: -option[0])[:_KEPT]
    return choices[0][1] if choices else []


def _crowding(place: _Place, taken: list[_Place]) -> float:
    beside = [other.phrase for other in taken if other.phrase.segment is place.phrase.segment]
    return sum(_SHARING if phrase is place.phrase else _SHARING / 4 for phrase in beside)


def _all_places(lesson: Lesson, association: Association) -> list[list[_Place]]:
    """For each fact that has neither a value nor a mark."""
    placed = {word.fact for word in lesson.words}
    if not (worded := [index for index in range(len(lesson.facts)) if index not in placed]):
        return []
    evidence, strengths = Evidence(lesson, association), association.strengths(lesson)
    phrases = list(_phrases(lesson, association))
    return [
        [place for each in phrases for place in _places(evidence, index, each, strengths[index])] for index in worded
    ]


def _phrases(lesson: Lesson, association: Association) -> Iterator[_Phrase]:
    """The segments, cut again at every subordinate clause and every preposition but "of"."""
    words = association.words
    for sentence in sentences(lesson):
        negated = False
        for join, tokens in segments(sentence.tokens, words):
            negated = words.denies(keys_of(tokens)) or (negated and words.ors.within(keys_of(join)))
            cuts = {
                at
                for at, token in enumerate(tokens)
                if token.key in words.prepositions or token.key in words.subordinators
            }
            starts = sorted({0} | {at for at in cuts if tokens[at].key != words.prepositions.first})
            for start, end in zip(starts, [*starts[1:], len(tokens)], strict=True):
                yield _Phrase(tokens[start:end], tokens, sentence, negated)


def _is_interjection(phrase: _Phrase) -> bool:
    """Such as the "Sorry" of "Sorry, it is shut"."""
    opens = phrase.segment[0].at == 0 and len(phrase.segment) < min(3, len(phrase.sentence.tokens))
    return opens and not facts_of(phrase.segment) and phrase.sentence.tokens[len(phrase.segment)].key in ",，"


def _is_tag(phrase: _Phrase) -> bool:
    """Such as the "right" of "You want two, right?"."""
    tokens, size = phrase.sentence.tokens, len(phrase.segment)
    is_last = size < len(tokens) and tokens[-size:] == phrase.segment and tokens[-size - 1].key in ",，"
    return phrase.sentence.asks and is_last and size == 1


def _completes_name(evidence: Evidence, index: int, before: str, key: str) -> bool:
    """Whether the word only ever follows one that names another fact, as in "visa sponsorship"."""
    lesson, with_word = evidence.lesson, evidence.association.with_word
    names = [other for other, fact in enumerate(lesson.facts) if fact.value in (YES, NO) and resembles(before, fact)]
    return bool(names) and index not in names and with_word(key) == with_word(f"{before} {key}")


def _places(evidence: Evidence, index: int, phrase: _Phrase, strengths: list[float]) -> list[_Place]:
    """The best few words of the phrase for this fact."""
    lesson, association, words = evidence.lesson, evidence.association, evidence.words
    standing, keys, places = _standing(evidence, index, phrase), tuple(lesson.keys), []
    for token in phrase.tokens:
        is_free = token.fact == GLUE and token.at not in lesson.marked and text.is_word(token.key)
        is_link = text.is_hiragana(token.key) and key_at(keys, token.at + 1) == "、"
        if is_free and not is_link and not _completes_name(evidence, index, key_at(keys, token.at - 1), keys[token.at]):
            holding = association.with_word(token.key)
            score = strengths[token.at] + standing + token.at / 1000  # a subject says less than its predicate
            score += _OWN_VALUE * (
                holding.bit_count() > 1 and not holding & ~association.with_value(lesson.facts[index])
            )
            score -= _APART * bool(holding & evidence.without(index))  # the act's own words are there without it too
            score -= _MINOR * (not words.is_content(token.key)) + _MINOR / 4 * words.negates(token.key)
            score += _INDIFFERENT * (lesson.facts[index].value == ANY and token.key in words.indifferent)
            places.append(_Place(index, phrase, token.at, score))
    places.sort(key=lambda place: -place.score)
    # In "the pain is worse" the noun finds the slot, and only the adjective tells its value.
    fact, best = lesson.facts[index], keys[places[0].at] if places else ""
    names_slot = fact.value.startswith("=") and resembles(best, fact._replace(value=""))
    if names_slot or association.with_word(best) & _worded_rivals(evidence, index):
        rivals = association.with_rival(fact)
        own = [p for p in places if words.is_content(keys[p.at]) and not association.with_word(keys[p.at]) & rivals]
        own.sort(key=lambda place: not resembles(keys[place.at], fact._replace(slot="", kind="")))
        places[0] = places[0]._replace(at=(own or places)[0].at)
    return places[:3]


def _worded_rivals(evidence: Evidence, index: int) -> int:
    """The examples with another value of the slot, unless a negation may be all that tells them from this one."""
    association, fact = evidence.association, evidence.lesson.facts[index]
    denials = association.with_value(fact._replace(value=NO)) & association.denying
    return 0 if fact.value == ASK or (fact.value in (YES, NO) and denials) else association.with_rival(fact)


def _standing(evidence: Evidence, index: int, phrase: _Phrase) -> float:
    lesson, sentence = evidence.lesson, phrase.sentence
    fact, acts = lesson.facts[index], {lesson.act_of[other] for other in facts_of(sentence.tokens)}
    score = 0.0 if evidence.optional(phrase.tokens) else _APART if evidence.optional(phrase.segment) else _ALONE
    if _is_interjection(phrase) or _is_tag(phrase):
        score = -1
    if reduce(and_, map(evidence.association.with_word, keys_of(phrase.tokens)), _worded_rivals(evidence, index)):
        score -= _UNTELLING
    # In a comparison a phrase is about the item whose value came last.
    values = [word.fact for word in lesson.words[: phrase.tokens[-1].at] if word.is_value][-1:]
    if values and lesson.act_of[values[0]] == lesson.act_of[index] and lesson.facts[values[0]].item != fact.item:
        score -= _OTHER_ITEM
    if fact.value in (YES, NO) and phrase.negated:
        score += _POLARITY if fact.value == NO else -_POLARITY
    if lesson.act_of[index] not in acts if acts else fact.slot and sentence.asks != (fact.value == ASK):
        score -= _OTHER_SENTENCE
    return score - 0.5 * ("!" in keys_of(sentence.stop))
