"""All that was learnt from the examples besides the network's weights, and the search through it."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rasa_vdanlg import text
from rasa_vdanlg.automaton import NEVER, Automaton, Node, Statement, members
from rasa_vdanlg.constraint import PhraseConstraint
from rasa_vdanlg.editor import Editor
from rasa_vdanlg.examples import Example
from rasa_vdanlg.language import Language, spanish_and
from rasa_vdanlg.ontology import Ontology
from rasa_vdanlg.search import Hypothesis, Step, beam_search
from rasa_vdanlg.signature import COPY, Sample, Signature
from rasa_vdanlg.word_classes import NEGATION, Tagger
from rasa_vdanlg.wording import GLUE, Style, Word, word_key

Scorer = Callable[[Sequence[Signature]], Step]

WIDTH = 10
TRUST = 0.6  # what a scorer's nats count for; one that has learnt from 20 examples is too sure of itself
_MOST_SAY = 3.0
_MARGIN = 10.0  # nats behind the best, at which a usual search gives a hypothesis up
_WORDS_PER_FACT = 60  # only a bound on the search; the longest phrases are far shorter


class Authored(NamedTuple):
    """An example, or one act's part of it, in the author's own words."""

    signatures: tuple[Signature, ...]
    words: list[Word]


class Candidate(NamedTuple):
    cost: float
    words: list[Word]
    strayed: float  # the part of the cost that is for departing from the examples


@dataclass
class Phrasebook:
    language: str
    ontology: Ontology
    style: Style
    examples: list[Example]
    authored: list[Authored]
    automata: list[Automaton]
    vocabulary: list[str]  # the first is END
    cues: dict[str, list[str]]  # words that are only ever about certain slots
    banned: tuple[str, ...]

    @cached_property
    def _token_ids(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.vocabulary)}

    @cached_property
    def _speech(self) -> Language:
        return Language(self.language)

    @cached_property
    def tagger(self) -> Tagger:
        return Tagger(self._speech)

    @cached_property
    def editor(self) -> Editor:
        return Editor(self.tagger, [act for example in self.examples for act in example.acts], self.authored)

    @cached_property
    def _say(self) -> float:
        """How many times its usual trust the scorer gets.

        Where each fact has many phrasings, as with several authors, only the scorer can tell which are typical.
        """
        phrasings = defaultdict(set)
        for signatures, words in self.authored:
            for index, fact in enumerate(facts := sum(signatures, ())):
                phrasings[fact.slot, fact.value].add(tuple(word_key(w, facts) for w in words if w.fact == index))
        return max(1, min(sum(map(len, phrasings.values())) / max(1, len(phrasings)) - 1, _MOST_SAY))

    @cached_property
    def _bans(self) -> list[str]:
        return [ban_key(phrase) for phrase in self.banned]

    @cached_property
    def _by_kind(self) -> dict[str, list[tuple[Automaton, frozenset[Statement]]]]:
        by_kind = defaultdict(list)
        for automaton in self.automata:
            stated = frozenset(automaton.facts[at] for at in members(automaton.stated))
            by_kind[automaton.kind].append((automaton, stated))
        return dict(by_kind)

    @cached_property
    def _negative_kinds(self) -> set[str]:
        """Acts such as "no match", whose every example says no of its own accord."""
        alone = [(each.signatures[0], each.words) for each in self.authored if len(each.signatures) == 1]
        return {facts[0].kind for facts, _ in alone} - {
            facts[0].kind for facts, w in alone if not self.negates(w, facts)
        }

    def negates(self, words: Sequence[Word], facts: Signature) -> bool:
        """Whether the words hold a negation that is not the wording of one fact."""
        tagged = zip(words, self.tagger.tags(words), strict=True)
        return any(tag == NEGATION and (w.fact == GLUE or facts[w.fact].value == COPY) for w, tag in tagged)

    def statements(self, kind: str) -> set[Statement]:
        """All that acts of this kind have phrases for."""
        return {statement for _, stated in self._by_kind.get(kind, []) for statement in stated}

    def topics(self, kind: str) -> list[set[str]]:
        """The slots that go together in acts of this kind, for each thing that the bot talks about."""
        return [{slot for slot, _ in stated} for _, stated in self._by_kind.get(kind, [])]

    def automaton_for(self, signature: Signature) -> Automaton | None:
        statements = {(fact.slot, fact.value) for fact in signature}
        return next((each for each, stated in self._by_kind.get(signature[0].kind, []) if statements <= stated), None)

    def search(
        self, scorer: Scorer, signatures: Sequence[Signature], width: int = WIDTH, trust: float = TRUST
    ) -> list[list[Candidate]]:
        """For each signature, the wordings that pass the last check, best first."""
        automata = [self.automaton_for(signature) for signature in signatures]
        if not any(automata):
            return [[] for _ in signatures]
        longest = max(map(len, signatures))
        constraints = [
            PhraseConstraint(automaton or _mute(signature), signature, self._token_ids, len(self.vocabulary) + longest)
            for automaton, signature in zip(automata, signatures, strict=True)
        ]
        margin = _MARGIN * self._say if width <= WIDTH else NEVER
        limit = _WORDS_PER_FACT * (longest + 5)
        step = scorer(signatures)
        results = beam_search(
            lambda parents, tokens: trust * self._say * step(parents, tokens),
            constraints,
            width=width,
            keep=width,
            max_length=limit,
            margin=margin,
        )
        return [self._ranked(*found) for found in zip(signatures, constraints, results, strict=True)]

    def _ranked(self, signature: Signature, constraint: PhraseConstraint, found: list[Hypothesis]) -> list[Candidate]:
        candidates = []
        for hypothesis in found:
            words, strayed = constraint.words(hypothesis.state)
            if self.passes(words, signature):
                cost = (hypothesis.cost + self.editor.cost(words, signature)) / self._say
                candidates.append(Candidate(cost, self._with_conjunctions(words), strayed))
        return sorted(candidates)

    def _with_conjunctions(self, words: list[Word]) -> list[Word]:
        """In the forms that suit the words after them."""
        if self._speech.locale.language != "es":
            return words
        pairs = itertools.pairwise(words)
        return [*(word._replace(text=spanish_and(word.text, later.text)) for word, later in pairs), words[-1]]

    def passes(self, words: Sequence[Word], facts: Signature) -> bool:
        """The last check: each fact is stated, each value once, no word is about an absent slot or
        banned, and an act that says no still does."""
        copied = sorted(word.fact for word in words if word.is_value)
        slots, keys = {fact.slot for fact in facts}, [word_key(word, facts) for word in words]
        return (
            copied == [index for index, fact in enumerate(facts) if fact.value == COPY]
            and {word.fact for word in words} - {GLUE} == set(range(len(facts)))
            and all(slots.intersection(self.cues[key]) for key in keys if key in self.cues)
            and not is_banned(keys, self._bans)
            and (facts[0].kind not in self._negative_kinds or self.negates(words, facts))
        )


def _mute(signature: Signature) -> Automaton:
    """An automaton with no walks, which keeps an unknown signature's place in a batch."""
    return Automaton(signature[0].kind, list({fact[1:3] for fact in signature}), [Node([])])


def ban_key(phrase: str) -> str:
    """A phrase as `is_banned` looks for it. Articles are learnt as "a", whatever they become."""
    words = " ".join("a" if key == "an" else key for key in map(text.key, text.split(phrase.replace("-", " - "))))
    return f" {words} ".replace("{ ", "{").replace(" }", "}")


def is_banned(keys: Sequence[str], bans: Sequence[str]) -> bool:
    return bool(bans) and any(ban in ban_key(" ".join(keys)) for ban in bans)


def sample(signature: Signature, words: Sequence[Word], weight: float = 1.0) -> Sample:
    return Sample(signature, tuple(word.fact if word.is_value else text.key(word.text) for word in words), weight)
