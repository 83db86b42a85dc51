"""What whole examples say of a word, before any is segmented: which facts it comes and goes with."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from rasa_vdanlg import text
from rasa_vdanlg.learning.lesson import Lesson, Scope, is_placeholder
from rasa_vdanlg.learning.sorts import Sort, slot_sorts
from rasa_vdanlg.learning.words import Words
from rasa_vdanlg.signature import ASK, COPY, Fact

SURE = 0.04  # the doubt below which a tie may bind words that stand apart
_LONGEST = 3  # words; "any price" can state a fact that neither word does

Gram = tuple[str, ...]


def resembles(key: str, fact: Fact) -> bool:
    """Whether a word looks like a piece of the fact's own name, as "kids" does of `kidsallowed`."""
    name = (fact.slot or fact.kind).lower() + fact.value.lower() * fact.value.startswith("=")
    parts = [part for part in key.split("-") if part not in ("for", "the", "and", "are")]
    code = fact.value[1:].lower() if fact.value.startswith("=") else ""
    codes = (code, *(part for part in code.split("_")[1:] if len(part) > 3))
    return (len(code) > 2 and key.startswith(codes)) or any(
        len(stem := part[:5].removesuffix("s")) > 2 and stem in name for part in parts
    )


class Association:
    """Sets of examples are bit masks."""

    def __init__(self, lessons: Sequence[Lesson], words: Words) -> None:
        self.words, self.count = words, len(lessons)
        self.holding: dict[Hashable, int] = defaultdict(int)
        self._lemmas: dict[str, int] = defaultdict(int)
        self.denying = sum(1 << at for at, lesson in enumerate(lessons) if words.denies(tuple(lesson.keys)))
        self._openings: set[Gram] = set()
        self._numbers = {fact.slot for each in lessons for at, fact in enumerate(each.facts) if each.is_number(at)}
        pairs = (pair for each in lessons for pair in zip(each.facts, each.values, strict=True))
        self.lists = {fact.slot for fact, value in pairs if isinstance(value, tuple)}
        self.sorts = slot_sorts(lessons, words.language)
        self.followers: dict[Gram, set[str]] = defaultdict(set)  # of each pair of words
        self._before: dict[str, list[Gram]] = defaultdict(list)
        self._after: dict[str, list[tuple[Scope, Gram]]] = defaultdict(list)
        self._near: dict[tuple[str, str], int] = defaultdict(int)
        for number, lesson in enumerate(lessons):
            keys = lesson.keys
            owners = [*lesson.scopes, *(owner for fact in lesson.facts for owner in _owners(fact))]
            for held in (*owners, *(" ".join(gram) for _, gram in _grams(keys))):
                self.holding[held] |= 1 << number
            self._openings.update(tuple(keys[each.start : each.start + 2]) for each in lesson.sentences())
            for at, key in enumerate(keys):
                if is_placeholder(key):
                    self._before[key].append(tuple(keys[max(0, at - 5) : at + 1]))
                    self._after[key].append((lesson.scope(lesson.words[at].fact), tuple(keys[at : at + 4])))
            for first, second, third in zip(keys, keys[1:], keys[2:], strict=False):
                self.followers[first, second].add(third)
            for key in keys if any(fact.value not in (ASK, "") for fact in lesson.facts) else ():
                self._lemmas[words.lemma(key)] |= 1 << number
        for number, lesson in enumerate(lessons):
            for at, key in self._neighbours(lesson):
                self._near[lesson.facts[lesson.words[at].fact].slot, key] |= 1 << number

    def _neighbours(self, lesson: Lesson) -> Iterator[tuple[int, str]]:
        """Each value's position with each gram that no other optional value parts it from."""
        optional = [
            at
            for at, word in enumerate(lesson.words)
            if word.is_value and not self.is_constant(lesson.facts[word.fact], lesson.scope(word.fact))
        ]
        keys = lesson.keys
        for before, at, after in zip([-1, *optional], optional, [*optional[1:], len(keys)], strict=False):
            yield from ((at, " ".join(gram)) for _, gram in _grams(keys[before + 1 : after]))

    def with_word(self, key: str) -> int:
        return self.holding[key]

    def with_lemma(self, key: str) -> int:
        """Only the examples that state something, since a question names its slot without holding it."""
        return self._lemmas[self.words.lemma(key)]

    def with_slot(self, fact: Fact) -> int:
        return self.holding[_owners(fact)[0]]

    def with_value(self, fact: Fact) -> int:
        return self.holding[_owners(fact)[1]]

    def with_rival(self, fact: Fact) -> int:
        """The examples with another value of its slot."""
        return self.with_slot(fact) & ~self.with_value(fact)

    def is_constant(self, fact: Fact, scope: Scope) -> bool:
        """Whether nearly every example of the act holds this copied value, as with the name of what is offered."""
        return fact.value == COPY and share(self.holding[scope], self.with_slot(fact)) >= 0.8

    def is_name(self, slot: str) -> bool:
        """Whether the slot holds text, unlike a count."""
        return slot not in self._numbers

    def is_when(self, slot: str) -> bool:
        return self.sorts.get(slot) in (Sort.DATE, Sort.TIME)

    def always_precedes(self, keys: Gram) -> bool:
        """Whether the last of these, a placeholder, has the others before it in all of its several uses."""
        uses = self._before.get(keys[-1], [])
        return len(uses) > 1 and all(before[-len(keys) :] == keys for before in uses)

    def is_unit(self, keys: Gram) -> bool:
        """Whether the first of these, a placeholder, always has the others after it, and they are no act's own."""
        uses = self._after.get(keys[0], [])
        is_counted = len(keys) == 2 and not self.is_name(keys[0][1:-1])
        is_shown = len(uses) > 1 and (is_counted or len({scope for scope, _ in uses}) > 1)
        return is_shown and all(after[: len(keys)] == keys for _, after in uses)

    def only_follows(self, keys: Gram) -> bool:
        """Whether the last of these is only ever seen after the others, of which the first is a placeholder."""
        uses = sum(after[: len(keys)] == keys for _, after in self._after.get(keys[0], []))
        return uses >= self.with_word(keys[-1]).bit_count()

    def opens_sentence(self, keys: Gram) -> bool:
        return keys in self._openings

    def is_tied(self, key: str, fact: Fact, scope: Scope, doubt: float = 0.25) -> bool:
        """Whether the word comes only with this fact's slot or value, with at most this chance of coincidence."""
        word, slot, act = self.with_word(key), self.with_slot(fact), self.holding[scope]
        if not text.is_word(key) or key in self.words.joins:
            return False
        if fact.slot and (self.is_constant(fact, scope) or not act & ~self.with_value(fact)):
            return False
        if resembles(key, fact):
            return share(word, slot) >= 0.75
        if fact.value == COPY and word & self.with_value(fact) & ~self._near[fact.slot, key]:
            return False
        for owner in (self.with_value(fact), slot):
            # A word that only this act uses may be the act's own, so it is judged among the act's examples.
            chance = share(act, owner) if fact.slot and not word & ~act else owner.bit_count() / self.count
            if word and not word & ~owner and chance ** (word.bit_count() - 1) < doubt:
                return True
        return False

    def strengths(self, lesson: Lesson) -> list[list[float]]:
        """[fact][position] How well each word tells that the fact is there, once rivals have had their say."""
        keys = lesson.keys
        # A slot that the act never lacks is told by every word of the act.
        constant = [not self.holding[lesson.scope(at)] & ~self.with_slot(fact) for at, fact in enumerate(lesson.facts)]
        own = [self._profile(keys, _owners(fact)[always:]) for fact, always in zip(lesson.facts, constant, strict=True)]
        for fact, profile in zip(lesson.facts, own, strict=True):
            for position, key in enumerate(keys):
                if resembles(key, fact):
                    profile[position] = 1.5 * profile[position] + 2
        scopes = [lesson.scope(index) for index, fact in enumerate(lesson.facts) if fact.slot]
        best = [max(column) for column in zip(*own, self._profile(keys, list(set(scopes))), strict=True)]
        return [[mine * (mine / top) ** 2 if top else 0 for mine, top in zip(row, best, strict=True)] for row in own]

    def _profile(self, keys: list[str], owners: Sequence[Hashable]) -> list[float]:
        profile = [0.0] * len(keys)
        for start, gram in _grams(keys):
            score = max((self._score(self.holding[" ".join(gram)], self.holding[owner]) for owner in owners), default=0)
            # A longer gram counts only where it tells more than its parts, or it would spread to bystanders.
            if score > 1.01 * max(profile[start : start + len(gram)]):
                profile[start : start + len(gram)] = [score] * len(gram)
        return profile

    def _score(self, gram: int, owner: int) -> float:
        """Mutual information, discounted for each time that the gram comes without its owner."""
        both, grams, owners = (gram & owner).bit_count(), gram.bit_count(), owner.bit_count()
        if both * self.count <= grams * owners:
            return 0
        cells = (both, grams - both, owners - both, self.count - grams - owners + both, self.count)
        margins = (grams, self.count - grams, owners, self.count - owners)
        return (sum(map(_entropy, cells)) - sum(map(_entropy, margins))) * both / grams


def share(examples: int, others: int) -> float:
    """The share of these examples that are also among the others."""
    return (examples & others).bit_count() / max(1, examples.bit_count())


def _entropy(count: int) -> float:
    return count * math.log(count) if count else 0


def _owners(fact: Fact) -> tuple[Hashable, Hashable]:
    """The fact's slot, then its slot and value. Asking for a slot is unlike stating it."""
    slot = (fact.value == ASK, fact.slot or fact.kind)
    return slot, (*slot, fact.value)


def _grams(keys: list[str]) -> Iterator[tuple[int, Gram]]:
    for at, key in enumerate(keys):
        yield from ((at, (part,)) for part in key.split("-") if part != key and len(part) > 3)  # of a compound
    for size in range(1, _LONGEST + 1):
        for start in range(len(keys) - size + 1):
            gram = tuple(keys[start : start + size])
            if size == 1 or not any(key in text.PAUSES or is_placeholder(key) for key in gram):
                yield start, gram
