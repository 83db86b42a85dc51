"""What the rows share: measured processes, adapted models, the fine-tuned peer, and the form of a result."""

from __future__ import annotations

import json
import signal
import subprocess
import sys
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
FLATS = ROOT / "tests/data/flats.yml"
VDANLG = (sys.executable, "-c", "from rasa_vdanlg.cli import main; main()")

# A child's peak memory starts at its parent's, so a small process stands between us and the command.
_METER = """
import json, resource, subprocess, sys
limit, *command = sys.argv[1:]
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_CPU, (int(limit), int(limit) + 1))
done = subprocess.run(command, capture_output=True, encoding="utf-8")
used = resource.getrusage(resource.RUSAGE_CHILDREN)
peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(json.dumps([done.returncode, done.stderr, used.ru_utime + used.ru_stime, peak / 1e6, done.stdout]))
"""


class Usage(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def measured(command: Sequence[object], *, limit: int = 3600, folder: Path = ROOT) -> Usage:
    """A whole process's CPU time and peak memory. Raises TimeoutError after `limit` seconds of CPU."""
    meter = [sys.executable, "-c", _METER, str(limit), *map(str, command)]
    status, errors, *usage = json.loads(subprocess.check_output(meter, cwd=folder))
    if status == -signal.SIGXCPU:
        raise TimeoutError
    if status:
        raise RuntimeError(f"{command} exited with {status}:\n{usage[-1][-2000:]}{errors[-2000:]}")
    return Usage(*usage)


class Comparison(NamedTuple):
    work: str
    baseline: str
    theirs: float
    ours: float
    unit: str
    target: float  # the least number of times that ours must be better

    def cells(self) -> list[str]:
        is_rate = self.unit.endswith("/s")
        better = self.ours / self.theirs if is_rate else self.theirs / self.ours
        figures = [f"{_number(figure)} {self.unit}" for figure in (self.theirs, self.ours)]
        if self.target < 1 and not is_rate:
            ratios = [f"{_number(1 / ratio)} times as much" for ratio in (better, self.target)]
        else:
            ratios = [f"{_number(ratio)} times {'as many' if is_rate else 'less'}" for ratio in (better, self.target)]
        return [self.work, self.baseline, *figures, *ratios, "yes" if better >= self.target else "**no**"]


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


class Bench:
    def __init__(self, folder: Path, shared: Path, peer_python: Path | None, peer: Path | None) -> None:
        self.folder, self.shared = folder, shared.resolve()
        self.peer_python = peer_python and peer_python.absolute()  # resolving it would leave its environment
        self.fifty_examples = self.shared / "data/tasks/woz-restaurant/train.jsonl"
        self._peer = (peer or folder / "peer").resolve()
        self._tuning = self._peer / "fine-tuning.json"
        self.peer_is_reused = self._tuning.exists()

    def model(self, examples: Path) -> Path:
        if not (path := self.folder / f"{examples.parent.name}.vdanlg").exists():
            measured([*VDANLG, "adapt", "--examples", examples, "--out", path])
        return path

    @cached_property
    def peer(self) -> Path:
        """T5-small, fine-tuned on the fifty examples and converted for CTranslate2."""
        if not self.peer_is_reused:
            script = (self.peer_python, ROOT / "benchmarks/t5_peer.py")
            fine_tune = (*script, "fine-tune", self.fifty_examples, self._peer)
            measured([*fine_tune, "--epochs", 0])  # downloads the weights and compiles the imports
            tuning = measured(fine_tune)
            measured([*script, "convert", self._peer])
            self._tuning.write_text(json.dumps({"cpu_seconds": tuning.seconds}))
        return self._peer

    @property
    def peer_seconds(self) -> float:
        return json.loads((self.peer / self._tuning.name).read_bytes())["cpu_seconds"]
