"""A Rasa bot's domain, read without Rasa: the 1.x, 2.x, 3.x and Rasa Pro formats."""

from __future__ import annotations

import logging
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from rasa_vdanlg.acts import Act
from rasa_vdanlg.errors import ActError, FileError
from rasa_vdanlg.files import read_text, read_yaml
from rasa_vdanlg.responses import Variation, placeholders

__all__ = ["Declaration", "Domain", "find_domain", "placeholders", "read_declaration", "read_domain"]

logger = logging.getLogger(__name__)

_DOMAIN_KEYS = {"actions", "entities", "forms", "intents", "responses", "session_config", "slots", "templates"}
# A domain folder may hold a domain.yml too; these tell a bot's folder from it.
_BOT_ENTRIES = ("config.yml", "data", "domain", "endpoints.yml", "nlg.yml", "ontology.yml")
_BLOCK_FORM = "write it as {act: offer, slots: [name, rent], request: [date]}"
_RESPONSES_KEY = re.compile(r"""^["']?responses["']?\s*:""", re.MULTILINE)


class Declaration(NamedTuple):
    """A `metadata.vdanlg` block: the act that a variation stands for."""

    act: str
    slots: tuple[str, ...] = ()
    request: tuple[str, ...] = ()

    def acts(self, values: Mapping[str, object]) -> tuple[Act, ...]:
        """The acts for these slot values. Unset slots are left out."""
        told = Act(self.act, **{slot: value for slot in self.slots if (value := values.get(slot)) is not None})
        if not self.request:
            return (told,)
        asked = Act.request(*self.request)
        if self.act == asked.kind:
            return (Act.from_pairs(asked.kind, told.pairs + asked.pairs),)
        return (asked,) if self.slots and not told.pairs else (told, asked)


def read_declaration(variation: Variation) -> Declaration | None:
    """The variation's `metadata.vdanlg` block, if it has one. Raises ActError if it is malformed."""
    metadata = variation.get("metadata")
    if not isinstance(metadata, dict) or "vdanlg" not in metadata:
        return None
    block = metadata["vdanlg"]
    if not isinstance(block, dict):
        raise ActError(f"metadata.vdanlg is not a mapping; {_BLOCK_FORM}")
    if unknown := block.keys() - Declaration._fields:
        raise ActError(f"metadata.vdanlg has the unknown key `{min(map(str, unknown))}`; {_BLOCK_FORM}")
    slots, request = block.get("slots") or [], block.get("request") or []
    if not isinstance(slots, list) or not isinstance(request, list):
        raise ActError(f"`slots` and `request` in metadata.vdanlg must be lists; {_BLOCK_FORM}")
    if "act" not in block and (slots or not request):
        raise ActError(f"metadata.vdanlg names no act; {_BLOCK_FORM}")
    try:
        return _declaration(block.get("act", "request"), tuple(slots), tuple(request))
    except TypeError:
        raise ActError(f"the names in metadata.vdanlg must be text; {_BLOCK_FORM}") from None


@lru_cache(1024)  # a block is read again for every reply
def _declaration(act: str, slots: tuple[str, ...], request: tuple[str, ...]) -> Declaration:
    Act.from_pairs(act, ((slot, None) for slot in slots + request))  # checks every name
    return Declaration(act, tuple(dict.fromkeys(slots)), tuple(dict.fromkeys(request)))


@dataclass
class Domain:
    slots: dict[str, Mapping[str, Any]] = field(default_factory=dict)  # as written: type, values and so on
    responses: dict[str, list[Variation]] = field(default_factory=dict)
    forms: dict[str, tuple[str, ...]] = field(default_factory=dict)  # each form's required slots
    root: Path = Path()  # the domain's file or folder
    files: list[Path] = field(default_factory=list)
    sources: dict[str, Path] = field(default_factory=dict)  # each response's file

    def place(self, response: str, variation: Variation) -> tuple[Path, int | None]:
        """The file and line of a variation."""
        return self.sources[response], getattr(variation, "line", None)

    def declarations(self) -> Iterator[tuple[str, Variation, Declaration]]:
        """Each variation that declares an act, after its response's name."""
        for name, variations in self.responses.items():
            for variation in variations:
                try:
                    declaration = read_declaration(variation)
                except ActError as error:
                    raise FileError(*self.place(name, variation), f"{name}: {error}") from None
                if declaration:
                    yield name, variation, declaration

    def declared_acts(self) -> dict[str, tuple[str, ...]]:
        """Each declared kind of act, with every slot that any response gives it."""
        acts: dict[str, dict[str, None]] = {}
        for _, _, declaration in self.declarations():
            acts.setdefault(declaration.act, {}).update(dict.fromkeys(declaration.slots))
            if declaration.request:
                acts.setdefault("request", {}).update(dict.fromkeys(declaration.request))
        return {kind: tuple(slots) for kind, slots in acts.items()}


