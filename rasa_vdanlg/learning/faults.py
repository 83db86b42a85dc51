"""Finding the examples that must not be learnt from: those that say more than their act, or contradict the rest."""

from __future__ import annotations

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from rasa_vdanlg import english, text
from rasa_vdanlg.automaton import Statement
from rasa_vdanlg.learning.association import Association, resembles, share
from rasa_vdanlg.learning.lesson import Lesson
from rasa_vdanlg.ontology import Ontology
from rasa_vdanlg.signature import ANY, ASK, COPY, NO, YES, Fact, describe
from rasa_vdanlg.wording import GLUE

Keys = tuple[str, ...]
_VERDICT = re.compile(
    r"than|same|equal(?:ly)?|(?:cheap|dear|prici|light|heavi|larg|bigg|small|fast|slow|high|low|long|short|near)e(?:r|st)"
).fullmatch
_LONGEST_VALUE = 8  # words


def find_strays(lessons: Sequence[Lesson], association: Association, ontology: Ontology) -> None:
    """Names and numbers that would be repeated in replies whose acts do not hold them."""
    values = _known_values(lessons, ontology)
    lower = {word.text.strip() for lesson in lessons for word in lesson.words if word.text.islower()}
    for lesson in lessons:
        keys = lesson.keys
        strays = dict(_stray_values(lesson, values, association))
        for at, word in enumerate(lesson.words):
            bare = word.text.strip()
            name = len(bare) > 1 and bare.istitle() and not bare.startswith(("I'", "I’")) and keys[at] not in lower
            name = name and not association.words.language.capitalises_nouns and not _opens_sentence(lesson, at)
            name = name and keys[at] not in association.words.clitics  # a polite "you"
            if name and _words_its_fact(lesson, at, association):
                continue
            if (
                (name or any(map(str.isdecimal, bare)))
                and not word.is_value
                and not _is_constant(lesson, at, association)
            ):
                strays.setdefault(at, bare)
        if found := [stray for at, stray in sorted(strays.items()) if at not in lesson.marked]:
            held = text.key(found[0]) in (str(value).lower() for value in lesson.values)
            lesson.faults.append(
                f'the text has "{found[0]}" twice; write each value once'
                if held
                else f'the text has "{found[0]}", which the act does not hold; add it to the act, or if it is '
                f"always true, mark it as [{found[0]}]({lesson.facts[0].kind}) or as the words of a slot"
            )


def _words_its_fact(lesson: Lesson, at: int, association: Association) -> bool:
    """Whether a name is part of a worded fact, as in "accepts Visa", or "runs on Apple computers" for `osx`."""
    if (index := lesson.words[at].fact) == GLUE:
        return False
    fact, keys = lesson.facts[index], lesson.keys
    if not fact.value.startswith("="):
        return fact.value in (YES, NO)
    holding, value = association.with_word(keys[at]), association.with_value(fact)
    is_spelled_out = any(resembles(keys[place], fact._replace(slot="", kind="")) for place in lesson.phrase(index))
    return not holding & ~value and (holding.bit_count() > 1 or (holding == value and not is_spelled_out))


def _known_values(lessons: Sequence[Lesson], ontology: Ontology) -> dict[Keys, list[str]]:
    """Each value that the examples hold, with its slot each time. A slot with one value cannot be mistaken."""
    values = defaultdict(list)
    for lesson in lessons:
        for fact, value in zip(lesson.facts, lesson.values, strict=True):
            if fact.value == COPY or fact.value.startswith("="):
                for entry in value if isinstance(value, tuple) else (value,):
                    keys = tuple(map(text.key, text.split(str(entry))))
                    if (
                        len("".join(keys)) > 2 - text.is_unspaced(keys[0])
                        and ontology.slots[fact.slot].type != "number"
                    ):
                        values[keys].append(fact.slot)
    distinct = Counter(slot for slots in values.values() for slot in set(slots))
    return {keys: slots for keys, slots in values.items() if any(distinct[slot] > 1 for slot in slots)}


