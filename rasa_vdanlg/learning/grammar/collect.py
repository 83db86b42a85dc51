"""Stocking each kind of act with the parts of its own examples."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Sequence

from rasa_vdanlg import english, text
from rasa_vdanlg.automaton import NEVER
from rasa_vdanlg.learning.association import SURE, Association
from rasa_vdanlg.learning.grammar.chunks import Chunk, Piece
from rasa_vdanlg.learning.grammar.inflection import singular_verb
from rasa_vdanlg.learning.grammar.parts import QUESTION, Opening, Predicate, Seen, Subject, Wants
from rasa_vdanlg.learning.grammar.stock import Stock
from rasa_vdanlg.learning.grammar.templates import Kind, Modifier, Template, cut
from rasa_vdanlg.learning.lesson import Scope
from rasa_vdanlg.learning.sorts import Sort
from rasa_vdanlg.learning.syntax.clauses import Link
from rasa_vdanlg.learning.syntax.passages import Passage, Reading, passages
from rasa_vdanlg.learning.syntax.roles import is_plural
from rasa_vdanlg.learning.syntax.sayings import FRAGMENT, TOPIC, WHOLE, Phrase, Saying
from rasa_vdanlg.learning.tokens import Sentence, Tokens, facts_of, keys_of
from rasa_vdanlg.signature import ASK, COPY, NO, YES
from rasa_vdanlg.wording import GLUE, sentence_ranges

_USUALLY_WITHOUT = 3  # examples
_POINTLESS = 8.0  # a statement without the fact that it was written for
_MOVED = 0.5  # a predicate that only ever came first, in a later place
# What words cost without a fact that they were only seen with, by whether its value is copied.
_LOST_IN_PREDICATE = {True: 1.0, False: 3.0}
_LOST_IN_REMARK = {True: 1.5, False: 6.0}


def collect(readings: Sequence[Reading], association: Association, stop: str) -> dict[Scope, Stock]:
    stocks: dict[Scope, Stock] = {}
    for reading in sorted(readings, key=lambda each: not each.sayings):
        stock = stocks.setdefault(reading.scope, Stock(association, stop))
        if reading.sayings:
            _add_statements(stock, reading)
        else:
            for passage in passages(reading, association):
                _add_question(stock, passage)
    for stock in stocks.values():
        _keep_to_one_statement(stock)
    return stocks


def _keep_to_one_statement(stock: Stock) -> None:
    """If every example is one statement with the same word, as in "red lamps are sold out", all facts narrow it."""
    statements = [each for role, found in stock.predicates.items() if role != QUESTION for each in found.values()]
    acts = (each for each in statements if each.kind is Kind.ACT)
    words = [key for each in acts for key in each.core.keys if stock.words.is_content(key)]
    is_narrowed = any(all(key in each.core.keys for each in statements) for key in words)
    is_narrowed &= not (stock.anchors or stock.names)
    is_narrowed |= (
        stock.words.is_unspaced and len(statements) > 1 and len({each.core.keys[-4:] for each in statements}) == 1
    )
    if is_narrowed and not any(Seen.FOLLOWING in each.seen for each in statements):
        for each in statements:
            each.follows = NEVER


def _add_question(stock: Stock, passage: Passage) -> None:
    """Questions do not recombine, but those that surely ask for different slots can follow each other."""
    scope, signature, words = passage
    is_sure = len(signature) > 1 and all(
        any(w.fact == at and stock.association.is_tied(text.key(w.text), fact, scope) for w in words)
        for at, fact in enumerate(signature)
        if fact.value == ASK
    )
    for group in [words[each.start : each.stop] for each in sentence_ranges(words)] if is_sure else [words]:
        core = Chunk(Piece(w.text, None if w.fact == GLUE else signature[w.fact][1:3], w.ends) for w in group)
        if core.facts and not signature[-1].item:
            core = core if core[-1].ends else Chunk.of(core, stock.stop)
            stock.add_predicate(QUESTION, Predicate(Template(core, Kind.OTHER), opens=0, follows=0))


def _add_statements(stock: Stock, reading: Reading) -> None:
    facts, first, last = reading.lesson.facts, reading.sayings[0], reading.sayings[-1].sentence
    stock.has_items |= bool(reading.signature[-1].item)
    stock.anchors |= {fact.slot for fact in reading.signature if stock.association.is_constant(fact, reading.scope)}
    slots = [facts[at].slot for each in reading.sentences for at in facts_of(each.tokens) if not facts[at].item]
    stock.order.update(itertools.combinations(slots, 2))
    stock.unstopped += 1 if last is reading.sentences[-1] and not last.stop else -1
    for saying in () if _denies_late(reading) else reading.sayings:
        if len(saying.items) > 1 or (any(saying.items) and saying.role != TOPIC):
            return  # items that are woven together are only used as written
        if _leans_on_another(saying, reading):
            if not saying.subject.loose:  # they may be the words that come before a last verb
                _subject(stock, saying)
            continue
        subject, predicate = _subject(stock, saying), _predicate(stock, saying)
        # Either half of "Nothing is steel and costs £5" can come first.
        is_denied = first.carries_act and stock.words.denies(first.subject.keys) and saying.sentence is first.sentence
        if saying is first or (is_denied and saying.clause.link is Link.SUBJECT):
            stock.add_opening(_opening(reading, subject, predicate))


def _denies_late(reading: Reading) -> bool:
    """Whether a refusal ends in its denial and was cut before it, so that its first part would lose its meaning."""
    first, *rest = reading.sayings
    words = first.evidence.words
    return not (words.is_english or words.is_chained or words.denies(first.predicate.keys)) and any(
        each.sentence is first.sentence
        and words.denies(each.predicate.keys)
        and set(each.evidence.values(each.predicate.tokens)) == {COPY}
        for each in rest
    )


def _leans_on_another(saying: Saying, reading: Reading) -> bool:
    """As in "A has a lift, but B doesn't", and "A has 3 beds, while B has 2"."""
    words, keys = saying.evidence.words, saying.predicate.keys
    firsts = (Chunk.taken(each, each.predicate.tokens).facts for each in reading.sayings if not any(each.items))
    if any(saying.items) and Chunk.taken(saying, saying.predicate.tokens).facts in firsts:
        return True
    join, own = keys_of(saying.clause.join), saying.subject.keys + keys
    # After "nor", words that were not given a denial of their own would say the opposite.
    if words.verb_last.within(join) or (words.ors.within(join) and not words.denies(own)):
        return True
    if words.is_english:
        return english.is_bare_verb(keys)
    return all(words.negates(key) or key in words.asides for key in keys)


def _template(stock: Stock, saying: Saying, phrase: Phrase) -> Template:
    template, held = cut(saying, phrase, stock.words)
    for run in held if phrase is saying.predicate or saying.clause.link is Link.NOTHING else ():
        stock.modifiers.update(run)
        stock.modifier_order.update(itertools.combinations([each.words.slots[0] for each in run], 2))
        stock.neighbours.update(itertools.pairwise(each.words.slots[0] for each in run))
        for modifier in run:
            stock.modifiers.update(parts := _participle_parts(modifier, stock))
            stock.modifier_order.update(itertools.combinations([each.words.slots[0] for each in parts], 2))
    return template


def _participle_parts(modifier: Modifier, stock: Stock) -> list[Modifier]:
    """From "found by {finder} in {year}", "found by {finder}" and "found in {year}"."""
    phrase, words = modifier.words, stock.words
    runs = [Chunk(run) for _, run in itertools.groupby(phrase[1:], lambda piece: piece.states)]
    is_row = 1 < len(runs) == len(phrase.facts) and all(
        run.keys[0] in words.prepositions and run.keys[0] != "of" and "and" not in run.keys for run in runs
    )
    if not is_row or not words.is_past_participle(phrase.keys[0]):
        return []
    return [modifier._replace(words=Chunk.of(Chunk(phrase[:1]).restating(run.facts[0]), run)) for run in runs]


def _has_plural_topic(saying: Saying) -> bool:
    return saying.role == TOPIC and saying.evidence.words.is_english and is_plural(saying)


def _subject(stock: Stock, saying: Saying) -> Subject:
    template, clause = _template(stock, saying, saying.subject), saying.clause
    if template.core.key(0) in stock.words.pronouns:
        template = template._replace(core=template.core.respelled(0, template.core[0].text.lower()))
    subject = Subject(template, _has_plural_topic(saying))
    if clause.contraction and not stock.words.denies(template.core.keys):  # modifiers can follow "nothing"
        subject.contractions[clause.predicate[0].key] = clause.contraction
    is_restored = clause.link is not Link.NOTHING and (not saying.opens_sentence or clause.subject)
    # Only a later sentence shows that the topic can go unsaid.
    is_unsaid = saying.role == TOPIC and not template.core and not (saying.previous and saying.opens_sentence)
    return subject if is_restored or is_unsaid else stock.add_subject(saying.role, subject)


def _predicate(stock: Stock, saying: Saying) -> Predicate:
    template, phrase = _template(stock, saying, saying.predicate), saying.predicate
    if _has_plural_topic(saying):
        template = template._replace(core=singular_verb(template.core, stock.words))
    stock.has_appositions |= saying.clause.link is Link.APPOSITION
    wants = _wants(saying, [token for token in phrase.tokens if token.fact == GLUE], is_remark=False)
    wants |= _explained_by(saying) | _framed(saying)
    predicate = Predicate(template, follows=0, seen=_seen(saying), ending=_ending(saying, stock.stop), wants=wants)
    if saying.previous is None:
        predicate.opens, predicate.follows = 0, NEVER if saying.carries_act else _MOVED
    if template.core.keys[0] in "—–":  # a dash for "is" needs the name before it
        predicate.follows = NEVER
    optional = {fact for fact in template.core.facts if fact[0] not in stock.anchors}
    spans = (s for s in phrase.spans if s.is_marked_off and (s.start or not stock.words.has_verb_second))
    held = (Chunk.taken(saying, phrase[span]) for span in spans if span not in phrase.loose)
    predicate.phrase = next((each for each in held if optional.issubset(each.facts)), Chunk())
    return stock.add_predicate(saying.role, predicate)


def _seen(saying: Saying) -> Seen:
    clause, words, join = saying.clause, saying.evidence.words, keys_of(saying.clause.join)
    is_but = not saying.opens_sentence and (words.buts.within(join) or (words.is_head_final and "が" in join))
    is_but &= saying.previous is not None and saying.previous.items == saying.items
    after_denial = saying.previous is not None and words.denies(saying.previous.predicate.keys)
    is_named = any(token.is_value for token in clause.subject)
    ways = {
        Seen.FOLLOWING: saying.previous is not None,
        Seen.GOING_ON: not _ends_sentence(saying, saying.predicate.tokens),
        Seen.BEGINNING: saying.opens_sentence and (not clause.subject or saying.role == WHOLE),
        Seen.SHARED: clause.link is Link.VERB,
        Seen.CONTRACTED: bool(clause.contraction),
        Seen.ADDED: not saying.opens_sentence and not is_but,
        Seen.CONTRASTED: is_but and not after_denial,
        Seen.RELIEVING: is_but and after_denial,
        Seen.FINISHED: saying.role != TOPIC or clause.is_statement,
        Seen.NAMED: is_named,
        Seen.UNNAMED: not is_named,
    }
    return Seen(sum(way.value for way, holds in ways.items() if holds))


def _ends_sentence(saying: Saying, tokens: Tokens) -> bool:
    return any(token.at == saying.sentence.tokens[-1].at for token in tokens)


def _ending(saying: Saying, full_stop: Chunk) -> Chunk:
    """A question keeps its mark, and an act's own sentence its last words. Any other ends with a full stop."""
    stop, outro = Chunk.taken(saying, saying.sentence.stop), Chunk.taken(saying, saying.clause.outro)
    if "\n" in saying.sentence.tokens[0].text and saying.role != TOPIC:  # a line of its own needs no stop
        return Chunk.of(outro, stop) or Chunk([Piece("", None, True)])
    is_last = not stop or _ends_sentence(saying, saying.predicate.tokens + saying.clause.outro)
    exclaims = stop.keys[-1:] in (("!",), ("！",)) and (saying.role == FRAGMENT or saying.previous is None)
    if saying.sentence.asks or (is_last and (outro or exclaims) and (saying.carries_act or saying.role == FRAGMENT)):
        return Chunk.of(outro, stop or full_stop)
    return Chunk()


