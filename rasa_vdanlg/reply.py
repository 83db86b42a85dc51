"""What the generator returns."""

from __future__ import annotations

from typing import Literal, NamedTuple


class Span(NamedTuple):
    """`text[start:end]` states this slot."""

    start: int
    end: int
    slot: str


class Reply(NamedTuple):
    text: str
    source: Literal["generated", "fallback"]
    reason: str = ""  # why the fallback was needed; it names acts and slots, never values
    spans: tuple[Span, ...] = ()  # only `Generator.wordings` fills these in
