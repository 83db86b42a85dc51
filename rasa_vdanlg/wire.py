"""Acts as plain JSON, for the trip from an action server through Rasa to the generator.

The act notation would turn every value into text. Here a value keeps its type, so that the generator can still
write numbers and dates in the bot's language.
"""

from __future__ import annotations

import datetime
from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import Any

from rasa_vdanlg.acts import MAX_CHARACTERS, Act, Bare, Scalar, Value, as_acts, format_acts
from rasa_vdanlg.errors import ActError

# The response that `utter_act` names, and its two keyword arguments: the acts, and a text for stock Rasa.
RESPONSE = "utter_vdanlg"
ACTS_ARGUMENT = "vdanlg"
TEXT_ARGUMENT = "vdanlg_text"

_MAX_EXPONENT = 1000


def _decimal(text: str) -> Decimal:
    number = Decimal(text)
    if abs(number.adjusted()) > _MAX_EXPONENT:  # "1e999999999" is short, but a gigabyte once written out
        raise ValueError
    return number


# Numbers travel as text too, because JSON has no infinity and some tracker stores cap integers at 64 bits.
# A datetime is also a date, so it comes first.
_TYPES: dict[str, tuple[type, Callable[[str], Scalar]]] = {
    "bare": (Bare, Bare),
    "int": (int, int),
    "float": (float, float),
    "decimal": (Decimal, _decimal),
    "datetime": (datetime.datetime, datetime.datetime.fromisoformat),
    "date": (datetime.date, datetime.date.fromisoformat),
    "time": (datetime.time, datetime.time.fromisoformat),
}


def encode(acts: Iterable[Act], fallback: str | None = None) -> dict[str, Any]:
    encoded = [{"act": act.kind, "slots": [[slot, _encode(value)] for slot, value in act.pairs]} for act in acts]
    return {"acts": encoded, "fallback": fallback}


def decode(payload: Any) -> tuple[tuple[Act, ...], str | None]:
    """The acts and the fallback text that `encode` was given."""
    try:
        acts = as_acts(
            [
                Act.from_pairs(act["act"], [(slot, _decode(value)) for slot, value in act["slots"]])
                for act in payload["acts"]
            ]
        )
        fallback = payload.get("fallback")
        if not isinstance(fallback, str | None):
            raise TypeError
    except ActError:
        raise
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        # Not chained, since the cause quotes the value.
        raise ActError(f"the `{ACTS_ARGUMENT}` argument is malformed; send acts with utter_act") from None
    if len(format_acts(acts)) > MAX_CHARACTERS:
        raise ActError(f"the act is longer than {MAX_CHARACTERS:,} characters; shorten its values")
    return acts, fallback


def _encode(value: Value | None) -> Any:
    if isinstance(value, tuple):
        return [_encode(entry) for entry in value]
    for tag, (kind, _) in _TYPES.items():
        if isinstance(value, kind):
            return {tag: str(value)}
    return value


def _decode(value: Any) -> Value | None:
    if value is None:
        return None
    return tuple(map(_decode_scalar, value)) if value and isinstance(value, list) else _decode_scalar(value)


def _decode_scalar(value: Any) -> Scalar:
    if isinstance(value, str) and value.strip():
        return value
    ((tag, text),) = value.items()
    if not text.strip():
        raise ValueError
    return _TYPES[tag][1](text)
