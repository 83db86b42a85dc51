"""What the editor looks at in a reply. A feature's name is its sort and then what was found."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence

from rasa_vdanlg.editor.habits import Habits
from rasa_vdanlg.editor.outline import NAME, Phrase
from rasa_vdanlg.signature import COPY, NO
from rasa_vdanlg.word_classes import CONTENT, STOP

_SUBJECTS = frozenset({"pronouns", "persons", "determiners", CONTENT})
_REACH = 6  # how many phrases back one is compared with, so that time stays linear

Features = Iterator[tuple[str, float]]


def features(phrases: Sequence[Phrase], habits: Habits, family: str) -> list[tuple[str, float]]:
    counted = [*_sentences(phrases, family), *_repeats(phrases, family)]
    for earlier, one, other in zip([None, *phrases], phrases, phrases[1:], strict=False):
        counted += _join(earlier, one, other, family)
        counted += _usualness(one, other, habits)
    optional = [each for each in phrases if each.value != NAME]
    return [*((name, 1) for name in counted), *_places(optional), *_pairs(optional, habits)]


def _manner(phrase: Phrase) -> str:
    """Its join, and whether a subject follows that."""
    return phrase.join if _SUBJECTS.isdisjoint(phrase.glue_tags) else f"{phrase.join}+"


def _content(phrase: Phrase) -> list[str]:
    return [key for key, tag in zip(phrase.keys, phrase.tags, strict=True) if tag == CONTENT]


def _join(earlier: Phrase | None, one: Phrase, other: Phrase, family: str) -> list[str]:
    join, manner, values = other.join, _manner(other), f"{one.value} {other.value}"
    first, second = one.keys[0], other.keys[0]
    anywhere = [
        f"glue {' '.join([tag for tag, _ in itertools.groupby(other.glue_tags)][-4:])}",
        f"values {manner} {values}",
        f"openers {manner} {one.tags[0]} {other.tags[0]}",
        f"seam {manner} {one.value == NAME} {one.tags[-1]} {other.tags[0]} {other.value}",
        f"joins {_manner(one)} {manner} {other.value}",
        f"denials {manner} {'negations' in one.tags} {'negations' in other.tags} {values}",
    ]
    return [
        *anywhere,
        *[f"{family} {name}" for name in anywhere],
        f"three {_manner(one)} {manner} {earlier and earlier.value} {values}",
        f"same-verb {manner} {first == second} {one.tags[0]} {values}",
        f"lengths {family} {manner} {min(len(one.keys) // 2, 4)} {min(len(other.keys) // 2, 4)}",
        f"glue-words {' '.join(other.glue[-3:])} {other.value}",
        f"glue-verb {' '.join(other.glue[-2:])} {second}",
        f"first-verb {manner} {first}",
        f"second-verb {manner} {second}",
        f"verbs {join} {first} {second}",
        f"seam-words {join} {one.keys[-1]} {second}",
        *[f"before {join} {key} {one.value}" for key in _content(one)],
        *[f"after {join} {key} {other.value}" for key in _content(other)],
    ]


def _usualness(one: Phrase, other: Phrase, habits: Habits) -> list[str]:
    """What the author's examples say of this join."""
    join, values = other.join, f"{one.value} {other.value}"
    before, after = habits.joins_before.get(other[:2], ()), habits.joins_after.get(one[:2], ())
    found = [
        f"usual-before {join} {other.value} {join in before} {'but' in before} {STOP in before}",
        f"usual-after {join} {one.value} {join in after} {other.value == NO}",
    ]
    if NAME not in (one.value, other.value):
        between, relation = habits.joins_between.get((one.slot, other.slot), ()), habits.relation(one.slot, other.slot)
        step = habits.ranks.get(other.slot, 0) - habits.ranks.get(one.slot, 0)
        found += [
            f"usual-between {join} {join in between} {bool(between)} {(other.slot, one.slot) in habits.joins_between}",
            f"related {join} {relation}",
            f"related-values {join} {relation[0] != '0'} {values}",
            f"step {join} {max(-3, min(step, 4))}",
            f"step-values {join} {min(abs(step), 3)} {values}",
        ]
    return found


