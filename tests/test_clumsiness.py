import pytest

from rasa_vdanlg.clumsiness import clumsiness
from rasa_vdanlg.signature import NO, YES, Fact
from rasa_vdanlg.wording import Word

FACTS = (Fact("offer", "lift", YES), Fact("offer", "pool", NO), Fact("offer", "sauna", YES))


def score(sentence):
    slots = {fact.slot: index for index, fact in enumerate(FACTS)}
    return clumsiness([Word(f" {word}", slots.get(word, -1), word == ".") for word in sentence.split()], FACTS, "and")


@pytest.mark.parametrize(
    ("smooth", "clumsy"),
    [
        ("it has a lift and a sauna .", "it has a lift . it has a sauna ."),
        ("it has a lift , a sauna and no pool .", "it has a lift and a sauna and no pool ."),
        ("it has a lift and no pool .", "it has no pool and a lift ."),
    ],
)
def test_a_clumsy_wording_costs_more(smooth, clumsy):
    assert score(smooth) == 0 < score(clumsy)
