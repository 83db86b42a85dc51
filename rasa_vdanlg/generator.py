"""Dialogue acts in, text out."""

from __future__ import annotations

import logging
import os
import random
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from rasa_vdanlg import store
from rasa_vdanlg.acts import Act, Acts, Value, as_acts
from rasa_vdanlg.fallback import authors_sentences, plain_listing
from rasa_vdanlg.language import Language
from rasa_vdanlg.network import Network
from rasa_vdanlg.phrasebook import WIDTH, Phrasebook, Scorer
from rasa_vdanlg.recent import Recent
from rasa_vdanlg.reply import Reply, Span
from rasa_vdanlg.signature import COPY, Signature, describe
from rasa_vdanlg.wording import GLUE, Word, Wording

logger = logging.getLogger(__name__)

MAX_SIGNATURES = 2_000
MAX_CONVERSATIONS = 20_000  # pairs of conversation and signature whose last wording is remembered
MAX_TOP = 100

# A wording is as good as the best if it costs nearly as little, and strays little further from the examples.
_STRAYED_MARGIN = 1.5
_COST_MARGIN = 2.0
_SECOND_MARGIN = 5.0  # one other wording is worth more, since it spares a conversation from hearing the same twice
_KEPT = 5  # wordings of a signature
_RETRY_WIDTHS = (32, 160)
_RETRY_BUDGET = 1_600  # the most that a width times the number of facts can be, which bounds the time


class _Options(NamedTuple):
    """How one signature can be said."""

    wordings: list[Wording]  # best first; none if it can only be listed
    good: int = 1  # how many of them to vary among
    reason: str = ""  # why they are a fallback, if they are
    listed: frozenset[str] = frozenset()  # slots that the wordings leave to the plain listing


class _Part(NamedTuple):
    """An act of a reply, or several that the author worded together."""

    acts: Sequence[Act]
    signatures: tuple[Signature, ...]
    values: list[Value | None]


