"""Fitting the editor's weights to rated replies. It prints how well they rank the replies of unseen bots.

python -m rasa_vdanlg.training.ratings training/ratings.jsonl.xz rasa_vdanlg/editor/weights.json
"""

from __future__ import annotations

import itertools
import json
import lzma
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import torch
from torch.nn import functional

from rasa_vdanlg.acts import parse_acts
from rasa_vdanlg.editor import Editor
from rasa_vdanlg.editor.features import Feature
from rasa_vdanlg.files import write_atomically
from rasa_vdanlg.language import Language
from rasa_vdanlg.signature import Fact, Signature
from rasa_vdanlg.word_classes import Tagger
from rasa_vdanlg.wording import Word

_WORTH = (0, 0.5, 2, 2.7)  # of each rating; the step that matters is from 1 to 2, at which an author would ship it
_SHIPPED = 2
_LEAST_BOTS = 4  # a rarer feature would only learn one bot's words
_DECAY = 90.0
_LEAST_WEIGHT = 0.03  # in nats
_FOLDS = 4


class Rated(NamedTuple):
    rating: int
    cost: float  # the search's, without the editor
    features: list[Feature]


Group = list[Rated]  # wordings of one act
Bot = list[Group]


def read_ratings(path: Path) -> list[Bot]:
    with lzma.open(path) as lines:
        return [list(_groups(json.loads(line))) for line in lines]


def _groups(bot: dict[str, Any]) -> Iterator[Group]:
    def facts(plain: list[Any]) -> Signature:
        return tuple(map(Fact._make, plain))

    def words(plain: list[Any]) -> list[Word]:
        return list(map(Word._make, plain))

    acts = [act for written in bot["acts"] for act in parse_acts(written)]
    authored = [((facts(signature),), words(wording)) for signature, wording in bot["authored"]]
    editor = Editor(Tagger(Language(bot["language"])), acts, authored)
    for signature, rated in bot["groups"]:
        yield [Rated(rating, cost, editor.features(words(each), facts(signature))) for rating, cost, each in rated]


def fit(bots: Sequence[Bot], least_bots: int = _LEAST_BOTS, decay: float = _DECAY) -> dict[str, float]:
    """Logistic regression on which of two wordings was rated higher, scaled to the search's nats."""
    uses = Counter(name for bot in bots for name in {n for group in bot for each in group for n, _ in each.features})
    columns = {name: at for at, name in enumerate(sorted(name for name in uses if uses[name] >= least_bots))}
    replies, pairs = list[Rated](), []
    for group in itertools.chain(*bots):
        both = itertools.permutations(enumerate(group, len(replies)), 2)
        pairs += [(i, j, _WORTH[a.rating] - _WORTH[b.rating]) for (i, a), (j, b) in both if a.rating > b.rating]
        replies += group
    cells = [(row, columns[n], v) for row, each in enumerate(replies) for n, v in each.features if n in columns]
    rows, found, amounts = map(torch.tensor, zip(*cells, strict=True))
    better, worse, gaps = map(torch.tensor, zip(*pairs, strict=True))
    searched = torch.tensor([each.cost for each in replies], dtype=torch.float64)
    weights, scale = (torch.zeros(size, dtype=torch.float64, requires_grad=True) for size in (len(columns), 1))
    optimiser = torch.optim.LBFGS([weights, scale], max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> float:
        optimiser.zero_grad()
        costs = (scale * searched).index_add(0, rows, weights.index_select(0, found) * amounts)
        total = gaps.double() @ functional.softplus(costs[better] - costs[worse]) + decay * weights.square().sum()
        total.backward()
        return total.item()

    optimiser.step(loss)
    nats = zip(columns, (weights / scale).tolist(), strict=True)
    return {name: round(weight, 2) for name, weight in nats if abs(weight) >= _LEAST_WEIGHT}


def shipped(bots: Sequence[Bot], weights: dict[str, float]) -> list[bool]:
    """For each group, whether an author would ship its cheapest wording."""

    def cost(reply: Rated) -> float:
        return reply.cost + sum(weights.get(name, 0) * amount for name, amount in reply.features)

    return [min(group, key=cost).rating >= _SHIPPED for group in itertools.chain(*bots)]


def main(ratings: Path, out: Path) -> None:
    bots, unseen = read_ratings(ratings), []
    for fold in range(_FOLDS):
        unseen += shipped(bots[fold::_FOLDS], fit([bot for at, bot in enumerate(bots) if at % _FOLDS != fold]))
    print(f"Fit to ship: {fmean(shipped(bots, {})):.1%} without the editor, {fmean(unseen):.1%} with it")
    write_atomically(out, f"{json.dumps(fit(bots), ensure_ascii=False, indent=0)}\n".encode())


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
