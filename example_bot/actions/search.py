"""What the user is looking for, gathered over a conversation and kept in the `search` slot."""

import re
from dataclasses import asdict, dataclass, field
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.events import SlotSet

from . import catalogue
from .catalogue import Item

# The most important first.
WISHES = {
    "restaurant": ("food", "area", "price_range", "terrace", "vegan"),
    "laptop": ("purpose", "budget", "touchscreen"),
}
FLAGS = ("terrace", "vegan", "touchscreen")
CHEAP_LAPTOP = 700

_TOPIC_WORDS = {"restaurant": r"restaurant|place", "laptop": r"laptop|computer|notebook"}
_NEGATION = re.compile(r"(\bno|\bnot|without|n't)( \w+){0,2} $", re.IGNORECASE)


@dataclass
class Search:
    topic: str | None = None
    wishes: dict[str, Any] = field(default_factory=dict)
    shown: list[str] = field(default_factory=list)  # names, the latest last

    @classmethod
    def of(cls, tracker: Tracker) -> "Search":
        """The search so far, turned to the topic of the latest message."""
        search = cls(**tracker.get_slot("search") or {})
        topic = _topic(tracker)
        return cls(topic) if topic and topic != search.topic else search

    def hear(self, tracker: Tracker, afresh: bool) -> Item:
        """Take in the latest message's wishes, and return them. The wish "any" lifts an earlier one."""
        said, slots = _wishes(tracker), WISHES.get(self.topic or "", ())
        if self.topic == "laptop" and (price_range := said.get("price_range")) in ("cheap", "any"):
            said.setdefault("budget", CHEAP_LAPTOP if price_range == "cheap" else "any")
        if "cheaper" in heard(tracker, "better") and said.get("price_range") != "moderate":
            said["price_range"] = "any"  # "too expensive" is no wish for an expensive place
        # "Anything" answers our question, except in the likes of "anything cheaper?".
        if slots and "any" in heard(tracker, "food") and intent_of(tracker) != "another":
            said.setdefault(slots[0], "any")
        said = {slot: wish for slot, wish in said.items() if slot in slots}
        wishes = said if afresh else {**self.wishes, **said}
        self.wishes = {slot: wishes[slot] for slot in slots if wishes.get(slot, "any") != "any"}
        return said

    def relax(self, keep: Item) -> list[Item]:
        """Give up wishes other than these, the least important first, until something matches."""
        wishes = dict(self.wishes)
        for slot in [slot for slot in reversed(wishes) if slot not in keep]:
            del wishes[slot]
            if found := catalogue.matching(self.topic, wishes):
                self.wishes = wishes
                return found
        return []

    def show(self, item: Item) -> None:
        name = catalogue.name_of(item)
        self.shown = [*(other for other in self.shown if other != name), name]

    def latest(self, count: int) -> list[Item]:
        return [item for name in self.shown[-count:] if (item := catalogue.named(name))]

    def events(self) -> list[dict[str, Any]]:
        events = [SlotSet("search", asdict(self))]
        if self.topic == "restaurant" and self.shown:  # so that "book it" knows where
            events.append(SlotSet("restaurant", self.shown[-1]))
        return events


def intent_of(tracker: Tracker) -> str:
    return tracker.get_intent_of_latest_message(skip_fallback_intent=False) or ""


def heard(tracker: Tracker, entity: str) -> list[str]:
    return [value.lower() for value in tracker.get_latest_entity_values(entity)]


def mentioned(tracker: Tracker) -> list[Item]:
    """The items that the latest message names."""
    return [item for topic in WISHES for name in heard(tracker, topic) if (item := catalogue.named(name))]


def named_topic(tracker: Tracker) -> str | None:
    text = tracker.latest_message.get("text") or ""
    return next((topic for topic, words in _TOPIC_WORDS.items() if re.search(words, text, re.IGNORECASE)), None)


def _topic(tracker: Tracker) -> str | None:
    intent = intent_of(tracker)
    if items := mentioned(tracker):
        return catalogue.topic_of(items[0])
    if topic := named_topic(tracker):
        return topic
    if intent.startswith("find_"):
        return intent.removeprefix("find_")
    if intent == "ask_detail":  # about the item at hand, whatever else it mentions
        return None
    said = _wishes(tracker).keys() - {"price_range"}  # "cheap" fits both topics
    return next((topic for topic, slots in WISHES.items() if not said.isdisjoint(slots)), None)


def _wishes(tracker: Tracker) -> dict[str, Any]:
    wishes: dict[str, Any] = {}
    text = tracker.latest_message.get("text") or ""
    for entity in tracker.latest_message.get("entities", []):
        slot, value = entity["entity"], str(entity["value"]).lower()
        if slot == "detail" and value in FLAGS:
            negation = _NEGATION.search(text[: entity.get("start", 0)])
            wishes[value] = "any" if negation and "need" in negation[0] else not negation
        elif slot == "budget":
            wishes[slot] = round(float(re.sub(r"[^\d.]", "", value)) * (1000 if value.endswith("k") else 1))
        elif slot in ("price_range", "purpose") or (slot, value) == ("area", "any"):
            wishes[slot] = value
        elif slot in ("food", "area") and value != "any":
            wishes[slot] = value.title()
    return wishes
