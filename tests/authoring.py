"""Generators for tests that do not need the network: trigrams choose among the author's phrases in its place."""

from pathlib import Path

from rasa_vdanlg import Generator, parse_acts
from rasa_vdanlg.examples import Example
from rasa_vdanlg.learning.ngram import Trigrams
from rasa_vdanlg.learning.study import study
from rasa_vdanlg.ontology import Ontology
from rasa_vdanlg.project import Project

FLATS = Path(__file__).parent / "data" / "flats.yml"
DEV_TASKS = Path(__file__).parent.parent / "benchmarks" / "tasks" / "dev"


def project_of(table, *, language="en", banned=(), slots=None, acts=None):
    """The table has one `act | text` a line, and those lines are numbered from 1. A `\\n` is a line break."""
    rows = [line.strip().split(" | ") for line in table.strip().split("\n")]
    rows = [(act, text.replace("\\n", "\n")) for act, text in rows]
    examples = [Example(parse_acts(act), text, "nlg.yml", line) for line, (act, text) in enumerate(rows, 1)]
    return Project(examples, Ontology(slots or {}, acts or {}), banned, language)


def generator_of(project, seed=0):
    learnt = study(project)
    return Generator(learnt.phrasebook, Trigrams(learnt.samples, learnt.phrasebook.vocabulary).start, seed=seed)


def taught(table, **options):
    return generator_of(project_of(table, **options))


def said(generator, acts):
    """The best wording, which must be a generated one."""
    (reply,) = generator.wordings(acts, 1)
    assert reply.source == "generated", reply.reason
    return reply.text
