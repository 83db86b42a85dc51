import json
import os
import random
import subprocess
import sys
import time

import pytest
import torch

from rasa_vdanlg.errors import FileError, ModelError, VdanlgError
from rasa_vdanlg.signature import ASK, COPY, NO, Fact, Sample
from rasa_vdanlg.training.augment import varied
from rasa_vdanlg.training.pretrain import CHECKPOINT, pretrain
from rasa_vdanlg.training.pretrained import DESCRIPTION, WEIGHTS, load_base
from rasa_vdanlg.training.sgd import read_sgd

RECIPE = {"hidden": 16, "latent": 4, "buckets": 256, "epochs": 8, "batch_size": 4, "min_count": 1}
RECIPE |= {"learning_rate": 0.03, "max_copies": 4, "checkpoint_every": 3}


def turn(utterance, *actions, speaker="SYSTEM"):
    """Actions are (act, slot, *values). Like the corpus, it marks no span for numbers and flags."""
    spans = [
        {"slot": slot, "start": utterance.index(value), "exclusive_end": utterance.index(value) + len(value)}
        for _, slot, *values in actions
        for value in values
        if value in utterance and not value.isdigit()
    ]
    listed = [{"act": act, "slot": slot, "values": values} for act, slot, *values in actions]
    return {"speaker": speaker, "utterance": utterance, "frames": [{"actions": listed, "slots": spans}]}


def write(folder, *dialogues):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "dialogues_001.json").write_text(json.dumps([{"turns": turns} for turns in dialogues]))
    return folder


def read(folder, *turns):
    return [(sample.signature, " ".join(map(str, sample.tokens))) for sample in read_sgd(write(folder, turns))]


def test_system_turns_are_delexicalised_and_split_into_acts(tmp_path):
    assert read(
        tmp_path,
        turn("A ferry, please.", ("INFORM", "craft", "ferry"), speaker="USER"),
        turn("Two boats sail. Take Wren or Tern. OK?", ("OFFER", "boat", "Wren", "Tern"), ("COUNT", "count", "2")),
        turn("Booked! No bar aboard the Wren.", ("DONE", ""), ("INFORM", "boat", "Wren")),
        turn("It has no bar.", ("INFORM", "bar", "False")),
        turn("When?", ("REQUEST", "day")),
    ) == [
        ((Fact("count", "count", COPY),), "0 boats sail ."),
        ((Fact("offer", "boat", COPY),), "take 0 . ok ?"),
        ((Fact("done", "", ""),), "booked !"),
        ((Fact("inform", "boat", COPY),), "no bar aboard the 0 ."),
        ((Fact("inform", "bar", NO),), "it has no bar ."),
        ((Fact("request", "day", ASK),), "when ?"),
    ]


def test_acts_that_share_a_sentence_stay_together(tmp_path):
    [(facts, text)] = read(tmp_path, turn("Of 2, take Wren.", ("OFFER", "boat", "Wren"), ("COUNT", "count", "2")))
    assert ([fact.kind for fact in facts], text) == (["offer", "count"], "of 1 , take 0 .")


def test_an_offer_and_its_answers_also_make_a_wide_act(tmp_path):
    found = read(tmp_path, turn("Take Wren.", ("OFFER", "boat", "Wren")), turn("It is $4.", ("INFORM", "fare", "$4")))
    assert found[-1] == ((Fact("offer", "boat", COPY), Fact("offer", "fare", COPY)), "take 0 . it is 1 .")


def test_variations_keep_pointers_and_names_with_their_facts():
    sample = Sample((Fact("offer", "boat", COPY), Fact("offer", "day_fare", COPY)), (0, "has", "fare", 1))
    variations = {varied(sample, ["fare", "tax"], 1, random.Random(seed)) for seed in range(40)}
    assert {tokens[0] for _, tokens, _ in variations} == {0, 1}
    assert {(facts[tokens[3]].slot, tokens[2]) for facts, tokens, _ in variations} == {
        ("day_fare", "fare"),
        ("fare", "fare"),
        ("tax", "tax"),
    }


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sgd")
    turns = [
        turn("Take the ferry Wren at noon.", ("OFFER", "boat", "Wren"), ("OFFER", "time", "noon")),
        turn("Name the ferry.", ("REQUEST", "boat")),
        turn("The fare is $4.", ("INFORM", "fare", "$4")),
        turn("Safe travels!", ("GOODBYE", "")),
    ]
    write(folder / "train", *[turns] * 4)
    write(folder / "dev", turns)
    return folder


@pytest.fixture(scope="module", autouse=True)
def one_thread():
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)


@pytest.fixture(scope="module")
def base(data, tmp_path_factory):
    out = tmp_path_factory.mktemp("base")
    pretrain(RECIPE, data, out, seed=1)
    return out


