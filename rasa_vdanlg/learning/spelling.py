"""Undoing what filling does, so that "Has 1 seat" and "has 5 seats" are learnt as one phrase."""

from __future__ import annotations

import itertools
import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rasa_vdanlg import english, text
from rasa_vdanlg.language import Language
from rasa_vdanlg.learning.lesson import Lesson
from rasa_vdanlg.wording import Style, Word

_CATEGORIES = ("other", "many", "few", "two", "zero", "one")  # the first that a word has is its plain form
_REACH = 8
_ENGLISH_VERBS = {"are": "is", "were": "was", "have": "has", "do": "does", "aren't": "isn't", "don't": "doesn't"}


def normalise(lessons: Sequence[Lesson], language: Language) -> Style:
    """Rewrite the lessons' words in their plain forms, and return the style that restores them."""
    words = [word for lesson in lessons for word in lesson.words]
    firsts = [word.text.strip() for lesson in lessons for word in _openers(lesson).values()]
    capitals = 2 * sum(first[0].isupper() for first in firsts) > len(firsts)
    space = "" if 2 * sum(text.is_unspaced(word.text) for word in words) > len(words) else " "
    stops = Counter(word.text for word in words if word.ends and word.text.strip() in ".。।")
    stop = stops.most_common(1)[0][0] if stops else "." if space else "。"
    _uncapitalise(lessons, language)
    for lesson in lessons:
        lesson.words[0] = lesson.words[0]._replace(text=space + lesson.words[0].text)
        if language.is_english:
            _plain_articles(lesson.words)
    return Style(language.is_english, capitals, space, stop, _learn_agreement(lessons, language))


def _openers(lesson: Lesson) -> dict[int, Word]:
    """The words that start sentences, by position."""
    openers, starting = {}, True
    for position, word in enumerate(lesson.words):
        if starting and text.is_word(word.text):
            openers[position] = word
        starting = word.ends or (starting and not word.is_value and not text.is_word(word.text))
    return openers


def _uncapitalise(lessons: Sequence[Lesson], language: Language) -> None:
    openers = [_openers(lesson) for lesson in lessons]
    inside = {
        word.text.strip()
        for lesson, starts in zip(lessons, openers, strict=True)
        for position, word in enumerate(lesson.words)
        if position not in starts
    }
    for lesson, starts in zip(lessons, openers, strict=True):
        for position, word in starts.items():
            bare = word.text.strip()
            proper = bare in inside or bare[1:] != bare[1:].lower() or re.match(r"I\b", bare) and language.is_english
            if bare.lower() in inside or not (proper or language.capitalises_nouns):
                lesson.words[position] = word._replace(text=word.text.lower())


def _plain_articles(words: list[Word]) -> None:
    for position, (word, following) in enumerate(itertools.pairwise(words)):
        coming = "".join(each.text for each in words[position + 1 : position + 3])
        if word.text.strip() == "an" and (following.is_value or english.article(coming.lstrip()) == "an"):
            words[position] = word._replace(text=word.text[:-1])


class _Use(NamedTuple):
    """A number or a list in its sentence."""

    lesson: Lesson
    at: int
    category: str
    before: list[str]  # nearest first
    after: list[str]

    def sides(self) -> Iterator[tuple[int, list[str]]]:
        yield from ((-1, self.before), (1, self.after))


def _uses(lessons: Sequence[Lesson], language: Language) -> dict[str, list[_Use]]:
    uses = defaultdict(list)
    for lesson in lessons:
        keys = lesson.keys
        for at, word in enumerate(lesson.words):
            value = lesson.values[word.fact] if word.is_value else None
            if value and (isinstance(value, tuple) or re.fullmatch(r"\d+([.,]\d+)?", str(value))):
                # Adjectives that are values themselves may stand between a number and its noun.
                before, after = (
                    list(itertools.takewhile(lambda key: key not in text.PAUSES, side))[:_REACH]
                    for side in (keys[:at][::-1], keys[at + 1 :])
                )
                uses[lesson.facts[word.fact].slot].append(_Use(lesson, at, language.plural(value), before, after))
    return uses


