"""The author's examples, from YAML or JSON Lines."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from rasa_vdanlg.acts import Act, parse_acts
from rasa_vdanlg.errors import ActError, FileError
from rasa_vdanlg.files import Lined, lower_keys, read_text, read_yaml

MAX_EXAMPLES = 20_000
MAX_TEXT = 2_000
_SHAPE = "each example needs the two keys `act` and `text`, both text"
# YAML would take the rest of `text: Order #4 is late` for a comment, and say nothing.
_CUT_BY_COMMENT = re.compile(r"""^[ -]*(?:act|text): +[^"'|>#\s].* #\S""", re.MULTILINE)


class Example(NamedTuple):
    acts: tuple[Act, ...]
    text: str
    path: str = ""
    line: int = 0


class ExampleFile(NamedTuple):
    examples: list[Example]
    banned: tuple[str, ...] = ()
    language: str | None = None


def read_examples(path: Path) -> ExampleFile:
    found = _read_lines(path) if path.suffix.lower() in (".jsonl", ".ndjson") else _read_document(path)
    if not 0 < len(found.examples) <= MAX_EXAMPLES:
        raise FileError(path, None, f"holds {len(found.examples):,} examples; write between 1 and {MAX_EXAMPLES:,}")
    return found


def _read_lines(path: Path) -> ExampleFile:
    examples = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            try:
                row = json.loads(line)
            except (ValueError, RecursionError):
                raise FileError(path, number, 'is not JSON; write {"act": ..., "text": ...} on each line') from None
            examples.append(_example(row, path, number))
    return ExampleFile(examples)


def _read_document(path: Path) -> ExampleFile:
    document = lower_keys(read_yaml(path))
    if not isinstance(rows := document.get("examples") or [], list) or "examples" not in document:
        raise FileError(path, 1, "needs a list under `examples:`; JSON Lines need a name that ends in .jsonl")
    if unknown := document.keys() - {"examples", "ban", "language", "version"}:
        raise FileError(path, None, f"has the unknown key `{min(unknown)}`; the keys are examples, ban and language")
    banned = document.get("ban") or []
    if not isinstance(banned, list) or not all(isinstance(phrase, str) and phrase.strip() for phrase in banned):
        raise FileError(path, None, "`ban:` must be a list of phrases; put each in quotes on a line that starts with -")
    if cut := _CUT_BY_COMMENT.search(source := read_text(path)):
        message = "YAML reads the rest of the line from ` #` as a comment; quote the text, or put a space after the #"
        raise FileError(path, source.count("\n", 0, cut.start()) + 1, message)
    examples = []
    for number, row in enumerate(rows, 1):
        if isinstance(row, Lined):
            examples.append(_example(row, path, row.line))
        elif row is not None:
            raise FileError(path, None, f"entry {number} under `examples:` is not a mapping; {_SHAPE}")
    return ExampleFile(examples, tuple(banned), str(document.get("language") or "") or None)


def _example(row: Any, path: Path, line: int) -> Example:
    fields = lower_keys(row)
    act, text = fields.get("act"), fields.get("text")
    if not isinstance(act, str) or not isinstance(text, str) or not text.strip():
        raise FileError(path, line, f"{_SHAPE}; quote a text that starts with {{ or [")
    if isinstance(row, Lined) and None in row.values():  # as `{act: hi(), text: Hello, there}` gives
        raise FileError(path, line, "the example has a key without a value; remove it, or quote a text with a comma")
    if len(text) > MAX_TEXT:
        raise FileError(path, line, f"the text is longer than {MAX_TEXT:,} characters; split the example")
    try:
        return Example(parse_acts(act), text.strip(), str(path), line)
    except ActError as error:
        raise FileError(path, line, str(error)) from None
