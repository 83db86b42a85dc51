"""Dialogue acts and their notation: `offer(name="Quay 9"; pets=true) & request(date)`."""

from __future__ import annotations

import datetime
import json
import math
import numbers
import re
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from enum import Enum
from functools import lru_cache
from json.encoder import encode_basestring
from typing import Any, NoReturn

from rasa_vdanlg.errors import ActError

MAX_CHARACTERS = 100_000
MAX_ACTS = 20
MAX_FACTS = 100
MAX_NAME = 200  # characters
_MAX_INTEGER = 10**1000  # Python refuses to print much longer ones


class Bare(str):
    """A value written without quotes. Only such a value is `dontcare` or `none` whatever its slot."""


DONTCARE = Bare("dontcare")
NONE = Bare("none")

Scalar = str | int | float | Decimal | datetime.date | datetime.time
Value = Scalar | tuple[Scalar, ...]
# A slot whose value is None is asked for.
Pair = tuple[str, Value | None]

_WORD = r"""[^\s()=;&"'\[\]{}?,]+"""
_NAME = rf"{_WORD}(?: {_WORD})*"
_is_name = lru_cache(1024)(re.compile(_NAME).fullmatch)
# These always match, and take the space around them. A group that is None was expected and is missing.
_OPENING = re.compile(rf"\s*(?:\?\s*)?(?:({_NAME})\s*(\(\s*)?)?")
_SLOT = re.compile(rf"(?:({_NAME})\s*(?:=\s*\?|(=)\s*)?)?")
_SEPARATOR = re.compile(r"\s*(;\s*|(?=\)))?")
_CLOSING = re.compile(r"\)\s*(&)?")
_BARE = re.compile(r"[^;()=]*")
# The papers' corpora do not escape apostrophes, so only a quote before `;` or `)` closes a value.
_SINGLE_QUOTED = re.compile(r"'(.*?)'(?=\s*[;)])", re.DOTALL)
_FLAT_LIST = re.compile(r'\[(?:"(?:[^"\\]|\\.)*"|[^"\[\]{}])*\]')
_JSON = json.JSONDecoder(parse_int=Bare, parse_float=Bare, parse_constant=Bare, strict=False)


class Act:
    """One thing to say, such as `Act("offer", name="Quay 9", pets=True)`.

    A slot set to None, "" or an empty list is left out.
    """

    __slots__ = ("kind", "pairs")
    kind: str
    pairs: tuple[Pair, ...]

    def __init__(self, kind: str, /, **slots: object) -> None:
        self.kind = _checked_name(kind)
        self.pairs = _checked_pairs(_present(slots.items())) if slots else ()

    @classmethod
    def from_pairs(cls, kind: str, pairs: Iterable[Pair]) -> Act:
        act = cls(kind)
        act.pairs = _checked_pairs(pairs)
        return act

    @classmethod
    def request(cls, *slots: str) -> Act:
        """Ask for these slots."""
        return cls.from_pairs("request", ((slot, None) for slot in slots))

    @classmethod
    def compare(cls, *items: Mapping[str, object], kind: str = "compare") -> Act:
        """An act about several items, each a mapping of slots to values."""
        pairs: list[Pair] = []
        previous: set[str] = set()
        for item in filter(None, (_present(item.items()) for item in items)):
            # Only a repeated slot can mark where the next item starts.
            item.sort(key=lambda pair: pair[0] not in previous)
            if previous and item[0][0] not in previous:
                raise ActError(f"the items of {kind} share no slot; give each the same first slot, such as its name")
            pairs += item
            previous = {slot for slot, _ in item}
        return cls.from_pairs(kind, pairs)

    @property
    def items(self) -> list[dict[str, Value | None]]:
        """The pairs, grouped: a repeated slot starts the next item."""
        items: list[dict[str, Value | None]] = [{}]
        for slot, value in self.pairs:
            if slot in items[-1]:
                items.append({})
            items[-1][slot] = value
        return items

    def __str__(self) -> str:
        pairs = [slot if value is None else f"{slot}={_notation(value)}" for slot, value in self.pairs]
        return f"{self.kind}({'; '.join(pairs)})"

    def __repr__(self) -> str:
        return f"<Act {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Act) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))


Acts = str | Act | Sequence[Act]


def as_acts(acts: Acts) -> tuple[Act, ...]:
    """Accept notation, one act or several."""
    if isinstance(acts, str):
        return parse_acts(acts)
    if isinstance(acts, Act):
        return (acts,)
    if type(acts) is tuple and len(acts) == 1 and isinstance(acts[0], Act):
        return acts
    found: tuple[Any, ...] = tuple(acts) if isinstance(acts, Sequence) else ()
    if not 0 < len(found) <= MAX_ACTS or not all(isinstance(act, Act) for act in found):
        raise ActError(f"a reply takes the act notation, or 1 to {MAX_ACTS} Act objects")
    return found


def format_acts(acts: Iterable[Act]) -> str:
    return " & ".join(map(str, acts))