def script(folder, data, after_update):
    """A program that pretrains into the folder, and runs a line of its own after each update."""
    (folder / "run.py").write_text(f"""
import os, pathlib, time
from rasa_vdanlg.training import pretrain
out, update = pathlib.Path({str(folder)!r}), pretrain.Trainer.update
def watched(trainer, batch, epoch):
    update(trainer, batch, epoch)
    {after_update}
pretrain.Trainer.update = watched
pretrain.pretrain({RECIPE!r}, pathlib.Path({str(data)!r}), out, seed=1)
""")
    return folder / "run.py"


ONE_CPU_THREAD = os.environ | {"OMP_NUM_THREADS": "1", "CUDA_VISIBLE_DEVICES": ""}


def test_a_base_model_learns_and_stores_source_pairs(base):
    _, source = load_base(base)
    said = {facts[0].kind: sorted(token for token in tokens if isinstance(token, int)) for facts, tokens, _ in source}
    assert said == {"offer": [0, 1], "request": [], "inform": [0], "goodbye": []}
    assert json.loads((base / DESCRIPTION).read_text())["training"]["dev_loss"] < 1  # a uniform guess scores 2.6
    assert sorted(path.name for path in base.iterdir()) == [DESCRIPTION, WEIGHTS]


def test_written_bots_are_learnt_and_become_the_source_pairs(data, tmp_path):
    for part in ("train", "dev"):
        (tmp_path / part).mkdir()
        (tmp_path / part / "bots.txt").write_text("# en kites\nsell: {kite} [has a tail](tail=yes).\n")
    pretrain(RECIPE | {"written": str(tmp_path)}, data, tmp_path / "base", seed=1)
    assert [sample.tokens for sample in load_base(tmp_path / "base")[1]] == [(0, "has", "a", "tail", ".")]
    assert json.loads((tmp_path / "base" / DESCRIPTION).read_text())["training"]["written_dev_loss"] < 1


@pytest.mark.skipif(torch.cuda.is_available(), reason="a GPU's sums are not repeatable to the bit")
def test_a_killed_run_resumes_and_ends_with_the_same_weights(data, base, tmp_path, capsys):
    stall = "if epoch > 2.4: (out / 'stalled').touch(); time.sleep(600)"
    with subprocess.Popen([sys.executable, script(tmp_path, data, stall)], env=ONE_CPU_THREAD) as process:
        while process.poll() is None and not (tmp_path / "stalled").exists():
            time.sleep(0.05)
        process.kill()
    with pytest.raises(FileError, match="another recipe"):
        pretrain(RECIPE, data, tmp_path, seed=2)
    pretrain(RECIPE, data, tmp_path, seed=1)
    assert "from step 9 of 32" in capsys.readouterr().err
    assert (tmp_path / WEIGHTS).read_bytes() == (base / WEIGHTS).read_bytes()
    assert not (tmp_path / CHECKPOINT).exists()


def test_two_processes_under_torchrun_split_each_batch_and_keep_the_same_weights(data, tmp_path):
    log = "print(len(batch.tokens), sum(each.sum().item() for each in trainer.model.parameters()), file=open(out / os.environ['RANK'], 'a'))"  # noqa: E501
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", "--rdzv-backend=c10d"]
    loopback = ["--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    subprocess.run([*torchrun, *loopback, script(tmp_path, data, log)], env=ONE_CPU_THREAD, check=True)
    first, second = ((tmp_path / rank).read_text().splitlines() for rank in "01")
    assert first == second
    assert len(set(first)) == 32 and all(line.startswith("2 ") for line in first)
    assert load_base(tmp_path)[1]


def test_a_wrong_recipe_or_folder_is_named(data, tmp_path):
    with pytest.raises(VdanlgError, match="unknown key 'epoch'"):
        pretrain({"epoch": 1}, data, tmp_path, seed=0)
    with pytest.raises(FileError, match="no dialogues"):
        pretrain(RECIPE, tmp_path, tmp_path, seed=0)


def test_a_missing_damaged_or_newer_base_is_refused(base, tmp_path):
    with pytest.raises(ModelError, match="not a usable base"):
        load_base(tmp_path)
    (tmp_path / DESCRIPTION).write_bytes((base / DESCRIPTION).read_bytes())
    (tmp_path / WEIGHTS).write_bytes((base / WEIGHTS).read_bytes()[:-9])
    with pytest.raises(ModelError, match="not a usable base"):
        load_base(tmp_path)
    (tmp_path / DESCRIPTION).write_text('{"format": 99}')
    with pytest.raises(ModelError, match="newer release"):
        load_base(tmp_path)
