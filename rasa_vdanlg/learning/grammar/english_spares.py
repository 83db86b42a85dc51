"""Spare parts that English grammar allows."""

from __future__ import annotations

import itertools
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from rasa_vdanlg import english
from rasa_vdanlg.automaton import NEVER, Statement
from rasa_vdanlg.learning.grammar.chunks import Chunk
from rasa_vdanlg.learning.grammar.costs import AT_HAND, BORROWED, GUESSED, SLIGHT, UNSURE
from rasa_vdanlg.learning.grammar.inflection import singular_verb, uncontracted
from rasa_vdanlg.learning.grammar.parts import QUESTION, Predicate, Seen, Subject
from rasa_vdanlg.learning.grammar.stock import Stock
from rasa_vdanlg.learning.grammar.templates import Kind, Modifier, Template
from rasa_vdanlg.learning.lesson import is_placeholder
from rasa_vdanlg.learning.syntax.roles import POSSESSIVES
from rasa_vdanlg.learning.syntax.sayings import TOPIC
from rasa_vdanlg.learning.words import Words

_OBJECTS = {"it": "it", "they": "them", "she": "her", "he": "him"}
_OWNERS = {"it": "its", "they": "their", "she": "her", "he": "his"}
_REWORDED = AT_HAND  # so that it does not count as one of the act's usual predicates


def _make_last_resort(predicate: Predicate) -> None:
    predicate.opens += GUESSED
    predicate.follows += GUESSED


def avoid_epithets(stock: Stock) -> None:
    """Beside "is a {format}", the "hands-on" of "is a hands-on {format}" may be true of one format only."""
    for predicates in stock.predicates.values():
        by_keys = {each.core.keys: each for each in predicates.values()}
        for keys, each in by_keys.items():
            for at, key in enumerate(keys):
                names = [piece for piece in each.core[max(0, at - 1) : at + 2] if is_placeholder(piece.key)]
                is_rare = stock.words.is_content(key) and stock.association.with_word(key).bit_count() == 1
                if names and is_rare and each.kind is Kind.CATEGORY and keys[:at] + keys[at + 1 :] in by_keys:
                    _make_last_resort(each)


def avoid_every_one(stock: Stock) -> None:
    """A wording is chosen without its values, so any other phrase is safer than one that may say "every 1 day"."""
    for each in stock.all_predicates:
        periods = (later for key, later in itertools.pairwise(each.core.keys) if key == "every")
        is_counted = any(is_placeholder(key) and not stock.association.is_name(key[1:-1]) for key in periods)
        if is_counted and any(
            p.core.facts == each.core.facts and "every" not in p.core.keys for p in stock.all_predicates
        ):
            _make_last_resort(each)


def add_pronoun(stock: Stock) -> None:
    """Adds "it", if the examples have no pronoun and show that the topic is no person."""
    subjects = [each for each in stock.subjects[TOPIC].values() if each.core]
    if any(len(each.core) == 1 and each.core.keys[0] in _OBJECTS for each in stock.pronouns):
        return
    if any(stock.words.denies(each.core.keys) for each in subjects):
        return  # "it" cannot stand for "no flat"
    used = {key for each in stock.predicates[TOPIC].values() for key in each.core.keys}
    used |= {each.words.keys[0] for each in stock.modifiers}
    is_thing = used & {"it", "its", "that", "which"} and not used & {"who", "his", "her", "them"}
    has_noun = any(len(each.core) > 1 or each.core.keys[0] in stock.words.determiners for each in subjects)
    if any(each.core.keys[-1].strip("{}") in stock.words.people for each in subjects) and not is_thing:
        return
    if has_noun or (is_thing if subjects else stock.predicates[TOPIC]):
        plural = any(each.is_plural for each in subjects)
        stock.add_subject(TOPIC, Subject.of(Chunk.of(" they" if plural else " it"), SLIGHT, plural))


def add_predicates_from_modifiers(stock: Stock, own: set[Statement], lenders: Sequence[Stock]) -> None:
    """From "a flat with a lift that allows pets", the predicates "has a lift" and "allows pets"."""
    if not stock.describes and all(each.follows for each in stock.predicates[TOPIC].values()):
        return
    said = {each.core.facts for each in stock.predicates[TOPIC].values() if each.follows < BORROWED}
    doubts = [(each, _doubt(each, stock)) for each in stock.modifiers]
    for each in (each for lender in lenders for each in lender.modifiers):
        if each.host.kind is not Kind.OTHER and not own.issuperset(each.words.facts):
            doubts.append((each, BORROWED + _REWORDED))
    for modifier, doubt in doubts:
        if doubt < NEVER and modifier.words.facts not in said and stock.anchors.isdisjoint(modifier.words.slots):
            for core, cost in _as_predicate(modifier, stock.words):
                seen = Seen.FINISHED | Seen.NAMED | Seen.UNNAMED
                stock.add_predicate(TOPIC, Predicate(Template(core, Kind.OTHER), NEVER, cost + doubt, 0, seen))


