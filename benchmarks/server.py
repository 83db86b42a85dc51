"""`vdanlg serve` against an empty handler on the same stack that parses the same body.

    python -m benchmarks.server MODEL

Rates are requests for each second of the server's own CPU time, so the client's work cannot flatter the ratio.
`empty` is a Starlette handler that calls `request.json()`. We skip the tracker's events and it does not, so `floor`
is also measured: our own reading and writing with nothing in between.
"""

from __future__ import annotations

import json
import statistics
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.loopback import SERVE, Post, Server, callback_body, run_clients, running
from benchmarks.traffic import Traffic
from rasa_vdanlg import wire

_CLIENTS = 16
_BASELINES = """
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route, Router
from rasa_vdanlg.server import bodies, listen, run
import sys

async def empty(request):
    await request.json()
    return JSONResponse({})

class Floor:
    async def __call__(self, scope, receive, send):
        await bodies.read_object(receive, bodies.CALLBACK, 10**7)
        await bodies.json_response({})(scope, receive, send)

app, handler = {"empty": (Starlette, empty), "floor": (Router, Floor())}[sys.argv[1]]
listener = listen("127.0.0.1", 0, None)
print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
run(app(routes=[Route("/nlg", handler, methods=["POST"])]), listener)
"""


def measure(model: Path, requests: int = 5000, rounds: int = 5) -> dict[str, dict[str, float]]:
    """For each kind of request: the three rates and our ratio to `empty`, as medians of alternating rounds."""
    traffic = Traffic(model)
    values = [{**traffic.typical, traffic.marked: f"Place {number}"} for number in range(requests)]
    senders = [f"user{number % 500}" for number in range(requests)]
    workloads = {
        f"{label}, turn {turns}": [
            callback_body(response, *parts(each), sender=sender, turns=turns)
            for each, sender in zip(values, senders, strict=True)
        ]
        for turns in (1, 10)
        for label, response, parts in [
            ("declared response", "utter_declared", lambda each: (each, {})),
            ("utter_act", wire.RESPONSE, lambda each: ({}, traffic.action_arguments(each))),
        ]
    }
    results = {}
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        command = [*SERVE, "--model", model.resolve(), "--domain", traffic.write_domain(folder)]
        commands = {
            "vdanlg": command,
            **{name: [sys.executable, "-c", _BASELINES, name] for name in ("empty", "floor")},
        }
        servers = {name: stack.enter_context(running(each, folder / f"{name}.log")) for name, each in commands.items()}
        for workload, bodies in workloads.items():
            rates = [
                {
                    name: _rate(server, bodies, b'"generated"' if name == "vdanlg" else b"{}")
                    for name, server in servers.items()
                }
                for _ in range(rounds)
            ]
            results[workload] = {
                "bytes": len(bodies[0]),
                **{name: round(statistics.median(each[name] for each in rates)) for name in servers},
                "ratio": round(statistics.median(each["vdanlg"] / each["empty"] for each in rates), 2),
            }
    return results


def _rate(server: Server, bodies: list[bytes], expected: bytes) -> float:
    _send(server, bodies[:50], expected)  # fills the caches
    before = server.cpu_seconds()
    _send(server, bodies, expected)
    return len(bodies) / (server.cpu_seconds() - before)


def _send(server: Server, bodies: list[bytes], expected: bytes) -> None:
    waiting = iter(bodies)

    async def client(post: Post) -> None:
        for body in waiting:
            status, reply = await post("/nlg", body)
            if status != 200 or expected not in reply:
                raise RuntimeError(f"expected {expected!r}, but the server answered {status} {reply!r}")

    run_clients(server, _CLIENTS, client)


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1])), indent=2))
