"""Everything that a bot's author wrote for the generator, gathered from the bot's folder."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from rasa_vdanlg.domain import find_domain, read_domain
from rasa_vdanlg.errors import FileError, VdanlgError
from rasa_vdanlg.examples import Example, read_examples
from rasa_vdanlg.language import Language
from rasa_vdanlg.ontology import Ontology, read_ontology


class Project(NamedTuple):
    examples: list[Example]
    ontology: Ontology  # only what was declared; the rest is inferred from the examples
    banned: tuple[str, ...] = ()
    language: str = "en"
    paths: tuple[Path, ...] = ()  # the examples, then the ontology if there is one


def load_project(bot: Path | None = None, examples: Path | None = None, *, language: str | None = None) -> Project:
    """Without a bot, an examples file is read with the ontology beside it. Without either, the bot is here."""
    if bot and bot.is_file() and not examples:
        bot, examples = None, bot
    if bot and not bot.is_dir():
        raise FileError(bot, None, "is not a folder; name the bot's folder, or an examples file with --examples")
    if examples is None:
        bot = bot or Path()
        examples = _first_file(bot, "data/nlg.yml", "data/nlg.yaml", "nlg.yml", "nlg.yaml")
        if examples is None:
            raise FileError(bot / "data/nlg.yml", None, "does not exist; write it, or draft it with `vdanlg convert`")
    written = read_examples(examples)
    ontology_path = _first_file(bot or examples.parent, "ontology.yml", "ontology.yaml")
    ontology = read_ontology(ontology_path) if ontology_path else Ontology()
    if bot and (domain := find_domain(bot)):
        for kind, slots in read_domain(bot if domain.parent == bot else domain).declared_acts().items():
            ontology.acts[kind] = tuple(dict.fromkeys((*ontology.acts.get(kind, ()), *slots)))
    try:
        code = Language(language or written.language or "en").code
    except VdanlgError as error:
        raise error if language else FileError(examples, None, str(error)) from None
    return Project(written.examples, ontology, written.banned, code, tuple(filter(None, (examples, ontology_path))))


def _first_file(folder: Path, *names: str) -> Path | None:
    return next((folder / name for name in names if (folder / name).is_file()), None)
