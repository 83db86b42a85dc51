"""The `nlg` type for endpoints.yml."""

from __future__ import annotations

import logging
import math
import random
from pathlib import Path
from typing import Any

from rasa.core.nlg.response import TemplatedNaturalLanguageGenerator
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import InvalidConfigException
from rasa.utils.endpoints import EndpointConfig

from rasa_vdanlg.plugin import handover
from rasa_vdanlg.responses import Variation, eligible, fill
from rasa_vdanlg.speaker import DEADLINE, Speaker, cause_of, is_generated

logger = logging.getLogger(__name__)

_ORIGINAL = "vdanlg_variation"
# Rasa's generator has parameters of these names, so passing them on would raise.
_RASA_PARAMETERS = {"filled_slots", "output_channel", "self", "tracker", "utter_action"}


class VDANLG(TemplatedNaturalLanguageGenerator):
    """Generates the replies that are acts, and leaves every other response to Rasa.

    Options: `model`, a file from `vdanlg adapt` to use instead of the archive's generator, and `deadline` in seconds.
    """

    def __init__(self, endpoint_config: EndpointConfig | None = None, domain: Domain | None = None) -> None:
        options = dict(endpoint_config.kwargs) if endpoint_config else {}
        model, deadline = options.pop("model", None), _seconds(options.pop("deadline", DEADLINE))
        for unknown in options:
            logger.warning("`nlg` in endpoints.yml has no option `%s`; its options are `model` and `deadline`", unknown)
        self.speaker = Speaker(path=Path(str(model)).expanduser() if model else None, deadline=deadline)
        handover.take()  # left by an archive that is not ours: Rasa loads ours after this
        super().__init__(domain.responses if domain else {})

    @property
    def responses(self) -> dict[str, list[Variation]]:
        return self._responses

    @responses.setter
    def responses(self, responses: dict[str, list[Variation]]) -> None:
        """Rasa assigns this whenever it has loaded a model."""
        self._responses = {name: [_shielded(each) for each in variations] for name, variations in responses.items()}
        archived = handover.take()
        if not self.speaker.path:
            self.speaker.generator = archived

    async def generate(
        self, utter_action: str, tracker: DialogueStateTracker, output_channel: Any, /, **kwargs: Any
    ) -> dict[str, Any] | None:
        """The message for a response. `output_channel` is a name in Rasa 3.6 and a channel in Rasa Pro."""
        try:
            chosen = (
                None
                if is_generated(None, kwargs)
                else await self._choose(utter_action, tracker, output_channel, kwargs)
            )
            variation = (chosen or {}).get(_ORIGINAL, {})
            if not is_generated(variation, kwargs):
                return chosen
            slots = tracker.current_slot_values()
            message = {**fill(variation, {**slots, **kwargs}), "text": variation.get("text")}
            return await self.speaker.speak(utter_action, message, slots, kwargs, conversation=tracker.sender_id)
        except Exception as error:  # raising would lose the action's events as well as its reply
            logger.error("%r was not sent: %s", utter_action, cause_of(error))
            return None

    async def _choose(
        self, name: str, tracker: DialogueStateTracker, channel: Any, arguments: dict[str, Any]
    ) -> dict[str, Any] | None:
        """The variation that Rasa picks, filled in by Rasa unless it is shielded."""
        passed = {key: value for key, value in arguments.items() if key not in _RASA_PARAMETERS}
        try:
            return await super().generate(name, tracker, channel, **passed)
        except Exception as error:  # such as on a lone brace
            logger.warning("Rasa could not fill %r, so it is filled leniently: %s", name, cause_of(error))
        slots = tracker.current_slot_values()
        variations = eligible(self.responses[name], channel if isinstance(channel, str) else channel.name(), slots)
        return fill(random.choice(variations), {**slots, **arguments})


def _shielded(variation: Variation) -> Variation:
    """A generated variation in a form that Rasa can choose but not fill, as it would write unset slots as None."""
    if not is_generated(variation, {}):
        return variation
    return {**{key: variation[key] for key in ("channel", "condition") if key in variation}, _ORIGINAL: variation}


def _seconds(option: Any) -> float:
    try:
        seconds = float(option)  # an option taken from the environment is text
    except (TypeError, ValueError):
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise InvalidConfigException("`deadline` under `nlg` in endpoints.yml must be a positive number of seconds")
    return seconds
