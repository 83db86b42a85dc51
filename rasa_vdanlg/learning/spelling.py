"""Undoing what filling does, so that "Has 1 seat" and "has 5 seats" are learnt as one phrase."""

from __future__ import annotations

import itertools
import re
from collections import Counter
from collections.abc import Sequence

from rasa_vdanlg import english, text
from rasa_vdanlg.language import Language
from rasa_vdanlg.learning.agreement import learn_agreement
from rasa_vdanlg.learning.lesson import Lesson
from rasa_vdanlg.learning.words import Words
from rasa_vdanlg.wording import Style, Word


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
    return Style(language.is_english, capitals, space, stop, learn_agreement(lessons, language))


def _openers(lesson: Lesson) -> dict[int, Word]:
    """The words that start sentences, by position."""
    openers, starting = {}, True
    for position, word in enumerate(lesson.words):
        if starting and text.is_word(word.text):
            openers[position] = word
        starting = word.ends or (starting and not word.is_value and not text.is_word(word.text))
    return openers


def _uncapitalise(lessons: Sequence[Lesson], language: Language) -> None:
    words, openers = Words(language), [_openers(lesson) for lesson in lessons]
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
            is_noun = language.capitalises_nouns and (words.is_content(bare.lower()) or bare.startswith(("Sie", "Ihr")))
            if bare.lower() in inside and bare != "Sie" or not (proper or is_noun):
                lesson.words[position] = word._replace(text=word.text.lower())


def _plain_articles(words: list[Word]) -> None:
    for position, (word, following) in enumerate(itertools.pairwise(words)):
        coming = "".join(each.text for each in words[position + 1 : position + 3])
        if word.text.strip() == "an" and (following.is_value or english.article(coming.lstrip()) == "an"):
            words[position] = word._replace(text=word.text[:-1])
