"""Rasa's choice among a response's variations, and its filling of templates, without Rasa."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

Variation = Mapping[str, Any]
Values = Mapping[str, Any]

FILLED_KEYS = ("text", "image", "custom", "buttons", "attachment", "quick_replies", "translation")

_CACHED_TEMPLATES = 4096
_PIECE = re.compile(r"\{\{|\}\}|\{([^\n{}]+)\}|[{}]")
_INNERMOST_BRACES = re.compile(r"\{[^\n{}]+\}")
_NOT_A_NAME = re.compile(r"""["':%\[\]]|^\s*$|^\d+$""")


@lru_cache(_CACHED_TEMPLATES)
def placeholders(text: str) -> tuple[str, ...]:
    """The names that Rasa would look up to fill this text, in order. Doubled braces and JSON hold none."""
    return tuple(dict.fromkeys(name for name in _tags(text) if not _NOT_A_NAME.search(name)))


def all_placeholders(variation: Variation) -> tuple[str, ...]:
    """The placeholders of a variation's text, buttons, image and payloads."""
    texts = _strings([variation.get(key) for key in FILLED_KEYS])
    return tuple(dict.fromkeys(name for text in texts for name in placeholders(text)))


def fill_text(template: str, values: Values) -> str:
    """Fill a template. As in Rasa, it is left whole when any of its placeholders is unknown."""
    if "{" not in template and "}" not in template:
        return template
    tags, pattern = _compiled(template)
    try:
        return pattern.format(*[values[tag] for tag in tags])
    except KeyError:
        return template


def fill(variation: Variation, values: Values, render: Callable[[str, Values], str] = fill_text) -> dict[str, Any]:
    """The message for a variation. Its other keys, such as `metadata`, are shared with the variation."""
    return {
        key: _filled(part, values, render) if values and key in FILLED_KEYS else part for key, part in variation.items()
    }


def is_jinja(variation: Variation) -> bool:
    """Whether Rasa Pro would fill this variation with Jinja."""
    metadata = variation.get("metadata")
    return isinstance(metadata, dict) and metadata.get("template") == "jinja"


def matches(condition: Sequence[Mapping[str, Any]], slots: Values) -> bool:
    """Whether the slots meet a condition in Rasa Open Source's form, a list of names and values."""
    return all(_folded(slots.get(each["name"])) == _folded(each["value"]) for each in condition)


def eligible(
    variations: Sequence[Variation], channel: str | None, slots: Values, holds: Callable[[Any, Values], bool] = matches
) -> list[Variation]:
    """The variations that Rasa draws from: the channel's own first, and within those, the conditional ones."""
    if len(variations) == 1 and "condition" not in variations[0] and "channel" not in variations[0]:
        return [variations[0]]
    for wanted in (channel, None):
        if offered := [variation for variation in variations if variation.get("channel") == wanted]:
            found = [each for each in offered if each.get("condition") and holds(each["condition"], slots)]
            if found := found or [each for each in offered if each.get("condition") is None]:
                return found
    return []


def _folded(value: object) -> object:
    return value.casefold() if isinstance(value, str) else value


def _tags(template: str) -> list[str]:
    return [tag for tag in _PIECE.findall(template) if tag]


@lru_cache(_CACHED_TEMPLATES)
def _compiled(template: str) -> tuple[list[str], str]:
    """A template's tags, and a format string that takes their values in order."""
    tags = _tags(template)
    # Rasa gives up on a template that has both a placeholder and a closed `{{literal}}`.
    if 0 < len(tags) < len(_INNERMOST_BRACES.findall(template)):
        return [], template.replace("{", "{{").replace("}", "}}")
    return tags, _PIECE.sub(lambda piece: "{}" if piece[1] else piece[0][0] * 2, template)


def _filled(part: Any, values: Values, render: Callable[[str, Values], str]) -> Any:
    if isinstance(part, str):
        return render(part, values)
    if isinstance(part, dict):
        return {key: _filled(entry, values, render) for key, entry in part.items()}
    return [_filled(entry, values, render) for entry in part] if isinstance(part, list) else part


def _strings(part: Any) -> Iterator[str]:
    if isinstance(part, str):
        yield part
    elif isinstance(part, dict | list):
        for entry in part.values() if isinstance(part, dict) else part:
            yield from _strings(entry)