def _stray_values(lesson: Lesson, values: dict[Keys, list[str]], association: Association) -> Iterator[tuple[int, str]]:
    keys = lesson.keys
    for start, size in itertools.product(range(len(keys)), range(1, _LONGEST_VALUE + 1)):
        if not (slots := values.get(gram := tuple(keys[start : start + size]))) or len(gram) < size:
            continue
        # A question may list its options, and a worded value may be its own words.
        if any(fact.slot in slots and fact.value in (ASK, "=" + " ".join(gram)) for fact in lesson.facts):
            continue
        names = (part for fact in lesson.facts if fact.slot not in slots for part in fact.slot.split("_"))
        if size == 1 and any(name == gram[0] or (len(gram[0]) > 4 and name.startswith(gram[0])) for name in names):
            continue  # the "ready" of `ready_by`, though `status` has that value
        elsewhere = min(association.with_word(key).bit_count() for key in gram)
        copied_again = (
            any(fact.slot in slots for fact in lesson.facts) or size > 1 or not lesson.words[start].text.islower()
        )
        worded = any(association.with_value(Fact("", slot, "=" + " ".join(gram))) for slot in slots)
        if (elsewhere <= (2 if copied_again else 1) or worded and any(f.slot in slots for f in lesson.facts)) and (
            copied_again or not worded
        ):
            yield start, lesson.quote(list(range(start, start + size)))


def _opens_sentence(lesson: Lesson, at: int) -> bool:
    earlier = itertools.takewhile(
        lambda word: not word.ends and word.text.strip() not in ':"“', reversed(lesson.words[:at])
    )
    return not any(word.is_value or text.is_word(word.text) for word in earlier)


def _is_constant(lesson: Lesson, at: int, association: Association) -> bool:
    """Whether the word is part of how a fact or an act is worded, as the 24 of "a 24-hour reception"."""
    word, key = lesson.words[at], text.key(lesson.words[at].text)
    if len(lesson.facts) == 1 and lesson.facts[0].value in (ASK, ""):
        return True  # such a text is only ever said whole
    if any(
        resembles(key, fact) or (key.isdigit() and key in fact.kind + fact.slot + fact.value) for fact in lesson.facts
    ):
        return True
    holding = association.with_word(key)
    owners = [association.holding[scope] for scope in lesson.scopes]
    if word.fact != GLUE:
        owners += [association.with_slot(lesson.facts[word.fact]), association.with_value(lesson.facts[word.fact])]
    owners += [slot for slot in map(association.with_slot, lesson.facts) if not holding & ~slot]
    return any((owner & holding).bit_count() > 1 and share(owner, holding) >= 0.5 for owner in owners)


def find_verdicts(lessons: Sequence[Lesson], association: Association) -> None:
    """English words that compare values. The generator never sees values, so it would say them whatever they are."""
    for lesson in lessons if association.words.language.is_english else ():
        copied = Counter(fact.slot for fact in lesson.facts if fact.value == COPY)
        free = [
            at for at, word in enumerate(lesson.words) if word.fact == GLUE or lesson.facts[word.fact].value == COPY
        ]
        verdicts = [key for at in free if at not in lesson.marked and _VERDICT(key := lesson.keys[at])]
        if verdicts and sum(count > 1 for count in copied.values()) > 1 and any(fact.item for fact in lesson.facts):
            lesson.faults.append(
                f'"{verdicts[0]}" is true only of these values; state both values without it, or let your action '
                "decide and pass the verdict as a slot"
            )


def find_contradictions(lessons: Sequence[Lesson], association: Association) -> None:
    """Phrases that would not tell a value of a slot from the slot's other values."""
    phrases: dict[str, list[tuple[Lesson, int, frozenset[str]]]] = defaultdict(list)
    for lesson in lessons:
        keys = lesson.keys
        for index, fact in enumerate(lesson.facts):
            if fact.value not in (COPY, ASK, "") and not lesson.faults and not _shares_denial(lesson, index):
                phrases[fact.slot].append((lesson, index, frozenset(keys[at] for at in lesson.phrase(index))))
    for uses in phrases.values():
        said = Counter((lesson.facts[index].value, words) for lesson, index, words in uses)
        negated = Counter((value, any(map(association.words.negates, words))) for value, words in said.elements())
        affirmed = {
            word for value, words in said if value == YES for word in words if not association.words.negates(word)
        }
        for lesson, index, words in uses:
            fact, denies = lesson.facts[index], any(map(association.words.negates, words))
            rivals = max(
                (count for (value, same), count in said.items() if same == words and value != fact.value), default=0
            )
            # Where the two polarities share their words, the negation is what tells which one is wrong.
            settled = association.words.language.is_english and fact.value == (NO if denies else YES)
            if (
                (rivals >= said[fact.value, words] and not settled)
                or (fact.value == YES and denies and negated[NO, True] and negated[YES, False] >= negated[YES, True])
                or (fact.value == NO and words <= affirmed and association.words.language.is_english)
            ):
                lesson.faults.append(
                    f'"{lesson.quote(lesson.phrase(index))}" reads like another value of {fact.slot}, not '
                    f"{describe(fact)}; mend the act or the text, or mark all the words as [...]({fact.slot})"
                )


