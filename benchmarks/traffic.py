"""A domain and requests for any adapted model, built around the widest act of its examples."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from rasa_vdanlg import Act, Generator, wire


class Traffic:
    def __init__(self, model: Path) -> None:
        generator = Generator.load(model)
        copied = {name for name, slot in generator.ontology.slots.items() if slot.type == "text"}
        acts = [act for example in generator.examples for act in example.acts if len(act.items) == 1]
        # The slot that carries each request's own value.
        self.marked = max(copied, key=lambda slot: (sum(act.items[0].get(slot) is not None for act in acts), slot))
        acts = sorted((act for act in acts if act.items[0].get(self.marked)), key=lambda act: len(act.pairs))
        self.kind = acts[-1].kind
        items = [act.items[0] for act in acts if act.kind == self.kind]
        self.typical = min(items, key=lambda item: abs(len(item) - 3))  # three facts, if an example has three
        self.values = {slot: value for item in items for slot, value in item.items() if value is not None}

    def write_domain(self, folder: Path) -> Path:
        text = f"I found {{{self.marked}}}."
        declared = {"text": text, "metadata": {"vdanlg": {"act": self.kind, "slots": list(self.values)}}}
        path = folder / "domain.yml"
        path.write_text(json.dumps({"responses": {"utter_declared": [declared], "utter_plain": [{"text": text}]}}))
        return path

    def action_arguments(self, values: dict[str, Any], kind: str | None = None) -> dict[str, Any]:
        """What Rasa passes on from `utter_act`."""
        sdk = {"text": None, "buttons": [], "elements": [], "custom": {}, "image": None, "attachment": None}
        acts = wire.encode([Act(kind or self.kind, **values)])
        return {**sdk, "template": wire.RESPONSE, wire.ACTS_ARGUMENT: acts, wire.TEXT_ARGUMENT: values[self.marked]}
