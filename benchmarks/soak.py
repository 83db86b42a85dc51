"""Mixed requests from many clients, while the model's file is deleted, truncated and replaced.

    python -m benchmarks.soak MODEL [--requests 100000] [--clients 64]

Every request carries a value of its own, which must be in its reply and nowhere else.
"""

from __future__ import annotations

import argparse
import json
import random
import re
import secrets
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import httpx

from benchmarks.loopback import SERVE, Post, callback_body, run_clients, running
from benchmarks.traffic import Traffic
from rasa_vdanlg import wire
from rasa_vdanlg.files import write_atomically

_MARK = re.compile(r"Zq\d+x")
_MIX = {"declared": 35, "action": 25, "plain": 15, "generate": 15, "unseen act": 8, "long tracker": 2}
_ALLOWED_GROWTH = 5  # MB over the second half, by when every cache is full


def soak(model: Path, requests: int = 100_000, clients: int = 64, seed: int = 0) -> dict[str, Any]:
    traffic, rng, token = Traffic(model), random.Random(seed), secrets.token_hex(16)
    outcomes: Counter[str] = Counter()
    faults: Counter[str] = Counter()
    megabytes = []
    numbers = iter(range(requests))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        served, content = folder / "model", model.read_bytes()
        served.write_bytes(content)
        # All in the first tenth, since a reload empties the caches and would hide their growth.
        mishaps: dict[int, Callable[[], object]] = {
            requests * 2 // 100: served.unlink,
            requests * 4 // 100: lambda: served.write_bytes(content[: len(content) // 2]),
            requests * 6 // 100: lambda: served.write_bytes(content),
            requests * 8 // 100: lambda: write_atomically(served, content),
        }

        async def client(post: Post) -> None:
            for number in numbers:
                if number in mishaps:
                    mishaps[number]()
                if (number + 1) % (requests // 10) == 0:
                    megabytes.append(round(server.megabytes(), 1))
                (kind,) = rng.choices(list(_MIX), list(_MIX.values()))
                path, body = _request(traffic, kind, number, rng)
                status, reply = await post(f"{path}?token={token}", body)
                if status != 200:
                    faults[f"status {status}"] += 1
                    continue
                message = json.loads(reply)
                if _MARK.findall(message["text"]) != [f"Zq{number}x"] or len(set(_MARK.findall(reply.decode()))) > 1:
                    faults["a reply without its own value, or with another's"] += 1
                source = message.get("metadata", {}).get("vdanlg", message).get("source", "template")
                outcomes[f"{kind}: {source}"] += 1

        command = [*SERVE, "--model", served, "--domain", traffic.write_domain(folder), "--token", token]
        with running(command, folder / "server.log") as server:
            started = time.perf_counter()
            run_clients(server, clients, client)
            seconds, cpu_seconds = time.perf_counter() - started, server.cpu_seconds()
            metrics = httpx.get(f"{server.url}/metrics", params={"token": token}, trust_env=False).raise_for_status()
        for place, text in {"log": server.log.read_text(), "metrics": metrics.text}.items():
            if _MARK.search(text) or token in text:
                faults[f"a value or the token in the {place}"] += 1
    return {
        "requests": requests,
        "clients": clients,
        "seconds": round(seconds, 1),
        "server_cpu_seconds": round(cpu_seconds, 1),
        "faults": dict(faults),
        "outcomes": dict(sorted(outcomes.items())),
        "megabytes_at_each_tenth": megabytes,
    }


def _request(traffic: Traffic, kind: str, number: int, rng: random.Random) -> tuple[str, bytes]:
    values = {slot: value for slot, value in traffic.values.items() if rng.random() < 0.5}
    values[traffic.marked] = f"Zq{number}x"
    # Half the requests continue a conversation and half start one.
    sender = f"user{rng.choice([number, number % 100])}"
    if kind == "generate":
        return "/generate", json.dumps({"act": traffic.kind, "slots": values, "conversation": sender}).encode()
    if kind in ("action", "unseen act"):
        arguments = traffic.action_arguments(values, f"unseen_{number}" if kind == "unseen act" else None)
        return "/nlg", callback_body(wire.RESPONSE, {}, arguments, sender=sender)
    response = "utter_plain" if kind == "plain" else "utter_declared"
    return "/nlg", callback_body(response, values, sender=sender, turns=100 if kind == "long tracker" else 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model", type=Path)
    parser.add_argument("--requests", type=int, default=100_000)
    parser.add_argument("--clients", type=int, default=64)
    result = soak(**vars(parser.parse_args()))
    print(json.dumps(result, indent=2))
    megabytes = result["megabytes_at_each_tenth"]
    if result["faults"] or megabytes[-1] - megabytes[4] > _ALLOWED_GROWTH:
        sys.exit("The soak failed: see its faults and its memory.")


if __name__ == "__main__":
    main()
