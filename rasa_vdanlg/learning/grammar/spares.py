"""Subjects, predicates and openings that the author did not write for this act, made from those that they did."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rasa_vdanlg.automaton import NEVER, Statement
from rasa_vdanlg.learning.grammar import english_spares
from rasa_vdanlg.learning.grammar.analogies import add_analogies
from rasa_vdanlg.learning.grammar.chunks import Chunk
from rasa_vdanlg.learning.grammar.costs import BORROWED, GUESSED, SLIGHT, UNSURE
from rasa_vdanlg.learning.grammar.parts import NOBODY, QUESTION, Opening, Predicate, Seen
from rasa_vdanlg.learning.grammar.stock import Stock
from rasa_vdanlg.learning.grammar.templates import Kind, Template
from rasa_vdanlg.learning.lesson import is_placeholder
from rasa_vdanlg.learning.syntax.sayings import TOPIC, WHOLE
from rasa_vdanlg.signature import COPY

_NEVER_GOES_ON = 2.0  # a further statement, in an act whose examples make only one
_MOVED_FIRST = 0.3
_NAMELESS_START = 4.0  # a reply opens with "it", or with a sentence that only ever came later


def completed(own: Stock, lenders: Sequence[Stock]) -> Stock:
    """`lenders` are the other acts about the same topic."""
    stock = own.copy()
    add_analogies(stock, lenders)
    _borrow(stock, lenders)
    _add_pronouns(stock)
    if stock.words.drops_subjects:
        _drop_subjects(stock)
    _replace_places(stock)
    if stock.words.is_english:
        english_spares.avoid_epithets(stock)
        english_spares.avoid_every_one(stock)
        english_spares.add_pronoun(stock)
        english_spares.add_predicates_from_modifiers(stock, own.facts, lenders)
        for name in _names(stock)[:1]:
            english_spares.swap_name_and_pronouns(stock, name)
    _price_first_places(stock)
    _add_openings(stock)
    return stock


def _naming_slots(stock: Stock) -> set[str]:
    """The slots that name what the act describes."""
    slots = {slot for subject in stock.names for slot in subject.core.slots}
    is_described = any(each.follows < NEVER for each in stock.predicates[TOPIC].values())
    return slots or (stock.anchors if is_described else set())


def _borrow(stock: Stock, lenders: Sequence[Stock]) -> None:
    """Acts about the same named thing go on in the same ways. A refusal borrows nothing here, only modifiers later."""
    kin = [each for each in lenders if _naming_slots(each) & (_naming_slots(stock) | stock.anchors)]
    if stock.has_items and not stock.names:
        for subject in (subject for lender in kin if lender.describes for subject in lender.names):
            stock.add_opening(Opening.bare(TOPIC, stock.add_subject(TOPIC, replace(subject))))
    if stock.apologises:
        return
    goes_on = stock.describes or stock.has_several_statements
    counts_topic = any(_is_number(each.core, stock) for each in stock.names)
    if ((stock.refuses or stock.counts) and not goes_on) or ((stock.refuses or counts_topic) and not _is_named(stock)):
        return
    own = stock.facts
    for lender in lenders:
        is_kin = lender in kin
        cost = BORROWED if is_kin and goes_on else GUESSED + _NEVER_GOES_ON * (not goes_on)
        is_alike = is_kin and stock.describes and lender.describes
        for role, predicates in list(lender.predicates.items()):
            if role == QUESTION or (role == TOPIC and not is_kin):
                continue
            for each in predicates.values():
                is_new = is_alike or not own.issuperset(_optional(each, lender))
                is_free = Seen.FOLLOWING in each.seen or (lender.describes and each.follows < NEVER)
                mentions_topic = not {"it", "its", "they", "them"}.isdisjoint(each.core.keys)
                if is_new and is_free and not each.ending and (is_kin or not mentions_topic):
                    seen = each.seen & ~Seen.FOLLOWING
                    stock.add_predicate(
                        role, replace(each, opens=NEVER, follows=each.follows + cost, uses=0, seen=seen)
                    )
            for subject in lender.subjects[role].values():
                if role != TOPIC or not (subject.core.facts or stock.pronouns):
                    stock.add_subject(role, replace(subject, cost=subject.cost + SLIGHT))


def _is_number(subject: Chunk, stock: Stock) -> bool:
    """As in "{count} gyms", and unlike "order {id}"."""
    return is_placeholder(subject.key(0)) and not stock.association.is_name(subject.slots[0])


def _is_named(stock: Stock) -> bool:
    return stock.describes and not all(_is_number(each.core, stock) for each in stock.names)


def _optional(predicate: Predicate, lender: Stock) -> list[Statement]:
    """The facts that it can state, itself or at its sites."""
    hosts = [site.host for site in predicate.template.sites]
    phrases = [predicate.core, *(each.words for each in lender.modifiers if each.host in hosts)]
    return [fact for words in phrases for fact in words.facts if fact[0] not in lender.anchors]


def _add_pronouns(stock: Stock) -> None:
    for role, subjects in stock.subjects.items():
        for subject in list(subjects.values()):
            core = subject.core
            # Where a fact is worded as a pronoun, later sentences have that pronoun too.
            if role == TOPIC and len(core) == 1 and core.facts and core.keys[0] in stock.words.pronouns:
                again = Template(core.restating(None), Kind.SUBJECT)
                stock.add_subject(role, replace(subject, template=again, wants={core.facts[0]: NEVER}))
            elif isinstance(role, tuple) and role[0] in stock.words.persons:  # "you", from "With {plan}, you"
                stock.add_subject(role, replace(subject, template=Template(Chunk(core[-1:]), Kind.SUBJECT)))


def _drop_subjects(stock: Stock) -> None:
    stock.add_subject(TOPIC, replace(NOBODY, cost=2 * SLIGHT if stock.words.is_chained else UNSURE))
    for each in list(stock.predicates[TOPIC].values()):
        # "的价格是" needs the name before it, and "价格是" does not.
        if each.core.keys[0] == stock.words.attributive and each.core[1:] and not stock.words.is_head_final:
            sites = tuple(site._replace(at=max(0, site.at - 1)) for site in each.template.sites)
            template = Template(Chunk(each.core[1:]), each.kind, sites)
            stock.add_predicate(TOPIC, replace(each, template=template, opens=NEVER))
            each.follows = NEVER


def _replace_places(stock: Stock) -> None:
    """From "at {name} there is a pool", a form for later sentences."""
    for each in list(stock.predicates[WHOLE].values()):
        core = each.core
        end = next((at + 1 for at, key in enumerate(core.keys[:4]) if key[1:-1] in stock.anchors), 0)
        end += core.key(end) in ("»", "“", "”")
        if (
            core.keys[0] in stock.words.locatives
            and 0 < end < len(core) - 1
            and sum(map(is_placeholder, core.keys[:end])) == 1
        ):
            sites = tuple(site._replace(at=site.at - end + 1) for site in each.template.sites if site.at >= end)
            template = Template(Chunk.of(f" {stock.words.there}", core[end:]), each.kind, sites)
            stock.add_predicate(WHOLE, replace(each, template=template, opens=NEVER, follows=each.follows + BORROWED))


def _names(stock: Stock) -> list[Chunk]:
    """The shortest ways to name the topic, whether or not it is ever a subject."""
    names = sorted((each.core for each in stock.names if each.core.keys[0] not in stock.words.prepositions), key=len)
    cores = [each.core for each in stock.all_predicates] + [core for found in stock.subjects.values() for core in found]
    for core in cores if not names and len(stock.anchors) == 1 else ():
        for at, key in enumerate(core.keys):
            if key[1:-1] in stock.anchors and stock.association.is_name(key[1:-1]):
                names.append(Chunk(core[at - (core.key(at - 1) == "the") : at + 1]))
    return names


def _price_first_places(stock: Stock) -> None:
    """A predicate that followed others can come first. After "it" and after a name, it may not mean the same."""
    predicates = stock.predicates[TOPIC].values()
    named, unnamed = ([each.core for each in predicates if way in each.seen] for way in (Seen.NAMED, Seen.UNNAMED))
    same_verbs = {core.key(0) for core in named} & {core.key(0) for core in unnamed} - {"is"}
    is_same = bool(same_verbs or {core.slots for core in named} & {core.slots for core in unnamed})
    first = {each.core.key(0) for each in predicates if each.opens == 0}
    for each in predicates:
        doubt = UNSURE / 2 if stock.words.is_chained else 0 if is_same or Seen.NAMED in each.seen else UNSURE
        each.opens = min(each.opens, each.follows + _MOVED_FIRST + doubt * (each.core.key(0) not in first))


def _add_openings(stock: Stock) -> None:
    """For facts whose sentences never came first."""
    free = [each for each in stock.openings.values() if not (each.predicate and each.predicate.kind is Kind.ACT)]
    plainest = min(free, key=lambda each: len(each.lead_in) + len(each.closer), default=None)
    for each in stock.predicates[QUESTION].values():
        stock.add_opening(Opening.bare(QUESTION, NOBODY)._replace(predicate=each))
    if not plainest:
        return
    # "Good news," may only suit the fact that it was written with, so no reply must need it.
    needs_no_remark = any(_goes_without_remark(each, stock) for each in free) or all(map(_hints_at_value, free))
    for opening in free if needs_no_remark else ():
        stock.add_opening(opening._replace(lead_in=Chunk(), closer=Chunk(), wants={}, cost=SLIGHT))
    for role, predicates in stock.predicates.items():
        for subject in stock.subjects[role].values() if isinstance(role, tuple) else [NOBODY]:
            moved = 2 * SLIGHT if subject.core.facts or subject.template.sites else _NAMELESS_START
            # It may have come first only with the name, as in "For {name}, your team pays".
            unnamed = 2 * SLIGHT * (not subject.core.facts and any(core.facts for core in stock.subjects[role]))
            for each in () if role in (TOPIC, QUESTION) else predicates.values():
                cost = min(each.opens + unnamed, each.follows + moved) + subject.cost
                stock.add_opening(plainest._replace(role=role, subject=subject, predicate=each, cost=cost))
    for subject in stock.pronouns:
        stock.add_opening(plainest._replace(role=TOPIC, subject=subject, predicate=None, cost=_NAMELESS_START))
    for name in _names(stock)[:1] if stock.describes else ():
        lead_in = Chunk.of(plainest.lead_in, _heading(name, stock))
        stock.add_opening(Opening(lead_in, None, NOBODY, None, plainest.closer, plainest.wants, GUESSED + 1))


def _goes_without_remark(opening: Opening, stock: Stock) -> bool:
    """Unlike "You're booked in with {name}", which says no more than a remark would."""
    predicate = opening.predicate
    is_remark = predicate and not predicate.template.sites and stock.anchors.issuperset(predicate.core.slots)
    return not (opening.lead_in or opening.closer or is_remark)


def _hints_at_value(opening: Opening) -> bool:
    """Whether its remark was only seen with one value of a worded slot."""
    return any(value != COPY for _, value in opening.wants) and not opening.lead_in.facts


def _heading(name: Chunk, stock: Stock) -> Chunk:
    """Names the topic without a verb."""
    if stock.words.is_english:
        return Chunk.of(" as for", name, ",")
    unmarked = name[: len(name) - stock.words.subject_marks.ending(name.keys)]
    return Chunk.of(unmarked, stock.words.colon)
