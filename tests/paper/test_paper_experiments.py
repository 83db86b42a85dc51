import csv
import dataclasses
import json
from pathlib import Path

import pytest
import torch

from rasa_vdanlg.training.paper.grid import Grid
from rasa_vdanlg.training.paper.networks import Networks
from rasa_vdanlg.training.paper.plan import Cell, make_plan
from rasa_vdanlg.training.paper.recipe import Recipe
from rasa_vdanlg.training.trainer import Schedule

RECIPES = Path(__file__).parents[2] / "training"


def test_train_adapts_and_leaves_five_distinct_outputs(vdanlg, tiny, tmp_path):
    recipe, small = RECIPES / "vdanlg-hotel-to-restaurant.yml", ["--set=share=1", "--set=hidden=16"]
    scores = json.loads(vdanlg("train", recipe, "--data", tiny, "--out", tmp_path, "--seed", 3, *small))
    outputs = tmp_path / "test-outputs.jsonl"
    assert [len(set(json.loads(line))) for line in outputs.read_text().splitlines()] == [5] * 36
    assert scores["err_percent"] == 0
    assert json.loads(vdanlg("evaluate", outputs, "--domain", "restaurant", "--data", tiny)).items() < scores.items()
    assert json.loads((tmp_path / "test-scores.json").read_text())["recipe"]["hidden"] == 16


def test_a_seed_repeats_and_each_option_changes_the_weights(corpus, tmp_path):
    def weights(folder, **changes):
        recipe = Recipe(
            source="hotel", hidden=8, training=Schedule(epochs=2), pretraining=Schedule(epochs=1), refresh=1
        )
        model = Networks(corpus, tmp_path / folder).get(dataclasses.replace(recipe, **changes), seed=1)
        return tuple(torch.cat([parameter.flatten() for parameter in model.parameters()]).tolist())

    options = [{}, {"self_training": 0.5}, {"counterfeit_epochs": 1}]
    options += [{"critics": critics} for critics in ("domain", "similarity", "both")]
    assert len({weights("a", **option) for option in options}) == len(options)
    assert weights("a", critics="both") == weights("b", critics="both")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- a", "at least a `target`"),
        ("target: cars", "choose from restaurant"),
        ("target: laptop+tv", "not valid as target"),
        ("{target: tv, epochs: 3}", "`epochs` is not valid as a setting"),
        ("{target: tv, share: 10}", "at most 1"),
        ("{target: tv, hidden: big}", "`hidden` must be a whole number"),
        ("{target: tv, training: 3}", "must be a mapping"),
        ("{target: tv, training: {batch_size: 0}}", "at least 1"),
        ("{target: tv, training: {bfloat16: maybe}}", "true or false"),
        ("{target: tv, critics: both}", "a `source`"),
        ("{target: tv, decoding: backward}", "needs an SC-LSTM"),
    ],
)
def test_a_bad_recipe_is_explained(vdanlg, tmp_path, text, message):
    (recipe := tmp_path / "recipe.yml").write_text(text)
    error = vdanlg("train", recipe, "--out", tmp_path / "out")
    assert "recipe.yml" in error and message in error


def test_the_plan_covers_the_paper():
    plan = make_plan(RECIPES)
    assert len(plan.parts["ablation"]) == 4 * 16 + 2 * 4
    for name, table in plan.tables.items():
        for label, figures in plan.published.get(name, {}).items():
            assert figures.keys() == table.rows[label].keys()


@pytest.mark.filterwarnings("ignore::DeprecationWarning:matplotlib")
def test_the_grid_resumes_and_reports_only_what_ran(vdanlg, corpus, tiny, tmp_path):
    rows = make_plan(RECIPES).tables["generators"].rows
    cells = [Cell(rows[name]["restaurant"]) for name in ("handcrafted", "sclstm")]
    Grid(corpus, tmp_path).run(cells)
    written = {path: path.stat().st_mtime_ns for path in tmp_path.glob("*/*")}
    Grid(corpus, tmp_path).run(cells)
    assert written == {path: path.stat().st_mtime_ns for path in tmp_path.glob("*/*")}

    vdanlg("grid", "--data", tiny, "--out", tmp_path, "--recipes", RECIPES, "--report-only")
    handcrafted, sclstm = csv.DictReader((tmp_path / "report/scores.csv").read_text().splitlines())
    assert (handcrafted["row"], sclstm["row"]) == ("handcrafted", "sclstm")
    ours = f"{float(sclstm['bleu']):.4f} / {float(sclstm['err_percent']):.2f}"
    assert f"| sclstm | {ours} (0.7543 / 0.57) | not run (" in (tmp_path / "report/tables.md").read_text()
    assert (tmp_path / "report/sclstm-features.png").read_bytes().startswith(b"\x89PNG")
