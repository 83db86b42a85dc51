"""The commands check, adapt and generate."""

import typer

app = typer.Typer()
