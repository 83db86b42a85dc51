"""Which facts' words are modifiers, which a clause can do without and lend to others, and which are part of it.

In "is a <red> car <with 5 seats>" both are modifiers. In "comes from {origin}" and "has 5 seats" there is none.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from rasa_vdanlg import english
from rasa_vdanlg.learning.association import resembles
from rasa_vdanlg.learning.evidence import Evidence
from rasa_vdanlg.learning.syntax.sayings import TOPIC, Phrase, Saying
from rasa_vdanlg.learning.syntax.spans import Span
from rasa_vdanlg.learning.tokens import Tokens, facts_of, is_enclosed, key_at, keys_of
from rasa_vdanlg.learning.words import Words
from rasa_vdanlg.signature import ANY, NO, YES
from rasa_vdanlg.wording import GLUE


class _Place(NamedTuple):
    """What the clauses with the same fixed words have at one place."""

    is_ever_empty: bool
    varies: bool  # whether different slots come first
    stacks: bool  # whether a modifier ever follows another without a comma


class _Group:
    """Clauses with the same role and the same fixed words."""

    def __init__(self, sayings: list[Saying]) -> None:
        self.sayings, self.openers = sayings, sum(each.previous is None for each in sayings)
        runs = [(each, each.predicate.runs) for each in sayings]
        self.places = {}
        for at in {at for _, found in runs for at in found}:
            fills = [[each.evidence.slots(each.predicate[span]) for span in found.get(at, [])] for each, found in runs]
            firsts = {tuple(fill[:1]) for fill in fills}
            later = (each.predicate.keys[span.start] for each, found in runs for span in found.get(at, [])[1:])
            self.places[at] = _Place(() in firsts, len(firsts) > 1, any(key != "," for key in later))
        self.varies = (
            len({tuple(s.evidence.slots(s.predicate[span]) for span in s.predicate.loose[:1]) for s in sayings}) > 1
        )


def loosen(sayings: Sequence[Saying], words: Words) -> None:
    """Sets the loose spans of one scope's clauses, and which of the clauses carry the act."""
    for saying in sayings:
        for phrase in () if saying.clause.is_unread else (saying.subject, saying.predicate):
            phrase.loose = [span for span in phrase.spans if _may_be_loose(saying.evidence, phrase, span)]
    _fix_objects(sayings, words)
    act = _Act(sayings, words)
    for saying, group in _grouped(sayings):
        saying.carries_act = saying.previous is None and act.is_carried_by(saying, group)
        _fix_complement(saying, group, words)


def _grouped(sayings: Sequence[Saying]) -> Iterator[tuple[Saying, _Group]]:
    """As they are before the first is changed."""
    alike: dict[Hashable, list[Saying]] = defaultdict(list)
    for saying in sayings:
        alike[saying.role, keys_of(saying.predicate.fixed)].append(saying)
    groups = list(map(_Group, alike.values()))
    return ((saying, group) for group in groups for saying in group.sayings)


def _may_be_loose(evidence: Evidence, phrase: Phrase, span: Span) -> bool:
    words, tokens, keys = evidence.words, phrase[span], phrase.keys
    if _is_torn(evidence, phrase, span) or len({evidence.lesson.facts[fact].item for fact in facts_of(tokens)}) > 1:
        return False
    if is_enclosed(keys, span.start) or is_enclosed(keys, span.end) or _is_count(evidence, phrase, span):
        return False
    if not any(token.is_value or words.is_content(token.key) for token in tokens):
        return False
    if not words.is_english and not words.is_chained and _cuts_clause(phrase, span, words):
        return False
    if span.is_marked_off:
        is_free = words.is_chained or (
            words.drops_subjects and bool(evidence.optional(tokens)) and span.end < len(keys)
        )
        return span.start > 0 or is_free  # a first phrase decides where a German verb stands
    is_attribute = _is_attribute(evidence, phrase, span)
    if not evidence.optional(tokens):  # "a {colour} tent" is no name, even if a small act always has its colour
        return is_attribute and key_at(keys, span.start - 1) in ("a", "any", "no") and not evidence.has_number(tokens)
    return (is_attribute or span.start >= phrase.lead) and len(tokens) < len(keys)


