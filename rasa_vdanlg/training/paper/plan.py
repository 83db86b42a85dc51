"""Which experiments make up each table."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from rasa_vdanlg.files import read_yaml
from rasa_vdanlg.training.paper.corpus import COUNTERFEITS, DOMAINS
from rasa_vdanlg.training.paper.recipe import BASELINES, NETWORKS, Recipe, default_recipe, parse_recipe

TENTH = 0.1
BEST_SOURCES = {"restaurant": "hotel", "hotel": "laptop+tv", "laptop": "restaurant+hotel", "tv": "laptop"}
SHARES = (0.01, 0.03, 0.05, 0.07, TENTH)

_SOURCES = (*DOMAINS, "restaurant+hotel", "laptop+tv")
_SEEDS = 5
_SELF_TRAINING = 0.5
_CRITICS = {"no critics": "none", "both critics": "both", "domain critic": "domain", "similarity critic": "similarity"}


class Cell(NamedTuple):
    recipe: Recipe
    seed: int = 0


class Table(NamedTuple):
    title: str
    rows: dict[str, dict[str, Recipe]]  # by row and by column
    seeds: int = 1

    @property
    def cells(self) -> list[Cell]:
        """Seed by seed, so that an unfinished grid can still compare its rows."""
        recipes = [recipe for row in self.rows.values() for recipe in row.values()]
        return [Cell(recipe, seed) for seed in range(self.seeds) for recipe in recipes]


@dataclass(frozen=True)
class Plan:
    tables: dict[str, Table]  # the most important first
    published: dict[str, Any]  # the papers' figures by table and row, and their example acts

    @property
    def parts(self) -> dict[str, list[Cell]]:
        return {name: table.cells for name, table in self.tables.items()}


def make_plan(folder: Path) -> Plan:
    """`folder` holds published.yml and our best recipe for each domain."""

    def read(name: str) -> Recipe:
        return parse_recipe(read_yaml(path := folder / f"{name}.yml"), path)

    def best_pairs(**settings: Any) -> dict[str, Recipe]:
        return {domain: default_recipe(domain, TENTH, source, **settings) for domain, source in BEST_SOURCES.items()}

    published = read_yaml(folder / "published.yml")
    targets = {
        "10%, as published": best_pairs(critics="both"),
        "10%, ours": {
            domain: read(f"vdanlg-{source.replace('+', '-')}-to-{domain}") for domain, source in BEST_SOURCES.items()
        },
        "all data, as published": _from_scratch(),
        "all data, ours": {domain: read(f"vralstm-{domain}") for domain in DOMAINS},
    }
    critics = {
        "no critics": best_pairs(),
        "both critics": best_pairs(critics="both"),
        "self-training, no critics": best_pairs(self_training=_SELF_TRAINING),
        "self-training, both critics": best_pairs(critics="both", self_training=_SELF_TRAINING),
    }
    generators = {name: _from_scratch(generator=name) for name in BASELINES + NETWORKS}
    generators["sclstm, sampled"] = _from_scratch(generator="sclstm", decoding="sampled")
    generators["sclstm, sampled, backward reranker"] = _from_scratch(generator="sclstm", decoding="backward")
    tables = {
        "targets": Table("The best pairs, and all the data", targets),
        "critics": Table("What the critics add", critics, _SEEDS),
        "generators": Table("Table 2: every generator, on all the data", generators),
        "ablation": Table("Table 3: adaptation with 10% of the data", _ablation()),
        "curve": Table("Table 1a: laptop, by the share of its data", _curve()),
        "counterfeit": Table("Table 1b: adaptation on 10% of a counterfeit set", _unsupervised()),
    }
    return Plan(tables, published)


def _from_scratch(share: float = 1.0, **settings: Any) -> dict[str, Recipe]:
    return {domain: default_recipe(domain, share, **settings) for domain in DOMAINS}


def _ablation() -> dict[str, dict[str, Recipe]]:
    rows = {f"{name} from scratch": _from_scratch(TENTH, generator=name) for name in ("ralstm", "vralstm")}
    for label, critics in _CRITICS.items():
        for source in _SOURCES:
            others = [domain for domain in DOMAINS if domain not in source.split("+")]
            rows[f"{label}, from {source}"] = {
                domain: default_recipe(domain, TENTH, source, critics=critics) for domain in others
            }
    return rows


def _curve() -> dict[str, dict[str, Recipe]]:
    source = BEST_SOURCES["laptop"]
    lines: dict[str, dict[str, Any]] = {
        "ralstm from scratch": {"generator": "ralstm"},
        "vralstm from scratch": {},
        "no critics": {"source": source},
        "both critics": {"source": source, "critics": "both"},
    }
    return {
        label: {f"{share:.0%}": default_recipe("laptop", share, **settings) for share in SHARES}
        for label, settings in lines.items()
    }


def _unsupervised() -> dict[str, dict[str, Recipe]]:
    return {
        f"from {source}": {
            domain: default_recipe(forged, TENTH, source, critics="both")
            for forged, domain in COUNTERFEITS.items()
            if domain != source
        }
        for source in DOMAINS
    }
