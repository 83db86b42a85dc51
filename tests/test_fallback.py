import datetime

import pytest
from authoring import FLATS, generator_of, project_of, taught
from hypothesis import given
from hypothesis import strategies as st

from rasa_vdanlg import Act, parse_acts
from rasa_vdanlg.fallback import authors_sentences, plain_listing
from rasa_vdanlg.learning.study import study
from rasa_vdanlg.project import load_project


@pytest.fixture(scope="module")
def flats():
    return generator_of(load_project(FLATS))


@pytest.fixture(scope="module")
def unjoinable():
    return taught("""
        show(name="Ace"; price="$5") | Would **Ace** suit you at *$5*?
        show(name="Bee"; url="https://b.example") | Have you seen **Bee**'s [page](https://b.example)?
    """)


@given(st.text(min_size=1).filter(str.strip))
def test_the_first_rung_is_the_authors_sentences_with_exact_values(unjoinable, value):
    reply = unjoinable.generate(Act("show", name="X", price=value, url="u"), fallback="Unused.")
    assert reply.source == "fallback"
    assert f"Would **X** suit you at *{value}*?" in reply.text and "Have you seen **X**'s [page](u)?" in reply.text


@pytest.mark.parametrize(
    ("act", "listing", "reason"),
    [
        ('sell(name="secret")', "Sell – name: secret.", "no example has the act sell; write one"),
        (
            'offer(name="secret"; lift=true)',
            "Offer – name: secret, lift: yes.",
            "no example of offer has lift; write one",
        ),
        (
            'offer(name="Q"; heating="secret")',
            "Offer – name: Q, heating: secret.",
            "no example of offer has this value of heating; write one",
        ),
        (
            'offer(name="Q"; pets="secret")',
            "Offer – name: Q, pets: secret.",
            "no example of offer has this value of pets; write one",
        ),
        ("request(budget)", "Request – budget?", "no example of request has budget; write one"),
    ],
)
def test_then_come_the_callers_text_and_a_listing_each_logged_without_values(flats, act, listing, reason, caplog):
    assert flats.generate(act, fallback="Ask {us}.")[:3] == ("Ask {us}.", "fallback", reason)
    assert flats.generate(act)[:3] == (listing, "fallback", reason)
    assert caplog.messages == [f"Fell back: {reason}"] * 2


def test_one_unknown_act_marks_the_whole_reply_and_drops_nothing(flats):
    assert flats.generate('offer(name="Q"; pets=true) & sell(x=1) & goodbye()')[:2] == (
        "Q allows pets. Sell – x: 1. Good luck with the move!",
        "fallback",
    )


def test_a_clause_is_never_left_without_the_value_that_it_needs():
    generator = taught('book(origin="Oslo"; price="$5") | Your trip from Oslo costs $5.')
    assert generator.generate('book(origin="Bern")')[:2] == ("Book – origin: Bern.", "fallback")


@pytest.mark.parametrize(
    ("table", "act"),
    [
        (
            """no_match(city="Oslo"; pets=true) | There is nothing in Oslo [that allows pets](pets).
               no_match(city="Rome"; rent="$5") | There is nothing in Rome for $5.""",
            'no_match(city="Bern"; pets=true; rent="$1")',
        ),
        (
            """count(n=2; city="Oslo"; pets=true) | I found 2 flats in Oslo [that allow pets](pets).
               count(n=3; city="Rome"; rent="$5") | I found 3 flats in Rome for $5.""",
            'count(n=4; city="Bern"; pets=true; rent="$1")',
        ),
        (
            """paid(to="Ann"; sum="$5"; gift=true) | I sent Ann $5 [as a gift](gift).
               paid(to="Bo"; sum="$6"; bank="Ace") | I sent Bo $6 through Ace.""",
            'paid(to="Cy"; sum="$1"; gift=true; bank="Bee")',
        ),
    ],
    ids=["denial", "count", "payment"],
)
def test_sentences_are_not_strung_together_where_each_would_say_something_else(table, act):
    book = study(project_of(table)).phrasebook
    signature, _ = book.ontology.reduce(*parse_acts(act))
    assert len(book.authored) == 2
    assert (
        authors_sentences(
            signature, [(each.signatures[0], each.words) for each in book.authored], book.ontology, book.tagger
        )
        is None
    )


def test_a_listing_needs_no_model():
    acts = parse_acts('no_match(near=["A", "B"]; max_rent=dontcare; code="false") & compare(a=1; a=2) & bye()')
    assert plain_listing(acts) == "No match – near: A and B, max rent: any, code: false. Compare – a: 1; a: 2. Bye."
    assert plain_listing([Act("termin", tag=datetime.date(2027, 3, 4))], "de") == "Termin – tag: 4. März 2027."
