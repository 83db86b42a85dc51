import itertools
import json
import sys

import pytest

from rasa_vdanlg.cli import main
from rasa_vdanlg.training.paper.corpus import Corpus

# A model-written corpus in RNNLG's layout: each domain's slots, with a value and a phrase for each.
PHRASES = {
    "restaurant": [
        ("area", "'old town'", "lies in old town"),
        ("food", "tapas", "cooks tapas food"),
        ("kidsallowed", "yes", "welcomes kids"),
    ],
    "hotel": [
        ("area", "'old town'", "lies in old town"),
        ("near", "quayside", "stands beside quayside"),
        ("dogsallowed", "yes", "welcomes dogs"),
    ],
}


def _rows(domain):
    for size in 1, 2:
        for chosen in itertools.combinations(PHRASES[domain], size):
            act = f"inform(name='Ada';{';'.join(f'{slot}={value}' for slot, value, _ in chosen)})".lower()
            for opening in "", "well , ", "yes , ", "so , ", "now , ", "right , ":
                yield [act, f"{opening}Ada {' and '.join(phrase for *_, phrase in chosen)} .", "ada is there"]


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """The folder of a small corpus, as `vdanlg data` would leave it."""
    folder = tmp_path_factory.mktemp("data")
    valued = {slot: f"SLOT_{slot.upper()}" for slot in ("name", "area", "food", "near")}
    binary = {"kidsallowed": ["kid", "kids"], "dogsallowed": ["dogs"]}
    files = {
        "utils/nlp/mapping.pair": "kids\tkid -s\n",
        "resource/detect.pair": json.dumps({"general": valued, "binary": binary}),
        "resource/slot_semantic_dict.txt": json.dumps({"dogsallowed": ["dogs"], "kidsallowed": ["kid -s"]}),
    }
    for domain, split in itertools.product(PHRASES, ("train", "valid", "test")):
        files[f"data/original/{domain}/{split}.json"] = "# a banner\n" + json.dumps(list(_rows(domain)), indent=1)
    for name, text in files.items():
        (path := folder / "rnnlg" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return folder


@pytest.fixture(scope="session")
def corpus(tiny):
    return Corpus(tiny)


@pytest.fixture
def vdanlg(monkeypatch, capsys):
    """Runs the command in this process, and returns its standard output or its error message."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["vdanlg", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        printed = capsys.readouterr().out
        return stop.value.code or printed

    return run
