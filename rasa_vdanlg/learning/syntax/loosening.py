"""Which facts' words are modifiers, which a clause can do without and lend to others, and which are part of it.

In "is a <red> car <with 5 seats>" both are modifiers. In "comes from {origin}" and "has 5 seats" there is none.
"""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from rasa_vdanlg.learning.syntax.frames import Gap, Group, Openers, grouped
from rasa_vdanlg.learning.syntax.sayings import Saying
from rasa_vdanlg.learning.syntax.separable import is_attribute, is_determined, may_be_loose
from rasa_vdanlg.learning.syntax.spans import Span
from rasa_vdanlg.learning.tokens import facts_of, key_at, keys_of
from rasa_vdanlg.learning.words import Words
from rasa_vdanlg.word_classes import Keys


def loosen(sayings: Sequence[Saying], words: Words) -> None:
    """Sets the loose spans of one scope's clauses, and which of the clauses carry the act."""
    for saying in sayings:
        for phrase in () if saying.clause.is_unread else (saying.subject, saying.predicate):
            phrase.loose = [span for span in phrase.spans if may_be_loose(saying.evidence, phrase, span)]
    _fix_objects(sayings, words)
    act = Openers(sayings, words)
    for saying, group in grouped(sayings):
        saying.carries_act = saying.previous is None and act.is_carried_by(saying, group)
        _fix_complement(saying, group, words)


def _fix_objects(sayings: Sequence[Saying], words: Words) -> None:
    """A span with no preposition is loose only as an adjective, or where the examples show it come and go."""
    later = {
        keys_of(saying.predicate[span])
        for saying in sayings
        for run in saying.predicate.runs.values()
        for span in run[1:]
        if not words.is_unspaced and not is_attribute(saying.evidence, saying.predicate, span)
    }
    for saying, group in grouped(sayings):
        evidence, subject, phrase = saying.evidence, saying.subject, saying.predicate
        subject.loose = [
            span
            for span in subject.loose
            if span.is_marked_off or is_attribute(evidence, subject, span) or (words.is_unspaced and span.start)
        ]
        spans = ((span, at, span is run[0]) for at, run in phrase.runs.items() for span in run)
        phrase.loose = [span for span, at, is_first in spans if _stays_loose(saying, span, at, is_first, group, later)]


def _stays_loose(saying: Saying, span: Span, at: int, is_first: bool, group: Group, later: set[Keys]) -> bool:
    """`later` are the spans that were seen after another."""
    phrase = saying.predicate
    if is_attribute(saying.evidence, phrase, span):
        return True
    if is_first and at == len(phrase.fixed) and _completes_verb(saying, span, group, at):
        return False
    return span.is_marked_off or _comes_and_goes(saying, span, at, group.places[at], keys_of(phrase[span]) in later)


def _completes_verb(saying: Saying, span: Span, group: Group, at: int) -> bool:
    """Whether the verb says nothing without the span after it, as in "is in blossom" and "belongs to a {bird}"."""
    evidence, words, phrase, place = saying.evidence, saying.evidence.words, saying.predicate, group.places[at]
    verb, lead = key_at(phrase.keys, span.start - 1), phrase.keys[span.start]
    if place.is_ever_empty:
        return False
    if not words.is_english and evidence.is_own_word(verb, facts_of(phrase[span])[0]):
        return True  # "va en camino", where only this status has "va"
    is_constant = not (place.varies or evidence.optional(phrase[span])) and len(group.sayings) > 1
    if verb in words.copulas:
        return not place.stacks or (is_constant and lead != "from")
    is_clause = lead in words.relatives and lead not in words.determiners and at < 3  # "¿confirma que ...?"
    return is_constant and (is_clause or (span.start == phrase.lead and lead in ("to", "of")))


def _comes_and_goes(saying: Saying, span: Span, at: int, place: Gap, follows_others: bool) -> bool:
    evidence, words, phrase = saying.evidence, saying.evidence.words, saying.predicate
    frame, tokens = keys_of(phrase.fixed), phrase[span]
    if not frame or (words.is_english and is_determined(phrase, span, words)):
        return False
    if words.is_head_final:
        return place.is_ever_empty
    if words.language.has_cases and not words.is_unspaced and at == len(frame):
        return False  # where adjectives come before their noun, a last one is the predicate
    if words.is_unspaced and _is_slots_noun(saying, span):
        return False
    is_before_noun = words.is_unspaced and place.varies and at < len(frame) and (at > 0 or place.stacks)
    is_object = not words.is_english and tokens[0].is_value and words.is_content(key_at(phrase.keys, span.start - 1))
    if place.is_ever_empty or (follows_others and not is_object) or is_before_noun:
        return True
    if words.is_english or not at or evidence.has_number(tokens) or tokens[0].key in words.determiners:
        return False
    if key_at(phrase.keys, span.start - 1) in words.verbs:
        return evidence.association.is_when(evidence.slots(tokens)[0]) and at < len(frame)  # "ist {tag} geöffnet"
    # An adjective, beside a noun that most of the act's examples have.
    beside = frame[at if words.is_unspaced or words.language.has_cases else max(at - 1, 1) : at + 1]
    return any(evidence.is_usual_category(key, facts_of(tokens)[0]) for key in beside)


def _is_slots_noun(saying: Saying, span: Span) -> bool:
    """Whether the characters after the span are only ever there with its slot, as "充电线" is with a sort of cable."""
    evidence, phrase = saying.evidence, saying.predicate
    fact, rest = facts_of(phrase[span])[0], phrase.keys[span.end : span.end + 3]
    holders = (evidence.association.with_word(" ".join(pair)) for pair in itertools.pairwise(rest))
    return bool(evidence.without(fact)) and any(
        each.bit_count() > 1 and not each & ~evidence.with_slot(fact) for each in holders
    )


def _fix_complement(saying: Saying, group: Group, words: Words) -> None:
    """A clause whose fixed words state nothing keeps its first modifier, unless it is shown to do without."""
    evidence, phrase, frame = saying.evidence, saying.predicate, saying.predicate.fixed
    marked = [(at, run) for at, run in phrase.runs.items() if run[0].is_marked_off or run[-1].is_marked_off]
    if not marked or (saying.carries_act and frame) or evidence.optional(frame):
        return
    side = -1 if words.is_head_final or (words.is_unspaced and not frame) else 0  # beside the verb
    at, first = marked[side][0], marked[side][1][side]
    place, follows_noun = group.places[at], _follows_noun(saying, first)
    is_route = [phrase.keys[span.start] for span in marked[side][1][:2]] == ["from", "to"]
    is_shown = (
        place.is_ever_empty or (is_route and at == phrase.lead) or (place.varies and (place.stacks or follows_noun))
    )
    is_described = words.categories.starting(keys_of(frame)) or not all(span.is_marked_off for span in phrase.loose)
    is_anchor = not evidence.optional(phrase[first]) and len(phrase.loose) > 1 and at > phrase.lead
    if not frame or not (is_shown or is_anchor or (words.is_english and is_described and follows_noun)):
        phrase.loose.remove(first)


def _follows_noun(saying: Saying, span: Span) -> bool:
    """Whether a noun with an article stands before the span, and is not the span's own."""
    evidence, phrase = saying.evidence, saying.predicate
    if not evidence.words.determiners.within(phrase.keys[: span.start]):
        return False
    noun, tokens = phrase.tokens[span.start - 1], phrase[span]
    return noun.is_value or not evidence.optional(tokens) or evidence.is_category(noun.key, facts_of(tokens)[0])
