"""What each clause's subject is about. Clauses with one role can have each other's subjects, and be listed."""

from __future__ import annotations

import itertools
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

from rasa_vdanlg import english
from rasa_vdanlg.learning.association import resembles, share
from rasa_vdanlg.learning.lesson import is_placeholder
from rasa_vdanlg.learning.syntax.clauses import Link
from rasa_vdanlg.learning.syntax.sayings import FRAGMENT, TOPIC, WHOLE, Phrase, Saying
from rasa_vdanlg.learning.syntax.spans import Span
from rasa_vdanlg.learning.tokens import Token, Tokens, copied, facts_of, key_at, keys_of
from rasa_vdanlg.learning.words import Words
from rasa_vdanlg.signature import NO, YES
from rasa_vdanlg.word_classes import Keys
from rasa_vdanlg.wording import GLUE

POSSESSIVES = {"the", "its", "his", "her", "their"}


def assign_roles(sayings: Sequence[Saying], words: Words) -> None:
    """`sayings` are those of one scope, in order."""
    topics = _topic_heads(sayings, words) if words.is_english else set()
    of_topic = {
        slot for s in sayings if _is_of_topic(s, topics, words) for slot in s.evidence.slots(s.predicate.tokens)
    }
    counted = _counted_apart(sayings, topics, words)
    strangers = _other_pronoun(sayings, topics, words)
    for saying in sayings:
        clause = saying.clause
        if saying.sentence.asks:
            saying.role = FRAGMENT
        elif _needs_intro(saying, words) or _is_dummy(saying, words) or saying in counted or _is_marked_whole(saying):
            saying.role = WHOLE
        elif words.is_english and clause.subject:
            if of_topic.isdisjoint(saying.evidence.slots(saying.predicate.tokens)):
                _resolve_pronoun(saying, words)
            keys = saying.subject.keys
            saying.role = keys if keys == strangers else _english_role(saying, topics, words)
        elif words.is_english:
            saying.role = TOPIC if clause.link is Link.APPOSITION else FRAGMENT
        else:
            saying.role = (
                TOPIC if clause.has_subject or words.is_chained else WHOLE if clause.is_statement else FRAGMENT
            )
        if saying.role == WHOLE:
            _make_whole(saying, with_intro=_needs_intro(saying, words))


def is_plural(saying: Saying) -> bool:
    """Whether an English verb has the form that follows "they"."""
    verbs = saying.predicate.keys[: saying.predicate.lead]
    if any(map(english.base_form, verbs)):
        return False
    if verbs and verbs[0] in ("are", "were", "have", "do", "don't", "aren't", "haven't"):
        return True
    return any(key in ("they", "these") or english.singular(key) for key in _noun_phrase(saying.subject)[-1:])


def _counted_apart(sayings: Sequence[Saying], topics: set[str], words: Words) -> list[Saying]:
    """In "{done} lines have moved" and "{left} lines are waiting", each subject is other lines."""
    counted = [s for s in sayings if s.evidence.has_number(s.subject.tokens[:1]) and _head(s, words) in topics]
    return counted if len({each.subject.keys[0] for each in counted}) > 1 else []


def _is_marked_whole(saying: Saying) -> bool:
    """Whether the author tied its subject to the fact of its predicate."""
    marked = [token for token in saying.subject.tokens if token.at in saying.evidence.lesson.marked]
    return bool(set(facts_of(marked)).intersection(facts_of(saying.predicate.tokens)))


def _other_pronoun(sayings: Sequence[Saying], topics: set[str], words: Words) -> Keys:
    """One that is not the topic: "it" beside a person or for the weather, and "they" beside an "it"."""
    openers = (each for each in sayings if each.previous is None and each.subject.keys == ("it",))
    is_weather = any(topics.intersection(each.predicate.keys) for each in openers)  # "It will be warm in {town}"
    if is_weather or any(head.strip("{}") in words.people for head in topics):
        return ("it",)
    return ("they",) if any(each.subject.keys == ("it",) and not _is_dummy(each, words) for each in sayings) else ()


def _is_dummy(saying: Saying, words: Words) -> bool:
    """As the "it" of "it is too late to cancel" and of "it is best to book your seat"."""
    keys = saying.predicate.keys
    if (
        saying.subject.keys != ("it",)
        or keys[0] != "is"
        or "to" not in keys[:5]
        or saying.clause.link is not Link.NOTHING
    ):
        return False
    before, verb, after = (key_at(keys, keys.index("to") + step) for step in (-1, 1, 2))
    return (
        verb in words.verbs
        and not words.is_past_participle(before)
        and (before in ("late", "early", "time", "best", "idea") or after == "your")
    )


