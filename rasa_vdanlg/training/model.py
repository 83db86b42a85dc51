"""What every neural generator implements, and what it gets in return: a loss, scores and a search step."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from rasa_vdanlg.search import END, Floats, Indices, Step
from rasa_vdanlg.signature import Sample, Signature
from rasa_vdanlg.training.batches import Batch, Corpus, Facts, Inventory

# Batch-first tensors. The memory is fixed for a whole sentence, and the state changes with every token.
Memory = tuple[Tensor, ...]
State = tuple[Tensor, ...]


class Model(nn.Module, ABC):
    """A recurrent generator. Only `step` runs once a token in training, so all else belongs in the other methods."""

    def __init__(self, inventory: Inventory) -> None:
        super().__init__()
        self.inventory = inventory

    @abstractmethod
    def encode(self, facts: Facts) -> tuple[Memory, State]:
        """The memory and the first state."""

    @abstractmethod
    def embed(self, tokens: Tensor, memory: Memory) -> Tensor:
        """[B, T] tokens to the [B, T, *] inputs of `step`."""

    @abstractmethod
    def step(self, fed: Tensor, state: State, memory: Memory) -> tuple[Tensor, State]:
        """One [B, *] input to a [B, *] output and the next state."""

    @abstractmethod
    def logits(self, outputs: Tensor, memory: Memory) -> Tensor:
        """[B, T, *] outputs of `step` to [B, T, V]."""

    def unroll(self, batch: Batch, memory: Memory, state: State) -> tuple[Tensor, list[State]]:
        """[B] Each sentence's negative log-likelihood, and the T + 1 states, the first one included."""
        previous = functional.pad(batch.tokens[:, :-1], (1, 0), value=END)
        outputs, states = [], [state]
        for fed in self.embed(previous, memory).unbind(1):
            output, state = self.step(fed, state, memory)
            outputs.append(output)
            states.append(state)
        logits = self.logits(torch.stack(outputs, 1), memory)
        losses = functional.cross_entropy(logits.flatten(0, 1), batch.tokens.flatten(), reduction="none")
        return (losses.view_as(batch.mask) * batch.mask).sum(1), states

    def nll(self, batch: Batch) -> Tensor:
        """[B] Each sentence's negative log-likelihood, as decoding sees it."""
        return self.unroll(batch, *self.encode(batch.facts))[0]

    def costs(self, batch: Batch, annealing: float) -> Tensor:
        """[B] What training minimises. `annealing` rises from 0 to 1 as training starts."""
        return self.nll(batch)

    def advance(self, tokens: Tensor, state: State, memory: Memory) -> tuple[Tensor, State]:
        """[B] tokens to the [B, V] log-probabilities of the next ones, and the next state."""
        output, state = self.step(self.embed(tokens.unsqueeze(1), memory).squeeze(1), state, memory)
        return self.logits(output.unsqueeze(1), memory).squeeze(1).log_softmax(1), state

    @torch.inference_mode()
    def start(self, signatures: Sequence[Signature]) -> Step:
        """The step function for one search over these signatures. It switches dropout off."""
        self.eval()
        encoded, state = self.encode(self.inventory.number(signatures))
        memory, sources = encoded, np.arange(len(signatures))

        @torch.inference_mode()
        def step(parents: Indices, tokens: Indices) -> Floats:
            nonlocal memory, sources, state
            if not np.array_equal(sources[parents], sources):
                sources = sources[parents]
                memory = tuple(_rows(part, sources) for part in encoded)
            state = tuple(_rows(part, parents) for part in state)
            log_probabilities, state = self.advance(torch.from_numpy(tokens), state, memory)
            return log_probabilities.numpy()

        return step

    @torch.inference_mode()
    def score(self, samples: Sequence[Sample]) -> Floats:
        """Each sample's negative log-likelihood. It switches dropout off."""
        self.eval()
        corpus, scores = Corpus(self.inventory, samples), np.zeros(len(samples), np.float32)
        for rows in corpus.buckets(256):
            scores[rows] = self.nll(corpus[rows]).numpy()
        return scores


def _rows(tensor: Tensor, rows: Indices) -> Tensor:
    """A tensor with a single row is shared by all hypotheses, and is not copied."""
    if len(tensor) == 1:
        return tensor.expand(len(rows), *tensor.shape[1:])
    return tensor.index_select(0, torch.from_numpy(rows))
