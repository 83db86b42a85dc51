"""Reading the author's files."""

import json

import pytest
from authoring import FLATS

from rasa_vdanlg import files
from rasa_vdanlg.errors import FileError, VdanlgError
from rasa_vdanlg.examples import read_examples
from rasa_vdanlg.ontology import Slot, read_ontology
from rasa_vdanlg.project import load_project

HELLO = "examples:\n- act: greet()\n  text: Hello!\n"
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))


def write(path, content):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def pairs(path):
    return [(example.acts, example.text) for example in read_examples(path).examples]


SAVED_AS = {
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "empty rows": lambda text: text.replace("\n", "\n\n"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "no last newline": str.rstrip,
    "capital keys": lambda text: text.replace("text", "Text"),
}


@pytest.mark.parametrize("saved", SAVED_AS)
def test_files_read_the_same_however_an_editor_saved_them(saved, tmp_path):
    clean = pairs(FLATS)
    lines = "".join(json.dumps({"act": str(acts[0]), "text": text}) + "\n" for acts, text in clean)
    assert len(clean) > 20
    assert pairs(write(tmp_path / "nlg.yml", SAVED_AS[saved](FLATS.read_text("utf-8")))) == clean
    assert pairs(write(tmp_path / "nlg.jsonl", SAVED_AS[saved](lines))) == clean


def test_yaml_is_read_as_rasa_reads_it(tmp_path):
    content = "language: no\nban: [yes]\nexamples:\n- act: a()\n  text: 12:30 # noon\n-\n- act: b()\n  text: '#1 #2'\n"
    found = read_examples(write(tmp_path / "nlg.yml", content))
    assert [(example.text, example.line) for example in found.examples] == [("12:30", 4), ("#1 #2", 7)]
    assert (found.language, found.banned) == ("no", ("yes",))


BAD_EXAMPLES = {
    "empty": ("", ":1: needs a list under `examples:`"),
    "no examples": ("examples:\n", ": holds 0 examples"),
    "misspelt key": (HELLO + "bans: [x]\n", ": has the unknown key `bans`"),
    "ban": (HELLO + "ban: sorry\n", ": `ban:` must be a list"),
    "no text": (HELLO + "- act: bye()\n", ":4: each example needs the two keys"),
    "no mapping": (HELLO + "- Bye!\n", ": entry 2 under `examples:` is not a mapping"),
    "act": (HELLO + "- act: bye(\n  text: Bye!\n", ":4: column 5 of the act"),
    "placeholder first": (HELLO + "- act: a(x=1)\n  text: {x} left\n", ":5: is not valid YAML .* starts with {"),
    "cut by a comment": (HELLO + "- act: a(x=1)\n  text: Order #1 is late.\n", ":5: YAML reads the rest of the line"),
    "cut by a comma": (HELLO + "- {act: a(), text: Hello, you}\n", ":4: the example has a key without a value"),
    "duplicate key": (HELLO + "  text: Hi!\n", ":4: is not valid YAML .* keep only one"),
    "tab": (HELLO + "\t- act: a()\n", ":4: is not valid YAML .* indent with spaces"),
    "python tag": ("examples: !!python/name:os.getcwd ''\n", ":1: is not valid YAML"),
    "wrong tag": ("examples: !!bool maybe\n", ": is not valid YAML"),
    "long text": (HELLO + f"- act: a()\n  text: {'x' * 2001}\n", ":4: the text is longer than 2,000"),
    "encoding": (HELLO.encode("utf-16"), ": is not UTF-8 text"),
    "nesting": ("[" * 100_000, ":1: nests deeper than 50 levels"),
    "aliases": (ALIASES, r":\d+: expands to more than 1,000,000 values"),
    "endless alias": ("examples: &a [*a]", ":1: expands to more than"),
    "size": (b" " * (files.MAX_BYTES + 1), ": is larger than 20 MB"),
}


@pytest.mark.parametrize("fault", BAD_EXAMPLES)
def test_a_bad_examples_file_is_refused_by_file_and_line(fault, tmp_path):
    content, message = BAD_EXAMPLES[fault]
    with pytest.raises(FileError, match=rf"nlg\.yml{message}"):
        read_examples(write(tmp_path / "nlg.yml", content))


@pytest.mark.parametrize("line", ["{", "[" * 100_000, '{"act": "a()"}', "[]"], ids=lambda line: line[:6])
def test_a_bad_json_line_is_refused_by_its_number(line, tmp_path):
    with pytest.raises(FileError, match=r"nlg\.jsonl:3: "):
        read_examples(write(tmp_path / "nlg.jsonl", f'{{"act": "a()", "text": "x"}}\n\n{line}\n'))


def test_an_ontology_declares_types_and_acts(tmp_path):
    content = "slots:\n  pets: flag\n  size: {Type: Enum, values: [S, no, 2]}\nacts:\n  offer: [pets]\n  bye:\n"
    ontology = read_ontology(write(tmp_path / "ontology.yml", content))
    assert ontology.slots == {"pets": Slot("flag"), "size": Slot("enum", ("s", "no", "2"))}
    assert ontology.acts == {"offer": ("pets",), "bye": ()}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("- pets", ":1: must hold only"),
        ("slot: {}", ":1: must hold only"),
        ("slots: [pets]", ":1: `slots:` and `acts:` must be mappings"),
        ("slots:\n  a: flag\n  b: {type: bool}", ":3: slot b needs a `type` out of text, number, flag, enum"),
        ("slots:\n  b: {type: enum, value: [s]}", ":2: slot b needs"),
        ("slots:\n  b: {type: enum, values: [[s]]}", ":2: slot b needs"),
        ("acts:\n  offer: name", ":2: act offer needs a list of slots"),
    ],
)
def test_a_bad_ontology_is_refused_by_file_and_line(content, message, tmp_path):
    with pytest.raises(FileError, match=rf"ontology\.yml{message}"):
        read_ontology(write(tmp_path / "ontology.yml", content))


