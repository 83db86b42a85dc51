"""The commands convert and serve."""

import typer

app = typer.Typer()
