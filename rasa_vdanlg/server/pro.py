"""What Rasa Pro adds to a response: conditions written as predicates, and Jinja templates."""

from __future__ import annotations

import logging
from functools import cache
from typing import Any

from jinja2 import Template, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment
from pypred import Predicate

from rasa_vdanlg.errors import VdanlgError
from rasa_vdanlg.responses import Values, matches
from rasa_vdanlg.speaker import cause_of

logger = logging.getLogger(__name__)

_JINJA = SandboxedEnvironment()


# Both caches are keyed by the domain's own text, so the domain bounds them.
@cache
def predicate(condition: str) -> Predicate:
    # Rasa Pro pastes values into a condition with Jinja before parsing it, which would let a user rewrite it.
    if "{{" in condition or not (parsed := Predicate(condition)).is_valid():
        raise VdanlgError('its condition cannot be read; write it without Jinja, as in `slots.plan == "gold"`')
    return parsed


@cache
def template(text: str) -> Template:
    try:
        return _JINJA.from_string(text)
    except TemplateSyntaxError as error:
        raise VdanlgError(f"its Jinja template cannot be read: {error.message}") from None


def holds(condition: Any, slots: Values) -> bool:
    """Whether the slots meet a condition of either form. As in Rasa Pro, one that fails is not met."""
    if not isinstance(condition, str):
        return matches(condition, slots)
    try:
        return predicate(condition).evaluate({"slots": slots})
    except Exception as error:
        logger.warning("The condition %r failed: %s", condition, cause_of(error))
        return False


def render(text: str, values: Values) -> str:
    """Fill a Jinja template. As in Rasa Pro, it is left whole if it needs a value that is missing."""
    try:
        return template(text).render(values)
    except Exception as error:
        logger.warning("The Jinja template %r failed: %s", text, cause_of(error))
        return text
