"""A server in a process of its own on 127.0.0.1, and a client light enough to keep it busy."""

from __future__ import annotations

import asyncio
import json
import re
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import psutil

SERVE = [sys.executable, "-c", "from rasa_vdanlg.cli import main; main()", "serve", "--port", "0"]


class Server(NamedTuple):
    process: psutil.Process
    port: int
    log: Path

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def megabytes(self) -> float:
        return self.process.memory_info().rss / 1e6


@contextmanager
def running(command: list[Any], log: Path) -> Iterator[Server]:
    """Run a command that prints its address, with its output in `log` and that file's folder as its own."""
    with log.open("wb") as output:
        process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=output, cwd=log.parent)
    try:
        while not (address := re.search(r"http://127\.0\.0\.1:(\d+)/", log.read_text())):
            if process.poll() is not None:
                raise RuntimeError(f"the server did not start:\n{log.read_text()}")
            time.sleep(0.02)
        yield Server(psutil.Process(process.pid), int(address[1]), log)
    finally:
        process.terminate()
        process.wait()


# Sends a path and a body over one kept-alive connection, and returns the status and the reply's body.
Post = Callable[[str, bytes], Awaitable[tuple[int, bytes]]]


def run_clients(server: Server, count: int, client: Callable[[Post], Awaitable[None]]) -> None:
    async def connected() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)

        async def post(path: str, body: bytes) -> tuple[int, bytes]:
            head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
            writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
            headers = await reader.readuntil(b"\r\n\r\n")
            length = headers.partition(b"content-length: ")[2].partition(b"\r")[0]
            return int(headers[9:12]), await reader.readexactly(int(length))

        with closing(writer):
            await client(post)

    async def together() -> None:
        await asyncio.gather(*(connected() for _ in range(count)))

    asyncio.run(together())


def callback_body(
    response: str,
    slots: dict[str, Any] | None = None,
    arguments: dict[str, Any] | None = None,
    *,
    sender: str = "user",
    channel: str = "rest",
    turns: int = 1,
) -> bytes:
    """A request in the shape and of the size that Rasa sends: about 1.9 kB, and 1.4 kB more for each later turn."""
    intent = {"name": "find_flat", "confidence": 0.9873102307319641}
    parsed = {
        "intent": intent,
        "entities": [],
        "text": "Have you got a flat?",
        "message_id": "0" * 32,
        "metadata": {},
        "intent_ranking": [intent],
    }
    event = {"timestamp": 1700000000.1234567, "metadata": {"model_id": "0" * 32, "assistant_id": "flats"}}
    action = {"event": "action", **event, "name": "action_listen", "policy": None, "confidence": None}
    action |= {"action_text": None, "hide_rule_turn": False}
    user = {"event": "user", **event, "text": parsed["text"], "parse_data": parsed, "input_channel": channel}
    tracker = {
        "sender_id": sender,
        "slots": {**(slots or {}), "session_started_metadata": None},
        "latest_message": parsed,
        "latest_event_time": event["timestamp"],
        "paused": False,
        "events": [action, action, action, action, user] * turns,
        "active_loop": {},
        "latest_action_name": "action_listen",
    }
    body = {"response": response, "id": None, "arguments": arguments or {}, "tracker": tracker}
    return json.dumps({**body, "channel": {"name": channel}}).encode()
