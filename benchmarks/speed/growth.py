"""Each command as a whole process, at the usual size of its input and at ten times that."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from benchmarks.speed.bench import VDANLG, Usage, measured
from benchmarks.speed.synthetic import Catalogue, write_domain

HEADER = ("Command", "Usual input, and ten times it", "CPU s", "Peak MB", "CPU s, ten times", "Peak MB", "Growth")


def rows(folder: Path, limit: int) -> Iterator[list[str]]:
    usual, large = sizes = [folder / "usual", folder / "large"]
    wide = Catalogue(kinds=1, slots=33)
    examples = wide.write_examples(folder / "wide/nlg.yml", 200)
    measured([*VDANLG, "adapt", "--examples", examples, "--out", folder / "wide.vdanlg"])
    for size, times in zip(sizes, (1, 10), strict=True):
        write_domain(size / "domain.yml", 700 * times)
        Catalogue(kinds=10 * times, slots=6).write_examples(size / "broad.yml", 200 * times)
        (deep := Catalogue(kinds=10, slots=6)).write_examples(size / "deep.yml", 200 * times)
        deep.write_acts(size / "batch.txt", 200 * times, facts=3)
        wide.write_acts(size / "wide.txt", 50, facts=3 * times)

    broad, model = "200 and 2,000 examples, of 10 and 100 acts", usual / "nlg.vdanlg"
    commands = [
        ("in the bots' folders", ["--help"]),
        ("700 and 7,000 responses", ["convert", "domain.yml", "--out", "converted"]),
        (broad, ["check", "--examples", "broad.yml"]),
        ("200 and 2,000 examples, of 10 acts", ["check", "--examples", "deep.yml"]),
        (broad, ["adapt", "--examples", "broad.yml", "--out", model.name]),
        ("those two models", ["review", "--model", model.name, "--limit", 20]),
        (
            "200 and 2,000 acts of 3 facts, with repeats",
            ["generate", "--model", model, "--input", "batch.txt", "--json"],
        ),
        ("50 acts of 3 and of 30 facts", ["generate", "--model", "../wide.vdanlg", "--input", "wide.txt", "--json"]),
    ]
    for label, arguments in commands:
        small, big = runs = [_run(arguments, size, limit) for size in (usual, large)]
        cells = [cell for run in runs for cell in _cells(run)]
        grown = (
            f"{big.seconds / small.seconds:.1f} times" if isinstance(small, Usage) and isinstance(big, Usage) else ""
        )
        yield [f"`{arguments[0]}`", label, *cells, grown]


def _run(arguments: list[object], folder: Path, limit: int) -> Usage | str:
    if "--model" in arguments and not (folder / str(arguments[2])).exists():
        return "no model"
    try:
        return measured([*VDANLG, *arguments], limit=limit, folder=folder)
    except TimeoutError:
        return f"**over {limit}**"


def _cells(run: Usage | str) -> list[str]:
    if isinstance(run, str):
        return [run, ""]
    # Falling back is quick, so it must not pass for speed.
    fallbacks = run.output.count('"source": "fallback"')
    return [f"{run.seconds:.2f}" + (f" ({fallbacks:,} fell back)" if fallbacks else ""), f"{run.megabytes:.0f}"]