def _needs_intro(saying: Saying, words: Words) -> bool:
    """Without its first words, "At weekends, it shuts at {time}" is untrue. Those that the act has anyway can go."""
    keys, evidence = keys_of(saying.clause.intro), saying.evidence
    if not keys or facts_of(saying.clause.intro) or not saying.clause.is_statement or words.is_chained:
        return False
    is_phrase = keys[0] in words.prepositions or (keys[0] in words.determiners and not words.is_english)
    holders = [evidence.association.with_lemma(key) for key in keys if words.is_content(key)]
    facts = evidence.optional(saying.predicate.tokens)
    is_tied = any(evidence.without(fact) and not each & ~evidence.with_slot(fact) for each in holders for fact in facts)
    return words.subordinators.starting(keys) > 0 or (is_phrase and is_tied)


def _noun_phrase(phrase: Phrase) -> Keys:
    """Without the modifiers after its noun, or a phrase such as "for {name}," or "in {town}" before it."""
    keys = phrase.keys
    later = (at + (key == ",") for at, key in enumerate(keys[:-1]) if at > 1 and key in (",", "the", "your"))
    start = next(later, 0) if key_at(keys, 0) in english.PREPOSITIONS else 0
    return keys[start : next((span.start for span in phrase.spans if span.is_marked_off and span.start > start), None)]


def _head(saying: Saying, words: Words) -> str:
    keys = [key for key in _noun_phrase(saying.subject) if is_placeholder(key) or key.replace("-", "").isalnum()]
    keys = list(itertools.takewhile(lambda key: key not in words.prepositions, keys)) or keys
    return words.lemma(keys[-1]) if keys else ""


def _topic_heads(sayings: Sequence[Saying], words: Words) -> set[str]:
    """The noun or name that the act is about, and the other words for the same thing."""
    nouns = {
        saying: _head(saying, words)
        for saying in sayings
        if (keys := saying.subject.keys)
        and "'s" not in keys
        and keys[-1] not in words.pronouns
        and keys[-1] not in words.persons
        and keys[-1] not in words.prepositions
    }
    slots = defaultdict(set)
    for saying, head in nouns.items():
        slots[head].add(frozenset(saying.evidence.slots(saying.predicate.tokens)))
    varied = {head for head, found in slots.items() if len(found) > 1 or is_placeholder(head)}
    if not (topic := _main_head(sayings, nouns, {head: len(found) for head, found in slots.items()})):
        return set()
    names = {
        words.lemma(key) for saying, head in nouns.items() if head == topic for key in _noun_phrase(saying.subject)
    }
    values, heads = set(filter(is_placeholder, names)), {topic}
    for saying, head in nouns.items():
        keys = _noun_phrase(saying.subject)
        is_part_of_name = head in names and (is_placeholder(head) or len(keys) == 2)  # "Ticket {id}", "the ticket"
        is_slot_name = keys[0] == "the" and len(keys) == 2 and any(head in value for value in values)
        if is_part_of_name or is_slot_name or keys[0] == "this" or (head in varied and values.intersection(keys)):
            heads.add(head)
    for saying in sayings:  # "{name} is a flat" makes "the flat" another name for it
        if saying.predicate.keys[:2] == ("is", "a") and _head(saying, words) in heads:
            sort = itertools.takewhile(lambda key: key not in words.prepositions, _noun_phrase(saying.predicate))
            heads.add(words.lemma([*sort][-1]))
    return heads


def _main_head(sayings: Sequence[Saying], nouns: dict[Saying, str], variety: dict[str, int]) -> str:
    """It opens replies, has many predicates, is a name, and has the verbs that pronouns have."""
    openers = [head for saying, head in nouns.items() if saying.previous is None]
    scores = Counter(openers)
    scores.update({head: variety[head] + 3 * is_placeholder(head) for head in scores})
    verbs = {each.predicate.keys[0] for each in sayings if each.subject.keys in (("it",), ("they",))}
    verbs -= {"is", *english.MODALS}
    scores.update(head for saying, head in nouns.items() if saying.predicate.keys[0] in verbs)
    # A name that few replies have, such as the clerk's in an act about a claim, is not what they are about.
    if any(each.evidence.is_anchor(fact) for each in sayings for fact in facts_of(each.sentence.tokens)):
        scores -= Counter({head: scores[head] for saying, head in nouns.items() if _is_rare_name(saying, head)})
    # Nor is a noun that only ever names one fact, as in "the wind will reach {wind}".
    scores -= Counter(
        {head: scores[head] for saying, head in nouns.items() if variety[head] == 1 and _names_fact(saying, head)}
    )
    best = max(scores, key=scores.__getitem__, default="")
    # As with the weather, an "it" that opens most replies stands for nothing.
    is_dummy = sum(each.previous is None and each.subject.keys[-1:] == ("it",) for each in sayings) > len(openers)
    is_sure = is_placeholder(best) or (not is_dummy and (variety.get(best, 0) > 1 or len(scores) == 1))
    return best if is_sure else ""