def _opening(reading: Reading, subject: Subject, predicate: Predicate) -> Opening:
    saying, sentences = reading.sayings[0], reading.sentences
    stating = [at for at, each in enumerate(sentences) if facts_of(each.tokens)]
    lead_in, closer = _written(sentences[: stating[0]]) + saying.clause.intro, _written(sentences[stating[-1] + 1 :])
    describes = saying.role == TOPIC and bool(subject.core) and not saying.carries_act
    first, wants = None if describes else predicate, _wants(saying, lead_in + closer, is_remark=True)
    return Opening(Chunk.taken(saying, lead_in), saying.role, subject, first, Chunk.taken(saying, closer), wants)


def _written(sentences: Iterable[Sentence]) -> Tokens:
    return [token for sentence in sentences for token in sentence.tokens + sentence.stop]


def _explained_by(saying: Saying) -> Wants:
    """The one fact that a statement is there for, as the time is in "we lock the gates at {park} at {time}"."""
    evidence, association, phrase = saying.evidence, saying.evidence.association, saying.predicate
    facts = evidence.optional(saying.subject.tokens + phrase.tokens)
    facts = [at for at in facts if association.sorts.get(evidence.lesson.facts[at].slot) is not Sort.DATE] or facts
    keys = [token.key for token in saying.subject.fixed + phrase.fixed if evidence.words.is_content(token.key)]
    if len(facts) != 1 or len(keys) < 2 or saying.role == TOPIC or evidence.words.is_unspaced:
        return {}
    without = evidence.without(facts[0])
    is_own = without.bit_count() >= _USUALLY_WITHOUT and any(not association.with_word(key) & without for key in keys)
    return {evidence.lesson.facts[facts[0]][1:3]: _POINTLESS} if is_own else {}


