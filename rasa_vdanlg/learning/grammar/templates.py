"""A subject or a predicate as fixed words, with sites where modifiers can stand: "is a <> car <>"."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from rasa_vdanlg import english
from rasa_vdanlg.automaton import NEVER
from rasa_vdanlg.learning.grammar.chunks import Chunk
from rasa_vdanlg.learning.lesson import is_placeholder
from rasa_vdanlg.learning.syntax.sayings import TOPIC, Phrase, Saying
from rasa_vdanlg.learning.tokens import key_at
from rasa_vdanlg.learning.words import Words
from rasa_vdanlg.word_classes import Keys

NO_ONE = ("no", "nothing")  # a subject that opens so takes the modifiers that narrow its act
_SLIGHT = 0.3  # leaving a noun without its modifiers
_BARE_PHRASE = 2.0  # where verbs and nouns cannot be told apart
_BARE_NOUN = 3.0  # "is a car with 5 seats", where the examples always say what sort of car
_BARE_VERB = 5.0  # leaving a verb without any, though it was never seen so


class Kind(Enum):
    ACT = auto()  # the words say what the act is, and its modifiers narrow it: "I can't find a flat"
    CATEGORY = auto()  # "is a flat"
    SUBJECT = auto()
    OTHER = auto()


class Host(NamedTuple):
    """What a modifier hangs on."""

    word: Hashable
    is_ahead: bool  # whether the modifier comes before the word
    kind: Kind
    article: str = ""  # what the modifier must suit: an English article, another language's form of the noun, or "的"
    is_verb: bool = False
    is_passive: bool = False  # whether its word is the participle of "was found" or "planets found"
    is_denied: bool = False  # as in "was not approved"


class Site(NamedTuple):
    at: int
    host: Host
    empty: float  # what it costs to put nothing here
    stacks: bool = True  # whether several modifiers can follow each other


class Template(NamedTuple):
    core: Chunk
    kind: Kind
    sites: tuple[Site, ...] = ()
    follows_noun: bool = False  # the act's noun is in the subject, as in "no flat | allows pets"

    def merged(self, other: Template) -> Template:
        """The same words with the sites of both. One that either lacks can be empty."""
        mine, theirs = ({(site.at, site.host.is_ahead): site for site in each.sites} for each in (self, other))
        sites = []
        for place in sorted(mine | theirs):
            both = [each[place] for each in (mine, theirs) if place in each]
            empty = min(site.empty for site in both) if len(both) > 1 else 0
            both.sort(key=lambda site: (site.host.kind is not Kind.ACT, not site.host.article))
            sites.append(both[0]._replace(empty=empty, stacks=any(site.stacks for site in both)))
        return self._replace(kind=Kind.ACT if other.kind is Kind.ACT else self.kind, sites=tuple(sites))


class Modifier(NamedTuple):
    words: Chunk
    host: Host
    is_marked_off: bool


def cut(saying: Saying, phrase: Phrase, words: Words) -> tuple[Template, list[list[Modifier]]]:
    """The template, and the modifiers that each of its sites held."""
    core = Chunk.taken(saying, phrase.fixed)
    kind = Kind.SUBJECT if phrase is saying.subject else Kind.ACT if saying.carries_act else Kind.OTHER
    if kind is Kind.OTHER and saying.role == TOPIC and words.categories.starting(core.keys):
        kind = Kind.OTHER if words.amounts.starting(core.keys, 1) else Kind.CATEGORY
    follows_noun = kind is Kind.ACT and words.is_english and key_at(saying.subject.keys, 0) in NO_ONE
    bare, sites, held = Template(core, kind, (), follows_noun), [], []
    for at, run in phrase.runs.items():
        ahead = [span for span in run if _is_ahead(core, at, span.is_marked_off, words)]
        for spans in filter(None, ([span for span in run if span not in ahead], ahead)):
            host = host_at(bare, at, spans is ahead, words)
            if phrase.tokens[spans[-1].end - 1].key == words.attributive:
                host = host._replace(article=words.attributive)
            stacks = words.is_english or len(spans) > 1 or spans[0].is_marked_off
            sites.append(Site(at, host, _empty_cost(core, at, phrase.lead, host, words), stacks))
            held.append([Modifier(Chunk.taken(saying, phrase[s]), host, s.is_marked_off) for s in spans])
    return bare._replace(sites=tuple(sites)), held


def _is_ahead(core: Chunk, at: int, is_marked_off: bool, words: Words) -> bool:
    following = core.key(at)
    if words.is_chained:
        return bool(following) and following != "，"
    is_noun = is_placeholder(following) or (words.is_content(following) and following not in words.trailers)
    return not at or (not is_marked_off and is_noun and (words.is_english or words.language.has_cases))


def host_at(template: Template, at: int, is_ahead: bool, words: Words) -> Host:
    core, kind = template.core, template.kind
    if kind is Kind.SUBJECT and words.is_english and core.key(0) in NO_ONE:
        kind = Kind.ACT
    beside = core.keys[at:] if is_ahead else core.keys[:at][::-1]
    word: Hashable = next((words.lemma(key) for key in beside if words.is_content(key) or is_placeholder(key)), beside)
    if words.is_unspaced:
        word = beside[:2]
    if words.is_english:
        article = core.keys[at - 1] if is_ahead and at and core.keys[at - 1] in ("a", "any") else ""
    else:
        article = "" if words.is_unspaced else "".join(beside[:1])
    has_noun = any(key in words.determiners or is_placeholder(key) or english.singular(key) for key in core.keys[1:at])
    is_verb = (
        words.is_english and not is_ahead and template.kind is Kind.ACT and (template.follows_noun or not has_noun)
    )
    # "Including bills" fits the month of one fact and not that of another.
    word = (word, core.slots) if kind is Kind.OTHER and core.facts else word
    is_perfect = at < 2 or core.key(at - 2) in english.HAVE
    is_passive = word == core.key(at - 1) and words.is_past_participle(str(word)) and not (is_perfect or is_ahead)
    is_denied = (is_passive or kind is Kind.OTHER) and words.is_english and words.denies(core.keys[:at])
    return Host(word, is_ahead, kind, article, is_verb, is_passive, is_denied)


def _empty_cost(core: Chunk, at: int, lead: int, host: Host, words: Words) -> float:
    if words.is_chained:
        return _SLIGHT if host.kind is not Kind.OTHER or core.facts else _BARE_PHRASE
    if host.is_ahead and host.kind is Kind.CATEGORY and not core.facts:
        return _BARE_NOUN
    follows_verb = at <= lead or (not words.is_english and words.is_main_verb(core.keys, at - 1))
    if host.is_ahead or not follows_verb or (core.facts and host.kind is not Kind.ACT):
        return _SLIGHT
    return NEVER if core.keys[at - 1] in words.copulas else _BARE_VERB


def places(template: Template, words: Words) -> Iterator[tuple[int, bool, bool]]:
    """Where a site could be added: (position, whether ahead of its word, whether any act's modifiers would fit)."""
    keys = template.core.keys
    for at, key in enumerate(keys):
        if words.is_content(key) or is_placeholder(key):
            yield at, True, False
            following = key_at(keys, at + 1)
            closed = words.is_english and following not in words.prepositions and following not in words.trailers
            is_particle = following in words.particles or (following in words.prepositions and at + 2 == len(keys))
            if not ((following and closed) or is_placeholder(following) or (is_particle and words.is_english)):
                yield at + 1, False, False
    if template.kind is Kind.SUBJECT and keys and is_placeholder(keys[-1]) and not words.is_chained:
        yield len(keys), False, True
    if template.kind is Kind.SUBJECT and words.is_english and key_at(keys, 0) in NO_ONE:
        yield len(keys), False, True
    if template.kind is Kind.CATEGORY and not words.is_english and not words.is_unspaced:
        yield len(keys), False, True
    if words.is_english and template.kind in (Kind.ACT, Kind.CATEGORY) and keys:
        if (noun := indefinite_noun(keys, words)) is not None:
            yield noun, True, True
        if keys[-1] not in words.prepositions and keys[-1].strip("{}").replace("_", "").isalnum():
            yield len(keys), False, True


def indefinite_noun(keys: Keys, words: Words) -> int | None:
    """Where the first noun of "a flat", "no flats" or "{count} flats" stands."""
    for at in range(1, len(keys)):
        counted = is_placeholder(keys[at - 1]) and english.singular(keys[at])
        is_noun = words.is_content(keys[at]) and keys[at] != "longer"
        if counted or (is_noun and keys[at - 1] in ("a", "any", "no", "some")):
            return at
    return None
