"""However an author writes, learning ends in a generator, and its replies hold every value."""

import re
from pathlib import Path

from authoring import generator_of
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_vdanlg.errors import VdanlgError
from rasa_vdanlg.project import Project
from rasa_vdanlg.training.written import read_bots

BOTS = read_bots(Path(__file__).parent.parent / "training" / "corpus" / "train")
WORDS = "and but not that is it with or ( ) - no a both"
STRAYS = [*",.?:\n、，的でと", "'s", *(f" {word}" for word in WORDS.split())]


def mangled(text, chance):
    words = re.findall(r"\s*(?:\{\w+\}|[\u3000-\u9fff]|\w+|\S)", text)
    for _ in range(chance.choice([0, 1, 2, 6])):
        words.insert(chance.randrange(len(words) + 1), chance.choice(STRAYS))
        if "{" not in words[at := chance.randrange(len(words))]:
            del words[at]
    return "".join(words).strip()


@settings(max_examples=150)
@given(st.randoms(use_true_random=True))
def test_mangled_examples_never_crash_or_lose_a_value(chance):
    bot = chance.choice(BOTS)
    examples = [each._replace(text=mangled(each.text, chance)) for each in chance.sample(bot.examples, 6)]
    try:
        generator = generator_of(Project(examples, bot.ontology, (), bot.language))
    except VdanlgError:
        return
    for example in chance.sample(bot.examples, 3):
        for reply in generator.wordings(example.acts, 2):
            assert set(re.findall(r"\{\w+\}", example.text)) == set(re.findall(r"\{\w+\}", reply.text))
