import csv

import pytest

from rasa_vdanlg.acts import format_acts
from rasa_vdanlg.domain import find_domain, read_declaration, read_domain
from rasa_vdanlg.errors import ActError, FileError

DOMAIN = """\
version: "3.1"
slots:
  pets: {type: bool}
forms:
  viewing_form:
    required_slots: [date]
responses:
  utter_opening:
  - text: 12:30
  - text: no
  utter_offer:
  - text: |
      I found {name}.
      Café inside.
    metadata:
      vdanlg: {act: offer, slots: [name, rent], request: [date]}
  - text: Here is {name}.
    metadata:
      vdanlg: {act: offer, slots: [name, pets]}
"""


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def says(name, text="Hi"):
    return f"responses:\n  {name}:\n  - text: {text}\n"


def test_a_domain_file(tmp_path):
    domain = read_domain(write(tmp_path, {"domain.yml": DOMAIN}) / "domain.yml")
    assert domain.responses["utter_opening"] == [{"text": "12:30"}, {"text": "no"}]
    assert domain.slots == {"pets": {"type": "bool"}}
    assert domain.forms == {"viewing_form": ("date",)}
    assert domain.declared_acts() == {"offer": ("name", "rent", "pets"), "request": ("date",)}
    assert domain.place("utter_offer", domain.responses["utter_offer"][1]) == (tmp_path / "domain.yml", 17)


def test_a_windows_file_reads_like_a_clean_one(tmp_path):
    write(tmp_path, {"clean.yml": DOMAIN})
    (tmp_path / "windows.yml").write_bytes(DOMAIN.replace("\n", "\r\n").encode("utf-8-sig"))
    assert read_domain(tmp_path / "windows.yml").responses == read_domain(tmp_path / "clean.yml").responses


@pytest.mark.parametrize(
    ("forms", "expected"),
    [
        ("[f]", ()),
        ("{f: {date: [{type: from_text}], ignored_intents: [hi]}}", ("date",)),
        ("{f: {required_slots: {date: [{type: from_text}]}}}", ("date",)),
        ("{f: null}", ()),
    ],
)
def test_older_formats(tmp_path, forms, expected):
    domain = read_domain(write(tmp_path, {"domain.yml": f"forms: {forms}\ntemplates:\n  utter_hi: [Hi]\n"}))
    assert domain.forms == {"f": expected}
    assert domain.responses == {"utter_hi": [{"text": "Hi"}]}


def test_a_bot_is_read_as_rasa_train_reads_it(tmp_path):
    importers = pytest.importorskip("rasa.shared.importers.importer")
    files = {
        "config.yml": "language: en",
        "domain/a.yml": says("utter_a"),
        "domain/deep/b.yaml": says("utter_b", "from the domain"),
        "data/nlu.yml": "nlu:\n- intent: faq/hours\n  examples: |\n    - when\n" + says("utter_faq/hours"),
        "data/more/b.yml": says("utter_b", "from data"),
        "tests/other.yml": says("utter_not_ours"),
    }
    bot = write(tmp_path, files)
    rasa = importers.TrainingDataImporter.load_from_dict({}, None, str(bot / "domain"), [str(bot / "data")])
    assert find_domain(bot) == bot / "domain"
    assert read_domain(bot).responses == read_domain(bot / "domain").responses == rasa.get_domain().responses
    assert list(read_domain(bot / "domain/a.yml").responses) == ["utter_a"]


def test_a_domain_folder_may_hold_a_domain_file_and_other_yaml(tmp_path, caplog):
    files = {"domain.yml": says("utter_a", "first"), "more.yml": says("utter_a") + "  utter_b: []", "x.yml": "- 1"}
    domain = read_domain(write(tmp_path, {**files, "..data/domain.yml": says("utter_hidden")}))
    assert domain.responses == {"utter_a": [{"text": "first"}], "utter_b": []}
    assert "utter_a is also defined in" in caplog.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no Rasa domain is here"),
        ("responses: [a]", "`responses` must hold"),
        ("responses:\n  utter_a:\n    text: Hi", ":3: utter_a must be a list"),
        ("responses:\n  utter_a:\n  - text: {name}", ":3: the text of utter_a .* double quotes"),
        ("responses:\n  utter_a:\n  - text: Hi\n    condition: [open]", ":3: the condition of utter_a"),
        ("slots:\n  a: text", "`a` must hold"),
        (says("utter_a") + "    metadata: {vdanlg: {act: a, slot: [b]}}", ":3: utter_a: .* unknown key `slot`"),
    ],
)
def test_faults_are_named_with_their_line(tmp_path, text, message):
    with pytest.raises(FileError, match=message):
        read_domain(write(tmp_path, {"domain.yml": text})).declared_acts()


def test_a_bot_without_a_domain(tmp_path):
    assert find_domain(tmp_path) is None
    with pytest.raises(FileError, match="no such file"):
        read_domain(tmp_path / "domain.yml")


@pytest.mark.parametrize(
    ("block", "acts"),
    [
        ({"act": "greet"}, "greet()"),
        (
            {"act": "offer", "slots": ["name", "unset", "empty", "pets", "floor"]},
            'offer(name="A"; pets=false; floor=0)',
        ),
        ({"act": "offer", "slots": ["name"], "request": ["date"]}, 'offer(name="A") & request(date)'),
        ({"act": "offer", "slots": ["unset"], "request": ["date"]}, "request(date)"),
        ({"act": "sorry", "request": ["date"]}, "sorry() & request(date)"),
        ({"act": "request", "slots": ["name"], "request": ["date"]}, 'request(name="A"; date)'),
        ({"act": "request", "request": ["date"]}, "request(date)"),
        ({"request": ["date", "time"]}, "request(date; time)"),
    ],
)
def test_declarations(block, acts):
    values = {"name": "A", "empty": "", "pets": False, "floor": 0, "date": "set already"}
    assert format_acts(read_declaration({"metadata": {"vdanlg": block}}).acts(values)) == acts


@pytest.mark.parametrize(
    "block",
    [None, "offer", {}, {"slots": ["a"]}, {"act": 3}, {"act": "a", "slots": "b"}, {"act": "a", "slots": [["b"]]}],
)
def test_malformed_declarations(block):
    with pytest.raises(ActError):
        read_declaration({"metadata": {"vdanlg": block}})


def test_public_bots_have_the_responses_that_their_index_counts(shared):
    bots = shared / "data/rasa-domains"
    for row in csv.DictReader((bots / "sources.tsv").read_text().splitlines(), delimiter="\t"):
        domain = read_domain(bots / row["repo"].replace("/", "+") / row["path"])
        assert len(domain.responses) == int(row["responses"]), row["repo"]
