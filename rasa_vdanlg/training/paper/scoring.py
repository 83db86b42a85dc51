"""BLEU and slot error rate under the RNNLG protocol."""

from __future__ import annotations

import json
import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from rasa_vdanlg.errors import FileError
from rasa_vdanlg.files import read_text, write_atomically
from rasa_vdanlg.training.paper.corpus import Row
from rasa_vdanlg.training.paper.protocol import UNSCORED_ACTS, Lexicon, Meaning, Words

ORDER = 4

# For each row of a split, its sentences with their values filled in, best first.
Outputs = list[list[str]]


class Scores(NamedTuple):
    bleu: float
    err_percent: float
    distinct_outputs_per_act: float


def ngrams(words: Sequence[str]) -> Counter[Words]:
    shifted = [words[start:] for start in range(ORDER)]
    return Counter(chain.from_iterable(zip(*shifted[:size], strict=False) for size in range(1, ORDER + 1)))


class _References:
    def __init__(self, texts: list[str]) -> None:
        self.lengths = list(dict.fromkeys(len(text.split()) for text in texts))
        self.most: dict[Words, int] = {}
        for text in texts:
            for gram, count in ngrams(text.split()).items():
                if count > self.most.get(gram, 0):
                    self.most[gram] = count


class Scorer:
    """An act's references are the split's sentences for every act of its form, refilled with its own values."""

    def __init__(self, rows: list[Row], domain: str, lexicon: Lexicon) -> None:
        self.meanings = [row.meaning for row in rows]
        self.lexicon = lexicon
        sentences: dict[object, dict[Words, None]] = defaultdict(dict)
        for row in rows:
            sentences[_form(row.meaning)][row.words] = None
        self.references = {
            meaning: _References([meaning.lexicalise(words, domain) for words in sentences[_form(meaning)]])
            for meaning in set(self.meanings)
        }

    def score(self, outputs: Outputs) -> Scores:
        """Every output of a row counts, in both measures."""
        said = Counter((meaning, text) for meaning, texts in zip(self.meanings, outputs, strict=True) for text in texts)
        distinct = sum(len(set(texts)) for texts in outputs) / len(outputs)
        return Scores(round(self._bleu(said), 4), round(self._error_percent(said), 2), round(distinct, 2))

    def _bleu(self, said: Counter[tuple[Meaning, str]]) -> float:
        matched, total, reference_length = [0] * ORDER, [0] * ORDER, 0
        for (meaning, text), times in said.items():
            words, references = text.split(), self.references[meaning]
            for gram, count in ngrams(words).items():
                if most := references.most.get(gram):
                    matched[len(gram) - 1] += times * (count if count < most else most)
            for shorter in range(ORDER):
                total[shorter] += times * max(0, len(words) - shorter)
            reference_length += times * min(references.lengths, key=lambda length: abs(length - len(words)))
        if 0 in matched:
            return 0.0
        brevity = min(1.0, math.exp(1 - reference_length / total[0]))
        return brevity * (math.prod(matched) / math.prod(total)) ** (1 / ORDER)

    def _error_percent(self, said: Counter[tuple[Meaning, str]]) -> float:
        errors = slots = 0
        for (meaning, text), times in said.items():
            if meaning.kind not in UNSCORED_ACTS:
                owed = self.lexicon.owed(meaning.signature)
                errors += times * self.lexicon.slot_errors(owed, meaning.delexicalise(text))
                slots += times * owed.total()
        return 100 * errors / max(1, slots)


def _form(meaning: Meaning) -> object:
    """A signature that forgets which item of a comparison has which flag."""
    return tuple(fact[:3] for fact in meaning.signature)


def write_outputs(path: Path, outputs: Outputs) -> None:
    write_atomically(path, "".join(json.dumps(texts) + "\n" for texts in outputs).encode())


def read_outputs(path: Path, count: int) -> Outputs:
    """A line is a JSON string, a list of strings, or an object with `texts` or `text`."""
    outputs = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not line.strip():
            continue
        try:
            texts = json.loads(line)
        except (json.JSONDecodeError, RecursionError):
            texts = None
        if isinstance(texts, dict):
            texts = texts.get("texts") or texts.get("text")
        if isinstance(texts, str):
            texts = [texts]
        if not (isinstance(texts, list) and texts and all(isinstance(text, str) for text in texts)):
            raise FileError(path, number, 'expected JSON: a sentence, a list of sentences, or {"texts": [...]}')
        outputs.append(texts)
    if len(outputs) != count:
        raise FileError(path, None, f"it has {len(outputs)} lines for {count} acts; check --domain and --split")
    return outputs
