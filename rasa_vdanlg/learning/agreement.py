"""Learning which words agree with a number or a list, and their form for each plural category."""

from __future__ import annotations

import itertools
import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rasa_vdanlg import english, text
from rasa_vdanlg.language import Language
from rasa_vdanlg.learning.lesson import Lesson
from rasa_vdanlg.learning.words import Words
from rasa_vdanlg.wording import RELATIVE

_CATEGORIES = ("other", "many", "few", "two", "zero", "one")  # the first that a word has is its plain form
_REACH = 8


def _spell_out_counted_verbs(lesson: Lesson) -> None:
    """The "'s" of "there's 1 seat" and of "1 toy that's new" has no plural."""
    keys = [key.replace("’", "'") for key in lesson.keys]
    for at in (at for at in range(1, len(keys) - 1) if keys[at] == "'s" and keys[at + 1] not in ("a", "got", "been")):
        numbers = (_is_number(lesson, later) for later in range(at + 1, min(at + 3, len(keys))))
        is_relative = keys[at - 1] in english.RELATIVES and text.is_word(keys[at - 2]) and _is_counted(lesson, at)
        if is_relative or (keys[at - 1] == "there" and any(numbers)):
            lesson.words[at] = lesson.words[at]._replace(text=" is")


class _Use(NamedTuple):
    """A number or a list in its sentence."""

    lesson: Lesson
    at: int
    category: str
    before: list[str]  # nearest first
    after: list[str]

    @property
    def is_list(self) -> bool:
        return isinstance(self.lesson.values[self.lesson.words[self.at].fact], tuple)

    @property
    def setting(self) -> str:
        return "".join(self.before[:1])

    @property
    def worded(self) -> dict[str, str]:
        return {fact.slot: fact.value for fact in self.lesson.facts if fact.value.startswith("=")}

    def sides(self) -> Iterator[tuple[int, list[str]]]:
        yield from ((-1, self.before), (1, self.after))


def _uses(lessons: Sequence[Lesson], language: Language) -> dict[str, list[_Use]]:
    uses, stops = defaultdict(list), text.PAUSES | {text.key(language.conjunction)}
    if language.is_english:  # the French "but" is a noun
        stops |= {"but"}
    for lesson in lessons:
        keys = lesson.keys
        for at, word in enumerate(lesson.words):
            value = lesson.values[word.fact] if word.is_value else None
            if value and (isinstance(value, tuple) or re.fullmatch(r"\d+([.,]\d+)?|\{.+\}", str(value))):
                # Adjectives that are values themselves may stand between a number and its noun.
                before, after = (
                    list(itertools.takewhile(lambda key: key not in stops, side))[:_REACH]
                    for side in (keys[:at][::-1], keys[at + 1 :])
                )
                counted = (n for n in range(len(before) - 1) if _is_number(lesson, at - n - 2))
                before = before[: next(counted, None)] if not language.is_english else before  # another number's noun
                uses[lesson.facts[word.fact].slot].append(_Use(lesson, at, language.plural(value), before, after))
    return uses


def _is_number(lesson: Lesson, at: int) -> bool:
    return lesson.words[at].is_value and lesson.is_number(lesson.words[at].fact)


class _Forms(NamedTuple):
    """One word's form for each plural category, and the words before the number when it has those forms."""

    by_category: dict[str, str]
    settings: set[str]

    @property
    def plain(self) -> str:
        return next(self.by_category[category] for category in _CATEGORIES if category in self.by_category)


def learn_agreement(lessons: Sequence[Lesson], language: Language) -> dict[str, dict[str, dict[str, str]]]:
    """Rewrites each agreeing word in its plain form, and returns the table that restores it."""
    for lesson in lessons if language.is_english else ():
        _spell_out_counted_verbs(lesson)
    agreement = {RELATIVE: _plain_relative_verbs(lessons)} if language.is_english else {}
    words = Words(language)
    for slot, uses in _uses(lessons, language).items():
        distinct = list({(use.category, *use.before, "", *use.after): use for use in uses}.values())[:60]
        # An English verb before a number agrees with its own subject, unless that is "there".
        heard = [u if u.is_list or "there" in u.before else u._replace(before=[]) for u in distinct]
        # What follows a preposition agrees with nothing before it.
        near = [
            u._replace(after=[*itertools.takewhile(lambda key: key not in words.prepositions, u.after)])
            for u in distinct
        ]
        groups = _observed_groups(heard if language.is_english else near, words)
        if language.is_english:
            groups += [_Forms(forms, set()) for forms in _english_groups(distinct, words)]
        else:
            groups += [*_longer_forms(distinct, groups), *_listed_verbs(distinct, words)]
        for use in uses:
            _make_plain(use, groups)
        agreement[slot] = {group.plain: group.by_category for group in reversed(groups)}
    return {slot: table for slot, table in agreement.items() if table}


