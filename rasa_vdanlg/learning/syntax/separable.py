"""Whether a fact's words could be taken out of their clause, judged by that clause alone."""

from __future__ import annotations

from rasa_vdanlg import english
from rasa_vdanlg.learning.association import resembles
from rasa_vdanlg.learning.evidence import Evidence
from rasa_vdanlg.learning.syntax.sayings import Phrase
from rasa_vdanlg.learning.syntax.spans import Span
from rasa_vdanlg.learning.tokens import Tokens, facts_of, is_enclosed, key_at, keys_of
from rasa_vdanlg.learning.words import Words
from rasa_vdanlg.signature import ANY, NO, YES
from rasa_vdanlg.wording import GLUE


def may_be_loose(evidence: Evidence, phrase: Phrase, span: Span) -> bool:
    words, tokens, keys = evidence.words, phrase[span], phrase.keys
    if _is_torn(evidence, phrase, span) or len({evidence.lesson.facts[fact].item for fact in facts_of(tokens)}) > 1:
        return False
    if is_enclosed(keys, span.start) or is_enclosed(keys, span.end) or _is_count(evidence, phrase, span):
        return False
    if not any(token.is_value or words.is_content(token.key) for token in tokens):
        return False
    if any(words.is_main_verb(keys_of(tokens), at) for at in range(len(tokens))):
        return False
    if not words.is_english and not words.is_chained and _cuts_clause(evidence, phrase, span):
        return False
    if span.is_marked_off:
        is_free = words.is_chained or (
            words.drops_subjects and bool(evidence.optional(tokens)) and span.end < len(keys)
        )
        return span.start > 0 or is_free  # a first phrase decides where a German verb stands
    is_adjective = is_attribute(evidence, phrase, span)
    if not evidence.optional(tokens):  # "a {colour} tent" is no name, even if a small act always has its colour
        return is_adjective and key_at(keys, span.start - 1) in ("a", "any", "no") and not evidence.has_number(tokens)
    return (is_adjective or span.start >= phrase.lead) and len(tokens) < len(keys)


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
    if before == words.attributive != "" and not span.is_marked_off and span is phrase.spans[0]:
        return True  # the noun that "的" leads to
    if before == "，":
        return True  # its comma would be left over
    if words.is_unspaced:  # a negation belongs to the verb after it
        denials = (" ".join(keys[at : at + 2]) for at in range(span.start, span.end) if words.negates(keys[at]))
        is_acts_own = any(evidence.association.with_word(pair) & evidence.without(fact) for pair in denials)
        return not words.is_head_final and (
            words.negates(before) or (NO not in values and (words.negates(own[-1]) or is_acts_own))
        )
    if (
        own[0] == ","
        and not phrase.lead
        and span.end == len(keys)
        and keys[0] in words.prepositions
        and key_at(own, 1) == "the"
    ):
        return True  # the subject of "For {order}, the lock"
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


def _cuts_clause(evidence: Evidence, phrase: Phrase, span: Span) -> bool:
    """Whether it holds only the start of a clause, as in "in {ort} und der Preis"."""
    words, keys, goes_on = evidence.words, keys_of(phrase[span]), key_at(phrase.keys, span.end) not in ("", ",")
    if goes_on and not span.is_marked_off and evidence.has_number(phrase[span][-1:]):
        return True  # a number without its noun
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


def is_attribute(evidence: Evidence, phrase: Phrase, span: Span) -> bool:
    """Whether it is an English adjective before a noun that is there without it too."""
    words, rest = evidence.words, phrase.tokens[span.end : span.end + 3]
    if key_at(phrase.keys, span.start - 1) == "to" and not phrase.tokens[span.start].is_value:
        return False  # "has to change trains"
    if 0 < span.start < phrase.lead or (key_at(phrase.keys, span.start - 1) in english.BE and _is_labelled(rest)):
        return False  # "have approved claim {id}", "are reviewing claim {id}"
    if not words.is_english or not rest or span.end in phrase.starts or words.denies(keys_of(phrase[span])):
        return False
    noun, has_article = rest[0], is_determined(phrase, span, words)
    if noun.is_attached or noun.key in words.trailers or not (noun.is_value or words.is_content(noun.key)):
        return False
    if evidence.has_number(phrase[span]):  # "a {year} film", unlike "has {count} seats"
        return key_at(phrase.keys, span.start - 1) in ("a", "the", "your") and not english.singular(noun.key)
    fact, nouns = (
        facts_of(phrase[span])[0],
        [each.key for each in rest if each.fact == GLUE and words.is_content(each.key)],
    )
    if any(evidence.is_usual_category(key, fact) for key in nouns) or (has_article and noun.fact != GLUE):
        return True
    return any(evidence.is_category(key, fact) for key in nouns) and (
        has_article or any(map(english.singular, nouns[:2]))
    )


def _is_labelled(tokens: Tokens) -> bool:
    return len(tokens) > 1 and tokens[1].is_value


def is_determined(phrase: Phrase, span: Span, words: Words) -> bool:
    """Whether an article, and then only adjectives and nouns, come before the span."""
    before = (key for key in reversed(phrase.keys[: span.start]) if not words.is_content(key) and key[0] not in "{-'")
    return next(before, "") in words.determiners
