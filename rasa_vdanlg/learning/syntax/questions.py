"""Taking "Where are you going and what day suits you?" apart, so that each question can be asked alone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rasa_vdanlg import english, text
from rasa_vdanlg.learning.association import Association, resembles
from rasa_vdanlg.learning.lesson import Scope
from rasa_vdanlg.signature import ASK, Fact, Signature
from rasa_vdanlg.wording import GLUE, Word

_OPENERS = english.AUXILIARIES | {"what", "which", "where", "when", "who", "how"}


def single_questions(
    words: Sequence[Word], signature: Signature, scope: Scope, association: Association
) -> Iterator[tuple[Fact, list[Word]]]:
    """Each whole English question that surely asks for one of several slots and for no other."""
    if not association.words.is_english or len(signature) < 2 or any(fact.value != ASK for fact in signature):
        return
    mark = next((word for word in words if word.text.strip() == "?"), None)
    for clause in _clauses(words):
        keys, owners = [text.key(word.text) for word in clause], {word.fact for word in clause} - {GLUE}
        tied = {
            at
            for at, fact in enumerate(signature)
            if any(resembles(key, fact) or association.is_tied(key, fact, scope) for key in keys)
        }
        if mark and len(clause) > 3 and keys[0] in _OPENERS and len(tied) == 1 and tied == owners:
            yield signature[tied.pop()], [*(word._replace(fact=0) for word in clause), Word(mark.text, GLUE, True)]


def _clauses(words: Sequence[Word]) -> list[list[Word]]:
    clauses: list[list[Word]] = [[]]
    keys = [text.key(word.text) for word in words]
    for word, key, following in zip(words, keys, [*keys[1:], ""], strict=True):
        if word.ends or (key in ("and", ",") and following in _OPENERS | {"and"}):
            clauses.append([])
        else:
            clauses[-1].append(word)
    return clauses
