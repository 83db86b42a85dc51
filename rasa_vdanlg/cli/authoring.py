"""The commands check, adapt and generate."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from rasa_vdanlg.acts import Act, parse_acts
from rasa_vdanlg.errors import ActError, FileError

app = typer.Typer()

Bot = Annotated[Path | None, typer.Argument(help="The bot's folder. Without it or --examples, the current one.")]
Examples = Annotated[Path | None, typer.Option(help="Examples in YAML or JSON Lines, in place of BOT/data/nlg.yml.")]
LanguageCode = Annotated[str | None, typer.Option(help="Such as de or pt-BR; else the examples' `language`, else en.")]


@app.command()
def check(bot: Bot = None, examples: Examples = None, language: LanguageCode = None) -> None:
    """Show which words state which fact, the faults and gaps, and what to write next. Exits 1 on a fault."""
    from rasa_vdanlg.learning.report import report
    from rasa_vdanlg.project import load_project

    text, faulty = report(load_project(bot, examples, language=language))
    print(text)
    raise typer.Exit(int(faulty))


@app.command()
def adapt(
    out: Annotated[Path, typer.Option(help="The model file to write.")],
    bot: Bot = None,
    examples: Examples = None,
    base: Annotated[
        Path | None, typer.Option(help="A folder from `vdanlg train`, or `none` for random weights.")
    ] = None,
    language: LanguageCode = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Adapt the base model to the examples."""
    from rich.console import Console
    from rich.progress import Progress

    from rasa_vdanlg.project import load_project

    project = load_project(bot, examples, language=language)
    with Progress(console=Console(stderr=True)) as bar:
        task = bar.add_task(f"Adapting to {len(project.examples):,} examples", total=None)
        from rasa_vdanlg.training import adapt as adaptation  # importing torch takes seconds, so the bar comes first

        adaptation.adapt(
            project,
            out,
            base=base,
            seed=seed,
            progress=lambda done, total: bar.update(task, completed=done, total=total),
        )
    print(f"Saved the model to {out}", file=sys.stderr)


@app.command()
def generate(
    model: Annotated[Path, typer.Option(help="A model from `vdanlg adapt`.")],
    act: Annotated[str | None, typer.Argument(help="Without it or --input, acts are read from standard input.")] = None,
    source: Annotated[Path | None, typer.Option("--input", help="One act a line, or JSON Lines with `act`.")] = None,
    top: Annotated[int, typer.Option(min=1, max=100, help="Wordings for each act, separated by tabs.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print text, texts and source.")] = False,
) -> None:
    """Word acts: one line out for each act in, best wording first."""
    from rich.console import Console
    from rich.progress import Progress

    from rasa_vdanlg.generator import Generator

    if act is not None and source:
        raise typer.BadParameter("give an act or --input, not both")
    generator = Generator.load(model)
    requests = [parse_acts(act)] if act is not None else list(_read_acts(source))
    console = Console(stderr=True)
    hidden = len(requests) < 200 or sys.stdout.isatty() or not console.is_terminal
    reasons: set[str] = set()
    with Progress(console=console, disable=hidden, transient=True, redirect_stdout=False) as bar:
        for acts in bar.track(requests, description="Generating"):
            best, *_ = replies = generator.wordings(acts, top)
            if best.reason and best.reason not in reasons:
                reasons.add(best.reason)
                print(f"WARNING: Fell back: {best.reason}", file=sys.stderr)
            texts = [reply.text for reply in replies]
            fields = {"text": best.text, "texts": texts, "source": best.source}
            print((json.dumps(fields, ensure_ascii=False) if as_json else "\t".join(texts)).translate(_LINE_BREAKS))


# Every character that some reader takes for the end of a line, as JSON escapes it.
_LINE_BREAKS = {ord(mark): json.dumps(mark)[1:-1] for mark in "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"}


def _read_acts(path: Path | None) -> Iterator[tuple[Act, ...]]:
    from rasa_vdanlg.files import read_text

    path = None if str(path) == "-" else path
    name = path or "standard input"
    try:
        content = read_text(path) if path else sys.stdin.buffer.read().decode("utf-8-sig")
    except UnicodeDecodeError:
        raise FileError(name, None, "is not UTF-8 text; convert it to UTF-8") from None
    for number, line in enumerate(map(str.strip, content.split("\n")), 1):
        try:
            if line:
                yield parse_acts(json.loads(line)["act"] if line.startswith("{") else line)
        except ActError as error:
            raise FileError(name, number, str(error)) from None
        except (ValueError, KeyError, TypeError, RecursionError):
            raise FileError(name, number, 'is neither an act nor JSON such as {"act": "..."}') from None
