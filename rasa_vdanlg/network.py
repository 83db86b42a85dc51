"""The adapted network at serving time: two ONNX graphs on ONNX Runtime, without torch."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence

import numpy as np
import onnxruntime

from rasa_vdanlg.errors import ModelError
from rasa_vdanlg.search import Floats, Indices, Step
from rasa_vdanlg.signature import Signature

ENCODER = "encoder.onnx"  # numbered facts to the memory and the first state
DECODER = "decoder.onnx"  # parents, tokens, state and memory to log-probabilities and the next state
NAMES = "names.json"  # the numbers of kinds, slots and values; any other name is number 0


class Network:
    """Thread-safe: each search keeps its own state."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        try:
            names = json.loads(files[NAMES])
            self._kinds, self._slots, self._values = names["kinds"], names["slots"], names["values"]
            self._last_item = names["items"] - 1
            self._encoder, self._decoder = _session(files[ENCODER]), _session(files[DECODER])
        except Exception as error:  # ONNX Runtime's errors have no common base
            raise ModelError("The model's network is damaged. Run `vdanlg adapt` again.") from error
        self._encoded = [output.name for output in self._encoder.get_outputs()]
        self._memory = [name for name in self._encoded if name.startswith("memory")]
        self._state = [name for name in self._encoded if name.startswith("state")]
        self._decoded = [output.name for output in self._decoder.get_outputs()]

    def start(self, signatures: Sequence[Signature]) -> Step:
        """The step function for one search. Token len(words) + i is the pointer to a signature's fact i."""
        encoded = dict(zip(self._encoded, self._encoder.run(self._encoded, self._number(signatures)), strict=True))
        feed, sources = dict(encoded), np.arange(len(signatures))

        def step(parents: Indices, tokens: Indices) -> Floats:
            nonlocal sources
            if len(signatures) > 1:  # a single signature's memory is broadcast over its hypotheses
                sources = sources[parents]
                feed.update({name: encoded[name][sources] for name in self._memory})
            feed["parents"], feed["tokens"] = parents, tokens
            log_probabilities, *state = self._decoder.run(self._decoded, feed)
            feed.update(zip(self._state, state, strict=True))
            return log_probabilities

        return step

    def _number(self, signatures: Sequence[Signature]) -> dict[str, np.ndarray]:
        numbers = np.zeros((len(signatures), max(map(len, signatures)), 5), np.int64)
        for row, signature in zip(numbers, signatures, strict=True):
            row[: len(signature)] = [
                (
                    self._kinds.get(kind, 0),
                    self._slots.get(slot, 0),
                    self._values.get(value, 0),
                    min(item, self._last_item),
                    1,  # not padding
                )
                for kind, slot, value, item in signature
            ]
        return {"facts": numbers}


def _session(graph: bytes) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # it would keep a plan for every shape of beam and act
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
