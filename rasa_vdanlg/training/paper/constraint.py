"""Constraints for beam search over the corpus's closed vocabulary."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

import numpy as np

from rasa_vdanlg.search import END, Floats
from rasa_vdanlg.signature import ASK, COPY, Signature
from rasa_vdanlg.training.batches import UNKNOWN_WORD
from rasa_vdanlg.training.paper.protocol import UNSCORED_ACTS, Lexicon, placeholder


class Rewards(NamedTuple):
    """What constrained search takes off a hypothesis's cost."""

    word: float = 0.0  # offsets the beam's bias to short text
    slot: float = 2.0  # without it, a beam fills up with prefixes that put their slots off
    end: float = 0.0


class AnyWord:
    """The papers' search: any token but the unknown word."""

    start = None

    def __init__(self, words: list[str]) -> None:
        self._costs = np.zeros(len(words), np.float32)
        self._costs[words.index(UNKNOWN_WORD)] = np.inf

    def costs(self, state: None) -> Floats:
        return self._costs

    def advance(self, state: None, token: int) -> None:
        return None


class SlotWords:
    """The tokens that state each slot: its placeholder or, for a binary slot, any of its keywords."""

    def __init__(self, words: list[str], lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        # SLOT_TYPE is left free, since it can always be filled in, and the corpus often leaves it unsaid.
        self.slot_of = {
            token: slot
            for token, word in enumerate(words)
            if (slot := word.removeprefix(placeholder("")).lower() if word.isupper() else lexicon.slot_of.get(word))
            and slot != "type"
        }
        self.tokens: dict[str, list[int]] = {}
        for token, slot in self.slot_of.items():
            self.tokens.setdefault(slot, []).append(token)
        self.type_token = [token for token, word in enumerate(words) if word == placeholder("type")]
        self.none_allowed = AnyWord(words).costs(None)
        self.none_allowed[list(self.slot_of)] = np.inf


class EverySlotOnce:
    """Every slot of the act is stated as often as the act has it, and no other. The state is the slots still owed."""

    def __init__(self, signature: Signature, vocabulary: SlotWords, rewards: Rewards) -> None:
        self.vocabulary, self.rewards = vocabulary, rewards
        self._base = vocabulary.none_allowed - rewards.word
        self._costs: dict[tuple[str, ...], Floats] = {}
        owed: Counter[str] = Counter()
        for kind, slot, value, _ in signature:
            binary = slot in vocabulary.lexicon.keywords
            if binary and (value == ASK or kind in UNSCORED_ACTS):
                # A question or a choice may well name its slot once for several values.
                self._base[vocabulary.tokens.get(slot, [])] = -rewards.word
            elif slot in vocabulary.tokens and binary != (value == COPY):
                owed[slot] += 1
        self._base[END] -= rewards.end
        if not signature[0].slot:
            self._base[vocabulary.type_token] = np.inf
        self.start = tuple(owed.elements())

    def costs(self, state: tuple[str, ...]) -> Floats:
        if state not in self._costs:
            costs = self._costs[state] = self._base.copy()
            for slot in state:
                costs[self.vocabulary.tokens[slot]] = -self.rewards.slot
                costs[END] = np.inf
        return self._costs[state]

    def advance(self, state: tuple[str, ...], token: int) -> tuple[str, ...]:
        if (slot := self.vocabulary.slot_of.get(token)) not in state:
            return state
        at = state.index(slot)
        return state[:at] + state[at + 1 :]
