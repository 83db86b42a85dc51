"""The commands review and export."""

import typer

app = typer.Typer()
