"""What the editor looks at in a reply. A feature's name is its sort, and then what was found."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence

from rasa_vdanlg.editor.habits import Habits
from rasa_vdanlg.editor.outline import NAME, Phrase
from rasa_vdanlg.signature import COPY, NO
from rasa_vdanlg.word_classes import CONTENT, STOP

_SUBJECTS = frozenset({"pronouns", "persons", "determiners", CONTENT})
_REACH = 6  # how many later phrases each is compared with, so that the time stays linear

Feature = tuple[str, float]  # its name and its amount


def features(phrases: Sequence[Phrase], habits: Habits, family: str) -> list[Feature]:
    """`family` is a group of languages that join alike. Shapes count once for it, and once for all."""
    # The items of a comparison should be alike, so what recurs between them is no repeat.
    items = [list(each) for _, each in itertools.groupby(phrases, lambda phrase: phrase.item)]
    shapes, others = [*_sentences(phrases), *[name for each in items for name in _repeats(each)]], list[str]()
    for one, other in itertools.pairwise(phrases):
        shapes += _join_shapes(one, other)
        others += _join_words(one, other) + _usualness(one, other, habits)
    counted = [*shapes, *[f"{family} {name}" for name in shapes], *others]
    found: list[Feature] = [(name, 1) for name in counted]
    for item in items:
        optional = [each for each in item if each.value != NAME]
        found += [*_places(optional), *_pairs(optional, habits)]
    return found


def _manner(phrase: Phrase) -> str:
    """Its join, with a plus if a subject follows that."""
    return phrase.join if _SUBJECTS.isdisjoint(phrase.glue_tags) else f"{phrase.join}+"


def _join_shapes(one: Phrase, other: Phrase) -> list[str]:
    manner = _manner(other)
    return [
        f"glue {' '.join([tag for tag, _ in itertools.groupby(other.glue_tags)][-4:])}",
        f"seam {manner} {one.value == NAME} {one.tags[-1]} {other.tags[0]} {other.value}",
        f"joins {_manner(one)} {manner} {other.value}",
        f"same-verb {manner} {one.keys[0] == other.keys[0]} {one.tags[0]} {one.value} {other.value}",
    ]


def _join_words(one: Phrase, other: Phrase) -> list[str]:
    join, verb = other.join, other.keys[0]
    return [
        f"glue-words {' '.join(other.glue[-3:])} {other.value}",
        f"glue-verb {' '.join(other.glue[-2:])} {verb}",
        f"verb {_manner(other)} {verb}",
        f"verbs {join} {one.keys[0]} {verb}",
        f"seam-words {join} {one.keys[-1]} {verb}",
        *[f"before {join} {key} {one.value}" for key in one.content],
        *[f"after {join} {key} {other.value}" for key in other.content],
    ]


def _usualness(one: Phrase, other: Phrase, habits: Habits) -> list[str]:
    """What the author's examples say of this join."""
    join, before, after = other.join, habits.joins_before.get(other[:2], ()), habits.joins_after.get(one[:2], ())
    found = [
        f"usual-before {join} {other.value} {join in before} {'but' in before} {STOP in before}",
        f"usual-after {join} {one.value} {join in after} {other.value == NO}",
    ]
    if NAME not in (one.value, other.value):
        between = habits.joins_between.get((one.slot, other.slot), ())
        step = habits.ranks.get(other.slot, 0) - habits.ranks.get(one.slot, 0)
        found += [
            f"usual-between {join} {join in between} {bool(between)} {(other.slot, one.slot) in habits.joins_between}",
            f"step {join} {max(-3, min(step, 4))}",
        ]
    return found


def _places(phrases: Sequence[Phrase]) -> Iterator[Feature]:
    """How late each word comes, since some facts open a reply in any bot and others close it."""
    for number, phrase in enumerate(phrases if len(phrases) > 1 else ()):
        words = dict.fromkeys((*phrase.keys, *phrase.slot.lower().split("_")))
        yield from [(f"late {word}", number / (len(phrases) - 1) - 0.5) for word in words]


def _pairs(phrases: Sequence[Phrase], habits: Habits) -> Iterator[Feature]:
    share, earlier = 2 / max(2, min(len(phrases), _REACH)), habits.earlier
    for number, one in enumerate(phrases, 1):
        for gap, other in enumerate(phrases[number : number + _REACH]):
            first, second, apart = one.slot, other.slot, min(other.sentence - one.sentence, 2)
            yield f"order {one.value} {other.value} {not gap} {not apart}", share
            yield f"usual-order {min(earlier[first, second], 2)} {min(earlier[second, first], 2)}", share
            yield f"usual-group {habits.relation(first, second)} {not gap} {not apart}", share
            if one.keys[0] == other.keys[0]:
                yield f"verb-again {one.tags[0]} {not gap} {apart} {'asides' in other.glue_tags}", 1


def _sentences(phrases: Sequence[Phrase]) -> Iterator[str]:
    sentences = [list(each) for _, each in itertools.groupby(phrases, lambda phrase: phrase.sentence)]
    for previous, sentence in itertools.pairwise([[], *sentences]):
        place = f"{not previous} {sentence is sentences[-1]}"
        values = [each.value for each in sentence if each.value != NAME]
        yield f"size {place} {min(len(values), 6)}"
        yield f"holds {place} {' '.join(values[:4])}"
        yield f"length {min(sum([len(each.keys) + len(each.glue) for each in sentence]) // 4, 12)}"
        if previous:
            # After a noun of its own, a pronoun may be taken for that noun.
            had_noun = any(_manner(each)[-1] == "+" and "pronouns" not in each.glue_tags for each in previous)
            is_same = sentence[0].glue[-1:] == previous[0].glue[-1:]
            yield f"opens {' '.join(sentence[0].glue_tags[-2:])} {had_noun} {is_same}"


def _repeats(phrases: Sequence[Phrase]) -> Iterator[str]:
    last: dict[str, int] = {}  # the sentence that each word was last in
    for phrase in phrases:
        for key, tag in zip(phrase.glue + phrase.keys, phrase.glue_tags + phrase.tags, strict=True):
            if key in last and tag not in (COPY, STOP) and (apart := phrase.sentence - last[key]) < 2:
                yield f"again {tag} {apart}"
                yield f"word-again {key} {apart}"
            last[key] = phrase.sentence
