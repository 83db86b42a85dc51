"""Train the example bot, start it on 127.0.0.1 and chat with it. Piped input is played line by line."""

import argparse
import json
import os
import secrets
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

HOST = "127.0.0.1"
MODEL = Path("models/example.tar.gz")
LOG = Path("models/demo.log")
START_SECONDS = 300
ENVIRONMENT = {"RASA_TELEMETRY_ENABLED": "false", "SANIC_HOST": HOST, "TF_CPP_MIN_LOG_LEVEL": "3"}

_HTTP = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass
class Client:
    port: int
    token: str = ""

    def call(self, path: str, body: object = None) -> Any:
        url = f"http://{HOST}:{self.port}{path}?token={self.token}"
        data = None if body is None else json.dumps(body).encode()
        with _HTTP.open(urllib.request.Request(url, data, {"Content-Type": "application/json"}), timeout=60) as reply:
            return json.load(reply)

    def say(self, sender: str, text: str) -> list[dict[str, Any]]:
        """Send a message over Rasa's REST channel, and return the bot's."""
        return self.call("/webhooks/rest/webhook", {"sender": sender, "message": text})

    def records(self, sender: str) -> list[dict[str, str] | None]:
        """For each of the bot's messages so far, its act and source, or None if it was an ordinary response."""
        events = self.call(f"/conversations/{sender}/tracker")["events"]
        return [event["metadata"].get("metadata", {}).get("vdanlg") for event in events if event["event"] == "bot"]


def train(bot: Path) -> None:
    with _log(bot, "w") as log, _process(bot, log, "rasa", "train", "--fixed-model-name", MODEL.name) as training:
        if training.wait():
            _give_up(bot, "Training failed")


@contextmanager
def running(bot: Path) -> Iterator[Client]:
    """Run the action server and Rasa on free ports."""
    with socket.create_server((HOST, 0)) as first, socket.create_server((HOST, 0)) as second:
        actions, rasa = Client(first.getsockname()[1]), Client(second.getsockname()[1], secrets.token_hex())
    with ExitStack() as stack:
        log = stack.enter_context(_log(bot, "a"))
        endpoints = Path(stack.enter_context(tempfile.TemporaryDirectory()), "endpoints.yml")
        endpoints.write_text((bot / "endpoints.yml").read_text().replace(":5055/", f":{actions.port}/"))
        sdk = ("rasa_sdk", "--actions", "actions", "--port", actions.port)
        server = ("rasa", "run", "--model", MODEL, "--endpoints", endpoints, "--interface", HOST, "--port", rasa.port)
        api = ("--enable-api", "--auth-token", rasa.token)
        processes = [stack.enter_context(_process(bot, log, *command)) for command in (sdk, server + api)]
        deadline = time.monotonic() + START_SECONDS
        while not (_answers(actions, "/health") and _answers(rasa, "/status")):
            if time.monotonic() > deadline or any(process.poll() is not None for process in processes):
                _give_up(bot, "The bot did not start")
            time.sleep(0.2)
        yield rasa


def chat(client: Client, show_acts: bool = False) -> None:
    sender, typed = secrets.token_hex(8), sys.stdin.isatty()
    with suppress(EOFError):
        while True:
            if not (text := input("you> " if typed else "").strip()):
                continue
            if not typed:
                print(f"you> {text}")
            messages = client.say(sender, text)
            records = client.records(sender)[-len(messages) :] if show_acts else [None] * len(messages)
            for message, record in zip(messages, records, strict=False):
                buttons = "".join(f" [{button['title']}]" for button in message.get("buttons", []))
                print(f"bot> {message['text']}{buttons}", flush=True)
                if record:
                    print(f"     {record['source']}: {record['act']}", flush=True)


@contextmanager
def _process(bot: Path, log: IO[str], *module: object) -> Iterator[subprocess.Popen[bytes]]:
    command = [sys.executable, "-m", *map(str, module)]
    environment = {**os.environ, **ENVIRONMENT}
    with subprocess.Popen(command, cwd=bot, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log) as child:
        try:
            yield child
        finally:
            child.kill()  # neither server holds anything to save, and Sanic would wait for idle connections


def _log(bot: Path, mode: str) -> IO[str]:
    (bot / LOG).parent.mkdir(exist_ok=True)
    return (bot / LOG).open(mode, encoding="utf-8")


def _answers(client: Client, path: str) -> bool:
    with suppress(OSError):
        return bool(client.call(path))
    return False


def _give_up(bot: Path, problem: str) -> None:
    tail = (bot / LOG).read_text(encoding="utf-8").splitlines()[-20:]
    sys.exit("\n".join([*tail, f"{problem}. The whole log is in {bot / LOG}."]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show-acts", action="store_true", help="print the act behind each generated reply")
    show_acts = parser.parse_args().show_acts
    bot = Path(__file__).resolve().parent
    for stop in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, signal.default_int_handler)  # so that the servers are stopped too
    with suppress(KeyboardInterrupt):
        print(f"Training the bot and adapting its generator (log: {bot / LOG})...", file=sys.stderr)
        train(bot)
        print("Starting Rasa and the action server...", file=sys.stderr)
        with running(bot) as client:
            print('Ready. Try "Italian food in Old Town" or "a laptop for travel". Ctrl-D leaves.', file=sys.stderr)
            chat(client, show_acts)


if __name__ == "__main__":
    main()
