import csv
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML
from typer.testing import CliRunner

from rasa_vdanlg.acts import Act, format_acts
from rasa_vdanlg.cli import app
from rasa_vdanlg.domain import read_declaration, read_domain
from rasa_vdanlg.errors import FileError
from rasa_vdanlg.generator import Generator
from rasa_vdanlg.project import load_project
from rasa_vdanlg.responses import fill_text, placeholders
from rasa_vdanlg.training.convert_output import convert_bot, report

DOMAIN = """\
slots:
  open: {type: bool}
  size: {type: categorical, values: [Small, Large]}
  colour: {type: categorical, values: [red, blue]}
  price: {type: float}
  day: {type: text}
  tier: {type: addons.TierSlot}
  requested_slot: {type: text}
forms:
  order_form: {required_slots: [size, day]}
  return_form: {required_slots: [day]}
responses:
  utter_greet:
  - text: Hello!
  utter_ask_joke:
  - text: Shall I tell a joke?
  utter_ask_size:
  - text: Which size?
  utter_ask_order_form_day:
  - text: When should it arrive?
  utter_ask_return_form_day:
  - text: When did you buy it?
  utter_quote:
  - text: The {colour} one is ${price} with {carrier}.
  - text: "*{colour}*: ${price}"
    channel: slack
  utter_hours:
  - text: We are open on {day}.
    condition: [{type: slot, name: open, value: true}]
  - text: We are closed on {day}.
    condition: [{type: slot, name: open, value: false}]
  utter_fit:
  - text: It fits in a pocket.
    condition: [{type: slot, name: size, value: small}]
  - text: It fits in a van.
    condition: slots.size == "Large"
  - text: It fits somewhere.
  utter_perk:
  - text: Delivery is free on {day}.
    condition: [{type: slot, name: tier, value: gold}]
  - text: Delivery is extra on {day}.
  utter_ref:
  - text: "Quote {{ref {n}}} when you call."
    buttons:
    - {title: L, payload: '/pick{"size":"L"}'}
    - {title: Same, payload: '/pick{{"size":"{size}"}}'}
  utter_menu:
  - text: Pick one.
    buttons: [{title: "{colour}", payload: /pick}]
  utter_card:
  - custom: {day: "{day}"}
  utter_jinja:
  - text: "{% if open %}Open{% endif %}"
    metadata: {template: jinja}
  utter_faq/syntax:
  - text: Write {slot} to fill it in.
  utter_vdanlg:
  - text: "{vdanlg_text}"
  utter_empty: []
"""


@pytest.fixture
def bot(tmp_path):
    (tmp_path / "domain.yml").write_text(DOMAIN)
    return tmp_path