def test_a_project_gathers_examples_ontology_and_the_domains_acts(tmp_path, monkeypatch):
    write(tmp_path / "data/nlg.yml", "language: pt-BR\n" + HELLO)
    write(tmp_path / "ontology.yml", "slots: {pets: flag}\nacts: {offer: [pets]}")
    response = "{text: Hi, metadata: {vdanlg: {act: offer, slots: [name]}}}"
    write(tmp_path / "domain.yml", f"slots: {{name: {{type: text}}}}\nresponses: {{utter_offer: [{response}]}}")
    monkeypatch.chdir(tmp_path)
    project = load_project()
    assert (project.language, project.ontology.acts) == ("pt_BR", {"offer": ("pets", "name")})
    assert load_project(tmp_path, language="de").language == "de"


def test_an_examples_file_takes_the_ontology_beside_it(tmp_path):
    write(tmp_path / "ontology.yml", "slots: {pets: flag}")
    assert load_project(write(tmp_path / "mine.yml", HELLO)).ontology.slots == {"pets": Slot("flag")}


def test_a_missing_file_or_an_unknown_language_says_what_to_do(tmp_path):
    with pytest.raises(FileError, match=r"nlg\.yml: does not exist; write it"):
        load_project(tmp_path)
    with pytest.raises(FileError, match="is not a folder"):
        load_project(tmp_path / "bot")
    with pytest.raises(FileError, match="cannot be read .* check the path"):
        load_project(examples=tmp_path / "nlg.yml")
    with pytest.raises(FileError, match=r"nlg\.yml: unknown language 'elvish'; use a code"):
        load_project(examples=write(tmp_path / "nlg.yml", "language: elvish\n" + HELLO))
    with pytest.raises(VdanlgError, match="^unknown language 'qq'"):
        load_project(tmp_path, language="qq")
