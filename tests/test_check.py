"""What `vdanlg check` finds and proposes."""

import re

import pytest
from authoring import FLATS, generator_of, project_of, said
from ruamel.yaml import YAML

from rasa_vdanlg import parse_acts
from rasa_vdanlg.learning.report import report
from rasa_vdanlg.learning.study import study
from rasa_vdanlg.ontology import Slot
from rasa_vdanlg.project import load_project

SOUND = """
    inform(name="Ace"; area=east) | Ace is in the east.
    inform(name="Bee"; area=west; parking=true) | Bee is in the west and has parking.
    inform(name="Cod"; parking=false) | Cod has no parking.
    inform(name="Dab"; parking=true) | Dab has parking.
    inform(name="Eel"; rooms=3) | Eel has 3 rooms.
"""


def checked(extra="", **options):
    return report(project_of(SOUND + extra, **options))


def proposed(text):
    return [row["act"] for row in YAML(typ="safe").load(text.split("Examples to write next:")[1].split("\n\n")[0])]


def test_it_shows_the_words_tied_to_each_fact():
    text, faulty = report(load_project(FLATS))
    assert not faulty and "error" not in text
    assert re.search(r"^  pets=false \(flag\) +does not allow pets$", text, re.MULTILINE)
    assert re.search(r"^  heating=electric \(enum\) +has storage heaters$", text, re.MULTILINE)
    assert re.search(r"^  bedrooms \(number\) +has {bedrooms} bedrooms", text, re.MULTILINE)


@pytest.mark.parametrize(
    ("example", "message", "stray"),
    [
        ('inform(name="Fox"; rooms=4) | Fox has four rooms.', "the text lacks the value of rooms", "four"),
        ('inform(name="Fox"; area=east) | Fox is in the east, not the west.', 'the text has "west"', "west"),
        ('inform(name="Fox"; area=east) | Fox is in the east, 12 miles out.', 'the text has "12"', "12"),
        ('inform(name="Fox"; area=east) | Fox is in the east, by Hyde Park.', 'the text has "Hyde"', "Hyde"),
        ('inform(name="Fox"; parking=true) | Fox has no parking.', "reads like another value of parking", "no"),
        ('inform(name="Fox"; spa=true; gym=true) | Fox will pamper you and keep you fit.', "nothing tells", "pamper"),
    ],
)
def test_a_faulty_example_is_named_by_line_and_not_learnt_from(example, message, stray):
    text, faulty = checked(example)
    assert faulty and re.search(rf"^error: nlg\.yml:6: .*{message}", text, re.MULTILINE)
    assert "5 of 6 examples" in text
    generator = generator_of(project_of(SOUND + example))
    for slots in ("area=east", "parking=true", "area=north; rooms=2; parking=true"):
        assert not any(
            re.search(rf"\b{stray}\b", each.text) for each in generator.wordings(f'inform(name="X"; {slots})')
        )


def test_an_unsure_alignment_is_a_warning_that_a_mark_settles():
    example = 'inform(name="Fox"; rooms=2; pets=true) | Fox has 2 rooms and %s.'
    text, faulty = checked(example % "welcomes dogs")
    assert not faulty and re.search(r'warning: nlg\.yml:6: unsure that "welcomes dogs" states pets=true', text)
    assert "unsure" not in checked(example % "[welcomes dogs](pets)")[0]


def test_a_mark_accepts_a_number_that_is_always_true_or_words_a_value():
    extra = """inform(name="Fox"; desk=true) | Fox [has a 24-hour desk](desk).
               inform(name="Gnu"; rooms=0) | Gnu [is a studio](rooms)."""
    assert not checked(extra)[1]
    generator = generator_of(project_of(SOUND + extra))
    assert [said(generator, f'inform(name="X"; {fact})') for fact in ("desk=true", "rooms=0", "rooms=2")] == [
        "X has a 24-hour desk.",
        "X is a studio.",
        "X has 2 rooms.",
    ]


def test_gaps_are_warned_of_and_proposed_first():
    text, faulty = checked(
        'inform(name="Fox"; pets=true) | Fox allows pets.',
        slots={"area": Slot("enum", ("east", "west", "north"))},
        acts={"inform": ("rent",), "request": ("date",)},
    )
    assert not faulty
    for gap in ("inform(pets=false)", "inform(area=north)", "inform(rent)", "request(date)"):
        assert f"warning: nlg.yml: {gap} has no example" in text
    acts = proposed(text)
    assert len(acts) <= 5 and all(map(parse_acts, acts))
    assert all(any(gap in act for act in acts[:4]) for gap in ("pets=false", "area=north", "rent=", "request(date)"))


def test_an_inflected_language_is_asked_for_each_plural_form():
    text, _ = report(project_of("found(n=5) | Нашлось 5 курсов.", language="ru"))
    assert proposed(text) == ["found(n=2)", "found(n=1)"]


def test_types_are_inferred_unless_declared():
    slots = study(load_project(FLATS)).phrasebook.ontology.slots
    assert [slots[name].type for name in ("name", "bedrooms", "pets", "heating")] == ["text", "number", "flag", "enum"]
    table = 'ship(country="no") | It ships to no.'
    assert said(generator_of(project_of(table, slots={"country": Slot("text")})), 'ship(country="yes")') == (
        "It ships to yes."
    )


def test_a_missing_singular_is_proposed_beside_many_other_gaps():
    project = project_of("frei(n=5) | Es gibt 5 Plätze.", language="de", acts={"request": tuple("abcdef")})
    acts = proposed(report(project)[0])
    assert len(acts) == 5 and acts[-1] == "frei(n=1)"
