"""What `vdanlg convert` writes and prints."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from rasa_vdanlg.acts import format_acts
from rasa_vdanlg.domain import Declaration, read_domain
from rasa_vdanlg.errors import FileError
from rasa_vdanlg.files import read_text, read_yaml, write_atomically
from rasa_vdanlg.language import Language
from rasa_vdanlg.training.convert import FIXED_TEXT, Conversion, Draft, convert

_WORD = re.compile(r"(?!(?i:true|false|null|yes|no|on|off|y|n)\Z)[^\W\d][\w-]*")
# Rasa reads every file under data/, and takes an unquoted `${x}` for an environment variable.
_PLAIN_ACT = re.compile(r'[^\W\d][\w ()=;&"{}-]*\)')
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_SHOWN_NAMES = 8

_CONFIG = """\
Add to config.yml, after the bot's other policies (if it lists none, uncomment Rasa's defaults first):

policies:
- name: rasa_vdanlg.VDANLGTrainer

Add to endpoints.yml:

nlg:
  type: rasa_vdanlg.VDANLG
"""


def convert_bot(bot: Path, out: Path, language: str | None = None) -> tuple[Conversion, dict[Path, bool]]:
    """Draft ontology.yml and nlg.yml, and say for each whether it was written or the user's was kept."""
    domain = read_domain(bot)
    if domain.root.is_dir() and out.resolve().is_relative_to(domain.root.resolve()):
        raise FileError(
            out, None, "is in the domain folder, where Rasa would misread ontology.yml; use the bot's folder"
        )
    language = language or _configured_language(domain.root.parent / "config.yml")
    language = language and Language(language).code
    conversion = convert(domain, language or "en")
    # A bot that has data/nlg.yml reads that one, so a second beside it would only mislead.
    examples = out / "data/nlg.yml" if (out / "data/nlg.yml").exists() else out / "nlg.yml"
    files = {out / "ontology.yml": _ontology(conversion), examples: _examples(conversion, language)}
    return conversion, {path: _write_unless_edited(path, "\n".join([*lines, ""])) for path, lines in files.items()}


def summary(conversion: Conversion, files: dict[Path, bool]) -> dict[str, Any]:
    return {
        "responses": conversion.responses,
        "with_placeholders": conversion.with_placeholders,
        "slots": len(conversion.slots),
        "acts": len(conversion.acts),
        "examples": len(conversion.drafts),
        "written": [str(path) for path, written in files.items() if written],
        "kept": [str(path) for path, written in files.items() if not written],
        "blocks": [
            {"response": each.response, "place": _place(each), "vdanlg": _block(each.declaration)}
            for each in conversion.drafts
            if not each.declared
        ],
        "left_alone": [
            {"response": name, "reason": reason} for reason, names in conversion.left_alone.items() for name in names
        ],
        "notes": conversion.notes,
    }


def report(conversion: Conversion, files: dict[Path, bool]) -> Iterator[str]:
    yield f"Responses read: {conversion.responses} ({conversion.with_placeholders} with placeholders)."
    yield f"Drafted: {len(conversion.drafts)} examples, {len(conversion.acts)} acts, {len(conversion.slots)} slots."
    for path, written in files.items():
        yield f"Wrote {path}" if written else f"Kept your {path}; to see the new draft, pass another --out"
    for reason, names in conversion.left_alone.items():
        shown = names[:_SHOWN_NAMES] if reason == FIXED_TEXT else names
        more = f" and {len(names) - len(shown)} more (--json lists all)" if len(shown) < len(names) else ""
        yield f"\nLeft alone: {reason}.\n  {', '.join(shown)}{more}"
    for note in conversion.notes:
        yield f"\nNote: {note}."
    yield f"\n{_CONFIG}"
    if undeclared := [draft for draft in conversion.drafts if not draft.declared]:
        yield "To have a variation generated, add its block level with its `text`, which becomes the fallback."
        yield "If it has `metadata` already, add only the last line.\n"
    for draft in undeclared:
        block = ", ".join(f"{key}: {_flow(value)}" for key, value in _block(draft.declaration).items())
        yield f"# {draft.response}, {_place(draft)}\n    metadata:\n      vdanlg: {{{block}}}\n"
    if conversion.drafts:
        yield "Next, add examples to nlg.yml: `vdanlg check` says which to write."
    else:
        yield "Nothing was drafted. Write examples in nlg.yml for what your actions say, and send it with utter_act."


def _configured_language(config: Path) -> str | None:
    settings = read_yaml(config) if config.is_file() else None
    language = settings.get("language") if isinstance(settings, dict) else None
    return str(language) if language and language != "xx" else None  # Rasa's code for any language


def _place(draft: Draft) -> str:
    return f"{draft.example.path}:{draft.example.line}" if draft.example.line else draft.example.path


def _block(declaration: Declaration) -> dict[str, Any]:
    return {key: part for key, part in declaration._asdict().items() if part}


def _ontology(conversion: Conversion) -> Iterator[str]:
    yield "# text: copied as it is. number: copied, and written as in 12,000."
    yield "# flag: yes or no, said in words. enum: one of `values`, each said in words."
    yield "slots:" if conversion.slots else "slots: {}"
    for name, slot in conversion.slots.items():
        values = f", values: {_flow(slot.values)}" if slot.values else ""
        yield f"  {_flow(name)}: {{type: {slot.type}{values}}}"
    yield "acts:" if conversion.drafts else "acts: {}"
    for kind, slots in conversion.acts.items():
        yield f"  {_flow(kind)}: {_flow(slots)}"


def _examples(conversion: Conversion, language: str | None) -> Iterator[str]:
    if language:
        yield f"language: {_flow(language)}"
    yield "examples:"
    if not conversion.drafts:
        yield '# - act: confirm(day="Friday"; guests=4)\n#   text: Your table for 4 is booked for Friday.'
    for response, drafts in groupby(conversion.drafts, lambda draft: draft.response):
        yield f"# {_quoted(response)[1:-1]}"
        for draft in drafts:
            act = format_acts(draft.example.acts)
            yield f"- act: {act if _PLAIN_ACT.fullmatch(act) else _quoted(act)}"
            yield f"  text: {_quoted(draft.example.text)}"


def _flow(value: str | Iterable[str]) -> str:
    """A name, or a list of names, as one line of YAML."""
    if isinstance(value, str):
        return value if _WORD.fullmatch(value) else _quoted(value)
    return f"[{', '.join(map(_flow, value))}]"


def _quoted(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))


def _write_unless_edited(path: Path, body: str) -> bool:
    if path.exists():
        first, _, rest = read_text(path).partition("\n")
        if first != _stamp(rest):
            return False
    write_atomically(path, f"{_stamp(body)}\n{body}".encode())
    return True


def _stamp(body: str) -> str:
    checksum = hashlib.sha256(body.encode()).hexdigest()[:12]
    return f"# Drafted by `vdanlg convert` ({checksum}). Once you edit this file, it is never overwritten."
