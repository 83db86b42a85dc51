"""One whole experiment: train a recipe's generator, word a split's acts, and score them."""

from __future__ import annotations

import dataclasses
import json
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import torch

from rasa_vdanlg.files import write_atomically
from rasa_vdanlg.signature import Sample, Signature
from rasa_vdanlg.training.model import Model
from rasa_vdanlg.training.paper.baselines import ClassNgrams, nearest_neighbours
from rasa_vdanlg.training.paper.constraint import Rewards
from rasa_vdanlg.training.paper.corpus import Corpus
from rasa_vdanlg.training.paper.decoding import CANDIDATES, TOP, Candidate, Candidates
from rasa_vdanlg.training.paper.generators import SCLSTM
from rasa_vdanlg.training.paper.networks import Networks, reversed_sample
from rasa_vdanlg.training.paper.protocol import Meaning
from rasa_vdanlg.training.paper.recipe import NETWORKS, Recipe
from rasa_vdanlg.training.paper.reranking import BayesRisk, by_slot_errors
from rasa_vdanlg.training.paper.scoring import Outputs, Scorer, write_outputs

_PRESSING_REWARDS = (6.0, 12.0, 30.0)
_DRAWS, _DRAWS_PER_REFERENCE = 40, 8  # the least samples that stand in for an act's references


@contextmanager
def _without_denormals() -> Iterator[None]:
    """Drained act features underflow, and arithmetic on denormal numbers is slow."""
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


class Experiments:
    def __init__(self, corpus: Corpus, folder: Path, source_seed: int | None = None) -> None:
        self.corpus = corpus
        self.networks = Networks(corpus, folder / "networks", source_seed)
        self._scorers: dict[tuple[str, str], Scorer] = {}

    @_without_denormals()
    def run(self, recipe: Recipe, seed: int, split: str = "test") -> tuple[Outputs, dict[str, float]]:
        """The outputs, and their scores with the CPU time taken. A network that is already trained takes none."""
        rows = self.corpus.rows(recipe.domain, split)
        started = time.process_time()
        if recipe.generator in NETWORKS:
            self.networks.get(recipe, seed)
        trained = time.process_time()
        if recipe.generator == "handcrafted":
            outputs = [[self.corpus.lexicon.normalise(row.handcrafted)] for row in rows]
        else:
            outputs = self.word(recipe, seed, [row.meaning for row in rows])
        seconds = {"training_cpu_seconds": trained - started, "decoding_cpu_seconds": time.process_time() - trained}
        if (key := (recipe.domain, split)) not in self._scorers:
            self._scorers[key] = Scorer(rows, recipe.domain, self.corpus.lexicon)
        scores = self._scorers[key].score(outputs)._asdict()
        return outputs, scores | {name: round(value, 1) for name, value in seconds.items()}

    def word(self, recipe: Recipe, seed: int, meanings: Sequence[Meaning]) -> Outputs:
        """Each act's five best distinct sentences. An act for which search finds none gets an empty one."""
        found = self._candidates(recipe, seed, {meaning.signature: meaning for meaning in meanings})
        ranked = by_slot_errors(found, self.corpus.lexicon)
        texts = {
            meaning: dict.fromkeys(meaning.lexicalise(words, recipe.domain) for _, words in ranked[meaning.signature])
            for meaning in set(meanings)
        }
        return [list(texts[meaning])[:TOP] or [""] for meaning in meanings]

    def _candidates(self, recipe: Recipe, seed: int, signatures: dict[Signature, Meaning]) -> Candidates:
        """`signatures` has one act of each signature."""
        decoder, rows = self.networks.decoder, self.corpus.rows(recipe.target, "train", recipe.share)
        if recipe.generator == "knn":
            return nearest_neighbours(rows, signatures, seed)
        if recipe.generator == "ngram":
            return decoder.beam(ClassNgrams(self.networks.inventory, [row.sample for row in rows]).start, signatures)
        model = self.networks.get(recipe, seed)
        if recipe.decoding == "published":
            return decoder.beam(model.start, signatures)
        if recipe.decoding == "ours":
            return self._ours(model, recipe, seed, signatures)
        drawn = decoder.sample(model.start, dict.fromkeys(signatures, CANDIDATES), seed)
        if recipe.decoding == "backward" and isinstance(model, SCLSTM):
            return _rescored(drawn, self.networks.backward(model, recipe, seed))
        return drawn

    def _ours(self, model: Model, recipe: Recipe, seed: int, signatures: dict[Signature, Meaning]) -> Candidates:
        """Constrained search, with each candidate's cost replaced by its Bayes risk."""
        decoder = self.networks.decoder
        found = decoder.beam(model.start, signatures, Rewards(recipe.word_reward))
        # A beam may never reach a slot that the model has hardly seen, or may never end. Press it harder.
        for reward in _PRESSING_REWARDS:
            starved = [signature for signature in found if len({words for _, words in found[signature]}) < 2 * TOP]
            for signature, more in decoder.beam(model.start, starved, Rewards(slot=reward, end=reward)).items():
                found[signature] += more

        seen = Counter(row.meaning.signature for row in self.corpus.rows(recipe.target, "train", recipe.share))
        # A test split is a third of a training split, and holds at least the act's own sentence.
        references = {signature: 1.5 + seen[signature] / recipe.share / 3 for signature in signatures}
        counts = {signature: max(_DRAWS, int(_DRAWS_PER_REFERENCE * count)) for signature, count in references.items()}
        for signature, drawn in decoder.sample(model.start, counts, seed).items():
            if drawn:
                fill = partial(signatures[signature].lexicalise, domain=recipe.domain)
                draws = [fill(words) for _, words in drawn]
                risk = BayesRisk(draws, references[signature], recipe.expected_bleu, recipe.brevity_weight)
                found[signature] = [Candidate(risk.of(fill(words), cost), words) for cost, words in found[signature]]
        return found


def _rescored(found: Candidates, backward: Model) -> Candidates:
    samples = [reversed_sample(Sample(signature, words)) for signature in found for _, words in found[signature]]
    costs = iter(backward.score(samples).tolist())
    return {
        signature: [Candidate(cost + next(costs), words) for cost, words in found[signature]] for signature in found
    }


def train(recipe: Recipe, data: Path, out: Path, seed: int, split: str = "test") -> dict[str, float]:
    """Leaves the weights, `SPLIT-outputs.jsonl` and `SPLIT-scores.json` in `out`, and returns the scores."""
    corpus = Corpus(data)
    out.mkdir(parents=True, exist_ok=True)
    outputs, scores = Experiments(corpus, out).run(recipe, seed, split)
    write_outputs(out / f"{split}-outputs.jsonl", outputs)
    record = scores | {"seed": seed, "recipe": dataclasses.asdict(recipe)}
    write_atomically(out / f"{split}-scores.json", json.dumps(record, indent=2).encode())
    return scores
