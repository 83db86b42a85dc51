import random
import shutil
from pathlib import Path

import pytest
from authoring import generator_of
from playwright.sync_api import expect, sync_playwright
from typer.testing import CliRunner

from rasa_vdanlg.acts import Act, Bare, parse_acts
from rasa_vdanlg.cli import app
from rasa_vdanlg.examples import read_examples
from rasa_vdanlg.generator import Generator
from rasa_vdanlg.project import load_project
from rasa_vdanlg.review.combinations import COPIED, Space
from rasa_vdanlg.review.page import render, review_data

FLAG = [Bare("true"), Bare("false")]
MARKUP = '</script><img src=x onerror="document.title=1"><!-- $style 🏠 \\ \x85 & "q": #x'


@pytest.fixture(scope="module")
def data(flats_model):
    return review_data(Generator.load(flats_model), limit=40, top=2)


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a page from a file, and fails if it raises an error or loads anything else."""
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    page, file, events = context.new_page(), tmp_path / "review.html", []
    page.on("pageerror", lambda error: events.append(error))
    page.on("console", lambda message: events.append(message.text))
    page.on("request", lambda request: events.append(request.url))

    def opened(data, title="flats"):
        file.write_text(render(data, title), encoding="utf-8")
        page.goto(file.as_uri())
        return page

    yield opened
    context.close()
    assert events == [file.as_uri()]


def rows_of(data, name=None):
    return [row for group in data["groups"] if name in (None, group["name"]) for row in group["rows"]]


def copy_changes(page):
    page.get_by_role("button", name="Changes (").click()
    copied = []
    for button in page.locator(".copy:visible").all():
        button.click()
        expect(button).to_have_text("Copied")
        copied.append(page.evaluate("navigator.clipboard.readText()"))
    return "".join(copied)


def test_a_small_act_gets_every_combination():
    space = Space("offer", {"name": [COPIED], "rent": [COPIED], "pets": FLAG}, ("name",), 1, False)
    found = space.sample(100, random.Random(0))
    assert space.count() == len({str(each) for each in found}) == 6
    assert all("name" in each for each in found)


def test_a_wide_act_is_sampled_with_each_fact_alone_and_in_every_size():
    space = Space("offer", {f"s{number}": FLAG for number in range(30)}, (), 1, False)
    found = space.sample(400, random.Random(0))
    assert len({str(each) for each in found}) == 400
    assert sum(len(each) == 1 for each in found) == 60
    assert {len(each) for each in found} == set(range(1, 31))


def test_the_page_holds_every_example_both_plurals_and_comparisons(flats_model, data):
    rows = rows_of(data)
    assert {parse_acts(row["act"]) for row in rows if row["example"]} == {
        example.acts for example in Generator.load(flats_model).examples
    }
    sampled = " ".join(row["act"] for row in rows_of(data, "no_match") + rows_of(data, "offer") if not row["example"])
    assert all(fact in sampled for fact in ("bedrooms=1", "bedrooms=3", "pets=true", "pets=false", "heating=gas"))
    for row in rows_of(data, "compare"):
        first, second = parse_acts(row["act"])[0].items
        assert first["name"] != second["name"]


def test_each_fact_is_highlighted(show, data):
    page = show(data)
    page.get_by_label("Search").fill("offer elm lodge bedrooms=1 £700")
    wording = page.locator("article", has_text="example").locator(".wording").first
    expect(wording).to_have_text("Elm Lodge has 1 bedroom and costs £700 a month.")
    assert "1 bedroom" in "".join(wording.locator("mark[title=bedrooms]").all_inner_texts())
    assert "£700" in "".join(wording.locator("mark[title=rent]").all_inner_texts())


def test_search_and_filters_narrow_the_list(show, data):
    first, *others = rows_of(data, "count")
    rows = [first | {"fallback": True, "reason": "no example"}, *(row | {"fallback": False} for row in others)]
    groups = [{"name": "count", "sampled": "", "rows": rows}, {"name": "again", "sampled": "", "rows": rows[1:2] * 100}]
    page = show(data | {"groups": groups})
    cards = page.locator("article")
    expect(cards).to_have_count(100)
    page.get_by_role("button", name="Show more").click()
    expect(cards).to_have_count(len(rows) + 100)
    page.locator("nav").get_by_text("count").click()
    expect(cards).to_have_count(len(rows))
    page.get_by_role("button", name="Fallbacks").click()
    expect(cards).to_have_count(1)
    expect(page.locator("article.fallback")).to_contain_text("no example")
    page.get_by_role("button", name="All", exact=True).click()
    page.locator("#slots").get_by_text("bedrooms").click()
    expect(cards).to_have_count(sum("bedrooms=" in row["act"] for row in rows))
    page.get_by_label("Search").fill("no such words")
    expect(page.locator("#summary")).to_contain_text("Nothing matches")


def test_a_correction_and_a_ban_paste_into_the_examples_file(show, data, tmp_path):
    page = show(data)
    page.get_by_label("Search").fill('offer(name="Maple Court"; rent="£950")')
    item = page.locator("article", has_text="example").locator("li").first
    item.get_by_text("Correct").click()
    page.locator("textarea").fill("Maple Court is cheap.")
    expect(page.locator("#editor-note")).to_have_text("The sentence lacks £950.")
    page.locator("textarea").fill("Maple Court: yours for £950 a month.")
    page.get_by_text("Add to changes").click()

    phrase = item.locator("mark[title=rent]").first
    phrase.select_text()
    item.get_by_text("Ban a phrase").click()
    expect(page.locator("textarea")).to_have_value(phrase.inner_text())
    page.locator("textarea").fill("a month")
    expect(page.locator("#editor-note")).to_contain_text("Found in")
    page.get_by_text("Add to changes").click()

    (tmp_path / "nlg.yml").write_text("examples:\n" + copy_changes(page), encoding="utf-8")
    pasted = read_examples(tmp_path / "nlg.yml")
    assert [example[:2] for example in pasted.examples] == [
        (parse_acts('offer(name="Maple Court"; rent="£950")'), "Maple Court: yours for £950 a month.")
    ]
    assert pasted.banned == ("a month",)


def test_markup_in_the_bots_text_stays_text(show, flats_model, tmp_path):
    generator = Generator.load(flats_model)
    example = generator.examples[0]
    acts = (Act("offer", name=MARKUP, rent="£5"),)
    generator.examples.append(example._replace(acts=acts))
    page = show(review_data(generator, limit=1, top=1), title=MARKUP)
    page.get_by_label("Search").fill("onerror £5")
    assert page.locator("mark[title=name]").first.text_content() == MARKUP
    assert page.locator("#model").text_content() == MARKUP
    page.get_by_text("Correct", exact=True).first.click()
    page.get_by_text("Add to changes").click()
    (tmp_path / "nlg.yml").write_text("examples:\n" + copy_changes(page), encoding="utf-8")
    (pasted,) = read_examples(tmp_path / "nlg.yml").examples
    assert pasted.acts == acts and MARKUP in pasted.text
    assert page.locator("img").count() == 0


def test_the_command_writes_one_page_and_never_over_another_kind_of_file(flats_model, tmp_path):
    command = ["review", "--model", str(flats_model), "--limit", "3", "--out"]
    result = CliRunner().invoke(app, [*command, str(tmp_path / "page.html")])
    assert result.exit_code == 0 and "page.html" in result.stdout
    assert "Good luck with the move!" in (tmp_path / "page.html").read_text(encoding="utf-8")
    assert "must end in .html" in str(CliRunner().invoke(app, [*command, str(tmp_path / "nlg.yml")]).exception)
    assert [path.name for path in tmp_path.iterdir()] == ["page.html"]


def test_the_slots_of_different_topics_are_not_mixed():
    generator = generator_of(load_project(Path(__file__).parent.parent / "example_bot"))
    acts = [row["act"] for row in rows_of(review_data(generator, limit=20, top=1), "recommend")]
    restaurants, laptops = ({act for act in acts if f"{topic}=" in act} for topic in ("restaurant", "laptop"))
    assert len(restaurants) > 10 and len(laptops) > 10 and not restaurants & laptops
