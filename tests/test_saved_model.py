import errno
import os
import signal
import subprocess
import sys
import zipfile

import pytest
from authoring import FLATS, project_of

from rasa_vdanlg import Generator, store
from rasa_vdanlg.errors import FileError, ModelError
from rasa_vdanlg.learning.study import study
from rasa_vdanlg.project import load_project
from rasa_vdanlg.training.adapt import SCRATCH, adapt

TINY = 'offer(name="Ace"; seats=2) | Ace has 2 seats.\noffer(name="Bee"; price="$5") | Bee costs $5.'


@pytest.fixture
def model(flats_model, tmp_path):
    """A copy that a test may spoil."""
    (tmp_path / "nlg").write_bytes(flats_model.read_bytes())
    return tmp_path / "nlg"


def python(code, *arguments, **environment):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


def test_the_phrasebook_survives_saving(flats_model):
    (saved, _), learnt = store.load(flats_model), study(load_project(FLATS)).phrasebook
    assert [example._replace(path="flats.yml") for example in learnt.examples] == saved.examples
    for field in ("ontology", "style", "authored", "vocabulary", "cues", "banned"):
        assert getattr(saved, field) == getattr(learnt, field)


def test_the_same_data_and_seed_give_the_same_bytes_in_another_process(flats_model, tmp_path):
    run = python("from rasa_vdanlg.cli import main; main()", "adapt", FLATS, "--out", tmp_path, PYTHONHASHSEED="4021")
    assert (run.returncode, run.stdout) == (0, "") and "Saved the model" in run.stderr
    assert (tmp_path / "nlg.vdanlg").read_bytes() == flats_model.read_bytes()


def test_a_model_can_start_from_random_weights_and_faulty_examples_are_left_out(tmp_path, caplog):
    adapt(project_of(TINY + '\noffer(name="Cod") | Cod has 9 doors.'), tmp_path / "nlg", base=SCRATCH)
    assert any("nlg.yml:3" in line and "left out" in line for line in caplog.messages)
    generator = Generator.load(tmp_path / "nlg")
    assert len(generator.examples) == 2
    assert generator.generate('offer(name="X"; seats=1; price="$1")').source == "generated"


@pytest.mark.parametrize("version", range(1, store.FORMAT + 1))
def test_a_model_of_every_format_still_speaks(version):
    """If this fails, raise store.FORMAT, keep reading the old one, and run data/make_small_model.py."""
    generator = Generator.load(FLATS.with_name(f"format-{version}"))
    reply = generator.generate('offer(name="Quay"; bedrooms=1; pets=false; heating=gas) & request(date)')
    assert reply.source == "generated"
    assert all(words in reply.text for words in ("Quay", "1 bedroom", "not allow pets", "a boiler", "move in?"))


def rewritten(path, name, data):
    with zipfile.ZipFile(path) as archive:
        files = {entry: archive.read(entry) for entry in archive.namelist()} | {name: data}
    with zipfile.ZipFile(path, "w") as archive:
        for entry, content in files.items():
            archive.writestr(entry, content)


def flip_a_byte(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)


DAMAGE = {
    "missing": (lambda path: path.unlink(), "there is no model at .* `vdanlg adapt`"),
    "empty": (lambda path: path.write_bytes(b""), "is damaged .* make it again"),
    "truncated": (lambda path: os.truncate(path, path.stat().st_size // 2), "is damaged .* make it again"),
    "one bit": (flip_a_byte, "is damaged"),
    "phrasebook": (lambda path: rewritten(path, "phrasebook.json", "{}"), "is damaged"),
    "network": (lambda path: rewritten(path, "decoder.onnx", "x"), "network is damaged"),
    "newer": (lambda path: rewritten(path, "manifest.json", '{"format": 99}'), "has format 99, newer .* upgrade"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_an_unusable_model_is_refused_with_the_remedy(model, damage):
    spoil, message = DAMAGE[damage]
    spoil(model)
    with pytest.raises(ModelError, match=message):
        Generator.load(model)
    store.check_target(model)  # so that the remedy works


def test_a_model_that_unpacks_past_the_limit_is_refused(flats_model, monkeypatch):
    monkeypatch.setattr(store, "MAX_BYTES", 1_000_000)
    with pytest.raises(ModelError, match="unpacks to over 1 MB"):
        Generator.load(flats_model)


def test_adapt_replaces_nothing_but_a_model(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(FileError, match="exists and is not a model"):
        adapt(project_of(TINY), notes)
    assert notes.read_text() == "mine"


def test_a_full_disk_leaves_the_previous_model(model, flats_model, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="No space left on device.* is unchanged; free some space"):
        adapt(project_of(TINY), model)
    assert model.read_bytes() == flats_model.read_bytes()
    assert list(model.parent.iterdir()) == [model]


def test_a_kill_while_saving_leaves_the_previous_model(model, flats_model):
    code = """if True:
        import os, pathlib, signal, sys
        from rasa_vdanlg import store
        path = pathlib.Path(sys.argv[1])
        os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL)
        store.save(path, *store.load(path), seed=7)
    """
    assert python(code, model).returncode == -signal.SIGKILL
    assert model.read_bytes() == flats_model.read_bytes()


@pytest.mark.parametrize(
    ("code", "absent"),
    [
        ("from rasa_vdanlg import Act, utter_act", "torch rasa numpy onnxruntime"),
        ("import rasa_vdanlg.cli", "torch rasa numpy onnxruntime"),
        (
            "import rasa_vdanlg.server; from rasa_vdanlg import Generator;"
            "assert Generator.load(sys.argv[1]).generate('offer(name=Q; pets=true; rent=1)').source == 'generated'",
            "torch rasa rasa_vdanlg.training",
        ),
    ],
    ids=["actions", "help", "serving"],
)
def test_heavy_libraries_are_not_imported(flats_model, code, absent):
    run = python(f"import sys; {code}; print(*sys.modules)", flats_model)
    assert "rasa_vdanlg" in run.stdout.split(), run.stderr
    assert not set(absent.split()) & set(run.stdout.split())
