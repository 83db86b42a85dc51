"""The entry under `policies` in config.yml that makes `rasa train` adapt the generator."""

from __future__ import annotations

import hashlib
import logging
from pathlib import Path
from typing import Any

from rasa.core.policies.policy import Policy, PolicyPrediction
from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import InvalidConfigException

from rasa_vdanlg.errors import VdanlgError
from rasa_vdanlg.plugin import handover
from rasa_vdanlg.project import Project, load_project
from rasa_vdanlg.speaker import load_or_warn
from rasa_vdanlg.store import BASE

logger = logging.getLogger(__name__)

_MODEL_FILE = "generator"
_PACKAGE = Path(__file__).parent.parent


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.POLICY_WITHOUT_END_TO_END_SUPPORT, is_trainable=True)
class VDANLGTrainer(Policy):
    """Adapts the generator and stores it in the model archive.

    It is a policy because Rasa trains and loads nothing else with the dialogue model. It never predicts an action.
    """

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        # The lowest priority loses even a tie at zero confidence.
        return {"priority": -1, "bot": ".", "examples": None, "language": None, "base": None, "seed": 0}

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str | None:
        """What the generator is made from, beyond the config and the domain's names, which Rasa covers itself."""
        try:
            project = _project(config)
        except VdanlgError:
            # Then nothing is cached and `train` reports it, or this is Rasa's second call, which lacks our options.
            return None
        examples = [(example.acts, example.text) for example in project.examples]
        digest = hashlib.sha256(repr((examples, project.ontology, project.banned, project.language)).encode())
        for file in [*sorted(_PACKAGE.rglob("*.py")), *_files(_base(config))]:
            digest.update(file.read_bytes())
        return digest.hexdigest()

    def train(self, domain: Domain) -> Resource:
        """Rasa requires `domain`. Asking for no stories keeps the cache valid when only they change."""
        # Rasa adds command-line options of its own, such as `num_threads`, only to components that list them.
        if unknown := sorted(self.config.keys() - self.get_default_config().keys()):
            known = ", ".join(self.get_default_config())
            raise InvalidConfigException(f"VDANLGTrainer has no option `{unknown[0]}`; its options are {known}")
        try:
            from rasa_vdanlg.training.adapt import adapt
        except ModuleNotFoundError as error:
            raise InvalidConfigException(
                f"VDANLGTrainer needs {error.name}; install rasa-vdanlg with its `train` extra"
            ) from None
        try:
            with self._model_storage.write_to(self._resource) as folder:
                adapt(_project(self.config), folder / _MODEL_FILE, base=_base(self.config), seed=self.config["seed"])
        except VdanlgError as error:
            raise InvalidConfigException(str(error)) from None  # which Rasa prints without a traceback
        return self._resource

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> VDANLGTrainer:
        """Read the generator now, as Rasa is about to delete the folder. Raising would disable the whole bot."""
        if not execution_context.is_finetuning:
            try:
                with model_storage.read_from(resource) as folder:
                    handover.put(load_or_warn(folder / _MODEL_FILE))
            except ValueError:
                logger.error("The model archive has lost its generator; run `rasa train --force`")
                handover.put(None)
        return cls(config, model_storage, resource, execution_context)

    def predict_action_probabilities(self, tracker: DialogueStateTracker, domain: Domain) -> PolicyPrediction:
        return self._prediction(self._default_predictions(domain))


def _project(config: dict[str, Any]) -> Project:
    return load_project(_path(config, "bot"), _path(config, "examples"), language=config.get("language"))


def _base(config: dict[str, Any]) -> Path:
    return _path(config, "base") or BASE


def _path(config: dict[str, Any], option: str) -> Path | None:
    return Path(str(config[option])).expanduser() if config.get(option) else None


def _files(path: Path) -> list[Path]:
    return [file for file in (path, *sorted(path.rglob("*"))) if file.is_file()]