def _doubt(modifier: Modifier, stock: Stock) -> float:
    """That one of the act's own modifiers is about its topic."""
    kind, first = modifier.host.kind, modifier.words.keys[:2]
    if kind in (Kind.CATEGORY, Kind.SUBJECT) or (first == (",", "which") and not stock.describes):
        return 0
    return UNSURE if kind is Kind.OTHER and "with" in first else NEVER


def _as_predicate(modifier: Modifier, words: Words) -> Iterator[tuple[Chunk, float]]:
    phrase, fact = modifier.words.without_comma, modifier.words.facts[0]
    lead, rest = phrase.keys[0], Chunk(phrase[1:])
    if lead in words.relatives and rest.keys[0] not in words.persons:
        yield singular_verb(uncontracted(rest), words), SLIGHT
    elif lead == "with" and len(rest) > 1:
        yield Chunk.of(Chunk.stating(" has", fact), rest), _REWORDED
    elif lead in ("in", "near", "at", "on", "from") or (lead.endswith("ed") and modifier.is_marked_off):
        yield Chunk.of(Chunk.stating(" is", fact), phrase), UNSURE + SLIGHT
    elif not modifier.is_marked_off and not phrase.copies:
        yield Chunk.of(Chunk.stating(" is", fact), phrase), UNSURE + 2 * SLIGHT


def swap_name_and_pronouns(stock: Stock, name: Chunk) -> None:
    """So that "you can collect it" and "its price" can name the topic, and "you can call {name}" can do without."""
    pronoun = next((each.core.key(0) for each in stock.pronouns if each.core.key(0) in _OBJECTS), "")
    for role, predicates in list(stock.predicates.items()):
        for each in () if role in (TOPIC, QUESTION) else list(predicates.values()):
            _swap_object(stock, role, each, name, _OBJECTS.get(pronoun, ""))
    for role, subjects in list(stock.subjects.items()):
        for subject in (
            list(subjects.values()) if isinstance(role, tuple) and role[0] not in stock.words.persons else ()
        ):
            for core, cost in _other_owners(stock, subject.core, name, _OWNERS.get(pronoun, "the")):
                stock.add_subject(role, Subject.of(core, subject.cost + cost))


def _swap_object(stock: Stock, role: Hashable, predicate: Predicate, name: Chunk, known: str) -> None:
    core, pronoun = predicate.core, known or "it"
    value = next(filter(is_placeholder, reversed(name.keys)))
    if predicate.kind is Kind.ACT or (core.keys[0] in english.BE and value in core.keys[1:3]):
        return
    if value in core.keys[1:]:
        end = core.keys.index(value, 1) + 1
        after = core.key(end)
        if after == "'s" or (stock.words.is_content(after) and after not in stock.words.trailers):
            return
        is_whole = core.keys[:end][-len(name) :] == name.keys  # as in "order {id}"
        start, words = end - max(len(name) * is_whole, 1 + (core.keys[end - 2] == "the")), Chunk.of(f" {pronoun}")
        before = core.key(start - 1)
        if is_placeholder(before) or before in stock.words.determiners:
            return
        swapped = replace(predicate, opens=NEVER, follows=_REWORDED * (1 if known else 2))
    elif core.keys[1:].count(pronoun) == 1 and value not in core.keys:
        start = core.keys.index(pronoun, 1)
        end, words, swapped = start + 1, name, replace(predicate, opens=predicate.follows + _REWORDED, follows=NEVER)
    else:
        return
    shift = len(words) - (end - start)
    sites = tuple(site._replace(at=site.at + shift * (site.at >= end)) for site in predicate.template.sites)
    swapped.template = Template(Chunk.of(core[:start], words, core[end:]), predicate.kind, sites)
    stock.add_predicate(role, swapped)


def _other_owners(stock: Stock, subject: Chunk, name: Chunk, owner: str) -> Iterator[tuple[Chunk, float]]:
    is_simple = subject.keys[0] not in ("a", "no") and not any(key in stock.words.prepositions for key in subject.keys)
    if subject.facts:
        if "'s" in subject.keys:
            yield Chunk.of(f" {owner}", subject[subject.keys.index("'s") + 1 :]), _REWORDED - SLIGHT
    elif subject.keys[0] in POSSESSIVES - {"the"}:
        yield Chunk.of(name, "'s", subject[1:]), _REWORDED
    elif stock.describes and is_simple:
        yield Chunk.of(subject, " for", name), GUESSED - 1
