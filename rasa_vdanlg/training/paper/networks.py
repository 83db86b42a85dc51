"""Builds and trains a recipe's network, and keeps its weights so that no network is trained twice."""

from __future__ import annotations

import hashlib
import logging
import random
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import safetensors.torch
import torch

from rasa_vdanlg.files import write_atomically
from rasa_vdanlg.search import Step
from rasa_vdanlg.signature import Sample, Signature
from rasa_vdanlg.training.adversarial import AdversarialTrainer, Adversary
from rasa_vdanlg.training.batches import UNKNOWN_WORD, Inventory
from rasa_vdanlg.training.model import Model
from rasa_vdanlg.training.paper.constraint import Rewards
from rasa_vdanlg.training.paper.corpus import Corpus
from rasa_vdanlg.training.paper.counterfeit import counterfeit, recombined
from rasa_vdanlg.training.paper.decoding import TOP, Decoder
from rasa_vdanlg.training.paper.generators import HLSTM, SCLSTM, EncDec, PlainRNN
from rasa_vdanlg.training.paper.recipe import Recipe
from rasa_vdanlg.training.paper.reranking import by_slot_errors
from rasa_vdanlg.training.trainer import Schedule, Trainer
from rasa_vdanlg.training.vralstm import VRALSTM, ClosedVRALSTM

logger = logging.getLogger(__name__)

_LEAST_WORD_COUNT = 3  # rarer words, mostly misspellings, would double the softmax
_SELF_TRAINING_REWARDS = Rewards(word=0.3, slot=3.0)
_BUILDERS: dict[str, Callable[..., Model]] = {
    "rnn": PlainRNN,
    "encdec": EncDec,
    "hlstm": HLSTM,
    "sclstm": SCLSTM,
    "deep-sclstm": partial(SCLSTM, layers=2),
    "ralstm": partial(ClosedVRALSTM, latent=0),
    "vralstm": ClosedVRALSTM,
}


class Networks:
    """One inventory covers the training files of all domains, so a network moves between them unchanged.

    With `source_seed`, runs of every seed start from the same pretrained network.
    """

    def __init__(self, corpus: Corpus, folder: Path, source_seed: int | None = None) -> None:
        self.corpus, self.folder, self.source_seed = corpus, folder, source_seed
        rows = corpus.rows("+".join(corpus.domains), "train")
        counts = Counter(word for row in rows for word in row.words)
        words = sorted(word for word, count in counts.items() if count >= _LEAST_WORD_COUNT or word.isupper())
        self.inventory = Inventory(["", UNKNOWN_WORD, *words], (fact for row in rows for fact in row.meaning.signature))
        self.decoder = Decoder(self.inventory.words, corpus.lexicon)
        self._fingerprint = hashlib.sha256(repr(sorted(counts.items())).encode()).hexdigest()

    def name(self, recipe: Recipe, seed: int) -> str:
        """A file name that changes with any setting and with the training data."""
        identity = recipe, self._fingerprint, self._seed_of_source(seed) if recipe.source else None
        digest = hashlib.sha256(repr(identity).encode()).hexdigest()[:10]
        return f"{recipe.generator}-{recipe.target}-seed{seed}-{digest}"

    def path(self, recipe: Recipe, seed: int) -> Path:
        return self.folder / f"{self.name(recipe.network, seed)}.safetensors"

    def get(self, recipe: Recipe, seed: int) -> Model:
        if (path := self.path(recipe, seed)).is_file():
            model = self._build(recipe)
            model.load_state_dict(safetensors.torch.load_file(path))
        else:
            model = self._train(recipe, seed)
            write_atomically(path, safetensors.torch.save(model.state_dict()))
        return model

    def backward(self, forward: SCLSTM, recipe: Recipe, seed: int) -> Model:
        torch.manual_seed(seed)
        samples, validation = ([*map(reversed_sample, split)] for split in self._splits(recipe))
        twin = forward.backward_twin()
        _initialise(twin, samples)
        _fit(Trainer(twin, recipe.training, seed), samples, validation, f"{recipe.target}, backwards")
        return twin

    def _seed_of_source(self, seed: int) -> int:
        return seed if self.source_seed is None else self.source_seed

    def _build(self, recipe: Recipe) -> Model:
        return _BUILDERS[recipe.generator](self.inventory, hidden=recipe.hidden, dropout=recipe.dropout)

    def _splits(self, recipe: Recipe) -> list[list[Sample]]:
        rows = (self.corpus.rows(recipe.target, split, recipe.share) for split in ("train", "valid"))
        return [[row.sample for row in split] for split in rows]

    def _train(self, recipe: Recipe, seed: int) -> Model:
        samples, validation = self._splits(recipe)
        if recipe.source:
            model = self.get(recipe.source_network, self._seed_of_source(seed))
            torch.manual_seed(seed)
            trainer = self._adapter(model, recipe, samples, seed)
        else:
            torch.manual_seed(seed)
            model = self._build(recipe)
            _initialise(model, samples)
            trainer = Trainer(model, recipe.training, seed)
        _fit(trainer, samples, validation, recipe.target)
        return model

    def _adapter(self, model: Model, recipe: Recipe, samples: list[Sample], seed: int) -> Trainer:
        """The trainer for the target pairs. The counterfeit stage, which comes before them, is run here."""
        source = [row.sample for row in self.corpus.rows(recipe.source, "train")]
        chance = random.Random(seed)
        if recipe.counterfeit_epochs:
            forged = counterfeit(source, recipe.domain, self.corpus.lexicon, chance)
            schedule = Schedule(recipe.counterfeit_epochs, recipe.pretraining.batch_size, annealing=0)
            Trainer(model, schedule, seed).fit(forged + samples)
        if not (recipe.adversarial and isinstance(model, VRALSTM)):
            return Trainer(model, recipe.training, seed)
        adversary = Adversary(
            similarity=recipe.critics in ("similarity", "both"),
            domain=recipe.critics in ("domain", "both"),
            refresh=recipe.refresh,
            self_training=recipe.self_training,
        )
        unseen = recombined([sample.signature for sample in samples], chance) if recipe.self_training else []
        propose = partial(self._propose, constrained=_SELF_TRAINING_REWARDS if recipe.self_training else None)
        return AdversarialTrainer(model, recipe.training, adversary, source, propose, signatures=unseen, seed=seed)

    def _propose(self, step: Step, signatures: Sequence[Signature], constrained: Rewards | None) -> list[list[Sample]]:
        found = self.decoder.search(step, signatures, constrained=constrained)
        ranked = by_slot_errors(dict(zip(signatures, found, strict=True)), self.corpus.lexicon)
        return [[Sample(signature, words) for _, words in ranked[signature][:TOP]] for signature in signatures]


def reversed_sample(sample: Sample) -> Sample:
    return sample._replace(tokens=sample.tokens[::-1])


@torch.no_grad()
def _initialise(model: Model, samples: list[Sample]) -> None:
    """Starting at the words' frequencies, with logits that h can move, more than halves the epochs needed."""
    counts = Counter(token for sample in samples for token in (*sample.tokens, ""))
    weights = dict(model.named_parameters())
    weights["output.bias"].copy_(torch.tensor([counts[word] + 0.5 for word in model.inventory.words]).log())
    weights["output.weight"].mul_(4)
    for name in weights.keys() & {"kinds.weight", "slots.weight", "values.weight"}:
        weights[name].mul_(0.3)


def _fit(trainer: Trainer, samples: list[Sample], validation: list[Sample], label: str) -> None:
    trainer.fit(samples, validation, partial(logger.info, "%s: epoch %d, validation loss %.3f", label))
