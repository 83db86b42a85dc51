"""A language's word classes: those in words.yml, and the joining words that CLDR and the examples show."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence

from rasa_vdanlg import english, text
from rasa_vdanlg.language import Language
from rasa_vdanlg.learning.lesson import Lesson, is_placeholder
from rasa_vdanlg.word_classes import Keys, WordClass, lists


class Words:
    def __init__(self, language: Language, lessons: Sequence[Lesson] = ()) -> None:
        self.language, self.is_english, self.is_head_final = language, language.is_english, language.is_head_final
        self.is_unspaced = 2 * sum(text.is_unspaced(lesson.example.text) for lesson in lessons) > len(lessons)
        self.is_chained = self.is_unspaced or self.is_head_final  # commas alone join whole statements
        self._listed = listed = lists(language)
        either = language.join(["0", "1"], "or")[1:-1]
        self.ands = self.listed("and", language.conjunction.strip())
        self.ors = self.listed("or", either.strip())
        self.buts = self.listed("but", *(() if listed else _learnt_contrasts(lessons, self.ands)))
        self.prepositions = self.listed("prepositions", *(() if listed else _learnt_prepositions(lessons)))
        self.sos, self.degrees, self.withs, self.pairs = map(self.listed, ("so", "degrees", "with", "pairs"))
        self.determiners, self.pronouns, self.persons = map(self.listed, ("determiners", "pronouns", "persons"))
        self.relatives, self.subordinators = self.listed("relatives"), self.listed("subordinators")
        self.negations, self.asides, self.trailers = map(self.listed, ("negations", "asides", "trailers"))
        self.adverbs, self.pasts = self.listed("adverbs"), self.listed("pasts", *listed.get("participles", "").split())
        self._participles = self.listed("participles")
        self.apologies = self.listed("apologies")
        self.dummies, self.people = self.listed("dummies"), self.listed("people")
        self.bounds, self.nouns = self.listed("bounds"), self.listed("nouns")
        self.courtesies, self.clitics = self.listed("courtesies"), self.listed("clitics")
        self.copulas = self.listed("copulas", *(english.BE if self.is_english else ()))
        self.verbs = self.listed("verbs", *listed.get("copulas", "").split())
        self._verb_endings = tuple(listed.get("verb_endings", "").split())
        self.attributive: str = listed.get("attributive", "")
        self.endings: dict[str, str] = listed.get("endings", {})
        self.categories, self.owning = self.listed("category"), self.listed("owning")
        self.particles, self.distances, self.amounts = map(self.listed, ("particles", "distances", "amounts"))
        self.indifferent, self.leaning = self.listed("indifferent"), self.listed("leaning")
        self.singulars: dict[str, str] = listed.get("singulars", {})
        self.nors: dict[str, str] = listed.get("nor", {})
        self.half_denials: dict[str, str] = listed.get("half_denial", {})
        self.polite: str = listed.get("polite", "")
        self.there, *locatives = listed.get("there", "").split(" ")
        self.locatives = WordClass(locatives)
        self.colon: str = listed.get("colon", ":")
        self.either: str = listed.get("either", "")
        self.subject_marks, self.verb_last = self.listed("subject_marks"), self.listed("verb_last")
        self.having = {word: WordClass(verbs.split()) for word, verbs in listed.get("having", {}).items()}
        self.drops_subjects: bool = listed.get("drops_subjects", False)
        self.has_verb_second: bool = listed.get("verb_second", False)
        joins = (keys for each in (self.ands, self.ors, self.buts, self.sos) for keys in each.ranks)
        self.joins = text.PAUSES | {keys[0] for keys in joins if len(keys) == 1}

    def listed(self, name: str, *more: str) -> WordClass:
        return WordClass([*self._listed.get(name, "").split(), *filter(text.is_word, more)])

    def negates(self, key: str) -> bool:
        return english.is_negation(key) if self.is_english else key in self.negations

    def denies(self, keys: Keys) -> bool:
        return any(map(self.negates, keys)) or self.negations.within(keys)

    def is_verb(self, key: str) -> bool:
        return key in self.verbs or key.endswith(self._verb_endings)

    def is_main_verb(self, keys: Keys, at: int) -> bool:
        """Whether the word is surely a verb, and no relative or other clause has taken it."""
        is_verb = keys[at] in ("is", "are", "was", "were", "has") if self.is_english else self.is_verb(keys[at])
        if not is_verb or keys[at - 1 : at] in self.determiners.ranks:
            return False
        opens_clause = any(key == "," or (key in self.relatives and key not in self.determiners) for key in keys[:at])
        return not (opens_clause or self.subordinators.within(keys[:at]))

    def is_past_participle(self, key: str) -> bool:
        """Whether an English word has the form of "sold" and "priced"."""
        return self.is_english and (
            key in self._participles or bool(re.fullmatch(r"[a-z]{2,}[a-df-z]ed|used|agreed|guaranteed", key))
        )

    def is_plain_verb(self, key: str) -> bool:
        """Whether an English word is a verb without an ending, and no noun."""
        return self.is_english and key in self.verbs and key not in self.nouns

    def adds_deed(self, keys: Keys) -> bool:
        """Whether English words open as "and tell your manager" does, in a question or a command."""
        if not self.is_english or len(keys) < 3 or keys[0] != "and" or not (keys[1] in self.verbs or keys[1] == "have"):
            return False
        opens_object = (self.determiners, self.pronouns, self.persons)
        is_sure = self.is_plain_verb(keys[1]) and self.is_content(keys[2])
        return is_placeholder(keys[2]) or is_sure or any(keys[2] in each for each in opens_object)

    def is_content(self, key: str) -> bool:
        """Whether the word can tell one fact from another."""
        classes = (self.prepositions, self.determiners, self.pronouns, self.persons, self.relatives, self.asides)
        minor = key in self.joins or any(key in each for each in (*classes, self.clitics)) or key == self.attributive
        helping = self.is_english and (key in english.AUXILIARIES or key.startswith(("'", "’")))
        return text.is_word(key) and not (is_placeholder(key) or minor or helping)

    def lemma(self, key: str) -> str:
        """What a word's singular and plural have in common."""
        if self.is_english:
            return english.singular(key) or key
        return key if is_placeholder(key) else key[:5]


def _learnt_contrasts(lessons: Sequence[Lesson], ands: WordClass) -> list[str]:
    """A word that only ever follows a comma, before different words, is one like "but"."""
    before, after = defaultdict(set), defaultdict(set)
    for lesson in lessons:
        keys = ["", *lesson.keys, ""]
        for previous, key, following in zip(keys, keys[1:], keys[2:], strict=False):
            before[key].add(previous)
            after[key].add(following)
    return [key for key in before if before[key] == {","} and len(after[key]) > 1 and key.isalpha() and key not in ands]


def _learnt_prepositions(lessons: Sequence[Lesson]) -> list[str]:
    """Short words before a value that never come straight after a sentence's first value, as its verb would."""
    leading, verbs = dict[str, None](), set[str]()
    for lesson in lessons:
        keys = lesson.keys
        for sentence in lesson.sentences():
            values = [at for at in sentence if is_placeholder(keys[at])]
            verbs.update(keys[at + 1] for at in values[:1] if at + 1 in sentence and at - sentence.start < 2)
            leading.update({keys[at - 1]: None for at in values if at - sentence.start > 1})
    return [key for key in leading if len(key) < 5 and key.isalpha() and key not in verbs and not text.is_unspaced(key)]
