"""The grid's finished cells as tables, beside the papers' figures."""

from __future__ import annotations

import csv
import io
import statistics
from collections.abc import Iterator
from pathlib import Path

from rasa_vdanlg.files import write_atomically
from rasa_vdanlg.training.paper import plots
from rasa_vdanlg.training.paper.generators import SCLSTM
from rasa_vdanlg.training.paper.grid import Grid
from rasa_vdanlg.training.paper.plan import BEST_SOURCES, Cell, Plan, Table
from rasa_vdanlg.training.paper.protocol import Meaning
from rasa_vdanlg.training.paper.recipe import Recipe
from rasa_vdanlg.training.paper.scoring import Scores

NOT_RUN = "not run"


def write_report(plan: Plan, grid: Grid, folder: Path) -> None:
    tables = (_markdown(table, plan.published.get(name, {}), grid) for name, table in plan.tables.items())
    write_atomically(folder / "tables.md", "\n".join(tables).encode())
    write_atomically(folder / "scores.csv", _csv(plan, grid).encode())
    write_atomically(folder / "examples.md", "\n".join(_examples(plan, grid)).encode())

    curves = {
        label: {recipe.share: scores for recipe in row.values() if (scores := grid.scores(Cell(recipe)))}
        for label, row in plan.tables["curve"].rows.items()
    }
    if any(curves.values()):
        write_atomically(folder / "laptop-curve.png", plots.learning_curves(curves))
    recipe = plan.tables["generators"].rows["sclstm"]["restaurant"]
    if grid.scores(Cell(recipe)) and isinstance(model := grid.experiments.networks.get(recipe, 0), SCLSTM):
        rows = grid.experiments.corpus.rows(recipe.domain, "valid")
        fullest = max(rows, key=lambda row: sum(word.isupper() for word in set(row.words)))
        write_atomically(folder / "sclstm-features.png", plots.draining_features(model, fullest.sample))


def _markdown(table: Table, published: dict[str, dict[str, list[float]]], grid: Grid) -> str:
    columns = list(dict.fromkeys(column for row in sorted(table.rows.values(), key=len)[::-1] for column in row))
    lines = [f"## {table.title}", "", _line(["BLEU / ERR %", *columns]), _line(["---"] * (len(columns) + 1))]
    for label, row in table.rows.items():
        cells = []
        for column in columns:
            text = _summary(row[column], table.seeds, grid) if column in row else ""
            if figures := published.get(label, {}).get(column):
                text += " ({:.4f} / {:.2f})".format(*figures)
            cells.append(text)
        lines.append(_line([label, *cells]))
    return "\n".join([*lines, ""])


def _summary(recipe: Recipe, seeds: int, grid: Grid) -> str:
    """With several seeds, the mean and the sample standard deviation."""
    runs = [scores for seed in range(seeds) if (scores := grid.scores(Cell(recipe, seed)))]
    if not runs:
        return NOT_RUN
    parts = []
    for measure, places in ("bleu", 4), ("err_percent", 2):
        values = [run[measure] for run in runs]
        spread = f" ± {statistics.stdev(values):.{places}f}" if len(runs) > 1 else ""
        parts.append(f"{statistics.mean(values):.{places}f}{spread}")
    return " / ".join(parts) + (f", {len(runs)} of {seeds} seeds" if len(runs) < seeds else "")


def _line(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _csv(plan: Plan, grid: Grid) -> str:
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerow(["table", "row", "column", "seed", *Scores._fields])
    for name, table in plan.tables.items():
        for label, row in table.rows.items():
            for column, recipe in row.items():
                for seed in range(table.seeds):
                    if scores := grid.scores(Cell(recipe, seed)):
                        writer.writerow([name, label, column, seed, *(scores[field] for field in Scores._fields)])
    return text.getvalue()


def _examples(plan: Plan, grid: Grid) -> Iterator[str]:
    ablation, lexicon = plan.tables["ablation"].rows, grid.experiments.corpus.lexicon
    yield "# Best outputs for the acts of Tables 4 and 5\n\nEach network saw 10% of its domain's data.\n"
    for example in plan.published["examples"]:
        domain, meaning = example["domain"], Meaning.parse(example["act"])
        labels = [f"{critics}, from {BEST_SOURCES[domain]}" for critics in ("no critics", "both critics")]
        recipes = {label: ablation[label][domain] for label in ("vralstm from scratch", *labels)}
        recipes["ours"] = plan.tables["targets"].rows["10%, ours"][domain]
        yield f"`{example['act']}`\n\n| Generator | Output | Slot errors |\n| --- | --- | --- |"
        for label, recipe in recipes.items():
            if grid.scores(Cell(recipe)):
                text = grid.experiments.word(recipe, 0, [meaning])[0][0]
                errors = lexicon.slot_errors(lexicon.owed(meaning.signature), meaning.delexicalise(text))
                yield _line([label, text or "(search found no sentence)", str(errors)])
            else:
                yield _line([label, NOT_RUN, ""])
        yield ""