def parse_acts(notation: str) -> tuple[Act, ...]:
    if len(notation) > MAX_CHARACTERS:
        raise ActError(f"the act is longer than {MAX_CHARACTERS:,} characters; shorten its values")
    return as_acts(tuple(_Parser(notation).acts()))


def _checked_name(name: object) -> str:
    if not isinstance(name, str) or len(name) > MAX_NAME or not _is_name(name):
        signs = """( ) [ ] { } = ; & ? , " '"""
        raise ActError(f"the name of an act or slot must be 1 to {MAX_NAME} characters of text without any of {signs}")
    return name


def _checked_pairs(pairs: Iterable[Pair]) -> tuple[Pair, ...]:
    checked = tuple([(_checked_name(slot), value) for slot, value in pairs])
    if len(checked) > MAX_FACTS:
        raise ActError(f"an act holds at most {MAX_FACTS} facts; split it into several replies")
    return checked


def _present(slots: Iterable[tuple[str, object]]) -> list[Pair]:
    return [(slot, value) for slot, given in slots if (value := _value(slot, given)) is not None]


def _value(slot: str, given: Any) -> Value | None:
    if type(given) is str:
        return given if given.strip() else None
    if isinstance(given, (set, frozenset)):
        given = sorted(given, key=str)
    if isinstance(given, (list, tuple)):
        return tuple(entry for each in given if (entry := _scalar(slot, each)) is not None) or None
    return _scalar(slot, given)


def _scalar(slot: str, given: Any) -> Scalar | None:
    if isinstance(given, Enum):
        given = given.value
    if isinstance(given, str):
        return given if given.strip() else None
    if type(given).__name__ in ("bool", "bool_"):  # NumPy's booleans too, without importing it
        return Bare("true" if given else "false")
    if isinstance(given, (int, numbers.Integral)):
        if abs(number := int(given)) >= _MAX_INTEGER:
            raise ActError(f"slot {slot} holds a number of over 1,000 digits; pass it as text")
        return number
    if given is None or isinstance(given, (Decimal, datetime.date, datetime.time)):
        # Only NaN and NaT, which are how data frames spell a missing value, differ from themselves.
        return given if given == given else None
    if isinstance(given, numbers.Real):
        return None if math.isnan(given) else float(given)
    raise ActError(f"slot {slot} holds a {type(given).__name__}; pass text, a number, a date, a bool or a flat list")


def _notation(value: Value, listed: bool = False) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(_notation(entry, listed=True) for entry in value)}]"
    bare = isinstance(value, Bare) or not isinstance(value, str)
    if bare and (not listed or re.fullmatch(r"true|false|-?(0|[1-9][0-9]*)(\.[0-9]+)?", str(value))):
        return str(value)
    return encode_basestring(str(value))


class _Parser:
    def __init__(self, notation: str) -> None:
        self.notation = notation
        self.at = 0

    def acts(self) -> list[Act]:
        acts = [self.act()]
        while self.match(_CLOSING)[1]:
            acts.append(self.act())
        if self.at < len(self.notation):
            self.fail("`&` before another act, or the end")
        return acts

    def act(self) -> Act:
        """Stops at the closing bracket."""
        kind, bracket = self.match(_OPENING).groups()
        if not bracket:
            self.fail("`(` after the act's name" if kind else 'an act, such as offer(name="Quay 9")')
        pairs: list[Pair] = []
        while not self.notation.startswith(")", self.at):
            slot, equals = self.match(_SLOT).groups()
            if not slot:
                self.fail("a slot's name or `)`")
            if not equals:
                pairs.append((slot, None))
            elif (value := self.value(slot)) is not None:
                pairs.append((slot, value))
            if self.match(_SEPARATOR)[1] is None:
                self.fail("`;` between slots or `)` after them; put a value that holds ; ( ) or = in double quotes")
        return Act.from_pairs(kind, pairs)

    def value(self, slot: str) -> Value | None:
        opener = self.notation[self.at : self.at + 1]
        if opener == "'":
            return _value(slot, self.match(_SINGLE_QUOTED, "a closing ' for this value")[1])
        if opener not in ('"', "["):
            if not (bare := self.match(_BARE)[0].strip()):
                self.fail("a value after `=`; leave out the `=` to ask for a slot")
            return Bare(bare)
        if opener == "[" and not _FLAT_LIST.match(self.notation, self.at):
            self.fail('a flat JSON list, such as ["a", "b"]')
        try:
            value, self.at = _JSON.raw_decode(self.notation, self.at)
        except json.JSONDecodeError:
            self.fail('a JSON string or list; close it, and write " as \\" and \\ as \\\\ inside it')
        return _value(slot, value)

    def match(self, pattern: re.Pattern[str], expected: str = "") -> re.Match[str]:
        if not (found := pattern.match(self.notation, self.at)):
            self.fail(expected)
        self.at = found.end()
        return found

    def fail(self, expected: str) -> NoReturn:
        raise ActError(f"column {self.at + 1} of the act: expected {expected}") from None
