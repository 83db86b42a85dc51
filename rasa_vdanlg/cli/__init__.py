"""The `vdanlg` command. Commands import what they need when they run, so that `--help` is instant."""

from __future__ import annotations

import io
import logging
import sys

import typer

from rasa_vdanlg.cli import authoring, bot, research, reviewing
from rasa_vdanlg.errors import VdanlgError

_EXTRAS = {
    "train": {"torch", "onnx", "safetensors", "yaml", "matplotlib"},
    "server": {"starlette", "uvicorn", "prometheus_client"},
}

app = typer.Typer(
    help="Fluent, fact-checked replies for Rasa bots.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for commands in (authoring, bot, reviewing, research):
    app.add_typer(commands.app)


def main() -> None:
    logging.basicConfig(format="%(levelname)s: %(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Windows would write a pipe in a legacy code page, which most scripts do not fit.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app()
    except (VdanlgError, OSError) as error:
        sys.exit(f"error: {error}")
    except ModuleNotFoundError as error:
        for extra, modules in _EXTRAS.items():
            if error.name in modules:
                sys.exit(f"error: this command needs {error.name}; install rasa-vdanlg with its `{extra}` extra")
        raise
