"""The time of a reply, from Python and over HTTP."""

from __future__ import annotations

import json
import random
import statistics
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.speed.bench import FLATS, Bench, Comparison, measured
from benchmarks.suites import tasks
from benchmarks.t5_peer import copied_slots
from rasa_vdanlg.acts import Act, parse_acts

_TASKS = ("cars/authored-cars", "dev/ferries", "dev/orders")
_SIGNATURES = 20  # from each task
_ROUNDS = 5
_REPEATS = 200

# The peer's time depends on the lengths and not on its weights, so one fine-tuned model serves every task.
_TIME_PEER = """
import json, pathlib, sys, time
from benchmarks.t5_peer import Peer
peer = Peer(pathlib.Path(sys.argv[1]))
cases = json.loads(pathlib.Path(sys.argv[2]).read_bytes())
for peer.masked_slots, act, reply in cases[:1] + cases:
    started = time.process_time()
    peer.generate(act, as_long_as=reply)
    print(time.process_time() - started)
"""


def direct(bench: Bench) -> Iterator[Comparison]:
    """Means over the same acts. Each has a signature of its own, which no example has."""
    from rasa_vdanlg import Generator

    cases, first, repeated = [], [], []
    for task in (task for suite in ("cars", "dev") for task in tasks(suite, bench.shared, bench.folder)):
        if task.name not in _TASKS:
            continue
        generator = Generator.load(model := bench.model(task.examples), seed=0)
        acts = {generator.ontology.reduce(act)[0]: act for notation in task.acts() for act in parse_acts(notation)}
        shown = {generator.ontology.reduce(act)[0] for example in generator.examples for act in example.acts}
        chosen = random.Random(0).sample([act for key, act in acts.items() if key not in shown], _SIGNATURES)
        copied = copied_slots([(example.acts, example.text) for example in generator.examples])
        cases += [(copied, str(act), generator.generate(act).text) for act in chosen]
        again = [_with_new_values(act, copied, number) for number in range(_REPEATS) for act in chosen]
        first.append(statistics.median(_seconds_each(model, [], chosen) for _ in range(_ROUNDS)))
        repeated.append(statistics.median(_seconds_each(model, chosen, again) for _ in range(_ROUNDS)))

    (file := bench.folder / "cases.json").write_text(json.dumps(cases))
    _warm_up, *seconds = measured([bench.peer_python, "-c", _TIME_PEER, bench.peer, file]).output.split()
    peer = "T5-small on CTranslate2, int8, greedy, the same length", 1000 * statistics.mean(map(float, seconds))
    yield Comparison("A reply for a new signature", *peer, 1000 * statistics.mean(first), "ms", 15)
    yield Comparison("A reply for a repeated signature", *peer, 1000 * statistics.mean(repeated), "ms", 1000)


def _with_new_values(act: Act, copied: Sequence[str], number: int) -> Act:
    def changed(slot: str, value: object) -> object:
        return f"{value} {number}" if slot in copied and value != "dontcare" else value

    return Act.from_pairs(act.kind, [(slot, changed(slot, value)) for slot, value in act.pairs])


def _seconds_each(model: Path, before: Sequence[Act], acts: Sequence[Act]) -> float:
    from rasa_vdanlg import Generator

    generator = Generator.load(model, seed=0)
    for act in before:
        generator.generate(act)
    started = time.process_time()
    for act in acts:
        generator.generate(act, conversation="user")
    return (time.process_time() - started) / len(acts)


def served(bench: Bench) -> Iterator[Comparison]:
    from benchmarks.server import measure

    for workload, rates in measure(bench.model(FLATS)).items():
        work = f"`vdanlg serve`: {workload} ({rates['bytes'] / 1000:.1f} kB)"
        yield Comparison(work, "an empty handler", rates["empty"], rates["vdanlg"], "requests/s", 0.6)
