"""Measures each speed target beside its baseline, then how the commands grow with their input.

    python -m benchmarks.speed --shared DIR --peer-python PYTHON [--peer DIR] [--only ROW ...]

Everything runs on one core, and times are CPU times, so other work on the machine disturbs them little.
"""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.speed import bot, growth, replies, training
from benchmarks.speed.bench import Bench
from benchmarks.tables import line, table

ROWS = {
    "replies": replies.direct,
    "rest": bot.rest_turn,
    "load": bot.loading,
    "adapt": training.adapting,
    "sclstm": training.sclstm,
    "serve": replies.served,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, required=True, help="holds tools/facts.py, data/tasks and data/rnnlg")
    parser.add_argument("--peer-python", type=Path, help="of an environment with benchmarks/requirements.txt")
    parser.add_argument("--peer", type=Path, help="keep the fine-tuned T5-small here, and reuse it with its time")
    parser.add_argument("--only", nargs="+", choices=[*ROWS, "growth"], default=[*ROWS, "growth"])
    parser.add_argument("--limit", type=int, default=60, help="CPU seconds after which `growth` stops a command")
    args = parser.parse_args()
    if not args.peer_python and {"replies", "adapt"} & set(args.only):
        parser.error("the rows `replies` and `adapt` need --peer-python")
    os.environ["OMP_NUM_THREADS"] = "1"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a first run compiles each side's imports, and is not timed
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])

    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), args.shared, args.peer_python, args.peer)
        if chosen := [name for name in ROWS if name in args.only]:
            print(table(["Work", "Baseline", "Its figure", "Ours", "Ratio", "Target", "Met"]), flush=True)
            for name in chosen:
                started = time.monotonic()
                for comparison in ROWS[name](bench):
                    print(line(comparison.cells()), flush=True)
                print(f"{name} took {time.monotonic() - started:.0f} s", file=sys.stderr)
            print()
        if "growth" in args.only:
            print(table(growth.HEADER), flush=True)
            for cells in growth.rows(bench.folder, args.limit):
                print(line(cells), flush=True)


if __name__ == "__main__":
    main()
