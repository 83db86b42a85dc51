"""Inferring each slot's type from the examples."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from rasa_vdanlg import text
from rasa_vdanlg.acts import Bare, Value
from rasa_vdanlg.examples import Example
from rasa_vdanlg.language import Language
from rasa_vdanlg.learning.locate import occurrences, read_marks
from rasa_vdanlg.learning.words import Words
from rasa_vdanlg.ontology import POLARITY, SPECIAL, Ontology, Slot
from rasa_vdanlg.signature import ANY

_FEW = 4  # values


class _Use(NamedTuple):
    value: Value
    written: str  # how the text writes the value; empty when it does not
    marked: bool
    beside: set[str]  # the two words on each side of it
    is_exact: bool  # whether it is written without an ending

    @property
    def name(self) -> str:
        return str(self.value).lower()


def infer_ontology(examples: Sequence[Example], declared: Ontology, language: Language) -> Ontology:
    uses: dict[str, list[_Use]] = defaultdict(list)
    acts: dict[str, dict[str, None]] = defaultdict(dict)
    specials, either = set(), language.join(["0", "1"], "or")[1:-1]
    joins: dict[str, set[bool]] = defaultdict(set)  # whether lists have an "or", by slot and by "kind:slot"
    for example in examples:
        plain, marks = read_marks(example)
        for act in example.acts:
            acts[act.kind].update({slot: None for slot, _ in act.pairs})
            for slot, value in act.pairs:
                if value is None:
                    continue
                exact = occurrences(plain, slot, value)
                found = exact or occurrences(plain, slot, value, inflected=True)
                start, end = found[0] if found else (0, 0)
                beside = {*text.split(plain[:start])[-2:], *text.split(plain[end:])[:2]} if found else set()
                use = _Use(
                    value,
                    plain[start:end],
                    any(name == slot for _, name in marks),
                    set(map(text.key, beside)),
                    bool(exact),
                )
                for name in (slot, f"{act.kind}:{slot}") if isinstance(value, tuple) and len(value) > 1 else ():
                    joins[name].add(either in use.written)
                if use.name not in SPECIAL or (use.written and not isinstance(value, Bare)):
                    uses[slot].append(use)
                elif not isinstance(value, Bare):
                    specials.add(str(value))
                elif SPECIAL[use.name] == ANY:  # a tracker's slots are always text
                    specials.add(f"{slot}={value}")
    words = Words(language)
    quotes = any(use.written and not isinstance(use.value, Bare) for found in uses.values() for use in found)
    codes = {slot: Slot("enum") for slot, found in uses.items() if _are_codes(slot, found, quotes, words)}
    slots = {slot: _slot(found, declared.slots.get(slot, codes.get(slot))) for slot, found in uses.items()}
    return Ontology(
        declared.slots | slots,
        {kind: tuple(held) for kind, held in acts.items()},
        tuple(sorted(specials)),
        tuple(name for name, found in joins.items() if all(found)),
    )


def _slot(uses: list[_Use], declared: Slot | None) -> Slot:
    names = {use.name for use in uses}
    unwritten = names - {use.name for use in uses if use.written}
    kind = declared.type if declared else _type(uses, names, unwritten)
    if kind == "flag":
        return Slot(kind)
    if kind == "enum":
        listed = {use.name for use in uses if not isinstance(use.value, tuple)}
        return Slot(kind, tuple(sorted(listed.union(declared.values if declared else ()))))
    # A copied slot may have a few worded values, such as a price of 0 that reads "free".
    worded = {use.name for use in uses if use.marked and use.name in unwritten}
    plain_thousands = any(re.fullmatch(r"\d{4,}(?:[.,]\d+)?", use.written) for use in uses)
    return Slot(kind, tuple(sorted(worded)), grouped=kind == "number" and not plain_thousands)


def _are_codes(slot: str, uses: list[_Use], quotes: bool, words: Words) -> bool:
    """Whether a few plain words such as `email` are shown to be codes, though the texts mostly hold them.

    `quotes` is whether the author puts any copied value in quotes.
    """
    if not all(re.fullmatch(r"[a-z_]+", str(use.value)) and use.name not in POLARITY for use in uses):
        return False
    names, copied = {use.name for use in uses}, {use.name for use in uses if use.written}
    if any(use.marked and not use.written and use.name in copied for use in uses):
        return True
    if not quotes or len(names) > _FEW or not all(isinstance(use.value, Bare) for use in uses):
        return False
    respelled = sum(not use.is_exact or use.written.isupper() for use in uses)  # `tv` as "TV"
    if 2 * respelled > len(uses) or any(not use.marked and not use.written for use in uses):
        return True
    # Weaker signs count only where the values recur, as those of a closed set do.
    is_noun = words.language.capitalises_nouns and all(use.written.istitle() for use in uses)  # `hund` as "Hund"
    return len(uses) >= 1.5 * len(names) and (respelled > 0 or is_noun or _has_own_words(slot, uses, words))


def _has_own_words(slot: str, uses: list[_Use], words: Words) -> bool:
    """As `gas` has in "gas main repairs": "main" is beside each of its several uses, and another value does without."""
    beside: dict[str, list[set[str]]] = defaultdict(list)
    for use in uses:
        plain = (word for word in use.beside if word.isalpha() and word not in ("a", "an"))
        beside[use.name].append({word for word in plain if not words.is_verb(words.lemma(word))})
    recurring = [found for found in beside.values() if len(found) > 1]
    for own in recurring:
        always, others = (
            set.intersection(*own),
            [each for found in beside.values() if found is not own for each in found],
        )
        is_lacked = any(always.difference(*found) for found in recurring)
        # A value with one use shows less, so no other may have the word, and it must not be the "food" of `food`.
        if is_lacked or (others and always.difference([slot], *others)):
            return True
    return False


def _type(uses: list[_Use], names: set[str], unwritten: set[str]) -> str:
    if names <= {"true", "false", "yes", "no"} or (names == unwritten and names <= {"0", "1", "y", "n", "on", "off"}):
        return "flag"
    if all(re.fullmatch(r"-?\d+(?:\.\d+)?", name) for name in names):
        return "enum" if names == unwritten and len(names) > 1 else "number"
    # A code such as THIN, which the text spells as a word, is not to be copied.
    unwritten = unwritten | {use.name for use in uses if str(use.value).isupper() and use.written.islower()}
    # A value with spaces, digits or signs that the text lacks is far more often a slip than an enumeration.
    codes = {name for name in unwritten if re.fullmatch(r"[^\W\d][\w-]*", name)}
    # Nor is it a slip if it is made twice, in a slot whose few values recur.
    counts = Counter(use.name for use in uses)
    is_meant = any("_" in name or (counts[name] > 1 and len(uses) >= 2 * len(names)) for name in codes)
    coded = 2 * len(codes) >= len(names) or (is_meant and not re.search(r"[\s\d]", "".join(names)))
    return "enum" if coded and not any(use.written[:1] == "{" for use in uses) else "text"
