"""Recommending, counting, comparing and answering. These actions choose the facts; the generator words them."""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher

from rasa_vdanlg import Act, utter_act

from . import catalogue
from .catalogue import Item, facts
from .search import FLAGS, WISHES, Search, heard, intent_of, mentioned, named_topic

Events = list[dict[str, Any]]

# These two serve both topics: `facts` keeps the slots that an item has.
RECOMMENDED = ("food", "area", "price_range", "purpose", "price")
DESCRIBED = ("terrace", "vegan", "address", "weight", "battery", "memory")
COMPARED = {"restaurant": ("price_range", "rating"), "laptop": ("price", "weight", "battery")}


class Recommend(Action):
    def name(self) -> str:
        return "action_recommend"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        if items := mentioned(tracker):
            return (Compare() if len(items) > 1 else Answer()).run(dispatcher, tracker, domain)
        search, intent = Search.of(tracker), intent_of(tracker)
        said = search.hear(tracker, afresh=intent.startswith("find_"))
        if not search.topic:
            dispatcher.utter_message(response="utter_pick_first")
            return []
        acts, found = [], catalogue.matching(search.topic, search.wishes)
        if not said and not (intent == "another" and (search.wishes or search.shown)):
            acts, found = [Act.request(WISHES[search.topic][0])], []
        elif not found:
            acts, found = [Act(f"no_{search.topic}", **search.wishes)], search.relax(keep=said)
        elif intent == "another" and not (found := _alternatives(found, search, tracker)):
            acts = [Act(f"no_other_{search.topic}")]
        if found:
            wished = [slot for slot in FLAGS if slot in search.wishes]
            weight = ["weight"] if "lighter" in heard(tracker, "better") else []
            acts.append(Act("recommend", **facts(found[0], *RECOMMENDED, *wished, *weight)))
            search.show(found[0])
        utter_act(dispatcher, *acts)
        return search.events()


class Count(Action):
    def name(self) -> str:
        return "action_count"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        search = Search.of(tracker)
        if not search.topic:
            dispatcher.utter_message(response="utter_pick_first")
            return []
        # "How many restaurants…?" starts again; "how many have a terrace?" narrows the search.
        search.hear(tracker, afresh=bool(named_topic(tracker)))
        if count := len(catalogue.matching(search.topic, search.wishes)):
            utter_act(dispatcher, Act("count", **{f"{search.topic}s": count}, **search.wishes))
        else:
            utter_act(dispatcher, Act(f"no_{search.topic}", **search.wishes))
        return search.events()


class Compare(Action):
    def name(self) -> str:
        return "action_compare"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        search = Search.of(tracker)
        for item in mentioned(tracker):
            search.show(item)
        pair = search.latest(2)
        if len(pair) < 2 or len(set(map(catalogue.topic_of, pair))) > 1:
            dispatcher.utter_message(response="utter_pick_two")
            return []
        comparable = COMPARED[catalogue.topic_of(pair[0])]
        slots = _asked(tracker, pair[0]) or comparable
        told = [facts(item, *slots) for item in pair]
        if set(slots) <= set(comparable):
            utter_act(dispatcher, Act.compare(*told))
        else:
            utter_act(dispatcher, [Act("inform", **each) for each in told])
        return search.events()


class Answer(Action):
    def name(self) -> str:
        return "action_answer"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        search = Search.of(tracker)
        booked = tracker.active_loop_name and catalogue.named(tracker.get_slot("restaurant") or "")
        items = mentioned(tracker) or ([booked] if booked else search.latest(1))
        if not items:
            dispatcher.utter_message(response="utter_pick_first")
            return []
        item = items[0]
        general = DESCRIBED if catalogue.name_of(item) in search.shown else (*RECOMMENDED, "rating")
        utter_act(dispatcher, Act("inform", **facts(item, *_asked(tracker, item) or general)))
        search.show(item)
        return search.events()


class Guess(Action):
    """Goes by the entities when the classifier is unsure of the intent."""

    def name(self) -> str:
        return "action_guess"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        entities = {entity["entity"] for entity in tracker.latest_message["entities"]} - {"number", "time", "better"}
        if not entities:
            dispatcher.utter_message(response="utter_default")
            return []
        return (Answer() if entities == {"detail"} else Recommend()).run(dispatcher, tracker, domain)


def _alternatives(found: list[Item], search: Search, tracker: Tracker) -> list[Item]:
    """The matches that improve on the last one shown as the user asked, or else those not shown yet."""
    better, last = heard(tracker, "better"), search.latest(1)
    if last and "cheaper" in better:
        return [item for item in found if catalogue.cost(item) < catalogue.cost(last[0])]
    if last and "lighter" in better and search.topic == "laptop":
        return [item for item in found if item["weight"] < last[0]["weight"]]
    return [item for item in found if catalogue.name_of(item) not in search.shown]


def _asked(tracker: Tracker, item: Item) -> list[str]:
    """The item's slots that the latest message asks about."""
    slots = heard(tracker, "detail") + [slot for slot in WISHES["restaurant"] + ("purpose",) if heard(tracker, slot)]
    slots += ["price" if word == "cheaper" else "weight" for word in heard(tracker, "better")]
    if {"price", "price_range"} & set(slots):
        slots += ["price", "price_range"]
    return [slot for slot in slots if slot in item]
