"""The system turns of the Schema-Guided Dialogue corpus (Rastogi et al., 2020), as samples."""

from __future__ import annotations

import itertools
import json
import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rasa_vdanlg import text
from rasa_vdanlg.errors import FileError
from rasa_vdanlg.signature import ANY, ASK, COPY, NO, YES, Fact, Sample, Token

Span = tuple[int, int]

_SPECIAL = {"True": YES, "False": NO, "dontcare": ANY}
_NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_NUMBERS = {str(number): word for number, word in enumerate(_NUMBER_WORDS, 1)}
_LIST_GLUE = re.compile(r",?\s*(?:and|or)?\s*")
_STOPS = {".", "?", "!"}


def read_sgd(folder: Path) -> list[Sample]:
    """Every sample in one split's folder, such as `train`."""
    paths = sorted(folder.glob("dialogues_*.json"))
    if not paths:
        raise FileError(folder, None, "no dialogues_*.json here. Point --data at the folder that holds train and dev.")
    chance = random.Random(0)
    return [
        sample for path in paths for dialogue in json.loads(path.read_bytes()) for sample in _dialogue(dialogue, chance)
    ]


def _dialogue(dialogue: dict[str, Any], chance: random.Random) -> Iterator[Sample]:
    """Each act's sample. The corpus has few wide acts, so an offer is also joined with the answers about it."""
    offer = None
    for turn in dialogue["turns"]:
        if turn["speaker"] != "SYSTEM" or len(turn["frames"]) != 1:
            continue
        for sample in split_acts(delexicalise(turn["utterance"], turn["frames"][0], chance)):
            yield sample
            kinds = {fact.kind for fact in sample.signature}
            if kinds == {"offer"}:
                offer = sample if sample.tokens[-1] == "." else None
            elif kinds == {"inform"} and offer and offer.tokens[-1] == ".":
                if not {fact.slot for fact in offer.signature} & {fact.slot for fact in sample.signature}:
                    offer = _joined(offer, sample)
                    yield offer
            else:
                offer = None


def delexicalise(utterance: str, frame: dict[str, Any], chance: random.Random) -> Sample:
    """Values become pointers. A categorical value is a worded enumeration half of the time, or if it is reworded."""
    facts: list[Fact] = []
    pointers: dict[Span, int] = {}
    marked = [(span["start"], span["exclusive_end"], span["slot"]) for span in frame["slots"]]
    for action in frame["actions"]:
        kind, slot, values = action["act"].lower(), action["slot"], action["values"]
        spans = sorted({(start, end) for start, end, name in marked if name == slot and utterance[start:end] in values})
        if values and not spans and values[0] not in _SPECIAL and (values[0].isdigit() or chance.random() < 0.5):
            spans = _find(values[0], utterance, [*pointers, *(span[:2] for span in marked)])
        spans = [span for span in _lists_as_one(spans, utterance) if not _overlaps(span, list(pointers))]
        for item, span in enumerate(spans[: len(values)]):
            pointers[span] = len(facts)
            facts.append(Fact(kind, slot, COPY, item))
        if not spans:
            value = _SPECIAL.get(values[0], f"={values[0]}") if values else ASK if slot else ""
            facts.append(Fact(kind, slot, value))
    tokens: list[Token] = []
    position = 0
    for (start, end), index in sorted(pointers.items()):
        tokens += [*map(text.key, text.split(utterance[position:start])), index]
        position = end
    return Sample(tuple(facts), (*tokens, *map(text.key, text.split(utterance[position:]))))


def split_acts(sample: Sample) -> list[Sample]:
    """One sample for each kind of act, if every sentence clearly belongs to one. Otherwise the sample as it is."""
    facts = sample.signature
    kinds = list(dict.fromkeys(fact.kind for fact in facts))
    silent = [kind for kind in kinds if all(fact.value != COPY for fact in facts if fact.kind == kind)]
    if len(kinds) == 1 or len(silent) > 1:
        return [sample]
    partly_silent = any(fact.value != COPY and fact.kind not in silent for fact in facts)
    said: dict[str, list[Token]] = {}
    for sentence in _sentences(sample.tokens):
        owners = {facts[token].kind for token in sentence if isinstance(token, int)}
        if not owners and not (silent and partly_silent):
            owners = set(silent or list(said)[-1:])
        if len(owners) != 1:
            return [sample]
        said.setdefault(owners.pop(), []).extend(sentence)
    if len(said) < len(kinds):
        return [sample]
    return [
        reordered(Sample(facts, tuple(tokens)), [index for index, fact in enumerate(facts) if fact.kind == kind])
        for kind, tokens in said.items()
    ]


def reordered(sample: Sample, order: list[int]) -> Sample:
    """The sample with just these of its facts, in this order."""
    tokens = tuple(order.index(token) if isinstance(token, int) else token for token in sample.tokens)
    return Sample(tuple(sample.signature[index] for index in order), tokens, sample.weight)


def _joined(first: Sample, second: Sample) -> Sample:
    facts = tuple(fact._replace(kind=first.signature[0].kind) for fact in second.signature)
    tokens = tuple(token + len(first.signature) if isinstance(token, int) else token for token in second.tokens)
    return Sample(first.signature + facts, first.tokens + tokens)


def _sentences(tokens: tuple[Token, ...]) -> list[tuple[Token, ...]]:
    ends = [end for end in range(1, len(tokens)) if tokens[end - 1] in _STOPS and tokens[end] not in _STOPS]
    return [tokens[start:end] for start, end in itertools.pairwise([0, *ends, len(tokens)])]


def _find(value: str, utterance: str, taken: list[Span]) -> list[Span]:
    for spelling in value, _NUMBERS.get(value, value):
        for match in re.finditer(rf"(?<!\w){re.escape(spelling)}(?!\w)", utterance, re.IGNORECASE):
            if not _overlaps(match.span(), taken):
                return [match.span()]
    return []


def _overlaps(span: Span, others: list[Span]) -> bool:
    return any(start < span[1] and span[0] < end for start, end in others)


def _lists_as_one(spans: list[Span], utterance: str) -> list[Span]:
    merged = spans[:1]
    for start, end in spans[1:]:
        if _LIST_GLUE.fullmatch(utterance, merged[-1][1], start):
            merged[-1] = merged[-1][0], end
        else:
            merged.append((start, end))
    return merged
