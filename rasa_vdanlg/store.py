"""The saved model: one zip file of JSON and ONNX graphs. Loading it runs no code."""

from __future__ import annotations

import io
import json
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from rasa_vdanlg.acts import format_acts, parse_acts
from rasa_vdanlg.automaton import Automaton, Edge, Node, stated_by
from rasa_vdanlg.errors import FileError, ModelError
from rasa_vdanlg.examples import Example
from rasa_vdanlg.files import write_atomically
from rasa_vdanlg.ontology import Ontology, Slot
from rasa_vdanlg.phrasebook import Authored, Phrasebook
from rasa_vdanlg.signature import Fact
from rasa_vdanlg.wording import Style, Word

FORMAT = 2  # in format 1, nodes are lists and not texts, and edges have no `waits`
BASE = Path(__file__).parent / "base"
MAX_BYTES = 500_000_000  # unpacked

_MANIFEST, _PHRASEBOOK = "manifest.json", "phrasebook.json"


def model_file(path: Path) -> Path:
    """A folder stands for the model inside it."""
    return path / "nlg.vdanlg" if path.is_dir() else path


def check_target(path: Path) -> None:
    """Saving replaces an earlier model, even a damaged one, and nothing else."""
    if (file := model_file(path)).is_file():
        with file.open("rb") as stream:
            start = stream.read(30 + len(_MANIFEST))
        if start and not (start.startswith(b"PK") and _MANIFEST.encode().startswith(start[30:])):
            raise FileError(file, None, "exists and is not a model; remove it or choose another path")


def save(path: Path, phrasebook: Phrasebook, network: Mapping[str, bytes], seed: int) -> None:
    documents = {_MANIFEST: {"format": FORMAT, "seed": seed}, _PHRASEBOOK: _plain(phrasebook)}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        # A bare ZipInfo has a fixed date, so the same model is the same bytes.
        for name, document in documents.items():
            archive.writestr(zipfile.ZipInfo(name), _json(document), zipfile.ZIP_DEFLATED)
        for name, data in network.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    write_atomically(model_file(path), buffer.getvalue())


def load(path: Path) -> tuple[Phrasebook, dict[str, bytes]]:
    """The phrasebook and the network's files."""
    try:
        with zipfile.ZipFile(model_file(path)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_BYTES:
                raise ModelError(f"{path} unpacks to over {MAX_BYTES // 1_000_000} MB, so it is not a model")
            if (version := json.loads(archive.read(_MANIFEST))["format"]) > FORMAT:
                raise ModelError(
                    f"{path} has format {version}, newer than {FORMAT}; upgrade rasa-vdanlg or adapt again"
                )
            files = {name: archive.read(name) for name in archive.namelist()}
        return _phrasebook(json.loads(files.pop(_PHRASEBOOK))), files
    except ModelError:
        raise
    except FileNotFoundError:
        raise ModelError(f"there is no model at {path}; check the path, or make one with `vdanlg adapt`") from None
    except PermissionError:
        raise ModelError(f"{path} cannot be read; check its permissions") from None
    except Exception as error:  # a damaged archive fails in zipfile, zlib or json, each in its own way
        raise ModelError(f"{path} is damaged or is not a model; make it again with `vdanlg adapt`") from error


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _plain(book: Phrasebook) -> dict[str, Any]:
    """Named tuples become JSON lists, in the order of their fields."""
    return {
        "language": book.language,
        "ontology": vars(book.ontology),
        "style": book.style,
        "examples": [(format_acts(each.acts), each.text, Path(each.path).name, each.line) for each in book.examples],
        "authored": book.authored,
        "automata": [(a.kind, a.facts, list(map(_json, a.nodes)), a.stated) for a in book.automata],
        "vocabulary": book.vocabulary,
        "cues": book.cues,
        "banned": book.banned,
    }


def _phrasebook(plain: dict[str, Any]) -> Phrasebook:
    ontology = plain["ontology"]
    return Phrasebook(
        plain["language"],
        Ontology(
            {name: Slot(kind, tuple(values), grouped) for name, (kind, values, grouped) in ontology["slots"].items()},
            {kind: tuple(slots) for kind, slots in ontology["acts"].items()},
            tuple(ontology["specials"]),
            tuple(ontology["alternatives"]),
        ),
        Style(*plain["style"]),
        [Example(parse_acts(acts), *rest) for acts, *rest in plain["examples"]],
        [
            Authored(tuple(tuple(Fact(*fact) for fact in each) for each in signatures), [Word(*word) for word in words])
            for signatures, words in plain["authored"]
        ],
        [_automaton(*each) for each in plain["automata"]],
        plain["vocabulary"],
        plain["cues"],
        tuple(plain["banned"]),
    )


def _automaton(kind: str, facts: list[list[str]], nodes: list[Any], stated: int | None = None) -> Automaton:
    statements = [(slot, value) for slot, value in facts]
    if stated is None:  # format 1
        decoded = list(map(_node, nodes))
        return Automaton(kind, statements, decoded, stated_by(decoded))
    return Automaton(kind, statements, _StoredNodes(nodes), stated)


class _StoredNodes(Sequence[Node]):
    """Each is decoded when a search first comes to it, since most are never needed and loading must be quick."""

    def __init__(self, texts: list[str]) -> None:
        self._texts, self._decoded = texts, dict[int, Node]()

    def __len__(self) -> int:
        return len(self._texts)

    def __getitem__(self, at: Any) -> Any:
        if at not in self._decoded:
            self._decoded[at] = _node(json.loads(self._texts[at]))
        return self._decoded[at]


def _node(plain: list[Any]) -> Node:
    edges, *rest = plain
    return Node(
        [Edge(target, cost, tuple(map(Word._make, words)), *more) for target, cost, words, *more in edges], *rest
    )
