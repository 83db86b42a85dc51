"""What the generator costs a Rasa bot."""

from __future__ import annotations

import json
import shutil
import statistics
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

import psutil
from ruamel.yaml import YAML

from benchmarks.speed.bench import ROOT, Bench, Comparison, measured
from example_bot import demo

_BOT = ROOT / "example_bot"
_CONVERSATIONS = 6

_INSIDE_RASA = """
import gc, json, sys, time, psutil
import rasa.core.agent, rasa.engine.recipes.default_components
def used():
    return time.process_time(), psutil.Process().memory_info().rss / 1e6
gc.collect()  # or the full collection that Rasa's imports have made due falls on whatever comes next
before = used()
exec(sys.argv[1])
print(json.dumps([now - then for now, then in zip(used(), before)]))
"""
_LOAD_AND_SPEAK = """
from rasa_vdanlg import Act, Generator, VDANLG, VDANLGTrainer
generator = Generator.load(sys.argv[2])
assert generator.generate(Act("inform", laptop="Wren Air", weight=1.1, battery=9, price=949)).source == "generated"
"""


def rest_turn(bench: Bench) -> Iterator[Comparison]:
    """Both bots hold the scripted conversation in turn, after one conversation each to warm up."""
    ours = shutil.copytree(_BOT, bench.folder / "bot", ignore=shutil.ignore_patterns("models", ".rasa"))
    demo.train(ours)
    stock = _with_stock_templates(shutil.copytree(ours, bench.folder / "stock"))  # with the training cache
    demo.train(stock)
    script = (_BOT / "conversation.txt").read_text(encoding="utf-8").splitlines()
    clients, processes, cpu, waits = {}, {}, {stock: [], ours: []}, {stock: [], ours: []}
    with ExitStack() as stack:
        for bot in (stock, ours):
            others = set(psutil.Process().children(recursive=True))
            clients[bot] = stack.enter_context(demo.running(bot))
            processes[bot] = set(psutil.Process().children(recursive=True)) - others
        for sender in map(str, range(1 + _CONVERSATIONS)):
            for bot, client in clients.items():
                started, used = time.perf_counter(), _cpu_seconds(processes[bot])
                answered = all(client.say(sender, message) for message in script)
                waits[bot].append(1000 * (time.perf_counter() - started) / len(script))
                cpu[bot].append(1000 * (_cpu_seconds(processes[bot]) - used) / len(script))
                generated = any(record and record.get("source") == "generated" for record in client.records(sender))
                if not answered or generated != (bot == ours):
                    log = (bot / demo.LOG).read_text(encoding="utf-8")
                    raise RuntimeError(f"{bot.name} did not answer as it is configured to:\n{log[-3000:]}")
    for label, times in (("CPU of Rasa and the action server", cpu), ("wall clock", waits)):
        medians = [statistics.median(times[bot][1:]) for bot in (stock, ours)]
        yield Comparison(f"A REST turn of the example bot, {label}", "stock templates", *medians, "ms", 1 / 1.25)


def _with_stock_templates(bot: Path) -> Path:
    """Rasa's own generator then fills every response, `utter_vdanlg` included."""
    yaml = YAML()
    config, endpoints = yaml.load(bot / "config.yml"), yaml.load(bot / "endpoints.yml")
    config["policies"] = [policy for policy in config["policies"] if "vdanlg" not in policy["name"]]
    del endpoints["nlg"]
    yaml.dump(config, bot / "config.yml")
    yaml.dump(endpoints, bot / "endpoints.yml")
    return bot


def _cpu_seconds(processes: set[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def loading(bench: Bench) -> Iterator[Comparison]:
    """What each adds to a process that has imported Rasa. Ours includes its imports and a first reply."""
    model = bench.model(_BOT / "data/nlg.yml")
    _compiling, theirs, ours = (
        json.loads(measured([sys.executable, "-c", _INSIDE_RASA, code, model]).output)
        for code in (_LOAD_AND_SPEAK, "import torch", _LOAD_AND_SPEAK)
    )
    yield Comparison("Loading a model inside Rasa, time", "importing torch", theirs[0], ours[0], "s", 10)
    yield Comparison("Loading a model inside Rasa, memory", "importing torch", theirs[1], ours[1], "MB", 5)