def _is_torn(evidence: Evidence, phrase: Phrase, span: Span) -> bool:
    """Whether its edge parts words that need each other."""
    words, tokens, keys = evidence.words, phrase[span], phrase.keys
    own, values, before = keys_of(tokens), evidence.values(tokens), key_at(keys, span.start - 1)
    fact = facts_of(tokens)[0]
    if NO in values and words.denies(keys) and not words.denies(own):
        return True
    if {NO, ANY, YES}.isdisjoint(values) and words.negates(own[0]) and own[0] in words.determiners:
        return True  # the act's own denial, as in "keinen Hund"
    if ANY in values and words.indifferent.within(keys) and not words.indifferent.within(own):
        return True
    if words.is_unspaced:  # a negation belongs to the verb after it
        return not words.is_head_final and (
            words.negates(before) or (NO not in values and words.negations.ending(own) > 0)
        )
    if own[0] == "," and evidence.has_number(tokens) and not evidence.optional(tokens):
        return True  # the main clause of "If the day is open, there are {count} trains"
    if words.is_english and not span.is_marked_off and before == "the" and evidence.is_usual_category(own[-1], fact):
        return True  # "the next {line} tram" would leave no noun
    if not words.is_english or own[0] != "of":
        return False
    if key_at(own, 1) == "any":  # "don't know of any caves"
        return True
    # "a limit of {limit}", "none of our cards", "is made of {metal}"
    is_named = resembles(before, evidence.lesson.facts[fact]) and not evidence.is_category(before, fact)
    return is_named or words.negates(before) or before == "regardless" or before in words.pasts


def _cuts_clause(phrase: Phrase, span: Span, words: Words) -> bool:
    """Whether it holds the verb, or only the start of a clause, as in "in {ort} und der Preis"."""
    keys, goes_on = keys_of(phrase[span]), key_at(phrase.keys, span.end) not in ("", ",")
    if any(words.is_main_verb(keys, at) for at in range(len(keys))):
        return True
    if words.language.has_cases and keys[:2] == (",", words.subordinators.first):  # "möchten, dass" needs its clause
        return True
    # What stands before a German verb cannot be told from the verb.
    is_first = words.has_verb_second and phrase.keys[0] in words.prepositions
    if is_first and not any(map(words.is_content, phrase.keys[: span.start])):
        return True
    return goes_on and (words.subordinators.within(keys[:2]) or words.ands.within(keys[1:]))


def _is_count(evidence: Evidence, phrase: Phrase, span: Span) -> bool:
    """Whether it is what the act counts, as in "choose from {count} plans"."""
    tokens, noun = phrase[span], phrase.keys[span.end - 1]
    if span != phrase.spans[0] or not evidence.has_number(tokens) or evidence.optional(tokens):
        return False
    is_elsewhere = evidence.association.with_lemma(noun) & ~evidence.in_act(facts_of(tokens)[0])
    is_unit = any(resembles(noun, fact) for fact in evidence.lesson.facts)
    return evidence.words.is_unspaced or bool(evidence.words.is_content(noun) and is_elsewhere and not is_unit)


def _is_attribute(evidence: Evidence, phrase: Phrase, span: Span) -> bool:
    """Whether it is an English adjective before a noun that is there without it too."""
    words, rest = evidence.words, phrase.tokens[span.end : span.end + 3]
    if key_at(phrase.keys, span.start - 1) == "to" and not phrase.tokens[span.start].is_value:
        return False  # "has to change trains"
    if 0 < span.start < phrase.lead or (key_at(phrase.keys, span.start - 1) in english.BE and _is_labelled(rest)):
        return False  # "have approved claim {id}", "are reviewing claim {id}"
    if not words.is_english or not rest or span.end in phrase.starts or words.denies(keys_of(phrase[span])):
        return False
    noun, is_determined = rest[0], _is_determined(phrase, span, words)
    if noun.is_attached or noun.key in words.trailers or not (noun.is_value or words.is_content(noun.key)):
        return False
    if evidence.has_number(phrase[span]):  # "a {year} film", unlike "has {count} seats"
        return key_at(phrase.keys, span.start - 1) in ("a", "the", "your") and not english.singular(noun.key)
    fact, nouns = (
        facts_of(phrase[span])[0],
        [each.key for each in rest if each.fact == GLUE and words.is_content(each.key)],
    )
    if any(evidence.is_usual_category(key, fact) for key in nouns) or (is_determined and noun.fact != GLUE):
        return True
    return any(evidence.is_category(key, fact) for key in nouns) and (
        is_determined or any(map(english.singular, nouns[:2]))
    )


def _is_labelled(tokens: Tokens) -> bool:
    return len(tokens) > 1 and tokens[1].is_value


def _is_determined(phrase: Phrase, span: Span, words: Words) -> bool:
    """Whether an article, and then only adjectives and nouns, come before the span."""
    before = (key for key in reversed(phrase.keys[: span.start]) if not words.is_content(key) and key[0] not in "{-'")
    return next(before, "") in words.determiners


