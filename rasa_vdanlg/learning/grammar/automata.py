"""Compiling the stock of each kind of act into its automaton.

A reply is an opening, any further sentences, and the closing words that went with that opening.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping

from rasa_vdanlg.automaton import NEVER, Automaton
from rasa_vdanlg.learning.grammar.builder import Builder
from rasa_vdanlg.learning.grammar.chunks import Chunk
from rasa_vdanlg.learning.grammar.costs import SENTENCE
from rasa_vdanlg.learning.grammar.joins import Joins
from rasa_vdanlg.learning.grammar.modifiers import Modifiers
from rasa_vdanlg.learning.grammar.parts import QUESTION, Opening, Seen
from rasa_vdanlg.learning.grammar.sentences import Sentences
from rasa_vdanlg.learning.grammar.sites import Sites
from rasa_vdanlg.learning.grammar.spares import completed
from rasa_vdanlg.learning.grammar.stock import Stock
from rasa_vdanlg.learning.grammar.templates import Kind
from rasa_vdanlg.learning.lesson import Scope

_LENDERS = 6
_AS_WRITTEN = 0.5  # the most that an opening costs if the author wrote it, or nearly
_HEADLINE_LATE = 4.0  # a reply opens otherwise, though it has a fact that the examples always open with
_MOST = 60  # openings of one act; a large example set has the same few many times over


def compile_automata(
    stocks: Mapping[Scope, Stock], joins: Joins, new_builder: Callable[[], Builder]
) -> tuple[list[Automaton], dict[str, str]]:
    """The automata, and the singular of each verb in them that a number may have to agree with."""
    automata, verbs = [], dict[str, str]()
    for scope, others in _lenders(stocks).items():
        lenders = [stocks[other] for other in others]
        stock = completed(stocks[scope], lenders)
        modifiers = Modifiers(stock, stocks[scope].facts, lenders)
        automata.append(_compile(stock, Sites(new_builder(), modifiers, joins)).finish(scope.kind))
        verbs |= modifiers.counted_verbs
    return automata, verbs


def _lenders(stocks: Mapping[Scope, Stock]) -> dict[Scope, list[Scope]]:
    """Phrases are borrowed from other acts, never from another topic, and in a large bot only from the nearest few."""
    slots = {scope: stock.slots for scope, stock in stocks.items()}
    holders = defaultdict(list)
    for scope, held in slots.items():
        for slot in held:
            holders[slot].append(scope)
    lenders = {}
    for scope, held in slots.items():
        # A slot that most acts have, such as a name, says little about which of them are alike.
        shared = Counter(other for slot in held if len(holders[slot]) <= 2 * _LENDERS for other in holders[slot])
        nearest = stocks if len(stocks) <= 2 * _LENDERS else [other for other, _ in shared.most_common(_LENDERS + 1)]
        lenders[scope] = [
            other
            for other in (nearest if held else ())
            if other != scope and (other.topic == scope.topic or not (other.topic and scope.topic))
        ]
    return lenders


def _compile(stock: Stock, sites: Sites) -> Builder:
    builder, sentences = sites.builder, Sentences(stock, sites)
    start = builder.node()
    anchors = [fact for each in stock.names for fact in each.core.facts if fact[0] in stock.anchors]
    leading = [each for each in stock.all_predicates if not each.opens and Seen.FOLLOWING not in each.seen]
    headlines = [] if stock.describes else [fact for each in leading for fact in each.core.facts]

    def close(node: int, closer: Chunk) -> None:
        builder.edge(node, builder.node(returns=0), 0, closer)

    cheapest = sorted(stock.openings.values(), key=lambda each: each.cost)
    for opening in cheapest[: _MOST + len(stock.predicates[QUESTION])]:
        closer, predicate = opening.closer if stock.unstopped <= 0 else Chunk(), opening.predicate
        waits = {}
        if opening.cost > _AS_WRITTEN and not (predicate and predicate.kind is Kind.ACT):
            named = _slots(opening, sites)  # a reply that has a name gives it first
            waits[NEVER] = [fact for fact in anchors if fact[0] not in named]
            waits[_HEADLINE_LATE] = [] if predicate in leading else headlines
        cost = opening.cost + SENTENCE / 2 * sum(piece.ends for piece in (*opening.lead_in, *closer))
        after = builder.planned(close, closer)
        builder.edge(start, sentences.opening(opening), cost, opening.lead_in, opening.wants, waits, push=after)
    return builder


def _slots(opening: Opening, sites: Sites) -> set[str]:
    """Those that the opening can state."""
    templates = [each.template for each in (opening.subject, opening.predicate) if each]
    modifiers = [words for each in templates for _, options in sites.of(each) for words in options]
    return {slot for words in (opening.lead_in, *(each.core for each in templates), *modifiers) for slot in words.slots}
