"""The benchmarks' own bookkeeping, on which published figures rest."""

import csv
import sys

import pytest

from benchmarks import blind
from benchmarks.speed.bench import Comparison, measured
from benchmarks.suites import write_rows

ACTS = [f"offer(rent={rent})" for rent in range(12)]


def run_blind(monkeypatch, arguments):
    monkeypatch.setattr("sys.argv", ["blind", *arguments.split()])
    blind.main()


@pytest.fixture
def sheets(tmp_path, monkeypatch):
    """Each system's texts give it away, and trigrams word half of the acts as the network does."""
    texts = {
        "out/flats/network.jsonl": ['"Good"'] * 12,
        "out/flats/trigrams.jsonl": ['"Good"', "Worse"] * 6,
        "out/flats/unpretrained.jsonl": ["Best"] * 12,
        "out/flats/fallback.jsonl": ["Stiff"] * 12,
        "peer/flats/all-outputs.jsonl": ["Wrong"] * 12,
    }
    for name, replies in texts.items():
        write_rows(tmp_path / name, ({"act": act, "text": text} for act, text in zip(ACTS, replies, strict=True)))
    monkeypatch.chdir(tmp_path)
    run_blind(monkeypatch, "write out --peer peer --sheets sheets --key key.json --replies 10 --others 4")
    return {
        sheet.stem: list(csv.DictReader(sheet.read_text().splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))
        for sheet in (tmp_path / "sheets").glob("*.tsv")
    }


def test_the_tally_credits_each_answer_to_its_system(sheets, tmp_path, monkeypatch, capsys):
    marks, ranks = {'"Good"': "y\ty\ty", "Stiff": "y\tn\ty", "Wrong": "y\ty\tn"}, ["Best", '"Good"', "Worse"]
    labels = [f"{row['id']}\t{marks[row['reply']]}" for row in sheets["labels"]]
    pairs = [f"{row['id']}\t{min('ab', key=lambda side: ranks.index(row[side]))}" for row in sheets["pairs"]]
    assert {row[-1] for row in pairs} == {"a", "b"}
    (tmp_path / "l.tsv").write_text("\n".join(["id\tgrammatical\tnatural\tfaithful", *labels]))
    (tmp_path / "p.tsv").write_text("\n".join(["id\tbetter", *pairs]))
    run_blind(monkeypatch, "tally --key key.json l.tsv p.tsv")
    assert {
        "| network | 10 | 100.0 | 100.0 | 100.0 | 100.0 |",
        "| fallback | 4 | 100.0 | 0.0 | 100.0 | 0.0 |",
        "| t5-small | 4 | 100.0 | 100.0 | 0.0 | 0.0 |",
        "| trigrams | 6 | 0 | 0 | 0.031 |",
        "| unpretrained | 0 | 12 | 0 | 0.00049 |",
    } <= set(capsys.readouterr().out.splitlines())


def test_an_unanswered_row_stops_the_tally(sheets, monkeypatch):
    with pytest.raises(SystemExit, match="row l1 needs y or n"):
        run_blind(monkeypatch, "tally --key key.json sheets/labels.tsv")


@pytest.mark.parametrize(
    ("theirs", "ours", "unit", "target", "verdict"),
    [
        (120, 6, "ms", 15, ["20 times less", "15 times less", "yes"]),
        (40, 52, "ms", 1 / 1.25, ["1.3 times as much", "1.25 times as much", "**no**"]),
        (1000, 500, "requests/s", 0.6, ["0.5 times as many", "0.6 times as many", "**no**"]),
    ],
)
def test_a_ratio_runs_the_right_way(theirs, ours, unit, target, verdict):
    assert Comparison("work", "baseline", theirs, ours, unit, target).cells()[-3:] == verdict


def test_peak_memory_is_the_commands_own_and_a_runaway_is_stopped():
    assert 100 < measured([sys.executable, "-c", "b'x' * 100_000_000"]).megabytes < 150
    with pytest.raises(TimeoutError):
        measured([sys.executable, "-c", "while True: pass"], limit=1)
