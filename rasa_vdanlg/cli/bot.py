"""The commands convert and serve."""

import json
import logging
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def convert(
    bot: Annotated[Path, typer.Argument(help="A bot's folder, a domain folder or a domain file.")],
    out: Annotated[Path, typer.Option(help="The folder for ontology.yml and nlg.yml, usually the bot's.")],
    language: Annotated[str | None, typer.Option(help="The bot's language, if config.yml does not name it.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the summary as JSON.")] = False,
) -> None:
    """Draft an ontology and examples from a Rasa domain. Files that you have edited are kept."""
    from rasa_vdanlg.training.convert_output import convert_bot, report, summary

    conversion, files = convert_bot(bot, out, language)
    print(json.dumps(summary(conversion, files), indent=2) if as_json else "\n".join(report(conversion, files)))


@app.command()
def serve(
    model: Annotated[Path, typer.Option(help="A model from `vdanlg adapt`. It is read again when the file changes.")],
    domain: Annotated[
        Path | None, typer.Option(help="The bot's folder, or its domain.", show_default="the current folder")
    ] = None,
    host: Annotated[str, typer.Option(help="Any address but a loopback one needs a token.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 5056,
    token: Annotated[str | None, typer.Option(envvar="VDANLG_TOKEN", help="The `token` in endpoints.yml.")] = None,
    deadline: Annotated[float, typer.Option(min=0, help="Seconds to wait for a wording before falling back.")] = 2.0,
    max_body: Annotated[int, typer.Option(min=1, help="The largest request, in bytes.")] = 10_000_000,
) -> None:
    """Answer Rasa's NLG callback at POST /nlg, and plain acts at POST /generate."""
    from rasa_vdanlg import server

    logging.getLogger("rasa_vdanlg").setLevel(logging.INFO)
    server.serve(model, domain, host=host, port=port, token=token, deadline=deadline, max_body=max_body)