def vdanlg(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def examples(bot):
    return [(format_acts(example.acts), example.text) for example in load_project(bot).examples]


def test_responses_become_examples(bot):
    convert_bot(bot, bot)
    assert examples(bot) == [
        ("request(size)", "Which size?"),
        ("ask_order_form_day() & request(day)", "When should it arrive?"),
        ("ask_return_form_day() & request(day)", "When did you buy it?"),
        (
            'quote(colour="{colour}"; price="{price}"; carrier="{carrier}")',
            "The {colour} one is ${price} with {carrier}.",
        ),
        ('quote_slack(colour="{colour}"; price="{price}")', "*{colour}*: ${price}"),
        ('hours(day="{day}"; open=true)', "We are open on {day}."),
        ('hours(day="{day}"; open=false)', "We are closed on {day}."),
        ('fit(size="Small")', "It fits in a pocket."),
        ('fit(size="Large")', "It fits in a van."),
        ('perk_tier_gold(day="{day}")', "Delivery is free on {day}."),
        ('perk_otherwise(day="{day}")', "Delivery is extra on {day}."),
        ('ref(n="{n}")', "Quote {ref {n}} when you call."),
    ]


CONSTANTS = """\
slots: {open: {type: bool}, paid: {type: bool}, late: {type: bool}}
responses:
  utter_fee:
  - text: Hello {name}, Acme charges {currency}10 a month. See [the list](https://example.com/2).
  utter_hours:
  - {text: "We are open until 9 on {day}.", condition: slots.open}
  - {text: "We are closed on {day}.", condition: not slots.open}
  utter_chase:
  - {text: "Please settle up soon, {name}.", condition: slots.late and not slots.paid}
  utter_moved:
  - text: It was {currency}{before} and is now {currency}{after}.
"""


def test_a_templates_own_names_and_numbers_pass_the_check(bot):
    (bot / "domain.yml").write_text(CONSTANTS)
    convert_bot(bot, bot)
    assert examples(bot)[:2] == [
        (
            'fee(name="{name}"; currency="{currency}")',
            "Hello {name}, [Acme](fee) charges {currency}[10](fee) a month. See [the list](https://example.com/[2](fee)).",
        ),
        ('hours(day="{day}"; open=true)', "[We are open until 9 on](open) {day}."),
    ]
    assert len(examples(bot)) == 4
    vdanlg("check", bot)


def test_an_adapted_draft_says_what_the_templates_said(tmp_path):
    for name, text in {"a": DOMAIN, "b": CONSTANTS.replace("utter_hours", "utter_times")}.items():
        (tmp_path / f"domain/{name}").mkdir(parents=True)
        (tmp_path / f"domain/{name}/domain.yml").write_text(text.replace("{open: {type: bool}, ", "{"))
    drafts = convert_bot(tmp_path, tmp_path)[0].drafts
    vdanlg("check", tmp_path)
    vdanlg("adapt", tmp_path, "--out", tmp_path / "model")
    generator, domain = Generator.load(tmp_path / "model"), read_domain(tmp_path)
    for draft in drafts:
        (variation,) = [each for each in domain.responses[draft.response] if each.line == draft.example.line]
        values = {slot: value for act in draft.example.acts for slot, value in act.pairs}
        values |= {name: f"<{name}>" for name in placeholders(variation["text"])}
        reply = generator.generate(draft.declaration.acts(values))
        assert (reply.text, reply.source) == (fill_text(variation["text"], values), "generated")


def test_editing_a_slots_type_changes_the_replies(tmp_path):
    (tmp_path / "domain.yml").write_text("responses: {utter_stock: [{text: 'We have {count} boxes in stock.'}]}")
    convert_bot(tmp_path, tmp_path)
    ontology, replies = (tmp_path / "ontology.yml").read_text(), []
    for kind in ("text", "number"):
        (tmp_path / "ontology.yml").write_text(ontology.replace("count: {type: text}", f"count: {{type: {kind}}}"))
        vdanlg("adapt", tmp_path, "--out", tmp_path / "model")
        replies.append(Generator.load(tmp_path / "model").generate(Act("stock", count=12000)).text)
    assert replies == ["We have 12000 boxes in stock.", "We have 12,000 boxes in stock."]


def test_the_check_names_a_declared_act_or_slot_that_has_no_example(bot):
    convert_bot(bot, bot)
    blocks = "  utter_new:\n  - {text: a, metadata: {vdanlg: {act: refund}}}\n"
    blocks += "  - {text: b, metadata: {vdanlg: {act: ref, slots: [n, day]}}}\n"
    (bot / "domain.yml").write_text(DOMAIN + blocks)
    printed = CliRunner().invoke(app, ["check", str(bot)]).stdout
    assert "the act refund has no example" in printed and "ref(day) has no example" in printed


def test_slots_are_typed(bot):
    convert_bot(bot, bot)
    slots = load_project(bot).ontology.slots
    assert slots["size"].values == ("small", "large")
    assert {name: slot.type for name, slot in slots.items()} == {
        **dict.fromkeys(["colour", "day", "tier", "carrier", "n"], "text"),
        **{"open": "flag", "size": "enum", "price": "number"},
    }


def test_the_summary_says_what_was_left_alone_and_why(bot):
    summary = json.loads(vdanlg("convert", bot, "--out", bot, "--json"))
    assert (summary["responses"], summary["with_placeholders"]) == (16, 9)
    reasons = {entry["response"]: entry["reason"] for entry in summary["left_alone"]}
    expected = {
        "utter_greet": "no placeholder",
        "utter_ask_joke": "no placeholder",
        "utter_fit": "no placeholder",
        "utter_menu": "in buttons",
        "utter_card": "no text",
        "utter_jinja": "Jinja",
        "utter_faq/syntax": "retrieval",
        "utter_vdanlg": "utter_act",
        "utter_empty": "no variations",
    }
    assert reasons.keys() == expected.keys()
    assert all(expected[name] in reason for name, reason in reasons.items())
    colour, tier, hours = summary["notes"]
    assert colour.startswith("colour is typed as text") and tier.startswith("tier is typed as text")
    assert hours.startswith("utter_hours has no default variation")


def test_pasting_the_printed_blocks_declares_the_drafted_acts(bot):
    printed = vdanlg("convert", bot, "--out", bot)
    assert "- name: rasa_vdanlg.VDANLGTrainer" in printed and "type: rasa_vdanlg.VDANLG\n" in printed
    drafted = examples(bot)
    lines = DOMAIN.splitlines()
    blocks = [part.splitlines() for part in printed.split("\n\n") if part.startswith("# utter_")]
    for place, *block in reversed(blocks):
        line = int(place.rpartition(":")[2])
        lines[line:line] = block
    (bot / "domain.yml").write_text("\n".join(lines))
    assert len(blocks) == len(drafted)
    assert json.loads(vdanlg("convert", bot, "--out", bot, "--json"))["blocks"] == []
    assert examples(bot) == drafted


def test_edits_are_kept_and_untouched_drafts_are_refreshed(bot):
    convert_bot(bot, bot)
    edited = (bot / "nlg.yml").read_text().replace("Which size?", "What size?")
    (bot / "nlg.yml").write_text(edited)
    (bot / "domain.yml").write_text(DOMAIN.replace("price: {type: float}", "price: {type: text}"))
    assert f"Kept your {bot / 'nlg.yml'}" in vdanlg("convert", bot, "--out", bot)
    assert (bot / "nlg.yml").read_text() == edited
    assert load_project(bot).ontology.slots["price"].type == "text"


def test_no_draft_is_put_beside_a_bots_own_examples(bot):
    (bot / "data").mkdir()
    (bot / "data/nlg.yml").write_text("examples: []")
    assert convert_bot(bot, bot)[1] == {bot / "ontology.yml": True, bot / "data/nlg.yml": False}
    assert not (bot / "nlg.yml").exists()


def test_drafts_stay_out_of_a_domain_folder(bot):
    (bot / "domain").mkdir()
    (bot / "domain.yml").rename(bot / "domain/all.yml")
    with pytest.raises(FileError, match="in the domain folder"):
        convert_bot(bot, bot / "domain/nlg")


def test_the_language_comes_from_the_config(bot):
    (bot / "config.yml").write_text("language: de")
    convert_bot(bot, bot / "drafts")
    assert load_project(bot / "drafts").language == "de"


def test_rasa_can_read_the_draft_under_data(bot):
    """It reads every file there, and fails on an unquoted `${price}`."""
    rasa_io = pytest.importorskip("rasa.shared.utils.io")
    convert_bot(bot, bot)
    assert "The {colour} one is ${price} with {carrier}." in str(rasa_io.read_yaml_file(bot / "nlg.yml"))


NAMES = st.sampled_from(["no", "null", "1st", "amount-of-money", "城市", "a b", "a.b", "a#b", "*a", "$a", "a?"])
WORDS = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="{}/"), max_size=8)


