"""A base model's folder: its weights, its shape, and the source pairs that the critics need."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import safetensors.torch
from safetensors import SafetensorError  # type: ignore[attr-defined]

from rasa_vdanlg.errors import ModelError
from rasa_vdanlg.files import write_atomically
from rasa_vdanlg.signature import Fact, Sample
from rasa_vdanlg.training.batches import Inventory
from rasa_vdanlg.training.open_ontology import BaseVRALSTM, Shape

FORMAT = 1
WEIGHTS = "weights.safetensors"
DESCRIPTION = "base.json"


def save_base(folder: Path, model: BaseVRALSTM, source: Sequence[Sample], training: dict[str, Any]) -> None:
    weights = {name: tensor.half().cpu() for name, tensor in model.state_dict().items()}
    description = {
        "format": FORMAT,
        "shape": asdict(model.shape),
        "training": training,
        "source": [sample[:2] for sample in source],
    }
    write_atomically(folder / WEIGHTS, safetensors.torch.save(weights))
    write_atomically(folder / DESCRIPTION, f"{json.dumps(description)}\n".encode())


def load_base(folder: Path) -> tuple[BaseVRALSTM, list[Sample]]:
    """The network, and the source-domain pairs that it generated."""
    try:
        description = json.loads((folder / DESCRIPTION).read_bytes())
        if description["format"] > FORMAT:
            raise ModelError(f"The base model in {folder} is from a newer release. Upgrade rasa-vdanlg.")
        source = [
            Sample(tuple(Fact(*fact) for fact in facts), tuple(tokens)) for facts, tokens in description["source"]
        ]
        model = BaseVRALSTM(Inventory.of(source), Shape(**description["shape"]))
        model.load_state_dict(safetensors.torch.load_file(folder / WEIGHTS))
    except (OSError, ValueError, KeyError, TypeError, RuntimeError, SafetensorError) as error:
        raise ModelError(
            f"{folder} is not a usable base model ({error}). Name a folder that `vdanlg train` wrote, "
            "or leave --base out to use the one that comes with rasa-vdanlg."
        ) from error
    return model, source
