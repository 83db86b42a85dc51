import datetime
from decimal import Decimal

import pytest

from rasa_vdanlg import english
from rasa_vdanlg.language import Language

DAY = datetime.date(2027, 3, 4)


@pytest.mark.parametrize(
    ("code", "value", "written"),
    [
        ("en", 1234567, "1,234,567"),
        ("de", 1234.5, "1.234,5"),
        ("ru", 12000, "12\xa0000"),
        ("en", 3.0, "3"),
        ("en", -0.0, "0"),
        ("en", 0.1 + 0.2, "0.3"),
        ("en", 1e-7, "0.0000001"),
        ("en", float("inf"), "inf"),
        ("fr", Decimal("12.50"), "12,50"),
        ("en", Decimal("1." + "3" * 40), "1." + "3" * 40),
        ("en", Decimal("1e999999999"), "1E+999999999"),
        ("de", "1234.5", "1234.5"),
        ("en", DAY, "March 4, 2027"),
        ("en-GB", DAY, "4 March 2027"),
        ("de", DAY, "4. März 2027"),
        ("zh", DAY, "2027年3月4日"),
        ("en", datetime.time(15, 5), "3:05 PM"),
        ("de", datetime.time(15, 5, 9), "15:05:09"),
        ("de", datetime.datetime(2027, 3, 4, 15, 30), "4. März 2027, 15:30"),
        ("en", ("Oslo", "Rome"), "Oslo and Rome"),
        ("en", ("{0}", "{1}", "{}"), "{0}, {1}, and {}"),
        ("de", (1.5, 2, 3), "1,5, 2 und 3"),
        ("zh", ("甲", "乙", "丙"), "甲、乙和丙"),
    ],
)
def test_values_are_written_as_a_person_would(code, value, written):
    assert Language(code).write(value, grouped=True) == written


def test_a_year_or_a_code_gets_no_separator():
    assert Language("en").write(2027) == "2027"


@pytest.mark.parametrize(
    ("code", "category", "values"),
    [
        ("en", "one", [1, "1", 1.0, ("a",)]),
        ("en", "other", [0, 2, 1.5, "1,000", "1.0", "one", DAY, ("a", "b"), float("inf"), "9" * 100]),
        ("ru", "one", [1, 21, "101"]),
        ("ru", "few", [2, 24]),
        ("ru", "many", [0, 5, 11, 112]),
    ],
)
def test_plural_categories(code, category, values):
    assert {Language(code).plural(value) for value in values} == {category}


@pytest.mark.parametrize(
    ("article", "words"),
    [
        ("an", "8 11 18th 80 11,000 £8 hour honest umbrella uninsured FBI SUV X5 Émile Ørsted iPhone onerous"),
        ("a", "1 110 180 1,100 house unit Uber UK U-turn NATO SMALL FREE one euro ewe 北京"),
    ],
)
def test_a_or_an_goes_by_sound(article, words):
    assert [word for word in words.split() if english.article(word) != article] == []


@pytest.mark.parametrize("pair", ["car cars", "city cities", "box boxes", "bus buses", "person people", "day days"])
def test_nouns_change_number_both_ways(pair):
    one, many = pair.split()
    assert (english.singular(many), english.plural(one), english.singular(one)) == (one, many, None)
