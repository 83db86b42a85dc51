"""Adapts to each task with default settings, words its acts, and has the independent scorers judge the replies.

    python -m benchmarks.quality --shared DIR [--suite dev cars] [--system network trigrams] [--task NAME ...]

Systems:
  network       `vdanlg adapt`, then the best wording, as `vdanlg generate` gives it
  varied        the same model, choosing among its good wordings as a bot does
  no-critics    the same constraint, with a network adapted without the critics
  unpretrained  the same constraint, with a network that starts from random weights
  trigrams      the same constraint, with a trigram model of the examples
  fallback      no search: the author's sentences, or else the plain listing

OUT/SUITE/TASK holds each system's replies (.jsonl), figures (.json) and wrong replies (.txt). A second run reuses
them, unless the package, the task or the seed has changed.
"""

from __future__ import annotations

import argparse
import dataclasses
import hashlib
import json
import logging
import statistics
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from benchmarks.suites import SUITES, Task, tasks, write_rows
from benchmarks.tables import table
from rasa_vdanlg import Generator, store
from rasa_vdanlg.editor import WEIGHTS
from rasa_vdanlg.files import write_atomically
from rasa_vdanlg.learning.ngram import Trigrams
from rasa_vdanlg.learning.study import Study, study
from rasa_vdanlg.network import Network
from rasa_vdanlg.project import load_project
from rasa_vdanlg.training.adapt import adapt, train_network

SYSTEMS = ("network", "varied", "no-critics", "unpretrained", "trigrams", "fallback")
_TITLES = {
    "right_percent": "Right %",
    "facts_per_sentence": "Facts a sentence",
    "bleu": "BLEU",
    "missed_values_percent": "Missed values %",
    "fallback_percent": "Fallback %",
}

Figures = dict[str, float]


class Trial:
    """The systems on one task."""

    def __init__(self, task: Task, out: Path, seed: int, code: bytes) -> None:
        self.task, self.folder, self.seed = task, out / task.name, seed
        self.project = load_project(examples=task.examples)
        inputs = code + task.examples.read_bytes() + task.key.read_bytes() + str(seed).encode()
        self.fingerprint = hashlib.sha256(inputs).hexdigest()

    def figures(self, system: str) -> Figures:
        record = self.folder / f"{system}.json"
        if record.exists() and (saved := json.loads(record.read_bytes()))["fingerprint"] == self.fingerprint:
            return saved["figures"]
        generator, rows = self._generator(system), []
        for act in self.task.acts():
            reply = generator.generate(act) if system == "varied" else generator.wordings(act, 1)[0]
            rows.append({"act": act, "text": reply.text, "source": reply.source, "reason": reply.reason})
        figures, wrong = self.task.score(write_rows(record.with_suffix(".jsonl"), rows))
        figures["fallback_percent"] = 100 * statistics.mean(row["source"] == "fallback" for row in rows)
        write_atomically(record.with_suffix(".txt"), wrong.encode())
        write_atomically(record, json.dumps({"fingerprint": self.fingerprint, "figures": figures}).encode())
        return figures

    @cached_property
    def _model(self) -> Path:
        adapt(self.project, path := self.folder / "nlg.vdanlg", seed=self.seed)
        return path

    @cached_property
    def _learnt(self) -> Study:
        return study(self.project)

    def _generator(self, system: str) -> Generator:
        if system in ("network", "varied"):
            return Generator.load(self._model, seed=self.seed)
        book = self._learnt.phrasebook
        if system in ("trigrams", "fallback"):
            trigrams = Trigrams(self._learnt.samples, book.vocabulary)
            return Generator(book if system == "trigrams" else dataclasses.replace(book, automata=[]), trigrams.start)
        base = None if system == "unpretrained" else store.BASE
        files = train_network(self._learnt, base=base, seed=self.seed, critics=system != "no-critics")
        return Generator(book, Network(files).start)


def _code() -> bytes:
    """A digest of everything in the package that decides a reply."""
    files = sorted(
        [*store.BASE.parent.rglob("*.py"), *store.BASE.iterdir(), *store.BASE.parent.rglob("*.yml"), WEIGHTS]
    )
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).digest()


def _tables(results: dict[Task, dict[str, Figures]], systems: Sequence[str]) -> Iterator[str]:
    """One table of all figures for a single system, or else one table for each figure. Means are over tasks."""
    names, groups = {}, defaultdict(list)
    for task, figures in results.items():
        names[name := task.name.partition("/")[2]] = [figures]
        groups["Mean" if task.is_authored else f"Mean of {name.partition('-')[0]}"].append(figures)
    rows = names | {f"**{name}**": group for name, group in groups.items() if len(group) > 1}
    keys = [key for key in _TITLES if key in next(iter(results.values()))[systems[0]]]
    if len(systems) == 1:
        layouts = {systems[0]: {_TITLES[key]: (systems[0], key) for key in keys}}
    else:
        layouts = {_TITLES[key]: {system: (system, key) for system in systems} for key in keys}
    for title, columns in layouts.items():
        cells = [[name, *(_mean(group, *column) for column in columns.values())] for name, group in rows.items()]
        yield f"{title}:\n\n{table(['Task', *columns], cells)}\n"


def _mean(group: list[dict[str, Figures]], system: str, key: str) -> str:
    digits = 2 if key in ("facts_per_sentence", "missed_values_percent") else 1
    return f"{statistics.mean(figures[system][key] for figures in group):.{digits}f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, required=True, help="holds tools/facts.py, tools/referee.py, data/tasks")
    parser.add_argument("--suite", nargs="+", choices=SUITES, default=["dev"])
    parser.add_argument("--system", nargs="+", choices=SYSTEMS, default=["network"])
    parser.add_argument("--task", nargs="+", help="only these tasks of the suites, such as ferries or woz-tv")
    parser.add_argument("--out", type=Path, default=Path("runs/quality"))
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if not (args.shared / "tools/facts.py").is_file():
        parser.error(f"{args.shared} has no tools/facts.py")
    suites = {suite: tasks(suite, args.shared, args.out) for suite in args.suite}
    if unknown := set(args.task or ()) - {Path(task.name).name for suite in suites.values() for task in suite}:
        parser.error(f"the chosen suites have no task {min(unknown)}")
    logging.getLogger("rasa_vdanlg").setLevel(logging.ERROR)  # the replies record each fallback

    code = _code()
    for suite, members in suites.items():
        results = {}
        for task in members:
            if not args.task or Path(task.name).name in args.task:
                print(task.name, file=sys.stderr)
                trial = Trial(task, args.out, args.seed, code)
                results[task] = {system: trial.figures(system) for system in args.system}
        if results:
            print(f"## {suite}\n", *_tables(results, args.system), sep="\n", flush=True)


if __name__ == "__main__":
    main()