def _places(phrases: Sequence[Phrase]) -> Features:
    """How late each word comes, since prices tend to be last in any bot, and places first."""
    for number, phrase in enumerate(phrases if len(phrases) > 1 else ()):
        lateness = number / (len(phrases) - 1) - 0.5
        yield from ((f"late {key}", lateness) for key in {*phrase.keys, *phrase.slot.lower().split("_")} - {COPY})
        yield f"late-sort {' '.join(phrase.tags[:2])} {phrase.value}", lateness


def _pairs(phrases: Sequence[Phrase], habits: Habits) -> Features:
    share, earlier, ranks = 2 / max(2, min(len(phrases), _REACH)), habits.earlier, habits.ranks
    for number, one in enumerate(phrases):
        for gap, other in enumerate(phrases[number + 1 : number + 1 + _REACH]):
            first, second, values = one.slot, other.slot, f"{one.value} {other.value}"
            apart, step = min(other.sentence - one.sentence, 2), ranks.get(second, 0) - ranks.get(first, 0)
            where = f"{not gap} {not apart}"
            yield f"order {values} {where}", share
            yield f"written-order {min(earlier[first, second], 2)} {min(earlier[second, first], 2)}", share
            yield f"ranked {step < 0} {one.value == NO} {other.value == NO} {not apart}", share
            yield f"grouped {habits.relation(first, second)} {where}", share
            if abs(step) == 1:
                yield f"neighbours {values} {where}", 1
            if one.keys[0] == other.keys[0]:
                yield f"verb-again {one.tags[0]} {not gap} {apart} {'asides' in other.glue_tags}", 1
                yield f"that-verb-again {one.keys[0]} {where}", 1


def _sentences(phrases: Sequence[Phrase], family: str) -> Iterator[str]:
    sentences = [list(each) for _, each in itertools.groupby(phrases, lambda phrase: phrase.sentence)]
    values = [[each.value for each in sentence if each.value != NAME] for sentence in sentences]
    for number, (sentence, held) in enumerate(zip(sentences, values, strict=True)):
        place, opener = f"{number == 0} {number == len(sentences) - 1}", " ".join(sentence[0].glue_tags[-2:])
        anywhere = [
            f"size {place} {min(len(held), 6)}",
            f"shape {' '.join([each.join for each in sentence[1:]])}",
            f"holds {place} {' '.join(held[:4])}",
        ]
        if number:
            previous = sentences[number - 1]
            has_other_subject = any(_manner(each)[-1] == "+" and "pronouns" not in each.glue_tags for each in previous)
            anywhere += [
                f"sizes {min(len(values[number - 1]), 4)} {min(len(held), 4)}",
                f"opens {opener} {has_other_subject} {sentence[0].glue[-1:] == previous[0].glue[-1:]}",
            ]
        yield from anywhere
        yield from (f"{family} {name}" for name in anywhere)
        yield f"length {family} {min(sum([len(each.keys) + len(each.glue) for each in sentence]) // 4, 12)}"
        if len(held) == 1:
            yield f"alone {place} {opener} {sentence[-1].tags[0]} {held[0]}"
            yield f"alone-verb {place} {sentence[-1].keys[0]}"


def _repeats(phrases: Sequence[Phrase], family: str) -> Iterator[str]:
    last: dict[str, int] = {}  # the sentence that each word was last in
    for phrase in phrases:
        for key, tag in zip((*phrase.glue, *phrase.keys), (*phrase.glue_tags, *phrase.tags), strict=True):
            if key in last and tag not in (COPY, STOP) and (apart := phrase.sentence - last[key]) < 2:
                yield f"again {family} {tag} {apart}"
                yield f"word-again {key} {apart}"
            last[key] = phrase.sentence
