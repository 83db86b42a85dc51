"""A clause in its place in a reply, with its facts' spans."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field

from rasa_vdanlg.learning.evidence import Evidence
from rasa_vdanlg.learning.lesson import Scope
from rasa_vdanlg.learning.syntax.clauses import Clause
from rasa_vdanlg.learning.syntax.spans import Span
from rasa_vdanlg.learning.tokens import Sentence, Tokens, facts_of, keys_of
from rasa_vdanlg.word_classes import Keys

# What a clause's subject is about. Any other role is the words of its subject, such as ("you",) or ("delivery",).
TOPIC = "topic"  # the thing that the act is about, by its name or by a pronoun
WHOLE = "whole"  # a statement that keeps its own subject
FRAGMENT = "fragment"  # a label, a command or a question


@dataclass(eq=False)
class Phrase:
    """A clause's subject or predicate."""

    tokens: Tokens
    lead: int = 0  # how many of the first words are the verb
    spans: list[Span] = field(default_factory=list)  # one for each fact
    starts: list[int] = field(default_factory=list)  # where a modifier could start
    loose: list[Span] = field(default_factory=list)  # the spans that are modifiers, which it can do without

    def __getitem__(self, span: Span) -> Tokens:
        return self.tokens[span.start : span.end]

    @property
    def keys(self) -> Keys:
        return keys_of(self.tokens)

    @property
    def fixed(self) -> Tokens:
        return [token for at, token in enumerate(self.tokens) if not any(s.start <= at < s.end for s in self.loose)]

    @property
    def runs(self) -> dict[int, list[Span]]:
        """The loose spans that stand side by side, by how many fixed words come before them."""
        found, taken = defaultdict(list), 0
        for span in self.loose:
            found[span.start - taken].append(span)
            taken += span.end - span.start
        return dict(found)


@dataclass(eq=False)
class Saying:
    evidence: Evidence
    scope: Scope
    clause: Clause
    subject: Phrase
    predicate: Phrase
    sentence: Sentence
    previous: Saying | None  # in the same act of the same example
    role: Hashable = None
    carries_act: bool = False  # whether its fixed words say what the act is, as "I can't find a flat" does

    @property
    def opens_sentence(self) -> bool:
        return self.previous is None or self.previous.sentence is not self.sentence

    @property
    def items(self) -> set[int]:
        """Those of a comparison that it is about."""
        facts = self.evidence.lesson.facts
        return {facts[at].item for at in facts_of(self.subject.tokens + self.predicate.tokens)}

    @property
    def has_topic_subject(self) -> bool:
        return self.role == TOPIC and bool(self.subject.tokens)
