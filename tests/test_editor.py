"""The editor's taste, and how it is fitted."""

import json
import lzma
from pathlib import Path

import pytest

from rasa_vdanlg import Act
from rasa_vdanlg.editor import WEIGHTS, Editor
from rasa_vdanlg.language import Language
from rasa_vdanlg.signature import COPY, NO, YES, Fact
from rasa_vdanlg.training.ratings import Rated, fit, read_ratings, shipped
from rasa_vdanlg.word_classes import Tagger
from rasa_vdanlg.wording import GLUE, Word

RATINGS = Path(__file__).parent.parent / "training" / "ratings.jsonl.xz"
VALUES = {"name": COPY, "lift": YES, "sauna": YES, "pool": NO, "price": COPY, "town": COPY}


def reply(written):
    """Bars part the phrases, and one that ends in a slot's name states that slot."""
    slots, words = [], []
    for phrase in map(str.split, written.split("|")):
        slots += [phrase[-1]] * (phrase[-1] in VALUES)
        fact = len(slots) - 1 if phrase[-1] in VALUES else GLUE
        words += [Word(f" {COPY if VALUES.get(word) == COPY else word}", fact, word == ".") for word in phrase]
    return words, tuple(Fact("offer", slot, VALUES[slot]) for slot in slots)


def editor_of(*examples):
    authored = [((facts,), words) for words, facts in map(reply, examples)]
    return Editor(Tagger(Language("en")), [Act("offer", name="X")], authored)


@pytest.mark.parametrize(
    ("smooth", "clumsy"),
    [
        ("name | has a lift | and | a sauna | .", "name | has a lift | . it | has a sauna | ."),
        ("name | has a lift | and | a sauna | .", "name | has a lift | and | has a sauna | ."),
        ("name | has a lift | but | no pool | .", "name | has no pool | and | has a lift | ."),
        (
            "name | is in town | , | costs price | and | has a lift | .",
            "name | is in town | and | costs price | and | has a lift | .",
        ),
    ],
)
def test_a_clumsy_wording_costs_more(smooth, clumsy):
    editor = editor_of("name | costs price | .", "name | is in town | .")
    assert editor.cost(*reply(smooth)) < editor.cost(*reply(clumsy))


def test_the_authors_order_counts_even_for_slots_that_never_meet():
    examples = ["name | is in town | and | has a lift | .", "name | has a lift | and | costs price | ."]
    reversals = ["name | has a lift | and | is in town | .", "name | costs price | and | has a lift | ."]
    wording = reply("name | is in town | and | costs price | .")
    assert editor_of(*examples).cost(*wording) < editor_of(*reversals).cost(*wording)


def test_fitting_finds_what_raters_dislike_and_ignores_what_one_bot_has():
    def bot(number):
        marred = [Rated(3, 1.0, [("common", 1)]), Rated(1, 0.0, [("common", 1), ("flaw", 1), (f"own {number}", 1)])]
        return [marred, [Rated(3, 0.0, []), Rated(1, 2.0, [])]] * 40

    bots = list(map(bot, range(8)))
    weights = fit(bots)
    assert weights.keys() == {"flaw"}
    assert all(shipped(bots, weights)) and not all(shipped(bots, {}))


def test_the_shipped_weights_suit_todays_features(tmp_path):
    """A change to the features without a new fit would quietly switch the editor off."""
    with lzma.open(RATINGS) as lines:
        (tmp_path / "some.xz").write_bytes(lzma.compress(b"".join(list(lines)[::25]), preset=0))
    bots, weights = read_ratings(tmp_path / "some.xz"), json.loads(WEIGHTS.read_bytes())
    names = [name for bot in bots for group in bot for each in group for name, _ in each.features]
    assert {name.split()[0] for name in names} == {name.split()[0] for name in weights}
    assert sum(shipped(bots, weights)) > 1.03 * sum(shipped(bots, {}))
