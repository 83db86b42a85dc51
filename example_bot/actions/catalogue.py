"""The made-up restaurants and laptops. An item's name is under its topic: `restaurant` or `laptop`."""

import json
from pathlib import Path
from typing import Any

Item = dict[str, Any]

ITEMS: dict[str, list[Item]] = json.loads(Path(__file__).with_name("catalogue.json").read_text(encoding="utf-8"))
PRICE_RANGES = ["cheap", "moderate", "expensive"]


def topic_of(item: Item) -> str:
    return next(topic for topic in ITEMS if topic in item)


def name_of(item: Item) -> str:
    return item[topic_of(item)]


def named(name: str) -> Item | None:
    return next((item for items in ITEMS.values() for item in items if name_of(item).lower() == name.lower()), None)


def cost(item: Item) -> int:
    return item["price"] if "price" in item else PRICE_RANGES.index(item["price_range"])


def matching(topic: str, wishes: Item) -> list[Item]:
    """The items that meet every wish, best rated first."""

    def meets(item: Item, slot: str, wish: Any) -> bool:
        return item["price"] <= wish if slot == "budget" else item[slot] == wish

    found = [item for item in ITEMS[topic] if all(meets(item, slot, wish) for slot, wish in wishes.items())]
    return sorted(found, key=lambda item: -item["rating"])


def facts(item: Item, *slots: str) -> Item:
    """The item's name, and those of these slots that it has."""
    return {slot: item[slot] for slot in (topic_of(item), *slots) if slot in item}