def _plain_relative_verbs(lessons: Sequence[Lesson]) -> dict[str, dict[str, str]]:
    """Make "that pays" into "that pay", since a clause may be lent to one job or to many."""
    places = [
        (lesson, lesson.keys, at)
        for lesson in lessons
        for pronoun, at in english.relative_verbs(lesson.keys)
        if _is_counted(lesson, pronoun)
    ]
    table = {}
    for _, keys, at in places:
        if base := english.base_form(keys[at]):
            table[base] = {"one": keys[at]}
        elif keys[at - 1] in english.RELATIVES and (form := english.third_person(keys[at])):
            table.setdefault(keys[at], {"one": form})
    for lesson, keys, at in places:
        if base := english.base_form(keys[at]):
            _respell(lesson, at, base)
    return table


def _is_counted(lesson: Lesson, position: int) -> bool:
    """Whether the first value of the sentence is a number, so that what "that" stands for may be one thing or many."""
    start = next(sentence.start for sentence in lesson.sentences() if position in sentence)
    values = [lesson.values[word.fact] for word in lesson.words[start:position] if word.is_value]
    named = lesson.keys[start] in english.PRONOUNS
    return not named and any(re.fullmatch(r"\d+|\{.+\}", str(value)) for value in values[:1])


def _respell(lesson: Lesson, position: int, key: str) -> None:
    word = lesson.words[position]
    lesson.words[position] = word._replace(text=text.respelled(word.text, key))


def _make_plain(use: _Use, groups: list[_Forms]) -> None:
    ranked = sorted(groups, key=lambda group: use.setting not in group.settings)
    plain_of = {group.by_category.get(use.category): group.plain for group in reversed(ranked)}
    for direction, keys in use.sides():
        for distance, key in enumerate(keys, 1):
            if plain := plain_of.pop(key, None):
                _respell(use.lesson, use.at + direction * distance, plain)


def _observed_groups(uses: list[_Use], words: Words) -> list[_Forms]:
    """Forms of one word, found beside numbers of different categories. Those in the same setting pair up first."""
    pairs = [
        _Forms({one.category: key, other.category: rival}, {one.setting, other.setting})
        for one, other in itertools.combinations(uses, 2)
        if one.category != other.category
        for key, rival in _differences(one, other, uses)
        if _may_be_forms(key, rival, words) and not (one.is_list and any(map(words.is_plain_verb, (key, rival))))
    ]
    groups: list[_Forms] = []
    for pair in sorted(pairs, key=lambda pair: len(pair.settings)):
        sharing = [group for group in groups if group.by_category.items() & pair.by_category.items()]
        # "hat 8 Gänge" and "mit 8 Gängen" have the same singular, and are still two groups.
        fitting = [
            g for g in sharing if all(g.by_category.get(c, form) == form for c, form in pair.by_category.items())
        ]
        if fitting:
            fitting[0].by_category.update(pair.by_category)
            fitting[0].settings.update(pair.settings if len(pair.settings) == 1 else ())
        elif not sharing or len(pair.settings) == 1:
            groups.append(pair)
    return groups


def _may_be_forms(one: str, other: str, words: Words) -> bool:
    """A "with" beside a 1 and "without" beside a 4 is a coincidence, and taking them for forms would flip a fact."""
    if words.is_english:
        return any(
            a in (english.singular(b), english.base_form(b), b.removesuffix("s"))
            for a, b in ((one, other), (other, one))
        )
    return words.negates(one) == words.negates(other) and not (one in words.prepositions or other in words.prepositions)


def _longer_forms(uses: list[_Use], groups: list[_Forms]) -> Iterator[_Forms]:
    """The dative "Gängen" has the singular that "Gänge" has."""
    known = {form for group in groups for form in group.by_category.values()}
    for use in uses:
        for group in groups if use.category == "other" and use.after and use.after[0] not in known else ():
            if use.after[0][:-1] == group.plain and "one" in group.by_category:
                yield _Forms({"other": use.after[0], "one": group.by_category["one"]}, {use.setting})


def _listed_verbs(uses: list[_Use], words: Words) -> Iterator[_Forms]:
    """The verb of "es sind noch {count} Plätze frei" and "quedan {count} plazas", which have no other subject."""
    for use in uses:
        for distance, verb in enumerate(use.before[:2] if use.category == "other" and not use.is_list else ()):
            opening = use.before[distance + 1 :][-1:]
            is_inverted = (
                opening[0] in words.prepositions or (*opening, verb) in words.dummies.ranks
                if opening
                else words.drops_subjects
            )
            if verb in words.singulars and is_inverted and all(map(words.is_content, use.before[:distance])):
                yield _Forms({"other": verb, "one": words.singulars[verb]}, set())


