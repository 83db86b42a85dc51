"""The booking form's checks. Its questions and its confirmation are generated responses in domain.yml."""

from typing import Any

from rasa_sdk import Action, FormValidationAction, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from . import catalogue

WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
NUMBERS = {"just me": 1} | {said: size for size, word in enumerate(WORDS, 1) for said in (word, str(size))}


class ValidateBooking(FormValidationAction):
    def name(self) -> str:
        return "validate_booking_form"

    def validate_restaurant(self, value: str, *_: Any) -> dict[str, Any]:
        item = catalogue.named(value)
        return {"restaurant": item and item.get("restaurant")}

    def validate_people(self, value: Any, dispatcher: CollectingDispatcher, *_: Any) -> dict[str, Any]:
        size = NUMBERS.get(str(value).lower())
        if not size:
            dispatcher.utter_message(response="utter_party_size")
        return {"people": size}

    def validate_time(self, value: str, *_: Any) -> dict[str, Any]:
        return {"time": f"{NUMBERS[value.lower()]} o'clock" if value.lower() in NUMBERS else value}


class ClearBooking(Action):
    def name(self) -> str:
        return "action_clear_booking"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[dict[str, Any]]:
        return [SlotSet("people", None), SlotSet("time", None)]