def _learn_agreement(lessons: Sequence[Lesson], language: Language) -> dict[str, dict[str, dict[str, str]]]:
    agreement = {}
    for slot, uses in _uses(lessons, language).items():
        distinct = list({(use.category, *use.before, "", *use.after): use for use in uses}.values())[:60]
        groups = _english_groups(distinct) if language.is_english else _observed_groups(distinct)
        table = {}
        for forms in groups:
            plain = next(forms[category] for category in _CATEGORIES if category in forms)
            table[plain] = {category: form for category, form in forms.items() if form != plain}
        for use in uses:
            _make_plain(use, table)
        if table:
            agreement[slot] = table
    return agreement


def _make_plain(use: _Use, table: dict[str, dict[str, str]]) -> None:
    plain_of = {forms[use.category]: plain for plain, forms in reversed(table.items()) if use.category in forms}
    for direction, keys in use.sides():
        for distance, key in enumerate(keys, 1):
            if plain := plain_of.pop(key, None):
                word = use.lesson.words[position := use.at + direction * distance]
                bare = word.text.strip()
                spelled = plain.capitalize() if bare.istitle() else plain
                use.lesson.words[position] = word._replace(text=word.text.replace(bare, spelled))


def _observed_groups(uses: list[_Use]) -> list[dict[str, str]]:
    """Forms of one word, found beside numbers of different categories. Those in the same setting pair up first."""
    pairs = []
    for one, other in itertools.combinations(uses, 2):
        if one.category == other.category:
            continue
        same_setting = one.before[:1] == other.before[:1]
        for (direction, keys), (_, others) in zip(one.sides(), other.sides(), strict=True):
            for distance, (key, rival) in enumerate(zip(keys, others, strict=False)):
                exclusive = not any(
                    word in (use.before if direction < 0 else use.after)
                    for word, category in ((key, other.category), (rival, one.category))
                    for use in uses
                    if use.category == category
                )
                flanked = keys[distance + 1 : distance + 2] == others[distance + 1 : distance + 2] != []
                stem = len(os.path.commonprefix([key, rival])) >= max(2, min(len(key), len(rival), 6) - 3)
                if key == rival:
                    continue
                if "{" in key + rival or not (
                    (stem and (same_setting or exclusive))
                    or (
                        exclusive
                        and flanked
                        and direction < 0
                        and keys[distance + 1 :] == others[distance + 1 :]
                        and "{" not in "".join(keys)
                    )
                ):
                    break
                pairs.append((not same_setting, {one.category: key, other.category: rival}))
    groups: list[dict[str, str]] = []
    for _, pair in sorted(pairs, key=lambda entry: entry[0]):
        group = next((group for group in groups if group.items() & pair.items()), None)
        if group is None:
            groups.append(pair)
        else:
            group.update(pair | group)
    return groups


def _english_groups(uses: list[_Use]) -> list[dict[str, str]]:
    """English needs no example of each number: its nouns inflect by rule, and its few irregular verbs are known."""
    groups = _observed_groups(uses)
    for use in uses:
        counted = isinstance(use.lesson.values[use.lesson.words[use.at].fact], tuple)
        verbs = use.before[:1] if counted or use.before[1:2] == ["there"] else []
        if not counted and (found := _english_noun(use, [each for each in uses if each.category != "one"])):
            distance, forms = found
            groups.append(forms)
            subject = not use.before or verbs or use.after[distance + 1 : distance + 2] in (["that"], ["which"])
            verbs += [key for key in use.after[distance + 1 :] if key not in ("that", "which")][:1] if subject else []
        for verb in verbs:
            groups += [{"other": many, "one": one} for many, one in _ENGLISH_VERBS.items() if verb in (many, one)]
            if verb in ("match", "fit", "meet", "remain", "need", "await"):
                groups.append({"other": verb, "one": verb + ("es" if verb.endswith("ch") else "s")})
    return groups


def _english_noun(use: _Use, plural_uses: list[_Use]) -> tuple[int, dict[str, str]] | None:
    """The noun that the number counts, by its distance."""
    for distance, key in enumerate(itertools.takewhile(lambda key: not english.is_function_word(key), use.after)):
        if use.category != "one" and (one := english.singular(key)):
            return distance, {"other": key, "one": one}
        last = english.is_function_word((use.after[distance + 1 :] or ["and"])[0])
        if use.category == "one" and last and not plural_uses and key.isalpha() and len(key) > 2:
            return distance, {"other": english.plural(key), "one": key}
    return None
