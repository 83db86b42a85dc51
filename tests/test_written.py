from pathlib import Path

import pytest
from authoring import DEV_TASKS

from rasa_vdanlg.errors import FileError
from rasa_vdanlg.signature import ASK, COPY, NO, Fact
from rasa_vdanlg.training.written import read_bots

CORPUS = Path(__file__).parent.parent / "training" / "corpus"
KITES = """# en kites
sell: {kite} is a [stunt](type=trick) kite but [has no tail](tail=no).

ask: [Which colour](colour=?)?
"""


@pytest.mark.parametrize("saved", [KITES, "\ufeff" + KITES.replace("\n", " \r\n")])
def test_a_bot_gives_samples_with_pointers_and_worded_facts(saved, tmp_path):
    (tmp_path / "a.txt").write_bytes(saved.encode())
    (bot,) = read_bots(tmp_path)
    sell, ask = bot.samples()
    assert sell.signature == (Fact("sell", "kite", COPY), Fact("sell", "tail", NO), Fact("sell", "type", "=trick"))
    assert " ".join(map(str, sell.tokens)) == "0 is a stunt kite but has no tail ."
    assert (bot.name, bot.language, ask.signature) == ("kites", "en", (Fact("ask", "colour", ASK),))


def test_a_stray_line_is_named(tmp_path):
    (tmp_path / "a.txt").write_text(KITES + "no act here\n")
    with pytest.raises(FileError, match=r"a\.txt:5: is neither"):
        read_bots(tmp_path)


def test_no_bot_of_the_corpus_is_a_held_out_task():
    names = {bot.name for part in ("train", "dev") for bot in read_bots(CORPUS / part)}
    assert len(names) > 300
    assert names.isdisjoint(task.name for task in (DEV_TASKS.parent / "held-out").iterdir())
