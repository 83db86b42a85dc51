"""The author's examples, from YAML or JSON Lines."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any, NamedTuple

from rasa_vdanlg.acts import Act, parse_acts
from rasa_vdanlg.errors import ActError, FileError
from rasa_vdanlg.files import read_text, read_yaml

MAX_EXAMPLES = 20_000
MAX_TEXT = 2_000
_SHAPE = "each example needs the two keys `act` and `text`, both text"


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
    document = _lower_keys(read_yaml(path))
    if not isinstance(rows := document.get("examples") or [], list) or "examples" not in document:
        raise FileError(path, 1, "needs a list under `examples:`; JSON Lines need a name that ends in .jsonl")
    if unknown := document.keys() - {"examples", "ban", "language", "version"}:
        raise FileError(path, None, f"has the unknown key `{min(unknown)}`; the keys are examples, ban and language")
    banned = document.get("ban") or []
    if not isinstance(banned, list) or not all(isinstance(phrase, str) and phrase.strip() for phrase in banned):
        raise FileError(path, None, "`ban:` must be a list of phrases; put each in quotes on a line that starts with -")
    examples = [_example(row, path, getattr(row, "line", 0)) for row in rows if row is not None]
    return ExampleFile(examples, tuple(banned), document.get("language") and str(document["language"]))


def _lower_keys(mapping: Any) -> dict[str, Any]:
    return {str(key).strip().lower(): value for key, value in mapping.items()} if isinstance(mapping, dict) else {}


def _example(row: Any, path: Path, line: int) -> Example:
    fields = _lower_keys(row)
    act, text = fields.get("act"), fields.get("text")
    if not isinstance(act, str) or not isinstance(text, str) or not text.strip():
        raise FileError(path, line, f"{_SHAPE}; quote a text that starts with {{ or [")
    if len(text) > MAX_TEXT:
        raise FileError(path, line, f"the text is longer than {MAX_TEXT:,} characters; split the example")
    try:
        return Example(parse_acts(act), text.strip(), str(path), line)
    except ActError as error:
        raise FileError(path, line, str(error)) from None