def find_domain(bot: Path) -> Path | None:
    """The bot's domain file or folder, where Rasa looks for it."""
    return next((path for name in ("domain.yml", "domain.yaml", "domain") if (path := Path(bot, name)).exists()), None)


def read_domain(path: Path | str) -> Domain:
    """Read a domain file, a domain folder or a bot's folder.

    A bot's own domain takes in the responses under its `data/`, as it does in `rasa train`.
    """
    path = Path(path)
    if not path.exists():
        raise FileError(path, None, "no such file or folder; pass a Rasa domain or the folder of a bot")
    if any((path / entry).exists() for entry in _BOT_ENTRIES):
        path = find_domain(path) or path
    if (path / "config.yml").exists() and (path / "data").exists():
        raise FileError(path, None, "this bot has no domain.yml or domain folder; pass the path of its domain")
    domain = Domain(root=path)
    for file in _yaml_files(path) if path.is_dir() else [path]:
        content = read_yaml(file)
        if isinstance(content, Mapping) and not _DOMAIN_KEYS.isdisjoint(content):
            _add_file(domain, file, content)
    if not domain.files:
        raise FileError(path, None, "no Rasa domain is here; pass domain.yml, a domain folder or the folder of a bot")
    if find_domain(path.parent) == path:
        _add_training_responses(domain, path.parent / "data")
    elif domain.files == [find_domain(path)]:  # a bot that has nothing else yet
        domain.root = domain.files[0]
    return domain


def _yaml_files(folder: Path) -> Iterator[Path]:
    for root, folders, names in os.walk(folder, followlinks=True):
        # Kubernetes mounts each file twice, once under a hidden folder.
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(root, name) for name in sorted(names) if name.endswith((".yml", ".yaml")) and name[0] != ".")


def _add_training_responses(domain: Domain, data: Path) -> None:
    # Most of data/ is NLU examples and stories, which are slow to parse.
    for file in (file for file in _yaml_files(data) if _RESPONSES_KEY.search(read_text(file))):
        if isinstance(content := read_yaml(file), Mapping):
            domain.files.append(file)
            for name, variations in _responses(file, content).items():
                domain.responses[name], domain.sources[name] = variations, file


def _add_file(domain: Domain, file: Path, content: Mapping[str, Any]) -> None:
    domain.files.append(file)
    for name, variations in _responses(file, content).items():
        if name in domain.responses:
            logger.warning(
                "%s: %s is also defined in %s, which is used here; Rasa may use either, so remove one",
                *(file, name, domain.sources[name]),
            )
        else:
            domain.responses[name], domain.sources[name] = variations, file
    slots = _section(file, content, "slots")
    for name in slots:
        domain.slots.setdefault(str(name), _section(file, slots, name))
    if isinstance(content.get("forms"), list):  # Rasa 1.x names its forms here and defines them in Python
        domain.forms.update({name: () for name in content["forms"] if isinstance(name, str)})
        return
    forms = _section(file, content, "forms")
    for name in forms:
        form = _section(file, forms, name)
        # Early 2.x forms map their slots directly.
        required = form.get("required_slots", [key for key in form if key != "ignored_intents"])
        domain.forms.setdefault(str(name), tuple(map(str, required)) if isinstance(required, list | Mapping) else ())


def _responses(file: Path, content: Mapping[str, Any]) -> dict[str, list[Variation]]:
    responses: dict[str, list[Variation]] = {}
    for key in ("templates", "responses"):
        section = _section(file, content, key)
        for name, variations in section.items():
            if not isinstance(variations, list) or not all(isinstance(each, Mapping | str) for each in variations):
                line = getattr(variations, "line", getattr(section, "line", None))
                raise FileError(file, line, f"{name} must be a list of variations, each starting with `- text:`")
            # Rasa 1.x allows bare text.
            responses[str(name)] = [{"text": each} if isinstance(each, str) else each for each in variations]
            for variation in responses[str(name)]:
                _check_variation(file, name, variation)
    return responses


def _check_variation(file: Path, name: str, variation: Variation) -> None:
    line = getattr(variation, "line", None)
    if isinstance(variation.get("text"), Mapping | list):
        raise FileError(file, line, f"the text of {name} starts with a brace or bracket; put it in double quotes")
    condition = variation.get("condition") or []
    if not isinstance(condition, str) and not (
        isinstance(condition, list)
        and all(
            isinstance(each, Mapping) and isinstance(each.get("name"), str) and "value" in each for each in condition
        )
    ):
        raise FileError(file, line, f"the condition of {name} must be a list, each entry with a `name` and a `value`")


def _section(file: Path, parent: Mapping[str, Any], key: str) -> Mapping[str, Any]:
    section = parent.get(key) or {}
    if not isinstance(section, Mapping):
        raise FileError(file, getattr(parent, "line", None), f"`{key}` must hold `name: ...` entries")
    return section
