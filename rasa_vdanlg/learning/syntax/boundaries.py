"""Where in a clause a modifier can start or end, by its words alone."""

from __future__ import annotations

from rasa_vdanlg import english, text
from rasa_vdanlg.learning.association import Association
from rasa_vdanlg.learning.sorts import Sort
from rasa_vdanlg.learning.syntax.english_verbs import Verbs
from rasa_vdanlg.learning.tokens import Tokens, facts_of, key_at, keys_of

_TIMES = ("every", "each", "next", "this", "once", "twice")
_COMPOUNDS = (("up", "to"), ("out", "of"), ("next", "to"), ("over", "in"), ("over", "at"), ("up", "in"), ("as", "of"))
_IDIOMS = (("how", "about"), ("what", "about"), ("switched", "on"), ("turned", "on"), ("throw", "in"))
_NOT_PARTICLES = ("です", "でき", "でし", "には", "では", "にち", "のあ", "のな", "の近", "の隣", "の前", "のそ")
BEFORE_NOUN = ("る", "う", "た", "な", "ない")  # how a Japanese verb or adjective ends before its noun


class Boundaries:
    def __init__(self, tokens: Tokens, lead: int, association: Association, verbs: Verbs | None) -> None:
        """`lead` words are the verb, which no modifier takes. `verbs` is for English."""
        self.tokens, self.keys, self.lead, self.verbs = tokens, keys_of(tokens), lead, verbs
        self.association, self.words = association, association.words
        self.starts = [] if self.words.is_head_final else list(filter(self._opens, range(lead, len(tokens))))

    def can_cut(self, at: int) -> bool:
        """Whether a phrase may start or end before this word: not inside "${price}"."""
        if at in (0, len(self.tokens)):
            return True
        token, previous = self.tokens[at], self.tokens[at - 1]
        if previous.text == " -" or token.key[0] == "'":
            return False
        if not (self.words.is_unspaced and self.words.is_head_final):
            return not token.is_attached or token.key in text.PAUSES or self.words.is_unspaced
        # A Japanese phrase ends in kana, and the next starts otherwise or with a polite prefix.
        starts_word = token.key in "おご" or not (text.is_hiragana(token.key) or token.key == "、")
        follows_particle = self.words.prepositions.ending(self.keys, at) > 0 and token.key not in "、すはも"
        return previous.key == "、" or (text.is_hiragana(previous.key) and starts_word) or follows_particle

    def closes(self, end: int) -> bool:
        """Whether a particle ends a modifier before this position."""
        last, following = self.keys[end - 1], key_at(self.keys, end)
        if not self.words.is_head_final:
            return last == self.words.attributive
        if "".join(self.keys[:end]).endswith(BEFORE_NOUN) and following and not text.is_hiragana(following):
            return True
        return self.words.prepositions.ending(self.keys, end) > 0 and last + following not in _NOT_PARTICLES

    def is_courtesy(self, at: int) -> bool:
        """Whether a phrase such as "for you" starts here, which belongs to the verb and to no fact beside it."""
        words, keys = self.words, self.keys
        is_free = key_at(keys, at + 2) != "to" and key_at(keys, at - 1) not in words.leaning
        return is_free and words.courtesies.starting(keys, at) > 0

    def _opens(self, at: int) -> bool:
        words, keys, token = self.words, self.keys, self.tokens[at]
        key, previous, following = keys[at], key_at(keys, at - 1), key_at(keys, at + 1)
        if facts_of([token]) and at and self.tokens[at - 1].fact == token.fact:
            return False
        if key == "（" or (key == "(" and not token.is_attached) or (key == "," and not words.is_unspaced):
            return True
        if at and previous != "," and (words.adds_deed(keys[at:]) or self._opens_date(at)):
            return True
        if token.is_attached or following == "-" or previous == "," or previous in words.subordinators:
            return False
        if (size := words.trailers.starting(keys, at)) and at + size == len(keys):
            return at > self.lead and words.trailers.ending(keys) == size
        if not following or (self.verbs and self._belongs_to_verb(at, self.verbs)):
            return False
        if words.prepositions.starting(keys, at):
            return self._is_first_preposition(at) and not self.is_courtesy(at)
        if words.subordinators.starting(keys, at) or (key in words.relatives and key not in words.determiners):
            return at > 0
        return bool(self.verbs and at and previous not in words.prepositions and self._follows_noun(at, self.verbs))

    def _opens_date(self, at: int) -> bool:
        """Outside English an article can do for a preposition, as in "sale el {fecha}"."""
        words, previous = self.words, self.keys[at - 1]
        is_date = self.association.is_when(key_at(self.keys, at + 1)[1:-1]) and self.keys[at] in words.determiners
        is_free = previous not in words.prepositions and previous not in words.copulas
        return is_date and is_free and not (words.is_english or words.language.has_cases)

    def _is_first_preposition(self, at: int) -> bool:
        words, key, previous = self.words, self.keys[at], key_at(self.keys, at - 1)
        if words.is_unspaced:  # a character is a preposition only before a value
            return self.tokens[at + 1].is_value and len(self.association.followers[previous, key]) < 2
        if not words.is_english:
            return previous not in words.prepositions and words.prepositions.ending(self.keys, at + 1) < 2
        goes_on = (previous in words.prepositions and key in words.degrees) or (previous, key) in _COMPOUNDS
        # In "a patent on {field} filed after {year}" the participle opens the modifier.
        follows_name = self.association.sorts.get(key_at(self.keys, at - 2)[1:-1]) is Sort.OTHER
        is_pair = self.association.with_word(previous) == self.association.with_word(f"{previous} {key}")
        leads = words.is_past_participle(previous) or (is_pair and previous.endswith("ing"))
        goes_on |= follows_name and leads and at - 1 > self.lead and self._opens(at - 1)
        return not goes_on and previous not in ("a", "the", "your", "no")

    def _belongs_to_verb(self, at: int, verbs: Verbs) -> bool:
        """As in "would you like", "is it right that you want" and "do you want me to send"."""
        key, previous, following = self.keys[at], key_at(self.keys, at - 1), self.keys[at + 1]
        if self._is_particle(at, verbs) or (previous in self.words.leaning and key in ("for", "with", "to")):
            return True
        if key in self.words.relatives and previous in self.words.indifferent:  # "if you don't mind which day"
            return True
        if key == "like":
            return previous in self.words.persons or previous in ("would", "'d")
        is_infinitive = key == "to" and verbs.is_base(following) and at < self.lead + 4
        return not facts_of(self.tokens[:at]) and (is_infinitive or (key == "that" and following in self.words.persons))

    def _is_particle(self, at: int, verbs: Verbs) -> bool:
        """As in "back up", "book you in to see" and "how about"."""
        words, key, previous, following = self.words, self.keys[at], key_at(self.keys, at - 1), self.keys[at + 1]
        if key in words.particles and following != "to":
            return at > 0 and (at == self.lead or verbs.is_base(previous) or verbs.is_participle(previous))
        is_doubled = key == "in" and following in words.prepositions and following not in words.degrees
        return is_doubled or (previous, key) in _IDIOMS

    def _follows_noun(self, at: int, verbs: Verbs) -> bool:
        """English modifiers that no preposition opens: "every week", "available from", "priced at"."""
        words, keys = self.words, self.keys
        key, previous, following = keys[at], keys[at - 1], self.tokens[at + 1]
        if key == "that" or (key in _TIMES and at > self.lead):
            return True
        is_article = previous in words.determiners and not previous.endswith("thing")
        if at <= self.lead or is_article or previous in words.persons or previous in ("'re", "'m"):
            return False
        if self._is_measure(at):
            return True
        leads_on = following.is_value or following.key in words.prepositions or following.key in words.determiners
        if size := words.trailers.starting(keys, at):
            return leads_on or following.key in ("more", "less") or size > 1 or following.key in words.trailers
        # "Priced" is an adjective in "a moderately priced {food} place".
        is_before_noun = following.is_value and words.is_content(key_at(keys, at + 2)) and key.endswith("ed")
        # As in "a late screening of", and where another example has "your reading".
        has_article = any(self.association.with_word(f"{each} {key}") for each in ("a", "the", "your"))
        is_noun = key.endswith("ing") and (has_article or (following.key == "of" and key != "consisting"))
        return (
            verbs.is_participle(key) and not is_noun and leads_on and not previous.endswith("ly") and not is_before_noun
        )

    def _is_measure(self, at: int) -> bool:
        """As in "is an oak {age} years old"."""
        words, key, previous = self.words, self.keys[at], self.keys[at - 1]
        number = at + (key == "some")
        is_number = self.tokens[number].is_value and not self.association.is_name(self.keys[number][1:-1])
        is_counted = is_number and bool(english.singular(key_at(self.keys, number + 1)))
        follows_noun = at > 2 and (words.is_content(previous) or self.tokens[at - 1].is_value)
        is_category = words.categories.starting(self.keys) > 0 and not words.prepositions.within(self.keys[:at])
        return is_counted and follows_noun and is_category
