"""What one experiment trains, on which data, and how it decodes."""

from __future__ import annotations

import dataclasses
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from rasa_vdanlg.errors import FileError
from rasa_vdanlg.training.paper.corpus import COUNTERFEITS, DOMAINS
from rasa_vdanlg.training.trainer import Schedule

BASELINES = ("handcrafted", "knn", "ngram")
NETWORKS = ("rnn", "encdec", "hlstm", "sclstm", "deep-sclstm", "ralstm", "vralstm")
CRITICS = ("none", "domain", "similarity", "both")
DECODINGS = ("published", "sampled", "backward", "ours")

ALL_DATA = Schedule(epochs=14, batch_size=48, learning_rate=0.009, decay=0.75, decay_after=6, annealing=1)
LITTLE_DATA = Schedule(epochs=24, batch_size=24, learning_rate=0.009, decay=0.9, decay_after=8, annealing=3)
ADAPTATION = Schedule(epochs=14, batch_size=24, learning_rate=0.007, decay=0.85, decay_after=6, annealing=0)

Settings = TypeVar("Settings", "Recipe", Schedule)


@dataclass(frozen=True)
class Recipe:
    target: str = "restaurant"  # a domain or a counterfeit set, which is tested on the domain that it imitates
    share: float = 1.0  # of the target's training and validation files, from the top
    generator: str = "vralstm"
    hidden: int = 80
    dropout: float = 0.3
    training: Schedule = ALL_DATA

    source: str = ""  # the domains to pretrain on, such as `laptop+tv`
    pretraining: Schedule = ALL_DATA
    counterfeit_epochs: int = 0  # on the source's sentences, rewritten for the target's slots
    critics: str = "none"
    refresh: int = 4  # epochs between generations for the critics
    self_training: float = 0.0  # the weight of a generated sentence

    decoding: str = "published"
    word_reward: float = 0.5  # this and the next two are for `decoding: ours`
    expected_bleu: float = 0.5
    brevity_weight: float = 0.6

    def __post_init__(self) -> None:
        _check_choice("generator", self.generator, BASELINES + NETWORKS)
        _check_choice("critics", self.critics, CRITICS)
        _check_choice("decoding", self.decoding, DECODINGS)
        for name in self.target.split("+"):
            _check_choice("target", name, (*DOMAINS, *COUNTERFEITS))
        for name in self.source.split("+") if self.source else ():
            _check_choice("source", name, DOMAINS)
        schedules = self.training, self.pretraining
        counts = [self.hidden, self.refresh, *(count for s in schedules for count in (s.epochs, s.batch_size))]
        problems = {
            "`share` and `expected_bleu` must be above 0 and at most 1": not (
                0 < self.share <= 1 and 0 < self.expected_bleu <= 1
            ),
            "`dropout` must be below 1": self.dropout >= 1,
            "`hidden`, `refresh`, `epochs` and `batch_size` must be at least 1": min(counts) < 1,
            "critics and self-training need `generator: vralstm` and a `source`": self.adversarial
            and not (self.source and self.generator == "vralstm"),
            "`counterfeit_epochs` needs a `source`": self.counterfeit_epochs and not self.source,
            "`decoding: backward` needs an SC-LSTM": self.decoding == "backward" and "sclstm" not in self.generator,
            "a baseline takes no `source` and no `decoding`": self.generator in BASELINES
            and (self.source or self.decoding != "published"),
        }
        for problem, found in problems.items():
            if found:
                raise ValueError(problem)

    @property
    def domain(self) -> str:
        return COUNTERFEITS.get(self.target, self.target)

    @property
    def adversarial(self) -> bool:
        return self.critics != "none" or self.self_training > 0

    @property
    def network(self) -> Recipe:
        """Only what decides the weights, so that recipes which differ in decoding share them."""
        decoding = "decoding", "word_reward", "expected_bleu", "brevity_weight"
        return dataclasses.replace(self, **{name: getattr(Recipe, name) for name in decoding})

    @property
    def source_network(self) -> Recipe:
        return Recipe(self.source, 1.0, self.generator, self.hidden, self.dropout, self.pretraining)


def default_recipe(target: str, share: float = 1.0, source: str = "", **settings: Any) -> Recipe:
    """A recipe with the schedule that suits its amount of data."""
    training = ALL_DATA if share > 0.5 else ADAPTATION if source else LITTLE_DATA
    if 0 < share < 0.1:  # as many updates as a tenth gets
        training = dataclasses.replace(training, batch_size=max(4, round(training.batch_size * share * 10)))
    return Recipe(target, share, source=source, training=training, **settings)


def parse_recipe(content: Any, path: Path, overrides: Sequence[str] = ()) -> Recipe:
    """`content` is the file's YAML. An override is `key=value` or, for a schedule, `training.key=value`."""
    if not isinstance(content, dict) or "target" not in content:
        raise FileError(path, None, "a recipe is a mapping with at least a `target`, such as `target: restaurant`")
    settings = dict(content)
    try:
        for override in overrides:
            key, _, value = override.partition("=")
            section, _, key = key.rpartition(".")
            settings |= {section: {**settings.get(section, {}), key: value}} if section else {key: value}
        given = _updated(Recipe(), settings)
        recipe = _updated(default_recipe(given.target, given.share, given.source), settings)
        _check_choice("target", recipe.target, (*DOMAINS, *COUNTERFEITS))
    except (ValueError, TypeError) as error:
        raise FileError(path, None, str(error)) from None
    return recipe


def _updated(defaults: Settings, settings: dict[str, Any]) -> Settings:
    changes: dict[str, Any] = {}
    for key, value in settings.items():
        _check_choice("a setting", key, vars(defaults))
        default = getattr(defaults, key)
        if not isinstance(default, Schedule):
            changes[key] = _converted(key, value, type(default))
        elif isinstance(value, dict):
            changes[key] = _updated(default, value)
        else:
            raise ValueError(f"`{key}` must be a mapping, such as {{epochs: 10}}")
    return dataclasses.replace(defaults, **changes)


def _converted(key: str, value: object, kind: type) -> Any:
    if kind is bool:
        if str(value).lower() not in ("true", "false"):
            raise ValueError(f"`{key}` must be true or false")
        return str(value).lower() == "true"
    try:
        converted = kind(str(value))
        if kind is str or 0 <= converted < 1e6:
            return converted
    except ValueError:
        pass
    raise ValueError(f"`{key}` must be a {'whole ' if kind is int else ''}number from 0 to a million, not {value}")


def _check_choice(setting: str, value: object, choices: Collection[str]) -> None:
    if value not in choices:
        raise ValueError(f"`{value}` is not valid as {setting}; choose from {', '.join(choices)}")