def _fix_objects(sayings: Sequence[Saying], words: Words) -> None:
    """A span with no preposition is loose only as an adjective, or where the examples show it come and go."""
    later = {
        keys_of(saying.predicate[span])
        for saying in sayings
        for run in saying.predicate.runs.values()
        for span in run[1:]
        if not words.is_unspaced and not _is_attribute(saying.evidence, saying.predicate, span)
    }
    for saying, group in _grouped(sayings):
        evidence, subject, phrase = saying.evidence, saying.subject, saying.predicate
        subject.loose = [
            span
            for span in subject.loose
            if span.is_marked_off or _is_attribute(evidence, subject, span) or (words.is_unspaced and span.start)
        ]
        phrase.loose = [
            span
            for at, run in phrase.runs.items()
            for span in run
            if _is_attribute(evidence, phrase, span)
            or (
                (
                    span.is_marked_off
                    or _comes_and_goes(saying, span, at, group.places[at], keys_of(phrase[span]) in later)
                )
                and not (span is run[0] and _completes_verb(saying, run, at, group))
            )
        ]


def _completes_verb(saying: Saying, run: list[Span], at: int, group: _Group) -> bool:
    """Whether the verb says nothing without the run's first span, as in "is in blossom" and "belongs to a {bird}"."""
    phrase, place, first = saying.predicate, group.places[at], run[0]
    if at < len(phrase.fixed) or place.is_ever_empty:
        return False
    is_copula = key_at(phrase.keys, first.start - 1) in saying.evidence.words.copulas
    is_constant = not (place.varies or saying.evidence.optional(phrase[first])) and len(group.sayings) > 1
    lead = phrase.keys[first.start]
    is_object = is_constant and (lead != "from" if is_copula else first.start == phrase.lead and lead in ("to", "of"))
    return is_object or (is_copula and not place.stacks)


def _comes_and_goes(saying: Saying, span: Span, at: int, place: _Place, follows_others: bool) -> bool:
    evidence, words, phrase = saying.evidence, saying.evidence.words, saying.predicate
    frame, tokens = keys_of(phrase.fixed), phrase[span]
    if not frame or (words.is_english and _is_determined(phrase, span, words)):
        return False
    if words.is_head_final:
        return place.is_ever_empty
    if words.language.has_cases and not words.is_unspaced and at == len(frame):
        return False  # where adjectives come before their noun, a last one is the predicate
    is_before_noun = words.is_unspaced and place.varies and at < len(frame) and (at > 0 or place.stacks)
    is_object = not words.is_english and tokens[0].is_value and words.is_content(key_at(phrase.keys, span.start - 1))
    if place.is_ever_empty or (follows_others and not is_object) or is_before_noun:
        return True
    if words.is_english or not at or evidence.has_number(tokens) or tokens[0].key in words.determiners:
        return False
    # An adjective, beside a noun that most of the act's examples have.
    beside = frame[at if words.is_unspaced or words.language.has_cases else max(at - 1, 1) : at + 1]
    return any(evidence.is_usual_category(key, facts_of(tokens)[0]) for key in beside)


def _fix_complement(saying: Saying, group: _Group, words: Words) -> None:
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


class _Act:
    """How the replies of one scope open."""

    def __init__(self, sayings: Sequence[Saying], words: Words) -> None:
        openers = [saying for saying in sayings if saying.previous is None]
        self.words, self.openers = words, len(openers)
        self.refuses = 2 * sum(words.denies(keys_of(each.sentence.tokens)) for each in openers) > len(openers)
        self.is_event = not any(each.has_topic_subject for each in openers)
        named = [
            each for each in sayings if each.role == TOPIC and any(token.is_value for token in each.subject.tokens)
        ]
        self.describes = any(each.evidence.optional(each.predicate.fixed) for each in named)

    def is_carried_by(self, saying: Saying, group: _Group) -> bool:
        """Whether this opening clause says what the act is, so that its modifiers only narrow that."""
        evidence, phrase, frame = saying.evidence, saying.predicate, saying.predicate.fixed
        if saying.has_topic_subject and any(fact.item for fact in evidence.lesson.facts):
            return False
        own = evidence.optional(frame)
        counts = not saying.has_topic_subject and evidence.has_number([each for each in frame if each.fact not in own])
        if saying.sentence.asks or counts or self._is_refusal(saying):
            return True
        if saying.role == TOPIC and self.words.categories.starting(keys_of(frame)):
            return False
        is_stacked = len(phrase.loose) > 1 and not saying.has_topic_subject and not self.describes
        if own:
            return is_stacked and self.is_event
        is_usual = group.openers >= max(2, 0.6 * self.openers) or (group.varies and saying.role != TOPIC)
        is_bare = not evidence.optional(saying.subject.tokens + phrase.tokens) and not self.describes
        return is_stacked or is_usual or is_bare or not facts_of(phrase.tokens)

    def _is_refusal(self, saying: Saying) -> bool:
        """Whether it has a negation that is not the wording of a no."""
        evidence, frame = saying.evidence, saying.predicate.fixed
        if not self.words.denies(keys_of(saying.clause.intro + saying.subject.tokens + frame)):
            return False
        if saying.role == TOPIC:
            return self.refuses and NO not in evidence.values(saying.subject.fixed + frame)
        return self.refuses or NO not in evidence.values(frame)
