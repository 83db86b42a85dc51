"""A Rasa domain as an ontology and draft examples. This needs neither torch nor Rasa."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rasa_vdanlg import wire
from rasa_vdanlg.acts import Act
from rasa_vdanlg.domain import Declaration, Domain, read_declaration
from rasa_vdanlg.errors import ActError
from rasa_vdanlg.examples import MAX_TEXT, Example
from rasa_vdanlg.ontology import Slot
from rasa_vdanlg.responses import Variation, all_placeholders, fill_text, is_jinja, placeholders
from rasa_vdanlg.training.convert_checks import first_fault, with_constants_marked

# Rasa 1.x also takes a slot's class for its type.
_TYPES = {
    "bool": "flag",
    "BooleanSlot": "flag",
    "float": "number",
    "FloatSlot": "number",
    "categorical": "enum",
    "CategoricalSlot": "enum",
    **dict.fromkeys(("text", "TextSlot", "list", "ListSlot", "any", "AnySlot"), "text"),
    **dict.fromkeys(("unfeaturized", "UnfeaturizedSlot"), "text"),
    "strict_categorical": "enum",
}
_RASA_SLOTS = ("requested_slot", "session_started_metadata")
# One comparison in a Rasa Pro condition: `slots.x`, `not slots.x`, `slots.x is true` or `slots.x == "gold"`.
_COMPARISON = re.compile(r"""(not\s+)?slots\.([\w-]+)(?:\s*(?:==?|\sis\s)\s*(true|false|"[^"]*"|'[^']*'))?""")

FIXED_TEXT = "no placeholder or yes/no fact, so the template already says it best"


class Draft(NamedTuple):
    """One variation as an example."""

    response: str
    example: Example  # with the variation's file and line
    declaration: Declaration
    declared: bool  # whether the variation has its `metadata.vdanlg` block already


@dataclass
class Conversion:
    responses: int
    with_placeholders: int
    slots: dict[str, Slot] = field(default_factory=dict)
    drafts: list[Draft] = field(default_factory=list)
    left_alone: dict[str, list[str]] = field(default_factory=dict)  # the responses, by reason
    notes: list[str] = field(default_factory=list)

    @property
    def acts(self) -> dict[str, tuple[str, ...]]:
        acts: dict[str, dict[str, None]] = {}
        for act in (act for draft in self.drafts for act in draft.example.acts):
            acts.setdefault(act.kind, {}).update(dict.fromkeys(slot for slot, _ in act.pairs))
        return {kind: tuple(slots) for kind, slots in acts.items()}


class _LeftAlone(Exception):
    """Why a variation stays a template."""


def convert(domain: Domain, language: str = "en") -> Conversion:
    return _Converter(domain, language).run()


