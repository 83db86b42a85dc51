"""The words that the author joins statements with. Where the examples show none, CLDR's comma and "and" stand in."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence

from rasa_vdanlg import text
from rasa_vdanlg.learning.grammar.chunks import Chunk
from rasa_vdanlg.learning.syntax.clauses import Link
from rasa_vdanlg.learning.syntax.sayings import FRAGMENT, TOPIC, Saying
from rasa_vdanlg.learning.tokens import ADDED
from rasa_vdanlg.learning.words import Words
from rasa_vdanlg.word_classes import Keys


class Joins:
    def __init__(self, sayings: Sequence[Saying], words: Words) -> None:
        self.words = words
        self.shared: dict[Keys, Chunk] = {}  # each verb that the author said once for two things, and the join
        # Prepositions that the author said once for two things.
        restored = (token.key for saying in sayings for token in saying.predicate.tokens if token.at == ADDED)
        self.shared_withs = {key for key in restored if key in words.withs}
        self.repeats_subject = False  # whether the author writes ", and it"
        self._seen: dict[str, Counter[Chunk]] = defaultdict(Counter)
        following = {saying.previous: saying for saying in sayings if not saying.opens_sentence}
        for saying in sayings:
            if saying.clause.join and not saying.opens_sentence:
                self._note(saying, following.get(saying))
        language, english = words.language, words.is_english
        conjunction, comma = Chunk.of(language.conjunction), Chunk.of(language.comma)
        pause = Chunk.of("，") if words.is_unspaced and not words.is_head_final else comma
        self.comma = self._usual("comma", pause)
        self.pair = self._usual("pair", self.comma if words.is_chained else conjunction)
        self.closer = self._usual("closer", self.comma if words.is_chained else conjunction)
        self.noun_pair, self.noun_comma = conjunction, comma
        self.noun_closer = conjunction if words.is_chained else self.closer
        self.but = self._usual("but", Chunk.of(" but" if english else ""))
        self.clause = self._usual("clause", Chunk.of(",", conjunction) if english else self.pair)
        self.clause_but = self._usual("clause but", Chunk.of(", but") if english else self.but)
        self.item = self._usual("item", self.clause)
        self.fragment = self._usual("fragment", Chunk())
        if words.is_chained:
            self.but = self.but or self.clause_but

    def _usual(self, use: str, default: Chunk) -> Chunk:
        return next((join for join, _ in self._seen[use].most_common(1)), default)

    def _note(self, saying: Saying, following: Saying | None) -> None:
        assert saying.previous
        clause, words = saying.clause, self.words
        join = Chunk.taken(saying, clause.join)
        is_pause, is_but = not any(map(text.is_word, join.keys)), words.buts.within(join.keys)
        is_but |= words.is_head_final and not is_pause and join.keys[-1] in text.PAUSES
        if clause.link is Link.VERB and clause.shared:
            known = self.shared.get(clause.shared, Chunk())
            self.shared[clause.shared] = known if is_pause or is_but else join.without_comma
        if words.sos.within(join.keys) or words.ors.within(join.keys) or clause.link is Link.APPOSITION:
            return
        if join.facts or words.verb_last.within(join.keys):
            return
        if any(saying.items) and saying.items != saying.previous.items:
            # Two items may turn out alike, so "but" cannot part them, and a list may come before an "and".
            is_unfit = not words.is_chained and (join.keys == (",",) or words.buts.first in join.keys)
            use = "" if is_unfit else "item"
            join = Chunk.of(",", join) if words.is_english and words.ands.starting(join.keys) else join
        elif saying.role == FRAGMENT:
            use = "fragment"
        elif clause.link is Link.NOTHING:
            use = "clause but" if is_but else "" if is_pause and words.is_english else "clause"
            self.repeats_subject |= saying.role == saying.previous.role == TOPIC and not is_but
        elif is_but or (clause.link is Link.VERB and words.is_chained):
            use = "but" if is_but else ""
        elif is_pause:
            goes_on = following is not None and following.clause.link is not Link.NOTHING
            use = "comma" if goes_on or words.is_chained else ""
        else:
            listed = saying.previous.clause.link is not Link.NOTHING and saying.previous.clause.join
            use = "closer" if listed and not any(text.is_word(t.key) for t in saying.previous.clause.join) else "pair"
            use = "" if words.is_chained or (use == "pair" and join.keys[0] == "," and words.is_english) else use
        self._seen[use][join] += 1
