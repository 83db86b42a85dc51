"""The action that exported responses need. Import it in the bot's actions; it loads no model."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet

from rasa_vdanlg.language import Language
from rasa_vdanlg.review.forms import ACTION, LANGUAGE_SLOT, helper_values


class ActionPrepareWording(Action):
    """Works out what Rasa's conditions cannot test: whether a slot is set, its plural form, and a or an."""

    def name(self) -> str:
        return ACTION

    def run(self, dispatcher: object, tracker: Tracker, domain: Mapping[str, Any]) -> list[dict[str, Any]]:
        language = Language(domain["slots"][LANGUAGE_SLOT]["initial_value"])
        wanted = helper_values(domain["slots"], tracker.slots, language)
        return [SlotSet(helper, value) for helper, value in wanted.items() if tracker.slots.get(helper) != value]
