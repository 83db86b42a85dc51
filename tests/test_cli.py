import io
import json
import sys

import pytest
from authoring import FLATS

from rasa_vdanlg.cli import main

PETS = 'offer(name="Café 北"; pets=true)'


@pytest.fixture
def vdanlg(monkeypatch, capsys):
    """Runs a command, and gives its exit status or last message, its output and its warnings."""

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["vdanlg", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as end:
            main()
        return end.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def generate(vdanlg, flats_model):
    return lambda *arguments, **options: vdanlg("generate", "--model", flats_model, *arguments, **options)


def test_help_lists_the_commands(vdanlg):
    status, out, _ = vdanlg("--help")
    assert status == 0
    assert {"check", "adapt", "generate", "convert", "serve", "review", "export", "train"} <= set(out.split())


def test_check_exits_with_1_on_a_fault(vdanlg, tmp_path):
    status, out, _ = vdanlg("check", "--examples", FLATS)
    assert status == 0 and "Words tied to each fact" in out
    (tmp_path / "nlg.yml").write_text(
        "examples:\n- act: greet(name=Ann)\n  text: Hello!\n- act: greet(n=2)\n  text: Hi!"
    )
    status, out, _ = vdanlg("check", tmp_path)
    assert status == 1 and f"error: {tmp_path / 'nlg.yml'}:4: the text lacks the value of n" in out


def test_generate_words_one_act(generate):
    assert generate(PETS) == (0, "Café 北 allows pets.\n", "")


def test_generate_gives_one_line_for_each_act_from_a_file_or_standard_input(generate, tmp_path):
    lines = [PETS, "", json.dumps({"act": "goodbye()"}), r'sell(a="x\ny\u2028\ud800")', "sell(b=1)"]
    content = ("\ufeff" + "\r\n".join(lines)).encode()
    (tmp_path / "acts.txt").write_bytes(content)
    status, out, warnings = generate("--input", tmp_path / "acts.txt")
    assert out.splitlines() == [
        "Café 北 allows pets.",
        "Good luck with the move!",
        r"Sell – a: x\ny\u2028\ud800.",
        "Sell – b: 1.",
    ]
    assert warnings == "WARNING: Fell back: no example has the act sell; write one\n"
    assert generate(stdin=content) == (0, out, warnings)


def test_generate_prints_json_with_the_best_wording_first(generate):
    row = json.loads(generate('offer(name="A\\nB"; pets=true; bedrooms=2; rent="£1")', "--json", "--top", 3)[1])
    assert row == {"text": row["texts"][0], "texts": row["texts"], "source": "generated"}
    assert len(set(row["texts"])) == 3 and all(text.startswith("A\nB ") for text in row["texts"])


@pytest.mark.parametrize(
    ("stdin", "message"),
    [
        (b"goodbye()\noffer(", "standard input:2: column 7 of the act"),
        (b'{"acts": 1}', "standard input:1: is neither an act nor JSON"),
        (b'{"act": ["a()"]}', "standard input:1: is neither an act nor JSON"),
        (b"offer(name=\xe9)", "standard input: is not UTF-8"),
    ],
)
def test_bad_input_is_refused_before_anything_is_printed(generate, stdin, message):
    status, out, _ = generate(stdin=stdin)
    assert status.startswith(f"error: {message}") and not out


def test_other_mistakes_get_a_message_and_no_traceback(vdanlg, generate, tmp_path):
    assert vdanlg("generate", "--model", tmp_path, PETS)[0].startswith("error: there is no model at")
    assert "does not exist; write it" in vdanlg("adapt", tmp_path, "--out", tmp_path / "nlg")[0]
    assert "unknown language" in vdanlg("check", FLATS, "--language", "qq")[0]
    assert generate(PETS, "--input", FLATS)[0] == 2


def test_a_missing_extra_is_named(vdanlg, monkeypatch, tmp_path):
    def without_torch(*_, **__):
        raise ModuleNotFoundError(name="torch")

    monkeypatch.setattr("rasa_vdanlg.training.adapt.adapt", without_torch)
    assert "its `train` extra" in vdanlg("adapt", FLATS, "--out", tmp_path)[0]