def _differences(one: _Use, other: _Use, uses: list[_Use]) -> Iterator[tuple[str, str]]:
    """The words that differ by number alone, outward from the number until the two sentences part ways."""
    for (direction, keys), (_, rivals) in zip(one.sides(), other.sides(), strict=True):
        for distance, (key, rival) in enumerate(zip(keys, rivals, strict=False), 1):
            if key == rival:
                continue
            exclusive = not any(
                word in dict(use.sides())[direction]
                for word, category in ((key, other.category), (rival, one.category))
                for use in uses
                if use.category == category
            )
            # Unlike words, as in "es ist 1" and "es sind 2", pair up only when all else before the number is the same.
            framed = direction < 0 and keys[distance:] == rivals[distance:] != [] and "{" not in "".join(keys)
            # So do "3 года" and "5 лет", when all else is the same on both sides.
            framed |= (
                direction > 0
                and distance == 1
                and one.before[:2] == other.before[:2]
                and keys[1:2] == rivals[1:2]
                and (key + rival).isalpha()
                and not text.is_unspaced(key)
            )
            # "1 cat" and "5 dogs" differ by more than number.
            framed &= direction < 0 or all(other.worded.get(slot, v) == v for slot, v in one.worded.items())
            if _share_stem(key, rival) and (exclusive or one.setting == other.setting) or (exclusive and framed):
                yield key, rival
            else:
                break


def _share_stem(one: str, other: str) -> bool:
    plain = [
        "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c)) for word in (one, other)
    ]
    is_alike = "{" not in one + other and abs(len(one) - len(other)) < 4
    return is_alike and len(os.path.commonprefix(plain)) >= max(2, min(len(one), len(other), 6) - 3)


def _english_groups(uses: list[_Use], words: Words) -> list[dict[str, str]]:
    """English needs no example of each number: its nouns inflect by rule, and its few irregular verbs are known."""
    groups = []
    for use in uses:
        verbs = [verb for verb, key in itertools.pairwise(use.before[:4]) if key == "there"]
        verb, noun = [*use.before, "", ""][:2]
        if use.is_list and verb in ("is", "are") and noun.isalpha() and noun not in ("it", "they", "there"):
            many = noun if english.singular(noun) else english.plural(noun)  # "the size is S", "the sizes are S and M"
            if (verb == "is") == (use.category == "one") == (noun != many) and "of" not in use.before:
                groups.append({"other": many, "one": english.singular(many) or noun})
                verbs.append(verb)
        if found := not use.is_list and _english_noun(use, [each for each in uses if each.category != "one"]):
            groups.append(found[1])
        # Only a number that opens its sentence is the subject of what follows.
        if not use.is_list and not use.before and (found or use.after[:1] == ["of"]):
            rest = use.after[found[0] + 1 if found else 0 :]
            is_modified = rest[:1] and rest[0] in english.PREPOSITIONS  # "{count} loans to {name} have"
            verbs += [*filter(english.is_auxiliary, rest)][:1] if is_modified else rest[:1]
            groups += _later_verbs(use, words)
        for verb in verbs:
            many = english.base_form(verb) or verb
            if (one := english.third_person(many)) and (use.category == "one") == (verb == one):
                groups.append({"other": many, "one": one})
    return groups


def _later_verbs(use: _Use, words: Words) -> Iterator[dict[str, str]]:
    """As the "need" of "{count} dogs are ready and need a home". Each is left in its plain form."""
    keys, sentence = use.lesson.keys, next(each for each in use.lesson.sentences() if use.at in each)
    for at in range(use.at + 1, sentence.stop):
        if keys[at] in text.PAUSES or keys[at] in words.sos or keys[at] in words.persons or keys[at] in words.pronouns:
            return
        many = english.base_form(keys[at]) or keys[at]
        is_verb = keys[at - 1] in ("and", "but") and (many in words.verbs or english.is_auxiliary(many))
        if is_verb and (use.category == "one") != (keys[at] == many) and (one := english.third_person(many)):
            _respell(use.lesson, at, many)
            yield {"other": many, "one": one}


def _english_noun(use: _Use, plural_uses: list[_Use]) -> tuple[int, dict[str, str]] | None:
    """The noun that the number counts, by its distance."""
    for distance, key in enumerate(itertools.takewhile(lambda key: not english.is_function_word(key), use.after)):
        is_attribute = any(map(english.singular, use.after[distance + 1 : distance + 2]))  # "3 sports cars"
        is_acronym = re.search("[A-Z]s$", use.lesson.words[use.at + 1 + distance].text)  # "CPUs"
        if use.category != "one" and not is_attribute and (one := key[:-1] if is_acronym else english.singular(key)):
            return distance, {"other": key, "one": one}
        last = english.is_function_word((use.after[distance + 1 :] or ["and"])[0])
        if use.category == "one" and last and not plural_uses and key.isalpha() and len(key) > 2:
            return distance, {"other": english.plural(key), "one": key}
    return None
