"""Delexicalising: finding each copied value in its example's text."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

import regex

from rasa_vdanlg import text
from rasa_vdanlg.acts import Value
from rasa_vdanlg.examples import Example
from rasa_vdanlg.learning.lesson import Lesson
from rasa_vdanlg.ontology import Ontology
from rasa_vdanlg.signature import COPY
from rasa_vdanlg.wording import GLUE, Word

Place = tuple[int, int]

_MARK = regex.compile(r"\[([^\[\]]+)\]\(([^()]+)\)")
_IS_LETTER = regex.compile(rf"(?V1){text.LETTER}").match
_MAY_BE_SHORTENED = regex.compile(r".{,3}|ap+rox|[ie][nx][ck]l|[^aeiouаеиоуыя]+|макс").fullmatch
_LIST_GAP = 16  # the most characters between two entries of a list


def read_marks(example: Example) -> tuple[str, list[tuple[Place, str]]]:
    """The text without its `[words](slot)` marks, and the marks. Any other brackets, as in a link, are text."""
    names = {name for act in example.acts for name in (act.kind, *(slot for slot, _ in act.pairs))}
    plain, marks, done = "", [], 0
    for mark in _MARK.finditer(example.text):
        if mark[2] in names:
            plain += example.text[done : mark.start()]
            marks.append(((len(plain), len(plain) + len(mark[1])), mark[2]))
            plain, done = plain + mark[1], mark.end()
    return plain + example.text[done:], marks


def occurrences(plain: str, slot: str, value: Value, inflected: bool = False) -> list[Place]:
    """Where the text holds the slot's placeholder or, failing that, its value."""
    if f"{{{slot}}}" in plain:
        return [found.span() for found in regex.finditer(regex.escape(f"{{{slot}}}"), plain)]
    return [found.span() for found in _pattern(value, inflected).finditer(plain)]


@lru_cache(4096)
def _pattern(value: Value, inflected: bool) -> regex.Pattern[str]:
    entries = [str(entry).strip() for entry in (value if isinstance(value, tuple) else (value,))]
    body = rf"[^.?!]{{1,{_LIST_GAP}}}?".join(map(_spellings, entries))
    # A value is a whole word, and a number is not a piece of "2.5" or "9:30".
    before = rf"(?<!{text.LETTER}|\d[.,:](?=\d))" if _IS_LETTER(entries[0][0]) else ""
    ending = r"(?:\p{L}{0,2})" if inflected else ""
    after = rf"(?={ending}(?!{text.LETTER}))(?!(?<=\d)[.,:]\d)" if _IS_LETTER(entries[-1][-1]) else ""
    if entries[-1][-1].isdigit():  # a unit may follow without a space, as in "16GB"
        after = r"(?![.,:]?\d)"
    return regex.compile(f"(?V1){before}(?i:{body}){after}")


def _spellings(value: str) -> str:
    if number := regex.fullmatch(r"(\d+)(?:\.(\d+))?", value):
        whole = r"[,.'\s]?".join(regex.findall(r"\d{1,3}(?=(?:\d{3})*$)", number[1]))
        return whole + (f"[.,]{number[2]}0?" if number[2] else "")
    pieces = regex.findall(r"\w+|\S", value)
    return r"\s*".join("['’]" if piece in "'’" else regex.escape(piece) for piece in pieces)


def delexicalise(examples: Sequence[Example], ontology: Ontology) -> list[Lesson]:
    # Only a slot that always holds the same word, such as the type of thing on offer, may take an ending.
    held = {pair for example in examples for act in example.acts for pair in act.pairs}
    distinct = Counter(slot for slot, _ in held)
    constants = {slot for slot, count in distinct.items() if count == 1}
    drafts = [_Draft(example, ontology, constants) for example in examples]
    # Where two slots hold the same value, the words beside it in the clear examples tell them apart.
    beside = Counter(clue for draft in drafts if draft.is_clear for clue in draft.clues(draft.choose(Counter())))
    # A word that is ever written without a full stop, or that ends a text, is no abbreviation.
    whole = {text.key(word) for draft in drafts for word in regex.findall(r"\b\w++(?!\.\s+\S)", draft.plain)}
    return [draft.finish(draft.choose(beside), whole) for draft in drafts]


