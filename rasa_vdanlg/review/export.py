"""A model's wordings as plain Rasa responses, in a domain file."""

from __future__ import annotations

import io
import logging
from collections.abc import Collection
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.scalarstring import DoubleQuotedScalarString as Quoted

from rasa_vdanlg.acts import Act
from rasa_vdanlg.errors import VdanlgError
from rasa_vdanlg.review import forms
from rasa_vdanlg.review.combinations import ASKED, Combination, Space, spaces
from rasa_vdanlg.review.variations import Variation, Variations

if TYPE_CHECKING:
    from rasa_vdanlg.generator import Generator

logger = logging.getLogger(__name__)

MAX_VARIATIONS = 5_000  # for one response
_MANY_VARIATIONS = 500
_HEADER = f"""\
# Written by `vdanlg export`. Put this file in the bot's domain folder.
# Run {forms.ACTION} before any response that prints a slot.
"""


def export(generator: Generator, *, kinds: Collection[str] = (), without: Collection[str] = (), top: int = 1) -> str:
    """A Rasa domain file with the responses for these kinds of act, by default all, and their helper slots."""
    responses: dict[str, list[dict[str, Any]]] = {}
    variations = Variations(generator, top)
    for space in _chosen_spaces(generator, kinds, without):
        _check_size(space, space.count())
        for combination in sorted(space.every(), key=len):
            for variation in variations.of(space, combination):
                entries = responses.setdefault(_response_name(space, combination), [])
                entries.append(_entry(variation))
                _check_size(space, len(entries))
    if fallbacks := sum("metadata" in entry for entries in responses.values() for entry in entries):
        logger.warning("fallbacks among the variations: %d; search the file for vdanlg_source to find them", fallbacks)
    if (total := sum(map(len, responses.values()))) > _MANY_VARIATIONS:
        logger.warning("%d variations will make Rasa slow to load; drop slots that you never set with --without", total)

    domain: dict[str, Any] = {"version": Quoted("3.1")}
    constants = dict(variations.constants)
    if variations.helpers:
        domain["actions"] = [forms.ACTION]
        constants[forms.LANGUAGE_SLOT] = generator.language
    if constants:
        domain["slots"] = {name: _slot(initial_value=Quoted(value)) for name, value in constants.items()}
        domain["slots"] |= {name: _slot() for name in sorted(variations.helpers)}
    yaml, written = YAML(), io.StringIO()
    # One line a sentence, for reading and for diffs.
    yaml.width = 1_000_000  # type: ignore[assignment]
    yaml.dump(domain | {"responses": responses}, written)
    return _HEADER + written.getvalue()


def _check_size(space: Space, variations: int) -> None:
    if variations > MAX_VARIATIONS:
        raise VdanlgError(
            f"{space.kind} needs more than {MAX_VARIATIONS:,} variations; "
            "drop slots with --without, or name the other acts with --act"
        )


def _response_name(space: Space, combination: Combination) -> str:
    asked = "_and_".join(slot for slot, state in combination.items() if state is ASKED)
    if not asked:
        return f"utter_{space.kind}"
    # Rasa's forms look for utter_ask_SLOT.
    return f"utter_ask_{asked}" if space.kind == Act.request().kind else f"utter_{space.kind}_ask_{asked}"


def _entry(variation: Variation) -> dict[str, Any]:
    # Unquoted, Rasa would take "${rent}" for an environment variable.
    entry: dict[str, Any] = {"text": Quoted(variation.template)}
    if variation.condition:
        entry["condition"] = [_flow(type="slot", name=name, value=value) for name, value in variation.condition.items()]
    if variation.is_fallback:
        entry["metadata"] = _flow(vdanlg_source="fallback")
    return entry


def _chosen_spaces(generator: Generator, kinds: Collection[str], without: Collection[str]) -> list[Space]:
    every = spaces(generator)  # not by topic: Rasa needs a variation for whatever slots are set
    slots = {slot for space in every for slot in space.states}
    for given, known, noun in ((kinds, {space.kind for space in every}, "act"), (without, slots, "slot")):
        if unknown := [name for name in given if name not in known]:
            raise VdanlgError(f"the model has no {noun} {unknown[0]}; it has {', '.join(sorted(known))}")
    chosen = []
    for space in (space for space in every if not kinds or space.kind in kinds):
        if space.items > 1:
            logger.warning("%s is left out: it compares several items, and a Rasa slot holds one", space.kind)
            continue
        states = {slot: each for slot, each in space.states.items() if slot not in without}
        space = replace(space, states=states, required=tuple(slot for slot in space.required if slot in states))
        if states and all(each == [ASKED] for each in states.values()):
            # A form asks for one slot at a time.
            chosen += [Space(space.kind, {slot: [ASKED]}, (slot,), 1, False) for slot in states]
        else:
            chosen.append(space)
    return chosen


def _slot(**more: object) -> dict[str, object]:
    return {"type": "any", **more, "mappings": [_flow(type="custom")]}


def _flow(**entries: object) -> CommentedMap:
    # The time that Rasa takes to read a file grows with the square of the number of its unquoted words.
    mapping = CommentedMap(
        (Quoted(key), Quoted(each) if isinstance(each, str) else each) for key, each in entries.items()
    )
    mapping.fa.set_flow_style()
    return mapping
