"""Runs experiments one after another. Each finished cell is a file, so a stopped grid resumes."""

from __future__ import annotations

import json
import logging
from pathlib import Path

from rasa_vdanlg.files import read_text, write_atomically
from rasa_vdanlg.training.paper.corpus import Corpus
from rasa_vdanlg.training.paper.experiment import Experiments
from rasa_vdanlg.training.paper.plan import Cell
from rasa_vdanlg.training.paper.scoring import write_outputs

logger = logging.getLogger(__name__)


class Grid:
    def __init__(self, corpus: Corpus, folder: Path) -> None:
        self.folder = folder / "cells"
        # Pretraining costs more than adapting, so each source is pretrained once and only the adaptation is reseeded.
        self.experiments = Experiments(corpus, folder, source_seed=0)

    def path(self, cell: Cell, suffix: str) -> Path:
        return self.folder / (self.experiments.networks.name(*cell) + suffix)

    def scores(self, cell: Cell) -> dict[str, float] | None:
        path = self.path(cell, ".json")
        return json.loads(read_text(path)) if path.is_file() else None

    def run(self, cells: list[Cell]) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        waiting = [cell for cell in dict.fromkeys(cells) if self.scores(cell) is None]
        for number, cell in enumerate(waiting, 1):
            outputs, scores = self.experiments.run(*cell)
            write_outputs(self.path(cell, ".jsonl"), outputs)
            write_atomically(self.path(cell, ".json"), json.dumps(scores).encode())
            logger.info("cell %d of %d, %s: %s", number, len(waiting), self.path(cell, "").name, scores)