def _names_fact(saying: Saying, head: str) -> bool:
    facts = (saying.evidence.lesson.facts[fact] for fact in facts_of(saying.predicate.tokens))
    return not is_placeholder(head) and any(resembles(head, fact) for fact in facts)


def _is_rare_name(saying: Saying, head: str) -> bool:
    evidence = saying.evidence
    names = (token.fact for token in saying.subject.tokens if token.is_value and token.key == head)
    return any(share(evidence.in_act(fact), evidence.with_slot(fact)) < 0.5 for fact in names)


def _is_of_topic(saying: Saying, topics: set[str], words: Words) -> bool:
    """Whether its subject is the topic's noun, or a pronoun with no other noun before it."""
    if not topics or _head(saying, words) in topics:
        return bool(topics)
    is_pronoun = saying.subject.keys in (("it",), ("they",))
    return is_pronoun and saying.previous is not None and _is_of_topic(saying.previous, topics, words)


def _resolve_pronoun(saying: Saying, words: Words) -> None:
    """In "The fee is £5, and it is refunded" the pronoun is not the topic."""
    previous, keys = saying.previous, saying.subject.keys
    if not previous or previous.role in (TOPIC, FRAGMENT) or keys not in (("it",), ("they",)):
        return
    subject = previous.clause.subject
    if not subject or subject[-1].key in words.persons or any(token.is_value for token in subject):
        return
    is_many = bool(english.singular(subject[-1].key))
    if is_many == (keys == ("they",)) and (is_many or not saying.opens_sentence):
        saying.clause.subject, saying.clause.contraction = copied(subject), ""
        saying.subject = Phrase(saying.clause.subject)


def _english_role(saying: Saying, topics: set[str], words: Words) -> Hashable:
    subject, keys = saying.subject, _noun_phrase(saying.subject)
    if keys[-1] in words.pronouns:
        return TOPIC
    if keys[-1] in words.persons:
        return keys[-1:]
    is_denied = words.denies(keys) and NO in saying.evidence.values(saying.predicate.tokens)
    if is_denied or keys[-1] in words.prepositions:  # "No crew is on site", "Next up is {name}"
        return WHOLE
    worded = [token for token in subject.tokens if facts_of([token]) and not token.is_value]
    is_silent = not facts_of(saying.predicate.tokens)
    has_flag = is_silent and not {YES, NO}.isdisjoint(saying.evidence.values(worded))
    if "'s" not in keys and _head(saying, words) in topics:
        # "Season tickets aren't valid" is about no ticket in particular.
        return WHOLE if has_flag and (saying.previous or words.denies(saying.predicate.keys)) else TOPIC
    if has_flag and len(worded) == 1 and not words.denies(keys):
        _shift_to_predicate(saying, worded[0])
    elif worded or (is_silent and saying.previous):
        return WHOLE
    # "{name}'s balance", "its balance" and "the balance" have one role.
    owner = keys.index("'s") + 1 if "'s" in keys and is_placeholder(keys[keys.index("'s") - 1]) else 0
    nouns = [key for key in keys[owner:] if key not in POSSESSIVES]
    return tuple(key for key in nouns if not is_placeholder(key) or key == nouns[-1]) or WHOLE


def _shift_to_predicate(saying: Saying, core: Token) -> None:
    """In "dogs are welcome" the predicate tells the yes from the no, whichever word tells the slot."""
    subject, predicate = saying.subject, saying.predicate
    subject.spans = [span for span in subject.spans if core not in subject[span]]
    subject.tokens = [token._replace(fact=GLUE) if token == core else token for token in subject.tokens]
    predicate.tokens = [*predicate.tokens[:-1], predicate.tokens[-1]._replace(fact=core.fact)]
    predicate.spans = [Span(0, len(predicate.tokens), False)]


def _make_whole(saying: Saying, with_intro: bool) -> None:
    """Moves the subject into the predicate."""
    clause, subject, predicate = saying.clause, saying.subject, saying.predicate
    if clause.link is not Link.NOTHING:
        subject = Phrase(copied(token for token in clause.subject if not token.is_value))
    intro: Tokens = clause.intro if with_intro else []
    verb = clause.written_predicate()[0]._replace(fact=predicate.tokens[0].fact)
    parts = (subject, len(intro)), (predicate, size := len(intro) + len(subject.tokens))
    saying.predicate = Phrase(
        [*intro, *subject.tokens, verb, *predicate.tokens[1:]],
        size + predicate.lead,
        [span.moved(by) for phrase, by in parts for span in phrase.spans],
        [start + by for phrase, by in parts for start in phrase.starts],
    )
    saying.subject, clause.intro, clause.contraction = Phrase([]), clause.intro[len(intro) :], ""