def _framed(saying: Saying) -> Wants:
    """A frame that no other example has any word of, as "Someone must be home", may be how a yes or a no is worded."""
    evidence, phrase = saying.evidence, saying.predicate
    holders = [evidence.association.with_lemma(t.key) for t in phrase.fixed if evidence.words.is_content(t.key)]
    is_explained = facts_of(phrase.fixed) and (saying.role == TOPIC or set(evidence.values(phrase.fixed)) != {COPY})
    if is_explained or not holders or any(each.bit_count() > 1 for each in holders):
        return {}
    flags = (at for at in facts_of(phrase.tokens) if evidence.without(at).bit_count() >= _USUALLY_WITHOUT)
    return {fact[1:3]: NEVER for fact in (evidence.lesson.facts[at] for at in flags) if fact.value in (YES, NO)}


def _wants(saying: Saying, tokens: Tokens, is_remark: bool) -> Wants:
    """Words that state no fact may still hint at one, as "Enjoy the sun!" does."""
    association, scope, wants = saying.evidence.association, saying.scope, {}
    keys = {token.key for token in tokens if association.words.is_content(token.key)}
    for index, fact in enumerate(saying.evidence.lesson.facts):
        without = association.holding[scope] & ~association.with_value(fact)
        if is_remark and fact.value.startswith("=") and not (without or saying.carries_act):
            without = association.with_rival(fact)  # it may borrow another value's words
        suspects = [key for key in keys if not association.with_word(key) & without]
        if not (suspects and without) or fact.item or fact.kind != scope.kind:
            continue
        if is_remark:
            is_sure = fact.value == NO or any(association.is_tied(key, fact, scope, SURE) for key in suspects)
            wants[fact.slot, fact.value] = NEVER if is_sure else _LOST_IN_REMARK[fact.value == COPY]
        elif index in facts_of(saying.predicate.tokens):
            wants[fact.slot, fact.value] = _LOST_IN_PREDICATE[fact.value == COPY]
    return wants