def _shares_denial(lesson: Lesson, index: int) -> bool:
    """As "a sauna" does in "doesn't have a pool or a sauna", and "dogs" in "dogs and cats are not allowed"."""
    first, last = min(phrase := lesson.phrase(index)), max(phrase)
    sides = lesson.words[max(0, first - 3) : first][::-1], lesson.words[last + 1 : last + 3]
    nearest = [word for side in sides for word in [w for w in side if w.fact != GLUE or w.ends][:1]]
    return lesson.facts[index].value == NO and any(not w.ends and lesson.facts[w.fact].value == NO for w in nearest)


def unsure_facts(lesson: Lesson, association: Association) -> list[int]:
    """Worded facts whose phrase nothing confirms: no mark, no other example, and no word like the slot's name."""
    keys, unsure = lesson.keys, []
    for index, fact in enumerate(lesson.facts):
        phrase = lesson.phrase(index)
        if fact.value not in (COPY, ASK, "") and len(lesson.facts) > 1 and not lesson.marked.intersection(phrase):
            slot = association.with_slot(fact)
            recurs = [
                share(holding, slot) > 0.7 and holding.bit_count() > 1
                for holding in (
                    association.with_word(keys[at]) for at in phrase if _is_telling(keys[at], fact, association)
                )
            ]
            if not any(recurs) and not any(resembles(keys[at], fact) for at in phrase):
                unsure.append(index)
    return unsure


def _is_telling(key: str, fact: Fact, association: Association) -> bool:
    """A "the" or a "don't" that recurs with a flag confirms nothing."""
    words = association.words
    return fact.value not in (YES, NO) or not words.is_english or (words.is_content(key) and not words.negates(key))


def bound_words(lessons: Sequence[Lesson], association: Association) -> dict[str, Statement]:
    """Words that no reply can have without a certain fact: above all, those that may word an unsure one."""
    bound = {}
    for lesson in lessons:
        keys = lesson.keys
        for word, key in zip(lesson.words, keys, strict=True):
            # A word that is the whole wording of a value, such as a pronoun, may recur in other facts' sentences.
            if word.fact != GLUE and len(lesson.phrase(word.fact)) == 1 and not word.is_value:
                stated = lesson.facts[word.fact]
                if stated.value.startswith("=") and not association.with_word(key) & ~association.with_value(stated):
                    bound[key] = stated.slot, stated.value
        for fact in (lesson.facts[index] for index in unsure_facts(lesson, association)):
            for at, (word, key) in enumerate(zip(lesson.words, keys, strict=True)):
                owner = lesson.facts[word.fact] if word.fact != GLUE else None
                # A word beside a value, or in the only phrase that a slot has, is explained.
                explained = (
                    owner
                    and owner != fact
                    and (
                        association.with_slot(owner).bit_count() == 1
                        or any(each.is_value for each in lesson.words[max(at - 1, 0) : at + 2])
                        or association.is_tied(key, owner, lesson.scope(word.fact))
                    )
                )
                minor = key in association.words.joins or (
                    association.words.language.is_english and english.is_function_word(key)
                )
                if key.isalpha() and not (
                    explained or minor or association.with_word(key) & ~association.with_value(fact)
                ):
                    bound[key] = fact.slot, fact.value
    return bound


def _names(key: str, fact: Fact, association: Association) -> bool:
    return resembles(key, fact) or (fact.value == ANY and key in association.words.indifferent)


def find_ambiguities(lessons: Sequence[Lesson], association: Association) -> None:
    """Two worded facts that always come together could each be given the other's words."""
    for lesson in lessons:
        keys = lesson.keys
        nameless = [
            (index, fact)
            for index, fact in enumerate(lesson.facts)
            if fact.value not in (COPY, ASK, "")
            and not any(at in lesson.marked or _names(keys[at], fact, association) for at in lesson.phrase(index))
        ]
        unsure = unsure_facts(lesson, association)
        for (first, one), (second, other) in itertools.combinations(nameless, 2):
            inseparable = association.with_slot(one) == association.with_slot(other)
            inseparable &= association.with_value(one) == association.with_value(other)
            if one.slot != other.slot and (inseparable or {first, second} <= set(unsure)) and not lesson.faults:
                lesson.faults.append(
                    f"nothing tells which words state {describe(one)} and which {describe(other)}; "
                    f"mark them as [...]({one.slot}) and [...]({other.slot}), or show each in an example of its own"
                )
