"""Blind judging of the replies that benchmarks.quality left.

    python -m benchmarks.blind write OUTPUTS/SUITE... --peer DIR --sheets DIR --key FILE
    python -m benchmarks.blind tally --key FILE FILLED_SHEET...

`labels.tsv` mixes our replies with T5-small's and the fallback ladder's. `pairs.tsv` sets the network against trigrams
and against the unpretrained network, on acts that they word differently. The judge gets the sheets, never the key.
"""

from __future__ import annotations

import argparse
import csv
import itertools
import json
import math
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from benchmarks.suites import read_rows
from benchmarks.tables import table
from rasa_vdanlg.files import write_atomically

OURS, PEER = "network", "t5-small"
RIVALS = ("trigrams", "unpretrained")
LABELS = ("grammatical", "natural", "faithful")

_INSTRUCTIONS = """\
Each row holds a dialogue act, which is what a chatbot had to say, and its reply. Judge every row on its own.

labels.tsv: write y or n under each of
  grammatical  a careful native writer would correct nothing in its grammar, spelling or punctuation
  natural      the bot's author would ship it: it reads like a person's reply, without clumsy repetition or joins
  faithful     it states every fact of the act, each with the right value and polarity, and no other fact

pairs.tsv: under `better`, write a or b for the reply that the author would rather ship, or tie.

Answers may go in a tab-separated file of their own, with the header line, the id and the answer columns.
"""

Replies = dict[str, dict[str, str]]  # one task's: system, then act, then text
Item = tuple[list[str], Any]  # a row's visible cells, and its entry in the key


def read_task(folder: Path, peer: Path | None) -> Replies:
    files = {file.stem: file for file in folder.glob("*.jsonl")}
    if peer and (file := peer / folder.name / "all-outputs.jsonl").exists():
        files[PEER] = file
    return defaultdict(dict, {name: {row["act"]: row["text"] for row in read_rows(f)} for name, f in files.items()})


def evenly(tasks: Sequence[Replies], rng: random.Random) -> list[tuple[Replies, str]]:
    """All acts in random order, one from each task in turn, so that any start of the list covers the tasks evenly."""
    shuffled = [[(task, act) for act in rng.sample(list(task[OURS]), len(task[OURS]))] for task in tasks]
    return [case for turn in itertools.zip_longest(*shuffled) for case in turn if case]


def label_items(cases: Sequence[tuple[Replies, str]], counts: dict[str, int]) -> list[Item]:
    """A text that several systems gave for an act is judged once."""
    systems = defaultdict(list)
    for system, count in counts.items():
        for row in [(act, task[system][act]) for task, act in cases if act in task[system]][:count]:
            systems[row].append(system)
    return [(list(row), names) for row, names in systems.items()]


def pair_items(cases: Sequence[tuple[Replies, str]], count: int, rng: random.Random) -> Iterator[Item]:
    for rival in RIVALS:
        both = [(task, act) for task, act in cases if act in task[rival]]
        differing = [(task, act) for task, act in both if task[rival][act] != task[OURS][act]]
        print(f"{rival} words {len(differing):,} of {len(both):,} acts differently")
        for task, act in differing[:count]:
            a, b = rng.sample([OURS, rival], 2)
            yield [act, task[a][act], task[b][act]], {"a": a, "b": b}


def write_sheet(path: Path, header: Sequence[str], items: list[Item], rng: random.Random) -> dict[str, Any]:
    """Returns the sheet's part of the key."""
    rng.shuffle(items)
    rows = {f"{path.name[0]}{number}": item for number, item in enumerate(items, 1)}
    lines = [["id", *header], *([name, *cells] for name, (cells, _) in rows.items())]
    padded = ([" ".join(cell.split()) for cell in cells] + [""] * (len(lines[0]) - len(cells)) for cells in lines)
    write_atomically(path, "".join("\t".join(cells) + "\n" for cells in padded).encode())
    print(f"Wrote {len(rows):,} rows to {path}")
    return {name: secret for name, (_, secret) in rows.items()}


