"""The forms that a predicate's verb takes in other places: after a plural in English, before a comma in Japanese."""

from __future__ import annotations

from collections.abc import Callable

from rasa_vdanlg import english
from rasa_vdanlg.learning.grammar.chunks import Chunk
from rasa_vdanlg.learning.syntax.english_verbs import CONTRACTED, spelled_out
from rasa_vdanlg.learning.words import Words


def singular_verb(predicate: Chunk, words: Words) -> Chunk:
    def singular(verb: str) -> str | None:
        return None if verb in words.pasts or english.base_form(verb) else english.third_person(verb)

    return _changed(predicate, words, singular)


def plural_verb(predicate: Chunk, words: Words) -> Chunk:
    if predicate.keys[0] in words.relatives and predicate.key(1) == "'s":
        predicate = Chunk.of(predicate[:1], uncontracted(Chunk(predicate[1:])))
    return _changed(predicate, words, english.base_form)


def uncontracted(predicate: Chunk) -> Chunk:
    """For when the "that" of "that's" is taken away."""
    return predicate.respelled(0, f" {spelled_out(predicate.keys)}") if predicate.keys[0] in CONTRACTED else predicate


def _changed(predicate: Chunk, words: Words, change: Callable[[str], str | None]) -> Chunk:
    at = next((at for at, key in enumerate(predicate.keys) if key not in words.adverbs and key[0] != ","), 0)
    at += predicate.keys[at] in words.relatives and len(predicate) > at + 1
    at += predicate.keys[at] in words.adverbs and len(predicate) > at + 1
    form = change(predicate.keys[at])
    apostrophe = "’" if "’" in predicate[at].text else "'"
    return predicate.respelled(at, " " + form.replace("'", apostrophe)) if form else predicate


def going_on(predicate: Chunk, words: Words) -> Chunk | None:
    """The predicate with the ending that a comma can follow, if its language has one."""
    written = "".join(predicate.keys)
    final = max((ending for ending in words.endings if written.endswith(ending)), key=len, default="")
    # An adjective such as "近いです" has a form of its own.
    if not final or (written.endswith(("いです", "ません")) and not written.endswith("ありません")):
        return None
    ending = Chunk.of(words.endings[final]).restating(predicate[-len(final)].states or predicate[-1].states)
    return Chunk.of(predicate[: -len(final)], ending)
