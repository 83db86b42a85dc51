"""A phrase's lead, such as the "has" of "has 5 seats", and the phrases that changing it gives."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator
from functools import lru_cache

from rasa_vdanlg import english, text
from rasa_vdanlg.language import Language
from rasa_vdanlg.learning.lesson import is_placeholder
from rasa_vdanlg.learning.passages import Chunk


@lru_cache(10_000)
def lead_of(phrase: Chunk) -> Hashable:
    """Phrases that start alike can stand in the same places."""
    first = phrase.keys[0]
    if text.is_unspaced(first) or is_placeholder(first) or not text.is_word(first):
        return phrase.keys[:2]
    # An article says little of what follows it.
    return phrase.keys[:2] if first in english.ARTICLES else first


def lead_length(phrase: Chunk, language: Language) -> int:
    """How many words come before the thing that the phrase is about."""
    if language.is_english and phrase.keys[0] in english.RELATIVES | english.PRONOUNS:
        return 1
    if not language.is_english and not is_placeholder(phrase.keys[0]):
        return int(len(phrase) > 1)
    for count, key in enumerate(phrase.keys):
        if is_placeholder(key) or not text.is_word(key) or (language.is_english and key in ("a", "the", "no")):
            return count
    return 1 if len(phrase) > 1 else 0


def restore_lead(earlier: Chunk, phrase: Chunk, known: Collection[Chunk], language: Language) -> Chunk | None:
    """The phrase with the lead of the one before it in a list, if the author left that lead out."""
    for other in known:
        count = len(other) - len(phrase)
        if count > 0 and other[count:] == tuple(phrase) and other.keys[:count] == earlier.keys[:count]:
            return other
    count = lead_length(earlier, language)
    starts_late = lead_length(phrase, language) == 0 and phrase.keys[0] != "the" and len(phrase) > 1
    clause = language.is_english and any(key in english.AUXILIARIES for key in phrase.keys)
    lends_denial = earlier.denies and earlier.keys[count : count + 1] != ("no",)
    if count and starts_late and not clause and not lends_denial and not text.is_unspaced("".join(phrase.keys)):
        return Chunk(Chunk(earlier[:count]).restating(phrase.facts[0]) + phrase)
    return None


def restore_english_lead(earlier: Chunk, phrase: Chunk) -> Chunk | None:
    """The subject that "it's heated and comes with an alarm" leaves out, or the verb that "is shade and water" does."""
    subject = earlier.keys[0].removesuffix("'s")
    verb = next((at for at, key in enumerate(earlier.keys[:2]) if key in ("is", "are", "has", "there's")), None)
    if subject in english.PRONOUNS and english.may_be_verb(phrase.keys[0]):
        lead = Chunk([earlier[0]._replace(text=f" {subject}")])
    elif subject == "they":  # its verbs have no ending to know them by
        return None
    elif (
        verb is not None
        and earlier.keys[0] != "are"
        and not earlier.denies
        and not any(map(_may_start_clause, phrase.keys))
    ):
        lead = Chunk(earlier[: verb + 1])
    else:
        return None
    return Chunk(lead.restating(phrase.facts[0]) + phrase)


def _may_start_clause(key: str) -> bool:
    return english.may_be_verb(key) or key.endswith(("ed", "'s")) or key in english.PRONOUNS | {"you", "we"}


def _shared_ending(one: Chunk, other: Chunk) -> int:
    pairs = zip(reversed(one.keys), reversed(other.keys), strict=False)
    return len(list(itertools.takewhile(lambda pair: pair[0] == pair[1], pairs)))


def lead_swaps(phrases: Collection[Chunk]) -> Iterator[tuple[Chunk, Chunk, Chunk]]:
    """(phrase, its lead, another lead) wherever the author wrote one fact with two leads."""
    by_fact = defaultdict(list)
    for phrase in phrases:
        by_fact[phrase.facts].append(phrase)
    for forms in by_fact.values():
        for one, other in itertools.permutations(forms, 2):
            shared = _shared_ending(one, other)
            leads = Chunk(one[: len(one) - shared]), Chunk(other[: len(other) - shared])
            if shared and all(0 < len(lead) <= 2 and all(map(str.isalpha, lead.keys)) for lead in leads):
                yield one, *leads


def analogies(phrases: Collection[Chunk], negates: Collection[str], across_slots: bool) -> dict[Chunk, float]:
    """From "has an automatic gearbox", "with an automatic gearbox" and "has a manual gearbox", the fourth.

    Across slots the analogy is less sure, and costs more. Where leads govern case endings it does not hold.
    """
    derived: dict[Chunk, float] = {}
    swaps = {(source.slot, old.keys, new.restating(None)) for source, old, new in lead_swaps(phrases)}
    for slot, old, new in sorted(swaps):
        if any(key in negates for key in (*old, *new.keys)):
            continue
        for phrase in phrases:
            if phrase.keys[: len(old)] == old and len(phrase) > len(old) and (across_slots or phrase.slot == slot):
                made = Chunk(new.restating(phrase.facts[0]) + phrase[len(old) :])
                if made not in phrases:
                    derived[made] = min(derived.get(made, 9), 2 if phrase.slot == slot else 6)
    return derived
