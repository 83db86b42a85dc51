"""Reading users' files within limits, and writing ours safely."""

from __future__ import annotations

import os
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.constructor import DuplicateKeyError, SafeConstructor
from ruamel.yaml.error import YAMLError

from rasa_vdanlg.errors import FileError

MAX_BYTES = 20_000_000
MAX_DEPTH = 50
MAX_NODES = 1_000_000  # with aliases expanded


class Lined(dict[Any, Any]):
    """A YAML mapping that knows the line it starts on."""

    line = 0


class _Constructor(SafeConstructor):
    def lined(self, node: Any) -> Iterator[Lined]:
        mapping = Lined()
        mapping.line = node.start_mark.line + 1
        yield mapping
        mapping.update(self.construct_mapping(node))


_Constructor.add_constructor("tag:yaml.org,2002:map", _Constructor.lined)
# Importing Rasa makes ruamel tag any unquoted "${price}" as an environment variable. To us it is text.
_Constructor.add_constructor("!env_var", SafeConstructor.construct_scalar)


def read_text(path: Path) -> str:
    try:
        with open(path, encoding="utf-8-sig") as file:
            text = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise FileError(path, None, f"cannot be read ({error.strerror}); check the path") from None
    except UnicodeDecodeError:
        raise FileError(path, None, "is not UTF-8 text; save it with the UTF-8 encoding") from None
    if len(text) > MAX_BYTES:
        raise FileError(path, None, f"is larger than {MAX_BYTES // 1_000_000} MB; split it")
    return text


def read_yaml(path: Path) -> Any:
    """YAML 1.2, as Rasa reads it: `no` and `12:30` stay text."""
    text = read_text(path)
    yaml = YAML(typ="safe")
    yaml.Constructor = _Constructor
    try:
        _check_limits(path, YAML(typ="safe").parse(text))
        return yaml.load(text)
    except (YAMLError, DuplicateKeyError, ValueError, TypeError, LookupError) as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
        remedy = (
            "keep only one of them"
            if isinstance(error, DuplicateKeyError)
            else "indent with spaces, and quote any text that holds `: ` or starts with { or ["
        )
        raise FileError(path, mark and mark.line + 1, f"is not valid YAML ({problem}); {remedy}") from None


def lower_keys(mapping: Any) -> dict[str, Any]:
    """The mapping with its keys as our formats spell them. Anything else gives an empty one."""
    return {str(key).strip().lower(): value for key, value in mapping.items()} if isinstance(mapping, dict) else {}


def _check_limits(path: Path, stream: Iterator[Any]) -> None:
    """Measure the document from its events, since building it is what would exhaust the stack or the memory."""
    nodes = 0
    sizes: dict[str, float] = {}
    opened: list[tuple[str, int]] = []
    for event in stream:
        if isinstance(event, events.CollectionStartEvent):
            opened.append((event.anchor, nodes))
            sizes[event.anchor] = MAX_NODES  # an alias inside its own anchor never ends
        elif isinstance(event, events.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = nodes - before
        nodes += int(sizes.get(event.anchor, 1)) if isinstance(event, events.AliasEvent) else 1
        if len(opened) > MAX_DEPTH:
            raise FileError(path, event.start_mark.line + 1, f"nests deeper than {MAX_DEPTH} levels; flatten it")
        if nodes > MAX_NODES:
            message = f"expands to more than {MAX_NODES:,} values; use fewer aliases or split it"
            raise FileError(path, event.start_mark.line + 1, message)


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever stops the write, the path holds either its old content or the new."""
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(draft, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        message = f"cannot be written ({error.strerror}) and is unchanged; free some space or choose another path"
        raise FileError(path, None, message) from None
    finally:
        if draft.exists():
            draft.unlink()
