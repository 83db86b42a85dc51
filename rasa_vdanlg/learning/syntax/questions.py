"""Taking "Where are you going and what day suits you?" apart, so that each question can be asked alone."""

from __future__ import annotations

import itertools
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
    clauses = [clause for clause in _clauses(words) if clause]
    ties = [_tied(clause, signature, scope, association) for clause in clauses]
    # The one question that names no slot asks for the one slot that no other question names.
    if len(clauses) == len(signature) and sorted(map(len, ties)) == [0, *[1] * (len(ties) - 1)]:
        ties = [tied or set(range(len(signature))).difference(*ties) for tied in ties]
    for clause, tied in zip(clauses, ties, strict=True):
        is_whole = len(clause) > 3 and text.key(clause[0].text) in _OPENERS
        if mark and is_whole and len(tied) == 1 and tied == {word.fact for word in clause} - {GLUE}:
            yield signature[min(tied)], [*(word._replace(fact=0) for word in clause), Word(mark.text, GLUE, True)]


def _tied(clause: Sequence[Word], signature: Signature, scope: Scope, association: Association) -> set[int]:
    pairs = itertools.product(enumerate(signature), (text.key(word.text) for word in clause))
    return {at for (at, fact), key in pairs if resembles(key, fact) or association.is_tied(key, fact, scope)}


def _clauses(words: Sequence[Word]) -> list[list[Word]]:
    clauses: list[list[Word]] = [[]]
    keys = [text.key(word.text) for word in words]
    for word, key, following in zip(words, keys, [*keys[1:], ""], strict=True):
        if word.ends or (key in ("and", ",") and following in _OPENERS | {"and"}):
            clauses.append([])
        else:
            clauses[-1].append(word)
    return clauses