class _Converter:
    def __init__(self, domain: Domain, language: str) -> None:
        self.language = language
        self.domain = domain
        self.prompts = _prompts(domain)
        self.prompts_of_slot = Counter(slot for _, slot in self.prompts.values())
        self.taken = {"request", *domain.declared_acts()}
        self.kinds: dict[tuple[str, ...], str] = {}
        copied = {
            name
            for variations in domain.responses.values()
            for each in variations
            for name in placeholders(_text(each))
        }
        self.result = Conversion(
            responses=len(domain.responses),
            with_placeholders=sum(any(map(_has_placeholders, each)) for each in domain.responses.values()),
        )
        for name, definition in domain.slots.items():
            if name not in _RASA_SLOTS and _is_name(name):
                self.result.slots[name] = self.slot(name, definition, name in copied)

    def run(self) -> Conversion:
        for name, variations in self.domain.responses.items():
            conditional = any(each.get("condition") for each in variations)
            if conditional and all(each.get("condition") or each.get("channel") for each in variations):
                self.result.notes.append(
                    f"{name} has no default variation, so the bot is silent when none of its conditions holds"
                )
            drafts, reasons = self.checked_drafts(name)
            self.result.drafts += drafts
            for reason in dict.fromkeys(reasons):
                self.result.left_alone.setdefault(reason, []).append(name)
        for slots in self.result.acts.values():
            for slot in slots:
                self.result.slots.setdefault(slot, Slot("text"))  # a placeholder that an action fills
        return self.result

    def slot(self, name: str, definition: Mapping[str, Any], copied: bool) -> Slot:
        kind = _TYPES.get(str(definition.get("type")).rpartition(".")[2])
        if kind is None:
            self.result.notes.append(f"{name} is typed as text, because its type is missing or not one of Rasa's")
            return Slot("text")
        values = definition.get("values")
        if copied and kind in ("enum", "flag"):
            self.result.notes.append(f"{name} is typed as text, because a template prints its value")
            return Slot("text")
        if kind != "enum":
            return Slot(kind)
        if not values or not isinstance(values, list):
            return Slot("text")
        if all(isinstance(value, bool) for value in values):
            return Slot("flag")
        return Slot("enum", tuple({_enum_value(value): None for value in values if _enum_value(value).strip()}))

    def checked_drafts(self, name: str) -> tuple[list[Draft], list[str]]:
        """A response's drafts, and why any of its variations has none."""
        for with_facts in (True, False):
            drafts, reasons = [], [] if self.domain.responses[name] else ["no variations"]
            for variation in self.domain.responses[name]:
                try:
                    drafts.append(self.draft(name, variation, with_facts))
                except (_LeftAlone, ActError) as reason:
                    reasons.append(str(reason))
            plain = [draft.example for draft in drafts]
            for examples in (plain, [with_constants_marked(example) for example in plain]):
                if not (fault := first_fault(examples, self.result.slots, self.language)):
                    return [draft._replace(example=each) for draft, each in zip(drafts, examples, strict=True)], reasons
        return [], [f"its example would fail the check: {fault}"]

    def draft(self, name: str, variation: Variation, with_facts: bool) -> Draft:
        variations = self.domain.responses[name]
        conditional = any(each.get("condition") for each in variations)
        text = _example_text(name, variation)
        values: dict[str, object] = {slot: f"{{{slot}}}" for slot in placeholders(_text(variation))}
        if "/" in name and not values.keys() <= self.domain.slots.keys():
            raise _LeftAlone("its braces name no slot, and no action fills a retrieval response")
        condition = variation.get("condition")
        facts = {} if not condition else self.facts(condition) if with_facts else None
        declared = read_declaration(variation)
        # Beside variations that have placeholders, a fixed one shows what to say when the slots are unset.
        beside_values = not condition and any(
            placeholders(_text(each)) for each in variations if not each.get("condition")
        )
        if not (declared or values or facts or beside_values or name in self.prompts):
            if all_placeholders(variation):
                raise _LeftAlone("its placeholders are all in buttons, images or payloads, which Rasa fills")
            raise _LeftAlone(FIXED_TEXT)
        if declared and not values.keys() <= set(declared.slots):
            raise _LeftAlone("its text has a placeholder that its metadata.vdanlg block does not list")
        values.update(facts or {})
        form, asked = self.prompts.get(name, ("", ""))
        # Texts that differ for a reason that no fact states must not be learnt as paraphrases of each other.
        differences = [
            form if self.prompts_of_slot[asked] > 1 else "",
            _condition_label(condition) if facts is None else "",
            "otherwise" if conditional and not condition else "",
            str(variation.get("channel") or ""),
        ]
        if asked in values:
            asked = ""  # "Is it {email}?" confirms a value, and is no request for it
        if asked and not any(differences):
            declaration = Declaration("request", tuple(values), (asked,))
        else:
            kind = declared.act if declared else self.kind(name, differences[1:])
            declaration = Declaration(kind, tuple(values), (asked,) if asked else ())
        declaration = declared or declaration
        path, line = self.domain.place(name, variation)
        example = Example(declaration.acts(values), text, str(path), line or 0)
        return Draft(name, example, declaration, declared is not None)

    def facts(self, condition: Any) -> dict[str, object] | None:
        """The flags and enumerated values that a condition fixes, or None if it says anything else."""
        facts: dict[str, object] = {}
        for name, value in _comparisons(condition):
            slot = self.result.slots.get(name, Slot("text"))
            same = [each for each in slot.values if each.casefold() == _enum_value(value).casefold()]
            if slot.type == "flag" and isinstance(value, bool):
                facts[name] = value
            elif same and value is not None:
                facts[name] = same[0]
            else:
                return None
        return facts

    def kind(self, response: str, differences: Iterable[str]) -> str:
        """A name for an act that no other response's act has."""
        key = (response, *filter(None, differences))
        if key not in self.kinds:
            kind = stem = re.sub(r"[^\w-]+", "_", "_".join(key).removeprefix("utter_"))[:60] or "say"
            number = 1
            while kind in self.taken:
                number += 1
                kind = f"{stem}_{number}"
            self.taken.add(kind)
            self.kinds[key] = kind
        return self.kinds[key]