class _Draft:
    def __init__(self, example: Example, ontology: Ontology, constants: set[str]) -> None:
        reduced = [ontology.reduce(act) for act in example.acts]
        values = [value for _, act_values in reduced for value in act_values]
        self.lesson = Lesson(example, tuple(signature for signature, _ in reduced), values, [])
        self.plain, self.marks = read_marks(example)
        self.places: dict[int, list[Place]] = {}
        for index, (fact, value) in enumerate(zip(self.lesson.facts, values, strict=True)):
            if fact.value == COPY and value is not None:
                found = occurrences(self.plain, fact.slot, value)
                if not found and fact.slot in constants:
                    found = occurrences(self.plain, fact.slot, value, inflected=True)
                within = [
                    p for p in found if any(n == fact.slot and a <= p[0] and p[1] <= b for (a, b), n in self.marks)
                ]
                self.places[index] = within or found
        self.is_clear = all(len(found) == 1 for found in self.places.values())

    def choose(self, beside: Counter[tuple[str, str, int]]) -> dict[int, Place]:
        """One place for each value. Longer values choose first, since they may contain shorter ones."""
        chosen: dict[int, Place] = {}
        options = [(index, place) for index, found in self.places.items() for place in found]

        def rank(option: tuple[int, Place]) -> tuple[int, int, int, int]:
            index, (start, end) = option
            clues = list(self.clues({index: (start, end)}))
            named = sum(len(word) > 2 and word in slot for slot, word, _ in clues)
            return start - end, -sum(min(beside[clue], 3) for clue in clues) - 2 * named, start, index

        for index, (start, end) in sorted(options, key=rank):
            if index not in chosen and all(end <= a or b <= start for a, b in chosen.values()):
                chosen[index] = start, end
        return chosen

    def clues(self, chosen: dict[int, Place]) -> Iterator[tuple[str, str, int]]:
        for index, (start, end) in chosen.items():
            slot = self.lesson.facts[index].slot
            for side, words in enumerate((text.split(self.plain[:start])[-1:], text.split(self.plain[end:])[:1])):
                yield from ((slot, text.key(word)[:4], side) for word in words)  # "night" as well as "nights"

    def finish(self, chosen: dict[int, Place], whole: set[str]) -> Lesson:
        lesson, done, spans = self.lesson, 0, []
        for (start, end), index in (*sorted((p, i) for i, p in chosen.items()), ((len(self.plain),) * 2, GLUE)):
            for word in text.split(self.plain[done:start]):
                lesson.words.append(Word(word))
                spans.append((done + len(word) - len(word.lstrip()), done := done + len(word)))
            if index != GLUE:
                lesson.words.append(Word(self.plain[done:start] + COPY, index))
                spans.append((start, done := end))
        for index in self.places.keys() - chosen.keys():
            slot = lesson.facts[index].slot
            lesson.faults.append(
                f"the text lacks the value of {slot}; write it as the act has it, mark its wording as [...]({slot}), "
                "or make the slot an enum in ontology.yml"
            )
        rest = "".join(" " if word.is_value else word.text for word in lesson.words)
        for stray in regex.findall(r"(?<!\{)\{[\w-]+\}", rest)[:1]:
            lesson.faults.append(f"no value goes into {stray}; name a copied slot of the act in it, and each only once")
        self._apply_marks(spans)
        self._end_sentences(spans, whole)
        return lesson

    def _apply_marks(self, spans: list[Place]) -> None:
        lesson, taken = self.lesson, set()
        for (start, end), name in self.marks:
            inside = [position for position, (a, b) in enumerate(spans) if start <= a and b <= end]
            named = [index for index, fact in enumerate(lesson.facts) if fact.slot == name and index not in taken]
            held = [lesson.words[position].fact for position in inside if lesson.words[position].is_value]
            owner = next((index for index in named if index in held), named[0] if named else GLUE)
            if owner != GLUE and held != ([owner] if owner in self.places else []):
                lesson.faults.append(f"the words marked for {name} must hold its value, if it is copied, and no other")
                continue
            taken.add(owner)
            for position in inside:
                if not lesson.words[position].is_value:
                    lesson.words[position] = lesson.words[position]._replace(fact=owner)
                lesson.marked.add(position)

    def _end_sentences(self, spans: list[Place], whole: set[str]) -> None:
        words, cased = self.lesson.words, self.plain != self.plain.lower()
        for position, (word, following) in enumerate(itertools.pairwise([*words, None])):
            if word is None or (stop := word.text.strip()) not in text.STOPS or word.fact != GLUE:
                continue
            if following:
                initial = self.plain[spans[position + 1][0]]
                attached = not following.text[0].isspace() and (stop.isascii() or not initial.isalnum())
                # As in "approx. 5 km" and "e.g. pets".
                runs_on = cased and not words[position - 1].is_value
                before = text.key(words[position - 1].text)
                is_short = stop == "." and before not in whole - {"no"} and _MAY_BE_SHORTENED(before)
                initial = initial if is_short or not initial.isdigit() else ""
                if attached or (runs_on and (initial.isdigit() or (initial.islower() and not following.is_value))):
                    continue
            words[position] = word._replace(ends=True)
