"""Reads the RNNLG corpus from a folder in its upstream layout."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from rasa_vdanlg.errors import ActError, FileError
from rasa_vdanlg.files import read_text
from rasa_vdanlg.signature import Sample
from rasa_vdanlg.training.paper.protocol import Lexicon, Meaning, Words

DOMAINS = ("restaurant", "hotel", "laptop", "tv")
# The released counterfeit sets, and the domain that each imitates.
COUNTERFEITS = {"h2r": "restaurant", "r2h": "hotel", "t2l": "laptop", "l2t": "tv"}


class Row(NamedTuple):
    meaning: Meaning
    words: Words  # the crowd worker's sentence, delexicalised
    handcrafted: str  # the sentence of the rule-based generator, as the corpus spells it

    @property
    def sample(self) -> Sample:
        return Sample(self.meaning.signature, self.words)


class Corpus:
    """`folder` is a checkout of RNNLG, or holds one named `rnnlg`, as `vdanlg data` leaves it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder / "rnnlg" if (folder / "rnnlg").is_dir() else folder
        if not (self.folder / "data" / "original").is_dir():
            raise FileError(folder, None, "the RNNLG corpus is not here; download it with `vdanlg data rnnlg`")
        self.lexicon = self._read_lexicon()
        self._rows: dict[Path, list[Row]] = {}

    @property
    def domains(self) -> list[str]:
        return [domain for domain in DOMAINS if self.path(domain, "train").is_file()]

    def path(self, name: str, split: str) -> Path:
        return self.folder / "data" / ("counterfeit" if name in COUNTERFEITS else "original") / name / f"{split}.json"

    def rows(self, names: str, split: str, share: float = 1.0) -> list[Row]:
        """The first `share` of the split of a domain, of a counterfeit set, or of each part of `laptop+tv`."""
        chosen = []
        for name in names.split("+"):
            if (path := self.path(name, split)) not in self._rows:
                self._rows[path] = self._read_rows(path)
            chosen += self._rows[path][: max(1, int(share * len(self._rows[path])))]
        return chosen

    def _read_rows(self, path: Path) -> list[Row]:
        rows = []
        for number, row in enumerate(_read_json(path, list), 1):
            if not (isinstance(row, list) and len(row) == 3 and all(isinstance(column, str) for column in row)):
                raise FileError(path, None, f"row {number} must be [act, sentence, handcrafted sentence]")
            try:
                meaning = Meaning.parse(row[0])
            except ActError as error:
                raise FileError(path, None, f"row {number}: {error}") from None
            rows.append(Row(meaning, meaning.delexicalise(self.lexicon.normalise(row[1])), row[2]))
        return rows

    def _read_lexicon(self) -> Lexicon:
        lines = read_text(self.folder / "utils/nlp/mapping.pair").splitlines()
        detected = _read_json(path := self.folder / "resource/detect.pair", dict)
        if not {"general", "binary"} <= detected.keys():
            raise FileError(path, None, "expected the keys `general` and `binary`; download the corpus again")
        return Lexicon(
            rewrites=[(old, new) for old, _, new in (line.partition("\t") for line in lines) if new],
            valued=detected["general"],
            keywords=detected["binary"],
            cues=_read_json(self.folder / "resource/slot_semantic_dict.txt", dict),
        )


def _read_json(path: Path, kind: type) -> Any:
    try:
        # The corpus's files open with a banner of comments.
        content = json.loads(re.sub(r"(?m)^#.*", "", read_text(path)))
    except json.JSONDecodeError as error:
        raise FileError(path, error.lineno, f"this is not JSON ({error.msg}); download the corpus again") from None
    if not content or not isinstance(content, kind):
        raise FileError(path, None, f"expected a {kind.__name__} with entries; download the corpus again")
    return content
