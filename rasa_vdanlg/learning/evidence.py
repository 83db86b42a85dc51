"""What all the examples say of one example's facts and words."""

from __future__ import annotations

from rasa_vdanlg.learning.association import Association, resembles, share
from rasa_vdanlg.learning.lesson import Lesson
from rasa_vdanlg.learning.tokens import Tokens, facts_of
from rasa_vdanlg.signature import ANY, NO, YES


class Evidence:
    """Facts are numbered as in the lesson, and sets of examples are bit masks."""

    def __init__(self, lesson: Lesson, association: Association) -> None:
        self.lesson, self.association, self.words = lesson, association, association.words

    def in_act(self, fact: int) -> int:
        return self.association.holding[self.lesson.scope(fact)]

    def with_slot(self, fact: int) -> int:
        return self.association.with_slot(self.lesson.facts[fact])

    def without(self, fact: int) -> int:
        """The act's examples that lack the fact's slot."""
        return self.in_act(fact) & ~self.with_slot(fact)

    def is_anchor(self, fact: int) -> bool:
        """Whether the act hardly ever goes without it, as with the name of what is offered."""
        return self.association.is_constant(self.lesson.facts[fact], self.lesson.scope(fact))

    def optional(self, tokens: Tokens) -> list[int]:
        return [fact for fact in facts_of(tokens) if not self.is_anchor(fact)]

    def slots(self, tokens: Tokens) -> tuple[str, ...]:
        return tuple(self.lesson.facts[fact].slot for fact in facts_of(tokens))

    def values(self, tokens: Tokens) -> list[str]:
        return [self.lesson.facts[fact].value for fact in facts_of(tokens)]

    def has_number(self, tokens: Tokens) -> bool:
        return any(token.is_value and self.lesson.is_number(token.fact) for token in tokens)

    def is_own_word(self, key: str, fact: int) -> bool:
        """Whether the word only comes with this enumerated value, and others of its slot do without."""
        held = self.lesson.facts[fact]
        value = self.association.with_value(held)
        has_rivals = held.value.startswith("=") and bool(self.in_act(fact) & self.association.with_rival(held))
        return has_rivals and self.words.is_content(key) and not self.association.with_word(key) & ~value

    def is_category(self, noun: str, fact: int) -> bool:
        """Whether the noun is there without this fact too, as "car" is and "gearbox" is not."""
        held = self.lesson.facts[fact]
        if held.value in (YES, NO, ANY) and resembles(noun, held) and self._share(noun, fact) < 0.9:
            return False  # the "ports" of "USB ports", though "HDMI ports" has it too
        return self.words.is_content(noun) and bool(self.association.with_lemma(noun) & ~self.with_slot(fact))

    def is_usual_category(self, noun: str, fact: int) -> bool:
        """The same, for a noun that most of the act's examples have."""
        return self.is_category(noun, fact) and self._share(noun, fact) > 0.6

    def _share(self, noun: str, fact: int) -> float:
        """Of the act's examples, those that have the noun."""
        return share(self.in_act(fact), self.association.with_lemma(noun))