class Generator:
    """Safe to share between threads. It keeps signatures and wordings, never values."""

    def __init__(self, phrasebook: Phrasebook, scorer: Scorer, *, seed: int | None = None) -> None:
        self.language, self.ontology, self.examples = phrasebook.language, phrasebook.ontology, phrasebook.examples
        self.topics = phrasebook.topics
        self._book, self._scorer, self._speech = phrasebook, scorer, Language(phrasebook.language)
        self._random = random.Random(seed)
        self._cache: Recent[tuple[Signature, ...], _Options] = Recent(MAX_SIGNATURES)
        self._last: Recent[int, int] = Recent(MAX_CONVERSATIONS)
        self._grouped = {name for name, slot in self.ontology.slots.items() if slot.grouped}
        self._authored: dict[tuple[Signature, ...], list[list[Word]]] = defaultdict(list)
        for signatures, words in phrasebook.authored:
            self._authored[signatures].append(words)

    @classmethod
    def load(cls, path: str | os.PathLike[str], *, seed: int | None = None) -> Generator:
        """With a seed, the same calls give the same replies."""
        phrasebook, files = store.load(Path(path))
        return cls(phrasebook, Network(files).start, seed=seed)

    def generate(self, acts: Acts, *, fallback: str | None = None, conversation: str | None = None) -> Reply:
        """One of the best wordings, and not the one last used for these facts in this conversation.

        `fallback` is sent, as it is, when neither the generator nor the author's sentences can say the acts.
        """
        parts = self._parts(acts)
        return self._say(parts, [self._options(part.signatures) for part in parts], fallback, conversation)

    def generate_if_cached(
        self, acts: Acts, *, fallback: str | None = None, conversation: str | None = None
    ) -> Reply | None:
        """What `generate` gives, or None if that would need a search."""
        parts = self._parts(acts)
        options = [found for part in parts if (found := self._cache.get(part.signatures))]
        return self._say(parts, options, fallback, conversation) if len(options) == len(parts) else None

    def _say(
        self, parts: list[_Part], options: list[_Options], fallback: str | None, conversation: str | None
    ) -> Reply:
        choices = [self._vary(part, each, conversation) for part, each in zip(parts, options, strict=True)]
        reply = self._reply(parts, options, choices, with_spans=False)
        if reply.reason:
            logger.warning("Fell back: %s", reply.reason)
            if fallback and any(each.listed or not each.wordings for each in options):
                return reply._replace(text=fallback)
        return reply

    def wordings(self, acts: Acts, top: int = 5) -> list[Reply]:
        """Up to `top` distinct replies, best first, with the span of each fact."""
        parts, top = self._parts(acts), min(top, MAX_TOP)
        options = [self._options(p.signatures) if top <= _KEPT else self._search(p.signatures, top) for p in parts]
        counts = [max(1, len(each.wordings)) for each in options]
        ranks = range(min(top, max(counts)))
        replies = [self._reply(parts, options, [rank % count for count in counts], with_spans=True) for rank in ranks]
        return list({reply.text: reply for reply in replies}.values())

    def _parts(self, given: Acts) -> list[_Part]:
        parts = []
        for act in (acts := as_acts(given)):
            signature, values = self.ontology.reduce(act)
            parts.append(_Part((act,), (signature,), values))
        if len(parts) > 1 and (together := tuple(part.signatures[0] for part in parts)) in self._authored:
            return [_Part(acts, together, [value for part in parts for value in part.values])]
        return parts

    def _options(self, signatures: tuple[Signature, ...]) -> _Options:
        if (options := self._cache.get(signatures)) is None:
            options = self._search(signatures, _KEPT)
            # A fact without an example may hold anything, even a customer's data, so it is not kept.
            if all(map(self._is_known, signatures)):
                self._cache.put(signatures, options)
        return options

    def _is_known(self, signature: Signature) -> bool:
        slots = self.ontology.slots
        return all(fact.value[1:] in slots[fact.slot].values for fact in signature if fact.value.startswith("="))

    def _search(self, signatures: tuple[Signature, ...], count: int) -> _Options:
        book, facts = self._book, tuple(fact for signature in signatures for fact in signature)
        if authored := self._authored.get(signatures):
            return _Options([Wording(words, facts, book.style) for words in authored], len(authored))
        # A wider beam gets out of the rare dead end that the constraint cannot foresee.
        widths = (max(WIDTH, count), *(each for each in _RETRY_WIDTHS if each * len(facts) <= _RETRY_BUDGET))
        found = next(filter(None, (book.search(self._scorer, signatures, each)[0] for each in widths)), None)
        if found:
            plain = [each for each in found if each.strayed <= found[0].strayed + _STRAYED_MARGIN]
            margins = (_SECOND_MARGIN, _SECOND_MARGIN, *[_COST_MARGIN] * len(plain))
            good = [each for each, margin in zip(plain, margins, strict=False) if each.cost <= found[0].cost + margin]
            ranked = good + [candidate for candidate in found if candidate not in good]
            return _Options(
                [Wording(candidate.words, facts, book.style) for candidate in ranked[:count]], min(len(good), count)
            )
        alike = [(each.signatures[0], each.words) for each in book.authored if len(each.signatures) == 1]
        sentences = authors_sentences(facts, alike, self.ontology, book.tagger) or []
        words = [word for sentence in sentences for word in book.style.stopped(sentence)]
        if words:
            return _Options([Wording(words, facts, book.style)], 1, self._why_not(facts))
        return self._in_part(facts)._replace(reason=self._why_not(facts))

    def _in_part(self, signature: Signature) -> _Options:
        """What is said of a named thing stays true without the rest, so only the facts without examples are listed."""
        kind, slots = signature[0].kind, self.ontology.slots
        known = self._book.statements(kind)
        kept = [at for at, fact in enumerate(signature) if (fact.slot, fact.value) in known]
        part = tuple(signature[at] for at in kept)
        if not 1 < len(kept) < len(signature) or signature[-1].item:
            return _Options([])
        options = self._search((part,), _KEPT)
        for wording in options.wordings[:1]:
            subject = next((word.fact for word in wording.words[:2] if word.is_value), None)
            # "{city} has no flats" would no longer be true, and only in English is every such "no" known.
            plain = self._book.style.english and not self._book.negates(wording.words, part)
            if subject is not None and slots[part[subject].slot].type == "text" and plain and not options.reason:
                words = [w if w.fact == GLUE else w._replace(fact=kept[w.fact]) for w in wording.words]
                listed = frozenset(fact.slot for fact in signature if fact not in part)
                return _Options([Wording(self._book.style.stopped(words), signature, self._book.style)], listed=listed)
        return _Options([])

    def _why_not(self, signature: Signature) -> str:
        kind = signature[0].kind
        known = self._book.statements(kind)
        if not known:
            return f"no example has the act {kind}; write one"
        names = [describe(fact) if self._is_known((fact,)) else f"this value of {fact.slot}" for fact in signature]
        missing = [name for name, fact in zip(names, signature, strict=True) if (fact.slot, fact.value) not in known]
        if missing:
            return f"no example of {kind} has {', '.join(dict.fromkeys(missing))}; write one"
        return f"the examples' phrases do not combine into {kind}({'; '.join(names)}); write an example of it"

    def _vary(self, part: _Part, options: _Options, conversation: str | None) -> int:
        if options.good == 1:
            return 0
        if conversation is None:
            return self._random.randrange(options.good)
        key = hash((conversation, part.signatures))
        last = self._last.get(key)
        choice = self._random.choice([rank for rank in range(options.good) if rank != last])
        self._last.put(key, choice)
        return choice

    def _reply(self, parts: list[_Part], options: list[_Options], choices: list[int], with_spans: bool) -> Reply:
        style, said, spans = self._book.style, "", list[Span]()
        for number, (part, each, choice) in enumerate(zip(parts, options, choices, strict=True), 1):
            if not each.wordings:
                said += style.space + plain_listing(part.acts, self.language)
                continue
            wording = each.wordings[choice]
            filled = self._fill(wording, part.values)
            if with_spans:
                spans += wording.spans(filled, len(said) - len(style.space))
            said += "".join(filled) + (style.stop if number < len(parts) and not wording.words[-1].ends else "")
            if each.listed:
                rest = Act.from_pairs(
                    part.acts[0].kind, [pair for pair in part.acts[0].pairs if pair[0] in each.listed]
                )
                said += style.space + plain_listing([rest], self.language)
        reason = "; ".join([each.reason for each in options if each.reason])
        return Reply(said.removeprefix(style.space), "fallback" if reason else "generated", reason, tuple(spans))

    def _fill(self, wording: Wording, values: list[Value | None]) -> list[str]:
        write, grouped = self._speech.write, self._grouped
        written = [
            write(value, fact.slot in grouped, self.ontology.is_alternative(fact))
            if value is not None and fact.value == COPY
            else ""
            for fact, value in zip(wording.signature, values, strict=True)
        ]
        plurals = {fact: self._speech.plural(values[fact] or 0) for _, fact, _ in wording.agreeing}
        return wording.fill(written, plurals)
