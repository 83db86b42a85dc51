"""`vdanlg adapt`: a project's examples in, a saved model out."""

from __future__ import annotations

import logging
import math
import random
from collections.abc import Callable, Sequence
from pathlib import Path

from rasa_vdanlg import store
from rasa_vdanlg.errors import FileError
from rasa_vdanlg.learning.advice import findings
from rasa_vdanlg.learning.recombine import recombined, unseen_signatures
from rasa_vdanlg.learning.study import Study, study
from rasa_vdanlg.phrasebook import sample
from rasa_vdanlg.project import Project
from rasa_vdanlg.search import Step
from rasa_vdanlg.signature import Sample, Signature
from rasa_vdanlg.training.tune import tune

logger = logging.getLogger(__name__)

SCRATCH = Path("none")  # as a base, it stands for random weights

Progress = Callable[[int, int], None]


def adapt(
    project: Project, out: Path, *, base: Path | None = None, seed: int = 0, progress: Progress | None = None
) -> None:
    """`base` is a pretrained model's folder, or SCRATCH. `progress` gets the rounds done and their total."""
    store.check_target(out)
    learnt = study(project)
    for finding in findings(project, learnt):
        logger.warning("%s%s", finding, ". The example is left out." if finding.level == "error" else "")
    if not learnt.passages:
        raise FileError(project.examples[0].path, None, "has no example to learn from; `vdanlg check` shows why")
    start = None if base == SCRATCH else base or store.BASE
    store.save(out, learnt.phrasebook, train_network(learnt, base=start, seed=seed, progress=progress), seed)


def train_network(
    learnt: Study, *, base: Path | None, seed: int, critics: bool = True, progress: Progress | None = None
) -> dict[str, bytes]:
    book, samples = learnt.phrasebook, learnt.samples
    signatures = unseen_signatures(learnt, round(40 * math.sqrt(len(samples))), random.Random(seed))

    def propose(step: Step, batch: Sequence[Signature]) -> list[list[Sample]]:
        found = book.search(lambda _: step, batch, width=3)
        return [
            [sample(signature, each.words) for each in ranked] for signature, ranked in zip(batch, found, strict=True)
        ]

    extra = recombined(learnt, signatures, seed)
    return tune(
        samples,
        book.vocabulary,
        propose,
        extra=extra,
        signatures=[each.signature for each in extra],
        base=base,
        seed=seed,
        critics=critics,
        progress=progress,
    )
