"""Tracing a tuned network into the files that `Network` serves."""

from __future__ import annotations

import io
import json
import warnings
from collections.abc import Callable

import torch
from torch import Tensor, nn

from rasa_vdanlg.network import DECODER, ENCODER, NAMES
from rasa_vdanlg.training.batches import ITEMS, Facts
from rasa_vdanlg.training.open_ontology import OpenVRALSTM

Tensors = tuple[Tensor, ...]
Axes = dict[str, dict[int, str]]

_WIDTH = 7  # facts in the traced act. No other axis has this size, which tells the fact axes from the rest.


def export(model: OpenVRALSTM) -> dict[str, bytes]:
    model.eval()
    facts = torch.ones(1, _WIDTH, 5, dtype=torch.int64)

    def encode(numbers: Tensor) -> tuple[Tensors, Tensors]:
        kind, slot, value, item, mask = numbers.unbind(2)
        return model.encode(Facts(kind, slot, value, item, feature=kind, mask=mask.float()))

    with torch.no_grad():
        memory, state = encode(facts)

    def decode(parents: Tensor, tokens: Tensor, *rest: Tensor) -> tuple[Tensor, Tensors]:
        return model.advance(tokens, tuple(part[parents] for part in rest[len(memory) :]), rest[: len(memory)])

    encoded = _axes("memory", "acts", memory) | _axes("state", "rows", state)
    beam = {0: "hypotheses"}
    parents, tokens = torch.zeros(2, 1, dtype=torch.int64)
    inventory = model.inventory
    names = {"kinds": inventory.kinds, "slots": inventory.slots, "values": inventory.values, "items": ITEMS}
    return {
        ENCODER: _trace(_Graph(model, encode), (facts,), {"facts": {0: "acts", 1: "facts"}}, encoded),
        DECODER: _trace(
            _Graph(model, decode),
            (parents, tokens, *memory, *(part.clone() for part in state)),
            {"parents": beam, "tokens": beam} | encoded,
            {"log_probabilities": beam | {1: "tokens"}} | _axes("next", "hypotheses", state),
        ),
        NAMES: json.dumps(names).encode(),
    }


class _Graph(nn.Module):
    def __init__(self, model: OpenVRALSTM, function: Callable[..., object]) -> None:
        super().__init__()
        self.model, self.function = model, function

    def forward(self, *inputs: Tensor) -> object:
        return self.function(*inputs)


def _axes(prefix: str, rows: str, tensors: Tensors) -> Axes:
    return {
        f"{prefix}{number}": {0: rows} | {axis: "facts" for axis, size in enumerate(tensor.shape) if size == _WIDTH}
        for number, tensor in enumerate(tensors)
    }


def _trace(graph: nn.Module, example: Tensors, inputs: Axes, outputs: Axes) -> bytes:
    file = io.BytesIO()
    with warnings.catch_warnings():
        # The tracing exporter is deprecated, but the newer one alone would double the time of `vdanlg adapt`.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            graph.eval(),
            example,
            file,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes=inputs | outputs,
            opset_version=17,
            dynamo=False,
        )
    return file.getvalue()