def write(args: argparse.Namespace) -> None:
    if args.key.exists() or args.sheets.exists() or args.key.resolve().is_relative_to(args.sheets.resolve()):
        sys.exit("error: --sheets and --key must be new, and the key must lie outside the sheets' folder")
    folders = [file.parent for suite in args.suites for file in sorted(suite.rglob(f"{OURS}.jsonl"))]
    if not folders:
        sys.exit(f"error: found no {OURS}.jsonl; run benchmarks.quality first")
    rng = random.Random(args.seed)
    cases = evenly([read_task(folder, args.peer) for folder in folders], rng)
    labels = label_items(cases, {OURS: args.replies, PEER: args.others, "fallback": args.others})
    pairs = list(pair_items(cases, args.pairs, rng))
    key = {
        "labels": write_sheet(args.sheets / "labels.tsv", ["act", "reply", *LABELS], labels, rng),
        "pairs": write_sheet(args.sheets / "pairs.tsv", ["act", "a", "b", "better"], pairs, rng),
    }
    write_atomically(args.sheets / "instructions.txt", _INSTRUCTIONS.encode())
    write_atomically(args.key, json.dumps(key).encode())


class Answers:
    def __init__(self, sheets: Iterable[Path]) -> None:
        self.rows: dict[str, dict[str, str]] = {}
        for sheet in sheets:
            with sheet.open(encoding="utf-8-sig", newline="") as lines:
                self.rows |= {row["id"]: row for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)}

    def get(self, name: str, column: str, choices: Sequence[str]) -> str:
        """A missing answer is an error, as skipping the hard rows would flatter the result."""
        if (answer := (self.rows.get(name, {}).get(column) or "").strip().lower()) not in choices:
            sys.exit(f"error: row {name} needs {' or '.join(choices)} under `{column}`")
        return answer


def label_table(key: dict[str, list[str]], answers: Answers) -> str:
    marks = defaultdict(list)
    for name, systems in key.items():
        passed = [answers.get(name, label, ("y", "n")) == "y" for label in LABELS]
        for system in systems:
            marks[system].append([*passed, all(passed)])
    rows = [
        [system, len(judged), *(f"{100 * sum(column) / len(column):.1f}" for column in zip(*judged, strict=True))]
        for system, judged in sorted(marks.items())
    ]
    return table(["System", "Replies", *(f"{label.capitalize()} %" for label in LABELS), "All three %"], rows)


def pair_table(key: dict[str, dict[str, str]], answers: Answers) -> str:
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for name, sides in key.items():
        (rival,) = set(sides.values()) - {OURS}
        votes[rival][sides.get(answers.get(name, "better", ("a", "b", "tie")), "tie")] += 1
    rows = [
        [rival, count[OURS], count[rival], count["tie"], f"{sign_test(count[OURS], count[rival]):.2g}"]
        for rival, count in sorted(votes.items())
    ]
    return table(["Network against", "Wins", "Losses", "Ties", "p, two-sided sign test"], rows)


def sign_test(wins: int, losses: int) -> float:
    tail = sum(math.comb(wins + losses, count) for count in range(min(wins, losses) + 1))
    return min(1.0, 2 * tail / 2 ** (wins + losses))


def tally(args: argparse.Namespace) -> None:
    key, answers = json.loads(args.key.read_bytes()), Answers(args.sheets)
    tables = [(label_table, key["labels"]), (pair_table, key["pairs"])]
    begun = [make(part, answers) for make, part in tables if part.keys() & answers.rows.keys()]
    print("\n\n".join(begun) or sys.exit("error: no row of these sheets is in the key"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True, metavar="{write,tally}")
    writing = commands.add_parser("write", help="write the sheets and their key")
    writing.add_argument("suites", nargs="+", type=Path, help="folders of suites or tasks from benchmarks.quality")
    writing.add_argument("--peer", type=Path, help="holds TASK/all-outputs.jsonl from t5_peer.py generate")
    writing.add_argument("--sheets", type=Path, required=True, help="a new folder for the judge")
    writing.add_argument("--replies", type=int, default=200, help="how many of ours are labelled")
    writing.add_argument("--others", type=int, default=60, help="the same for T5-small and for the fallback ladder")
    writing.add_argument("--pairs", type=int, default=100, help="the most pairs for each rival")
    writing.add_argument("--seed", type=int, default=0)
    tallying = commands.add_parser("tally", help="count filled sheets")
    tallying.add_argument("sheets", nargs="+", type=Path)
    for command, run in ((writing, write), (tallying, tally)):
        command.add_argument("--key", type=Path, required=True)
        command.set_defaults(run=run)
    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
