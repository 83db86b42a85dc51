"""The commands review and export."""

from pathlib import Path
from typing import Annotated

import typer

from rasa_vdanlg.errors import FileError

app = typer.Typer()

Model = Annotated[Path, typer.Option(help="A model from `vdanlg adapt`.")]
Top = Annotated[int, typer.Option(min=1, max=20, help="The most wordings for each combination.")]


@app.command()
def review(
    model: Model,
    out: Annotated[Path, typer.Option(help="The page to write.")] = Path("review.html"),
    limit: Annotated[int, typer.Option(min=1, max=10_000, help="The most combinations for each act.")] = 200,
    top: Top = 3,
    seed: Annotated[int, typer.Option(help="Another seed draws another sample.")] = 0,
) -> None:
    """Write a page that shows what the bot can say, and lets you correct it."""
    from rasa_vdanlg.files import write_atomically
    from rasa_vdanlg.generator import Generator
    from rasa_vdanlg.review.page import render, review_data

    if out.suffix.lower() not in (".html", ".htm"):
        raise FileError(out, None, "the page's name must end in .html")
    data = review_data(Generator.load(model, seed=seed), limit=limit, top=top, seed=seed)
    write_atomically(out, render(data, model.name).encode())
    rows = [row for group in data["groups"] for row in group["rows"]]
    print(f"Wrote {out}. Combinations: {len(rows):,}. Fallbacks: {sum(row['fallback'] for row in rows):,}.")


@app.command()
def export(
    model: Model,
    out: Annotated[Path | None, typer.Option(help="The file to write.", show_default="standard output")] = None,
    act: Annotated[list[str] | None, typer.Option(help="Export only this act. May be repeated.")] = None,
    without: Annotated[list[str] | None, typer.Option(help="Leave this slot out. May be repeated.")] = None,
    top: Top = 1,
    force: Annotated[bool, typer.Option("--force", help="Replace the file, and any edits in it.")] = False,
) -> None:
    """Write the wordings as plain Rasa responses, for a bot that runs no model."""
    from rasa_vdanlg.files import write_atomically
    from rasa_vdanlg.generator import Generator
    from rasa_vdanlg.review.export import export as export_responses

    if out and out.exists() and not force:
        raise FileError(out, None, "this file exists and may hold approved edits; choose another, or pass --force")
    responses = export_responses(Generator.load(model, seed=0), kinds=act or (), without=without or (), top=top)
    if out:
        write_atomically(out, responses.encode())
    else:
        print(responses, end="")
