"""Finding English verbs, from function words, a list of common verbs, and where the examples have them."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence

from rasa_vdanlg import english, text
from rasa_vdanlg.learning.association import Association
from rasa_vdanlg.learning.lesson import Lesson, is_placeholder
from rasa_vdanlg.learning.tokens import Tokens, key_at, spelled
from rasa_vdanlg.word_classes import Keys

CONTRACTED = {"'s": "is", "'re": "are", "'m": "am", "'ll": "will", "'ve": "have", "'d": "would"}
_LINKING = ("stays", "remains", "keeps", "feels", "looks", "seems")  # an adjective follows, as in "stays dry"
_POINTING = ("this", "that", "these", "here", "there")


def spelled_out(keys: Keys) -> str:
    """The verb that a predicate's first word is short for."""
    return "has" if keys[0] == "'s" and not {"got", "been", "had"}.isdisjoint(keys[1:3]) else CONTRACTED[keys[0]]


def _stems(participle: str) -> tuple[str, ...]:
    """What may be left of it without its "ing"."""
    return participle[:-3], f"{participle[:-3]}e", participle[:-4]


class Verbs:
    def __init__(self, lessons: Sequence[Lesson], association: Association) -> None:
        self.association, self.words = association, association.words
        self._verbs, self._nouns, self._pasts = self.words.verbs, self.words.nouns, self.words.listed("pasts")
        self._things = self.words.listed("owning", "have", "with", "without", "no", "are", "for", "of")  # lead to nouns
        self._found: set[str] = set()  # words that were the verb of some subject
        self._sure: set[str] = set()
        for lesson in lessons:
            keys = tuple(key.replace("’", "'") for key in lesson.keys)
            for sentence in lesson.sentences():
                self._sure.update(self._shown_verbs(keys[sentence.start : sentence.stop]))

    def _shown_verbs(self, keys: Keys) -> Iterator[str]:
        """Those that the sentence leaves no doubt about, with their -s."""
        start = keys[0] == "the"
        subject, verb = key_at(keys, start), key_at(keys, start + 1)
        if (subject in ("it", "he", "she") or self._is_name(subject)) and english.singular(verb):
            yield verb
        for at, (before, key) in enumerate(itertools.pairwise(keys), 1):
            if english.takes_base_verb(before) and before != "do" and key in self._verbs:
                yield english.plural(key)
            # In "carries 2 horses and loads from the rear" nothing is had or offered.
            is_listed = before in (",", "and") and key_at(keys, at + 1) in self.words.prepositions
            if is_listed and (english.singular(key) or "") in self._verbs and not self._things.within(keys[:at]):
                yield key

    def is_base(self, key: str) -> bool:
        return key in self._verbs or key in ("be", "have", "do")

    def opens_with_base(self, keys: Keys) -> bool:
        """Whether the first word is a verb's plain form, as "gift" is in "gift it", listed or not."""
        return self.is_base(keys[0]) or (key_at(keys, 1) in ("it", "them") and self.words.is_content(keys[0]))

    def is_participle(self, key: str) -> bool:
        if key.endswith("ing"):
            return any(stem in self._verbs for stem in _stems(key))
        return self.words.is_past_participle(key)

    def as_predicate(self, phrase: Tokens) -> Tokens:
        """From "based in Bow", "is based in Bow", and from "starting at 9", "starts at 9"."""
        key = phrase[0].key
        stems = [stem for stem in _stems(key) if stem in self._verbs and key.endswith("ing")]
        if stems and (verb := english.third_person(stems[0])):
            return [phrase[0].respelled(verb), *phrase[1:]]
        return spelled(" is") + phrase

    def describes_noun(self, keys: Keys) -> bool:
        """Whether the first word does, as in "heated seats" and not in "heated by gas"."""
        return self.words.is_content(following := key_at(keys, 1)) and following not in self.words.trailers

    def past_adverbs(self, keys: Keys, at: int = 0) -> int:
        while at < len(keys) - 1 and (size := self.words.adverbs.starting(keys, at)) and keys[at] != "last":
            at += size
        return min(at, len(keys) - 1)

    def lead(self, keys: Keys) -> int:
        """How many of a predicate's first words are its verb: "doesn't have", "will need to bring"."""
        at, end, verb = self.past_adverbs(keys) if keys else 0, 0, ""
        while end <= at < len(keys) and self._goes_on(verb, keys[at:]):
            verb, end = keys[at], at + 1
            at = self.past_adverbs(keys, end)
            if {"not", "n't"}.intersection(keys[end:at]):
                end = at
        return end

    def _goes_on(self, verb: str, keys: Keys) -> bool:
        key = keys[0]
        if not verb:
            return bool(self._is_verb(key) or english.singular(key) or self.is_participle(key))
        if verb == "to" or english.takes_base_verb(verb):
            is_object = verb == "do" and (key in self.words.pronouns or key in self.words.determiners)
            return key.replace("'", "").isalpha() and not is_object
        if key == "to":
            return verb not in english.BE and self.is_base(key_at(keys, 1))
        is_adjective = verb == "has" and key != "been" and self.describes_noun(keys)
        return verb in english.HAVE and self.is_participle(key) and not key.endswith("ing") and not is_adjective

    def after_subject(self, keys: Keys, start: int = 0) -> int | None:
        """Where the verb of a clause with a subject stands, with any adverb before it."""
        if (at := self._find(keys, start)) is not None:
            self._found.add(keys[self.past_adverbs(keys, at)])
        return at

    def _find(self, keys: Keys, start: int) -> int | None:
        words, guesses = self.words, list[int]()
        for at in range(start + 1, len(keys)):
            key = keys[at]
            last = next((place for place in range(at - 1, start, -1) if keys[place] not in words.adverbs), start)
            is_pronoun = keys[last] in words.pronouns or keys[last] in words.persons
            is_pronoun &= last == start or not words.prepositions.ending(keys, last)
            if key in words.subordinators or (key in words.relatives and keys[last] != "like"):
                break
            if (key in words.adverbs and (key != "last" or is_pronoun)) or not (
                is_pronoun or self._ends_noun(keys[last])
            ):
                continue
            is_auxiliary = english.is_auxiliary(key) or (
                key in CONTRACTED and (is_pronoun or words.negates(keys[last]) or not self._is_possessive(keys, at))
            )
            if is_auxiliary or (is_pronoun and self._follows_pronoun(keys, start, last, key)):
                return guesses[0] if guesses and self._is_sure(keys, guesses[0]) else last + 1
            if not is_pronoun and self._agrees(keys, last, at):
                guesses.append(last + 1)
        return next((at for at in guesses if self._is_sure(keys, at)), guesses[0] if guesses else None)

    def _is_possessive(self, keys: Keys, at: int) -> bool:
        """Unlike the "'s" of "the next one's on Monday" and "{name}'s working on it"."""
        words, following, after = self.words, key_at(keys, at + 1), key_at(keys, at + 2)
        is_verb = self.is_participle(following) and after in words.prepositions
        is_verb |= following in words.prepositions or following in words.determiners or following in ("been", "got")
        is_verb |= following in words.adverbs and following not in ("last", "only")
        return keys[at] == "'s" and (not is_verb or any(map(english.is_auxiliary, keys[at:])))

    def _ends_noun(self, key: str) -> bool:
        if not text.is_word(key):
            return key in '*)”"`%'
        is_article = key in self.words.determiners and not key.endswith("thing")
        return not is_article and (key not in self.words.prepositions or key == "up") and key != "'s"

    def _follows_pronoun(self, keys: Keys, start: int, pronoun: int, key: str) -> bool:
        if not self.words.is_content(key) or (keys[pronoun] in _POINTING and not self._is_third(key)):
            return False
        may_be_object = pronoun > start and keys[pronoun] in ("it", "you")
        return not may_be_object or (self._is_verb(key) and keys[start] not in self._verbs)

    def _agrees(self, keys: Keys, noun: int, at: int) -> bool:
        """Whether the word could be the verb of the noun before it."""
        words, key, following = self.words, keys[at], key_at(keys, at + 1)
        if following == "-" or (following == "of" and not self._is_only_verb(key)):
            return False
        if keys[0] == "no" and words.lemma(key) in self._nouns and not self._is_object(following):
            return False  # "No {size} plans for {country}"
        # In "guests of {hotel} get" and "your box of {count} meals arrives" the verb agrees with the first noun.
        head = next((place - 1 for place in range(1, noun) if keys[place] in words.prepositions), noun)
        if head < noun and self._is_only_verb(key) and not english.singular(keys[head]):
            return True
        if self.is_base(key):
            is_after_list = is_placeholder(keys[noun]) and noun > 1 and following in words.determiners
            if is_after_list or english.singular(keys[noun]) or (english.singular(keys[head]) and following):
                return True
        if is_placeholder(keys[noun]) and key_at(keys, noun - 1) in ("", "see") and not self._is_name(keys[noun]):
            return False  # "{count} spots left"
        if self._is_third(key) and not english.singular(keys[noun]):
            return bool(following) or (english.base_form(key) or key) not in self._nouns
        if keys[0] in ("a", "each") and 0 < noun < 3 and words.is_content(keys[noun]) and english.singular(key):
            return bool(following) and following not in words.prepositions  # "a pillar blocks it"
        is_named = is_placeholder(keys[noun]) and noun < 2 and keys[0] not in ("a", "no")
        is_named &= not self._is_past(keys[0])  # "Got {count} routes"
        if is_named and keys[0] not in words.prepositions and following and following not in words.joins:
            return (bool(english.singular(key)) and following not in words.relatives) or self._is_past(key)
        goes_on = self._is_object(following) or (following in words.prepositions and following != "by")
        return self._is_only_past(key) or (self._is_past(key) and goes_on and keys[0] in ("the", "your", "our"))

    def _is_sure(self, keys: Keys, at: int) -> bool:
        """A word that is followed by another verb, as "passes" is in "day passes cost", is more likely a noun."""
        at = self.past_adverbs(keys, at)
        if self._is_past(keys[at]):
            return at == 1 and self._is_name(keys[0]) and self._is_object(key_at(keys, 2))
        if english.is_auxiliary(key_at(keys, at + 1)):
            return False
        return keys[at] in self._sure or not self._is_followed_by_verb(keys, at)

    def opens(self, keys: Keys, earlier: Sequence[Keys] | None) -> bool:
        """Whether the words start with a verb. `earlier` are the verbs that it would go on from, if any clause does."""
        at = self.past_adverbs(keys)
        key, following = keys[at], key_at(keys, at + 1)
        if english.is_auxiliary(key):
            return True
        is_ambiguous = (english.base_form(key) or "") in self._nouns
        if following == "-" or english.is_auxiliary(following):
            return False
        if following == "of" and not self._is_only_verb(key):
            return False
        has_object = self._is_object(following) or (following in self.words.particles and key_at(keys, at + 2) != "to")
        is_bare = self.opens_with_base(keys[at:]) and any(map(self._wants_base, earlier or ()))
        is_shown = english.plural(key) in self._sure or self.association.opens_sentence(keys[at : at + 2])
        if is_bare and (has_object or (following and (is_shown or key not in self._nouns))):
            return True
        if self._is_only_past(key) or (at and self.words.is_plain_verb(key) and not self.is_participle(key)):
            return bool(following)
        if earlier and earlier[0] and (self._is_past(key) or key in self._pasts):
            if earlier[0] in (("was",), ("were",)) and key.endswith("ed") and following == "the":
                return True  # "was started by Ann and missed the cache"
            return self._goes_on_in_past(earlier[0], has_object or f"{key[:-2]}s" in _LINKING)
        if not english.singular(key) or (self._is_followed_by_verb(keys, at) and key not in self._sure):
            return False
        if key in self._sure or has_object or earlier is None:
            return True
        # As in "has towels and showers in every room".
        is_noun = is_ambiguous and (not following or following in self.words.prepositions)
        return self._is_third(key) and not (is_noun and not any(map(is_placeholder, keys)))

    def _goes_on_in_past(self, verb: Keys, has_object: bool) -> bool:
        """Whether a form such as "made" is a verb of its own after this one, and no participle or adjective."""
        if verb == ("had",) or not (english.BE | english.HAVE).intersection(verb[: max(1, len(verb) - 1)]):
            return has_object or (len(verb) == 1 and self._is_past(verb[0]))
        return False

    def base_of_past(self, key: str) -> str | None:
        stems = (stem for stem in _stems(f"{key[:-2]}ing") if stem in self._verbs and key.endswith("ed"))
        return "have" if key == "had" else next(stems, None)

    def _wants_base(self, verb: Keys) -> bool:
        is_plural = any(self.is_base(key) or key in ("are", "aren't") for key in verb[:1])
        return is_plural or any(key == "to" or english.takes_base_verb(key) for key in verb)

    def _is_followed_by_verb(self, keys: Keys, at: int) -> bool:
        word, following = key_at(keys, at + 1), key_at(keys, at + 2)
        is_noun = word in self._nouns and bool(english.singular(following))  # "accepts credit cards"
        is_verb = self.is_base(word) and word not in self.words.particles and not is_noun
        return is_verb and bool(following) and keys[at] not in _LINKING

    def _is_object(self, key: str) -> bool:
        return is_placeholder(key) or key in self.words.determiners

    def _is_name(self, key: str) -> bool:
        return is_placeholder(key) and self.association.is_name(key[1:-1])

    def _is_third(self, key: str) -> bool:
        return key in self._sure or self.is_base(english.base_form(key) or "")

    def _is_only_verb(self, key: str) -> bool:
        return key in self._sure or (self._is_third(key) and (english.base_form(key) or key) not in self._nouns)

    def _is_only_past(self, key: str) -> bool:
        return key in self._pasts and key != "left"

    def _is_past(self, key: str) -> bool:
        return self._is_only_past(key) or (self.is_participle(key) and not key.endswith("ing"))

    def _is_verb(self, key: str) -> bool:
        return (
            english.is_auxiliary(key)
            or self.is_base(key)
            or self._is_third(key)
            or key in self._pasts
            or key in self._found
        )