@settings(max_examples=40)
@given(NAMES, WORDS, WORDS)
def test_any_name_and_text_survive_the_files(slot, name, words):
    text = f"Say {words} {{{slot}}}."
    with tempfile.TemporaryDirectory() as folder:
        bot = Path(folder)
        YAML().dump({"responses": {f"utter_x{name}": [{"text": text}]}}, bot / "domain.yml")
        conversion, files = convert_bot(bot, bot)
        if slot == "a?":
            assert "name of an act or slot" in next(iter(conversion.left_alone))
            return
        (example,) = load_project(bot).examples
        assert (example.text, example.acts[0].pairs) == (conversion.drafts[0].example.text, ((slot, f"{{{slot}}}"),))
        (block,) = [part for part in report(conversion, files) if "  vdanlg: {" in part]
        assert read_declaration(YAML().load(block[block.rindex("    metadata:") :])) == (
            example.acts[0].kind,
            (slot,),
            (),
        )


def test_convert_needs_neither_rasa_nor_torch(bot):
    blocked = "import sys; sys.modules.update(rasa=None, torch=None); from rasa_vdanlg.cli import main; main()"
    subprocess.run([sys.executable, "-c", blocked, "convert", bot, "--out", bot], check=True, capture_output=True)
    assert len(examples(bot)) == 12


def test_public_bots_convert(shared, tmp_path):
    bots = shared / "data/rasa-domains"
    for row in csv.DictReader((bots / "sources.tsv").read_text().splitlines(), delimiter="\t"):
        out, domain = tmp_path / row["repo"], bots / row["repo"].replace("/", "+") / row["path"]
        summary = json.loads(vdanlg("convert", domain, "--out", out, "--language", row["language"], "--json"))
        assert [summary[key] for key in ("responses", "with_placeholders")] == [
            int(row[key]) for key in ("responses", "with_placeholders")
        ]
        assert len({entry["response"] for entry in summary["blocks"] + summary["left_alone"]}) == summary["responses"]
        if summary["examples"]:
            assert len(examples(out)) == summary["examples"]
            vdanlg("check", out)
