"""The review page: one HTML file that needs no server and loads nothing."""

from __future__ import annotations

import base64
import hashlib
import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from importlib.resources import files
from string import Template
from typing import TYPE_CHECKING, Any

from rasa_vdanlg.acts import Act, Bare, Value, format_acts
from rasa_vdanlg.language import Language
from rasa_vdanlg.reply import Reply
from rasa_vdanlg.review.combinations import COPIED, Combination, Space, example_values, spaces
from rasa_vdanlg.signature import COPY

if TYPE_CHECKING:
    from rasa_vdanlg.generator import Generator

# Between them, these take every form that a whole number has in most languages.
_SMALL_NUMBERS = (Bare("1"), Bare("2"), Bare("5"))


def review_data(generator: Generator, *, limit: int, top: int, seed: int = 0) -> dict[str, Any]:
    """What the page shows: for each act, its examples, then up to `limit` combinations."""
    rng = random.Random(seed)
    values = _SampleValues(generator, rng)
    shown: dict[str, dict[str, tuple[Act, ...]]] = defaultdict(dict)
    for example in generator.examples:
        shown[" & ".join(act.kind for act in example.acts)][format_acts(example.acts)] = example.acts
    written = {notation for group in shown.values() for notation in group}
    counts, sampled = Counter[str](), Counter[str]()
    for space in spaces(generator, by_topic=True):
        counts[space.kind] += space.count()
        sampled[space.kind] += min(space.count(), limit)
        for combination in sorted((*space.sample(limit, rng), *values.plural_cases(space)), key=len):
            act = values.act(space, combination)
            shown[space.kind].setdefault(str(act), (act,))
    groups = [
        {
            "name": name,
            "sampled": f"{sampled[name]:,} of {counts[name]:,}" if counts[name] > sampled[name] else "",
            "rows": [_row(generator, acts, top) | {"example": act in written} for act, acts in group.items()],
        }
        for name, group in shown.items()
    ]
    return {"language": generator.language, "groups": groups}


def render(data: dict[str, Any], title: str) -> str:
    page, style, script = (
        (files(__package__) / f"page.{suffix}").read_text(encoding="utf-8") for suffix in ("html", "css", "js")
    )
    return Template(page).substitute(
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        # With no "<" in it, no text can close the element that holds it.
        data=json.dumps(data | {"title": title}, separators=(",", ":")).replace("<", "\\u003c"),
    )


class _SampleValues:
    """Values to show for copied slots: the examples' own in turn, and for a number, every plural form."""

    def __init__(self, generator: Generator, rng: random.Random) -> None:
        self.rng = rng
        self.turns: dict[str, int] = defaultdict(int)
        self.values = example_values(generator)
        ontology, language = generator.ontology, Language(generator.language)
        for slot, values in self.values.items():
            values[:] = [value for value in values if ontology.state(slot, value) == COPY]
        self.plural_forms: dict[str, dict[str, Value]] = defaultdict(dict)
        for slot in (slot for slot, declared in ontology.slots.items() if declared.type == "number"):
            for number in (*self.values[slot], *_SMALL_NUMBERS):
                self.plural_forms[slot].setdefault(language.plural(number), number)
            self.values[slot] = list(dict.fromkeys((*self.values[slot], *self.plural_forms[slot].values())))

    def plural_cases(self, space: Space) -> Iterator[Combination]:
        """Each number alone in each of its plural forms, which a sample might miss."""
        for slot in (slot for slot, states in space.states.items() if COPIED in states):
            for number in self.plural_forms[slot].values():
                yield {name: space.states[name][0] for name in space.required} | {slot: number}

    def act(self, space: Space, combination: Combination) -> Act:
        others = [{slot: self.rng.choice(space.states[slot]) for slot in combination} for _ in range(1, space.items)]
        pairs = (pair for item in (combination, *others) for pair in item.items())
        return Act.from_pairs(space.kind, ((slot, self.next(slot) if s is COPIED else s) for slot, s in pairs))

    def next(self, slot: str) -> Value:
        self.turns[slot] += 1
        values = self.values[slot] or [f"‹{slot}›"]
        return values[self.turns[slot] % len(values)]


def _row(generator: Generator, acts: Sequence[Act], top: int) -> dict[str, Any]:
    replies = generator.wordings(acts, top=top)
    return {
        "act": format_acts(acts),
        "facts": [_fact(generator, slot, value) for act in acts for slot, value in act.pairs],
        "fallback": replies[0].source == "fallback",
        "reason": replies[0].reason,
        "wordings": [list(_pieces(reply)) for reply in replies],
    }


def _fact(generator: Generator, slot: str, value: Value | None) -> dict[str, Any]:
    entries = [] if value is None else [str(entry) for entry in (value if isinstance(value, tuple) else (value,))]
    is_copied = generator.ontology.state(slot, value) == COPY
    return {"slot": slot, "value": ", ".join(entries) or "?", "copied": entries if is_copied else []}


def _pieces(reply: Reply) -> Iterator[tuple[str, str]]:
    """The text in runs, each with the slot that it states. Cut here, since JavaScript counts characters otherwise."""
    at = 0
    for start, end, slot in sorted(reply.spans):
        if end > at:
            if start > at:
                yield reply.text[at:start], ""
            yield reply.text[max(at, start) : end], slot
            at = end
    if at < len(reply.text):
        yield reply.text[at:], ""
