import json
import random
import shutil
import subprocess
import sys

import pytest

from rasa_vdanlg.errors import FileError
from rasa_vdanlg.training.paper.corpus import Corpus
from rasa_vdanlg.training.paper.counterfeit import counterfeit, recombined
from rasa_vdanlg.training.paper.protocol import Meaning
from rasa_vdanlg.training.paper.scoring import Scorer, read_outputs, write_outputs


@pytest.mark.parametrize(
    ("name", "domain", "expected"),
    [
        ("sclstm-restaurant", "restaurant", {"bleu": 0.7213, "err_percent": 1.11}),
        ("knn-hotel", "hotel", {"bleu": 0.6745}),
    ],
)
def test_evaluate_matches_the_reference_scorer(vdanlg, shared, name, domain, expected):
    outputs = shared / f"data/oracle/{name}.jsonl"
    scores = json.loads(vdanlg("evaluate", outputs, "--domain", domain, "--data", shared / "data/rnnlg"))
    assert expected.items() <= scores.items()


def test_scores_agree_with_the_referee_on_faulty_outputs(shared, tmp_path):
    corpus = Corpus(shared / "data/rnnlg")
    rows = corpus.rows("tv", "valid")
    outputs = [[row.meaning.lexicalise(other.words, "tv")] for row, other in zip(rows, rows[::-1], strict=True)]
    write_outputs(path := tmp_path / "outputs.jsonl", outputs)
    command = [sys.executable, shared / "tools/referee.py", "rnnlg", corpus.path("tv", "valid"), path]
    assert Scorer(rows, "tv", corpus.lexicon).score(outputs)._asdict() == json.loads(subprocess.check_output(command))


def test_the_references_themselves_are_perfect(corpus):
    rows = corpus.rows("restaurant", "test")
    outputs = [[row.meaning.lexicalise(row.words, "restaurant")] for row in rows]
    assert Scorer(rows, "restaurant", corpus.lexicon).score(outputs) == (1.0, 0.0, 1.0)


@pytest.mark.parametrize(
    ("act", "text", "errors"),
    [
        ("inform(name=ada;kids_allowed=false)", "ada bans kids", 0),
        ("inform(name=ada;kidsallowed=no)", "ada is fine", 1),
        ("inform(name=ada)", "ada likes dogs in SLOT_AREA", 2),
        ("inform(area='north or east')", "it is east and north", 0),
        ("inform(name='tapas bar';food=tapas)", "tapas bar is open", 1),
        ("?compare(name=ada;name=bea)", "ada or ada", 1),
        ("?confirm(food=dont_care)", "anything", 0),
    ],
)
def test_slot_errors(corpus, act, text, errors):
    meaning, lexicon = Meaning.parse(act), corpus.lexicon
    assert lexicon.slot_errors(lexicon.owed(meaning.signature), meaning.delexicalise(text)) == errors


def test_values_are_filled_in_from_the_left():
    words = ("SLOT_NAME", "SLOT_TYPE", "SLOT_NAME", "SLOT_NAME")
    assert Meaning.parse("?compare(name=b;name=a)").lexicalise(words, "tv") == "b tv a SLOT_NAME"


def test_counterfeits_keep_each_slot_in_its_class(corpus):
    samples = [row.sample for row in corpus.rows("hotel", "train")]
    forged = counterfeit(samples, "restaurant", corpus.lexicon, random.Random(0))
    assert {fact.slot for sample in forged for fact in sample.signature} == {"name", "area", "near", "kidsallowed"}
    assert ("SLOT_NAME", "welcomes", "kid", "-s") in [sample.tokens for sample in forged]
    for sample in counterfeit(samples, "tv", corpus.lexicon, random.Random(0)):
        slots = [fact.slot for fact in sample.signature]
        assert len(set(slots)) == len(slots) and not {"area", "near", "dogsallowed"} & set(slots)
        placeholders = {word for word in sample.tokens if word.isupper()}
        assert placeholders == {f"SLOT_{slot.upper()}" for slot in slots if slot != "hasusbport"}


def test_recombined_acts_keep_their_name_and_size():
    acts = [Meaning.parse(f"inform(name=a;{slots})").signature for slots in ("area=b;food=c", "near=d;phone=e")]
    new = recombined(acts, random.Random(0))
    assert new and not set(new) & set(acts)
    assert all(len(act) == 3 and "name" in [fact.slot for fact in act] for act in new)


def test_outputs_are_read_in_every_form(tmp_path):
    (path := tmp_path / "o").write_bytes(b'\xef\xbb\xbf"a"\r\n\r\n["b", "c"]\r\n{"text": "d"}\r\n{"texts": ["e"]}')
    assert read_outputs(path, 4) == [["a"], ["b", "c"], ["d"], ["e"]]


@pytest.mark.parametrize(
    ("text", "message"), [('"a"\nb', "o:2: expected JSON"), ("[]", "o:1"), ('"a"', "1 lines for 2")]
)
def test_bad_outputs_are_refused(tmp_path, text, message):
    (path := tmp_path / "o").write_text(text)
    with pytest.raises(FileError, match=message):
        read_outputs(path, 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [("# a\n[,]", "test.json:2"), ("[[1]]", "row 1 must be"), ('[["a(", "", ""]]', "row 1: column")],
)
def test_a_damaged_corpus_is_named(tiny, tmp_path, text, message):
    corpus = Corpus(shutil.copytree(tiny / "rnnlg", tmp_path / "copy"))
    corpus.path("hotel", "test").write_text(text)
    with pytest.raises(FileError, match=message):
        corpus.rows("hotel", "test")


def test_a_missing_corpus_says_how_to_get_it(vdanlg, tmp_path):
    assert "vdanlg data rnnlg" in vdanlg("evaluate", "outputs.jsonl", "--domain", "tv", "--data", tmp_path)
