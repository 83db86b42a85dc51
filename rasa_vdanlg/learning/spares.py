"""Frames that the author did not write as such, made from those that they did. Each comes with its cost."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rasa_vdanlg import english, text
from rasa_vdanlg.automaton import NEVER
from rasa_vdanlg.learning.families import Families
from rasa_vdanlg.learning.frames import Fixed, Frame, Gap
from rasa_vdanlg.learning.passages import Chunk, Piece
from rasa_vdanlg.wording import Style


class Spares:
    def __init__(self, families: Families, style: Style) -> None:
        self.families, self.kinship = families, families.kinship
        self.stop = Chunk([Piece(style.stop, None, True)])
        self.colon = Piece(":" if style.space else "：")

    def _sentence(self, words: Chunk, gap: Gap) -> Frame:
        alone = replace(gap, before=words, follows=None, after=self.stop, ends_clause=True)
        return Frame([*([Fixed(words)] if words else []), alone, Fixed(self.stop)])

    def one_item(self, frame: Frame) -> Iterator[Frame]:
        """From "A costs 1, while B costs 2." the sentence "A costs 1.", for comparisons of other sizes."""
        for gap in frame.gaps[:: max(1, len(frame.gaps) - 1)] if frame.changes_item else ():
            if gap.is_clause and gap.before.facts:
                yield self._sentence(self.kinship.without_joins(gap.before), gap)

    def clauses(self, frame: Frame) -> Iterator[tuple[Frame, float]]:
        """A clause can be a sentence, if it has a subject of its own."""
        for gap in frame.gaps if not frame.changes_item else ():
            words = self.kinship.without_joins(gap.before)
            if not gap.is_clause or words.facts or (gap.follows is None and gap.after[0].ends):
                continue
            kin = self.families.families[gap.family].gaps
            if any(other.follows is None and other.before.keys == words.keys for other in kin):
                yield self._sentence(words, gap), 0.5
            elif words.keys in (("it",), ("they",), ("he",), ("she",)) or (
                not words and len(gap.runs[0][0]) > 2 and self.families.is_lone(gap)
            ):
                yield self._sentence(words, gap), 1 if gap.before.keys[0] == "," else 6

    def pronoun_again(self, frame: Frame) -> Iterator[tuple[Frame, float]]:
        """Where a fact is worded as the sentence's subject, as "she" is, later sentences may have that subject too."""
        for gap in frame.gaps[:1]:
            if gap.is_clause and len(gap.before) == 1 and gap.before.facts and gap.left in english.PRONOUNS:
                yield replace(self._sentence(gap.before.restating(None), gap), wants={gap.before.facts[0]: NEVER}), 0.5

    def first_clause(self, frame: Frame) -> Iterator[tuple[Frame, float]]:
        """From "{name} <costs {rent}>, and you can <...>." the sentence that stops at the conjunction."""
        stop = Chunk(frame.fixed[-1:])
        for at, (gap, joint) in enumerate(itertools.pairwise(frame.elements)):
            rest = Frame(frame.elements[at + 1 :])
            if (
                not (isinstance(gap, Gap) and isinstance(joint, Fixed) and rest.gaps)
                or rest.fixed.facts
                or rest.changes_item
            ):
                continue
            words, joins = joint.chunk, self.kinship.association.joins
            if gap.ends_clause and any(key in joins and text.is_word(key) for key in words.keys[:2]):
                yield Frame([*frame.elements[:at], replace(gap, after=stop), Fixed(stop)], frame.wants), 1
            # Scripts without spaces join whole clauses with a comma alone.
            elif "，" in words.keys and stop == self.stop:
                ending = Chunk(words[: words.keys.index("，")] + stop)
                yield Frame([*frame.elements[:at], replace(gap, after=ending), Fixed(ending)], frame.wants), 2

    def _names_subject(self, gap: Gap) -> bool:
        """Whether the subject is all that the opener has of its own, so that no word of the act would be lost."""
        return gap.is_clause and bool(gap.before.facts) and self.kinship.is_subject(gap.before) and gap.after[0].ends

    def naming(self, openers: Sequence[Frame], follow_ups: Sequence[Frame]) -> Iterator[tuple[Frame, float]]:
        """Ways to name the subject when a fact's sentence was only written without it."""
        subjects = [gap for opener in openers for gap in opener.gaps[:1] if self._names_subject(gap)]
        if not subjects:
            return
        subject = min(subjects, key=lambda gap: len(gap.before))
        named = Chunk(p for p in subject.before if p.states or (self.kinship.language.is_english and p.key == "the"))
        pronouns = {
            gap.left
            for frame in follow_ups
            for gap in frame.gaps
            if gap.family == subject.family and len(gap.before) == 1
        }
        for frame in follow_ups:
            first = frame.elements[0]
            if len(frame.gaps) != 1 or frame.fixed.facts or frame.changes_item:
                continue
            if frame.gaps[0].family == subject.family and frame.gaps[0].before:
                continue
            start = Chunk((*named, self.colon, *(first.chunk if isinstance(first, Fixed) else ())))
            yield Frame([Fixed(start), *frame.elements[isinstance(first, Fixed) :]]), 9
            # "You can collect it at {pickup}" gives "You can collect the {model} at {pickup}".
            for phrase in self.families.heads(frame.gaps[0]):
                whole = Chunk(p for e in frame.elements for p in (e.chunk if isinstance(e, Fixed) else phrase))
                places = [at for at, key in enumerate(whole.keys) if key in pronouns]
                if len(places) == 1 and places[0]:
                    yield Frame([Fixed(Chunk(whole[: places[0]] + named + whole[places[0] + 1 :]))]), 4
