"""The part of an automaton that spells one template: its fixed words, and the modifiers at each of its sites."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from rasa_vdanlg.automaton import NEVER, Statement
from rasa_vdanlg.learning.grammar.builder import Builder
from rasa_vdanlg.learning.grammar.chunks import Chunk, Piece
from rasa_vdanlg.learning.grammar.costs import UNSURE
from rasa_vdanlg.learning.grammar.joins import Joins
from rasa_vdanlg.learning.grammar.modifiers import Modifiers
from rasa_vdanlg.learning.grammar.runs import Options, Runs
from rasa_vdanlg.learning.grammar.templates import Kind, Site, Template

_NOTHING_SAID = 3.5  # "is a car"
_PASSED_BY = 3.0  # a site goes by without a fact that nothing else can state


class Sites:
    def __init__(self, builder: Builder, modifiers: Modifiers, joins: Joins) -> None:
        self.builder, self.modifiers, self.joins = builder, modifiers, joins
        self._runs = Runs(builder, modifiers, joins)
        usable = (each for each in modifiers.stock.all_predicates if each.follows < UNSURE and each.kind is Kind.OTHER)
        self._sayable = {fact for each in usable for fact in each.core.facts}
        self._filled: dict[Template, list[tuple[Site, Options]]] = {}
        self._listing: dict[Template, bool] = {}
        self._nodes: dict[Hashable, int] = {}

    def of(self, template: Template) -> list[tuple[Site, Options]]:
        """The template's sites that have anything to offer, or must be filled."""
        if template not in self._filled:
            sites, own = self.modifiers.sites(template), set(template.core.slots)
            offers = [self.modifiers.options(template, site, site is sites[-1]) for site in sites]
            offers = [{words: cost for words, cost in each.items() if own.isdisjoint(words.slots)} for each in offers]
            pairs = zip(sites, offers, strict=True)
            self._filled[template] = [(site, options) for site, options in pairs if options or site.empty == NEVER]
        return self._filled[template]

    def has_lists(self, template: Template) -> bool:
        """Whether its last modifiers may be a clause or a list, after which its own list cannot go on."""
        if template not in self._listing:
            self._listing[template] = any(self._runs.has_lists(options) for _, options in self.of(template)[-1:])
        return self._listing[template]

    def spell(
        self,
        source: int,
        target: int,
        template: Template,
        cost: float,
        *,
        core: Chunk | None = None,
        ahead: Sequence[Piece] = (),
        skip: int = 0,
        must_state: bool = False,
        is_brief: bool = False,
        **options: Any,
    ) -> None:
        """Adds a path. `core` is another form of the template's words, of which `ahead` replaces the first `skip`.

        A brief path has no list or clause among its modifiers, so that the sentence can go on after it.
        """
        sites, core = self.of(template), template.core if core is None else core
        cut = sites[0][0].at if sites else len(core)
        if not sites and (core.facts or not must_state):
            self.builder.edge(source, target, cost, Chunk.of(ahead, core[skip:]), **options)
        elif sites and skip <= cut:
            rest = self._rest(template, Chunk(core[cut:]), must_state, is_brief)
            start = Chunk.of(ahead, core[skip:cut])
            self.builder.edge(source, rest, cost, start, states=core.facts, push=target, **options)

    def _rest(self, template: Template, words: Chunk, must_state: bool, is_brief: bool) -> int:
        """From the first site on. It is built from the end, in two tracks: with some fact stated, and with none yet."""
        if (key := (template, words, must_state, is_brief)) in self._nodes:
            return self._nodes[key]
        builder, sites = self.builder, self.of(template)
        vain = NEVER if must_state else _NOTHING_SAID if template.kind is Kind.CATEGORY else 0
        stated = builder.node(returns=0)
        silent = stated if template.core.facts or not vain else builder.node(returns=vain)
        first, end, later = sites[0][0].at, len(words), set[Statement]()
        for site, options in reversed(sites):
            tracks = list(dict.fromkeys((stated, silent)))
            if between := words[site.at - first : end]:
                tracks = [self._spelling(between, then) for then in tracks]
            nodes = [builder.node() for _ in tracks]
            # What only a site can say has no second chance.
            offered = {fact for each in options for fact in each.facts}
            if template.kind is not Kind.SUBJECT and (only := sorted(offered - self._sayable - later)):
                tracks = [self._spelling((), then, {_PASSED_BY: only}) for then in tracks]
            later |= offered
            fitting = {each: cost for each, cost in options.items() if not (is_brief and self._runs.closes(each))}
            for node, then in zip(nodes, tracks, strict=True):
                builder.edge(node, then, site.empty)
                if fitting:
                    builder.edge(node, self._runs.node(fitting, site, is_brief), push=tracks[0])
            stated, silent, end = nodes[0], nodes[-1], site.at - first
        self._nodes[key] = silent
        return silent

    def _spelling(self, words: Sequence[Piece], then: int, waits: Mapping[float, list[Statement]] | None = None) -> int:
        self.builder.edge(node := self.builder.node(), then, 0, words, waits=waits, states=())
        return node