def _prompts(domain: Domain) -> dict[str, tuple[str, str]]:
    """Each response that asks for a slot, with the form that it is for, if any, and the slot."""
    prompts = {}
    for name in domain.responses:
        if not name.startswith("utter_ask_"):
            continue
        rest = name.removeprefix("utter_ask_")
        # Flows, and forms before Rasa 3, may ask for any slot, so a form's required slots are not enough.
        splits = [("", rest)] + [(rest[: gap.start()], rest[gap.end() :]) for gap in re.finditer("_", rest)]
        for form, slot in splits:
            if (not form or form in domain.forms) and (slot in domain.slots or slot in domain.forms.get(form, ())):
                prompts[name] = form, slot
                break
    return prompts


def _example_text(name: str, variation: Variation) -> str:
    text = _text(variation)
    if name == wire.RESPONSE:
        raise _LeftAlone("it answers utter_act when the plugin is off")
    if is_jinja(variation):
        raise _LeftAlone("it is a Jinja template, whose logic needs one example for each branch")
    if not text.strip():
        raise _LeftAlone("it has no text, only a payload, an image or buttons")
    if len(text) > MAX_TEXT:
        raise _LeftAlone(f"its text is longer than the {MAX_TEXT:,} characters that an example may have")
    names = placeholders(text)
    if names and fill_text(text, dict.fromkeys(names, "")) == text:
        raise _LeftAlone("Rasa never fills it, because of other braces in its text")
    text = fill_text(text, {name: f"{{{name}}}" for name in names}).strip()
    if any(text.count(f"{{{name}}}") > 1 for name in names):
        raise _LeftAlone("it prints a value twice, and a generated reply states each fact once")
    return text


def _has_placeholders(variation: Variation) -> bool:
    return "{" in _text(variation) if is_jinja(variation) else bool(all_placeholders(variation))


def _text(variation: Variation) -> str:
    text = variation.get("text")
    return "" if text is None else str(text)


def _comparisons(condition: Any) -> list[tuple[str, object]]:
    """A condition as slots and their values. What cannot be put so is under an empty name."""
    if not isinstance(condition, str):
        return [(each["name"], each["value"]) for each in condition]
    comparisons: list[tuple[str, object]] = []
    for part in re.split(r"\s+and\s+", condition.strip()):
        found = _COMPARISON.fullmatch(part)
        if not found or (found[1] and found[3]):
            return [("", condition)]
        literal = found[3] or ("false" if found[1] else "true")
        comparisons.append((found[2], literal[1:-1] if literal[0] in "\"'" else literal == "true"))
    return comparisons


def _condition_label(condition: Any) -> str:
    return " ".join(f"{name} {value}".strip() for name, value in _comparisons(condition))


def _enum_value(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _is_name(slot: str) -> bool:
    try:
        Act.request(slot)
    except ActError:
        return False
    return True
