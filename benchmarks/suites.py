"""The tasks that replies are measured on, and the independent scorers that judge them."""

from __future__ import annotations

import json
import random
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from rasa_vdanlg.files import write_atomically

AUTHORED = Path(__file__).resolve().parent / "tasks"
# `public-split` learns from three fifths of each public training file and is scored on the rest. It is for tuning.
SUITES = ("dev", "cars", "held-out", "public", "public-split")


class Task(NamedTuple):
    name: str  # suite/task
    examples: Path
    key: Path  # facts.json, or JSON Lines of acts and reference texts
    tools: Path

    @property
    def is_authored(self) -> bool:
        return self.key.suffix == ".json"

    def acts(self) -> list[str]:
        if self.is_authored:
            return self._run("facts.py", "acts", self.key).splitlines()
        return [row["act"] for row in read_rows(self.key)]

    def score(self, replies: Path) -> tuple[dict[str, float], str]:
        """The figures, and the scorer's list of wrong replies."""
        command = ("facts.py", "check") if self.is_authored else ("referee.py", "fewshot")
        wrong, _, figures = self._run(*command, self.key, replies).rstrip().rpartition("\n")
        return json.loads(figures), wrong

    def _run(self, tool: str, *arguments: object) -> str:
        command = [sys.executable, "-B", "-X", "utf8", self.tools / tool, *arguments]
        return subprocess.check_output(list(map(str, command)), encoding="utf-8")


def tasks(suite: str, shared: Path, scratch: Path) -> list[Task]:
    """A split's files are written under `scratch`."""
    tools, data = shared / "tools", shared / "data" / "tasks"
    if not suite.startswith("public"):
        keys = data.glob("authored-cars/facts.json") if suite == "cars" else AUTHORED.glob(f"{suite}/*/facts.json")
        return [Task(f"{suite}/{key.parent.name}", key.with_name("nlg.yml"), key, tools) for key in sorted(keys)]
    found = []
    for examples in sorted(data.glob("*/train.jsonl")):
        name = f"{suite}/{examples.parent.name}"
        files = (examples, examples.with_name("test.jsonl")) if suite == "public" else _split(examples, scratch / name)
        found.append(Task(name, *files, tools))
    return found


def _split(examples: Path, folder: Path) -> tuple[Path, Path]:
    rows = read_rows(examples)
    random.Random(0).shuffle(rows)
    cut = len(rows) * 3 // 5
    return write_rows(folder / "split/learn.jsonl", rows[:cut]), write_rows(folder / "split/score.jsonl", rows[cut:])


def read_rows(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def write_rows(path: Path, rows: Iterable[dict[str, Any]]) -> Path:
    write_atomically(path, "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows).encode())
    return path
