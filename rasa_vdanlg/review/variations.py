"""Turning one combination of facts into Rasa templates, each with the condition under which it is right."""

from __future__ import annotations

import itertools
import logging
import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from rasa_vdanlg.acts import Act, Value
from rasa_vdanlg.language import Language
from rasa_vdanlg.review import forms
from rasa_vdanlg.review.combinations import ASKED, COPIED, Combination, Space, example_values
from rasa_vdanlg.signature import NO, YES

if TYPE_CHECKING:
    from rasa_vdanlg.generator import Generator

logger = logging.getLogger(__name__)

# Rasa cannot fill a template that also holds an escaped brace, so these come from slots too.
_LITERALS = {"{": "vdanlg_left_brace", "}": "vdanlg_right_brace"}


class Variation(NamedTuple):
    template: str
    is_fallback: bool
    condition: Mapping[str, object]


class _Answer(NamedTuple):
    slot: str
    question: str
    answer: object


class Variations:
    """Words stand-in values and puts placeholders in their place, noting the slots that this calls for."""

    def __init__(self, generator: Generator, top: int) -> None:
        self.generator = generator
        self.language = Language(generator.language)
        self.top = top
        self.kinds = {slot: declared.type for slot, declared in generator.ontology.slots.items()}
        for slot, values in example_values(generator).items():
            if any(isinstance(value, tuple) for value in values):
                self.kinds[slot] = "list"
            # In some languages fractions have a form of their own, which only an example of one can teach.
            elif self.kinds.get(slot) == "number" and not all(str(value).isalnum() for value in values):
                self.kinds[slot] = "decimal"
        self.helpers: set[str] = set()
        self.constants: dict[str, str] = {}

    def of(self, space: Space, combination: Combination) -> Iterator[Variation]:
        copied = [slot for slot, state in combination.items() if state is COPIED]
        candidates = {slot: forms.stand_ins(self.kinds.get(slot, "text"), at) for at, slot in enumerate(copied)}

        @cache
        def worded(*answers: _Answer) -> list[tuple[str, bool]]:
            chosen: dict[str, Value] = {}
            for slot, values in candidates.items():
                wanted = [each for each in answers if each.slot == slot]
                fitting = (v for v in values if all(self._answer(slot, each.question, v) == each for each in wanted))
                if (value := next(fitting, None)) is None:
                    return []  # no value has both forms, such as "an" and "one"
                chosen[slot] = value
            return self._templates(Act.from_pairs(space.kind, (combination | chosen).items()), chosen)

        # Only the questions that change the wording become conditions, or the variations would multiply.
        telling = []
        for slot, values in candidates.items():
            for question in (forms.PLURAL, forms.ARTICLE) if self.language.is_english else (forms.PLURAL,):
                answers = list(dict.fromkeys(self._answer(slot, question, value) for value in values))
                if any(worded(answer) != worded() for answer in answers[1:]):
                    telling.append(answers)
        for answers_given in itertools.product(*telling):
            for template, is_fallback in worded(*answers_given):
                yield Variation(template, is_fallback, dict(self._condition(space, combination, answers_given)))

    def _answer(self, slot: str, question: str, value: Value) -> _Answer:
        return _Answer(slot, question, forms.QUESTIONS[question](self.language, value))

    def _helper(self, slot: str, question: str) -> str:
        self.helpers.add(name := forms.helper_slot(slot, question))
        return name

    def _condition(
        self, space: Space, combination: Combination, answers: tuple[_Answer, ...]
    ) -> Iterator[tuple[str, object]]:
        """Rasa draws from every variation that matches, so each one names every slot, the unset ones too."""
        for slot, states in space.states.items():
            if slot not in combination:
                if states != [ASKED]:
                    yield slot, None
            elif (state := combination[slot]) is COPIED:
                for each in [each for each in answers if each.slot == slot] or [_Answer(slot, forms.IS_SET, True)]:
                    yield self._helper(slot, each.question), each.answer
            elif state is not ASKED:
                plain = [*map(str, state)] if isinstance(state, tuple) else str(state)
                yield slot, {YES: True, NO: False}.get(self.generator.ontology.state(slot, state), plain)

    def _templates(self, act: Act, stand_ins: Mapping[str, Value]) -> list[tuple[str, bool]]:
        printed = {
            self.language.write(value): self._helper(slot, forms.TEXT) if isinstance(value, tuple) else slot
            for slot, value in stand_ins.items()
        }
        names = printed | _LITERALS
        pattern = re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True))))
        templates = []
        for reply in self.generator.wordings(act, top=self.top):
            found = set(pattern.findall(reply.text))
            if missing := [name for text, name in printed.items() if text not in found]:
                logger.warning("a wording of %s is left out: a template cannot print %s so", act.kind, missing[0])
                continue
            self.constants |= {name: text for text, name in _LITERALS.items() if text in found}
            template = pattern.sub(lambda text: f"{{{names[text[0]]}}}", reply.text)
            # Rasa gives up on any text with "0[" in it, so an invisible character goes between the two.
            templates.append((template.replace("0[", "0\N{WORD JOINER}["), reply.source == "fallback"))
        return templates
