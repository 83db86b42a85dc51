"""What English needs around a value that a few examples cannot teach: a or an, and a noun's other number."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence

_VOWEL_SOUND = re.compile(
    r"""
    8 | 1[18](?:,?\d{3})*(?!\d)                          # eight..., eleven, eighteen (thousand)
    | (?!(?:S[CHKLMNPTW]R?|F[LR])[AEIOU][A-Z])           # a SMALL, a FREE
      [AEFHILMNORSX](?![a-z])(?![AEIOU][A-Z]{2})         # a letter by its name: an X5, an MRI, but a NATO
    | (?i:
        [aefhilmnorsx](?![a-z']) | [fhlmnrsx][b-df-hj-np-tv-xz]+(?![a-z]) | hd
        | h(?:our|onest|onou?r|eir)
        | (?!eu|ew|onc?e\b|oui|u(?![a-z])|(?-i:U[A-Z](?![A-Z]{2}))
            |uni(?![mn]|d[e])|u[bcfgklrstv][aeiou]|ukr|us[bd]|u[ks]\b|unanim)[aeiou]
    )
    """,
    re.VERBOSE,
)

_IRREGULAR = {"people": "person", "children": "child", "men": "man", "women": "woman", "feet": "foot", "teeth": "tooth"}
_IRREGULAR |= {"loaves": "loaf", "shelves": "shelf", "knives": "knife", "halves": "half", "lives": "life"}
_IRREGULAR |= {"menus": "menu", "taxis": "taxi", "quizzes": "quiz", "calves": "calf", "scarves": "scarf"}
_VERBS = {"are": "is", "were": "was", "have": "has", "do": "does", "go": "goes"}
_VERBS |= {f"{many}n't": f"{one}n't" for many, one in _VERBS.items()}
_UNCHANGING = {"series", "species", "news", "mbps", "gbps", "kbps", "sports", "savings"}

PRONOUNS = {"it", "they", "he", "she"}
RELATIVES = {"that", "which", "who"}
ARTICLES = {"a", "an", "the"}
PREPOSITIONS = {"of", "in", "on", "at", "to", "for", "from", "by", "with", "without", "near", "via", "until", "under"}
PREPOSITIONS |= {"within", "after", "before", "over", "between", "into", "through", "around", "across"}
MODALS = {"will", "can", "should", "may", "must", "would", "could", "might", "shall"}
BE = {"is", "are", "am", "was", "were", "be", "been", "isn't", "aren't", "wasn't", "weren't"}
HAVE = {"has", "have", "had", "hasn't", "haven't"}
AUXILIARIES = {"is", "are", "am", "was", "were", "has", "have", "had", "does", "do", "did"} | MODALS
_SUBJECTS = PRONOUNS | ARTICLES | {"i", "we", "you", "there", "this", "your", "it's"}
_FUNCTION_WORDS = ARTICLES | PREPOSITIONS | AUXILIARIES | {"and", "or", "but", "per", "that", "which", "who", "as"}
_FUNCTION_WORDS |= {"so", "this", "its", "your", "each", "left", "available", "away", "ahead", "ago", "remaining"}


def article(following: str) -> str:
    """The article before this text. Signs are skipped, since "€80" is read "eighty euros"."""
    letters = unicodedata.normalize("NFKD", re.sub("[ØøÆæŒœ]", "oo", following[:24])).encode("ascii", "ignore").decode()
    return "an" if _VOWEL_SOUND.match(re.sub(r"^[\W_]+", "", letters)) else "a"


def is_negation(key: str) -> bool:
    return bool(re.fullmatch(r"no|not|never|without|cannot|non(?:-.*)?|none|nothing|nobody|nowhere|\w*n['’]t", key))


def is_function_word(key: str) -> bool:
    """Whether the word cannot be part of what a number counts."""
    return key in _FUNCTION_WORDS


def singular(noun: str) -> str | None:
    """The singular of a plural noun, and None for any other word."""
    if noun in _IRREGULAR:
        return _IRREGULAR[noun]
    first, hyphen, last = noun.rpartition("-")
    if hyphen and first:  # "e-readers"
        return (one := singular(last)) and f"{first}-{one}"
    if not re.fullmatch(r"[a-z]{2,}(?<![sui])s", noun) or noun in _UNCHANGING or not re.search("[aeiouy]", noun):
        return None
    if re.search(r"(?:ss|x|zz|sh|(?<!ni)(?<!ca)ch|coach|\bbus|bonus|campus|status|tato|mato|hero)es$", noun):
        return noun[:-2]
    if noun.endswith("ies") and not re.search(r"(?:^.|calor|mov|cook|brown|smooth|hood|self|vegg)ies$", noun):
        return noun[:-3] + "y"
    return noun[:-1]


def plural(noun: str) -> str:
    if irregular := [many for many, one in _IRREGULAR.items() if one == noun]:
        return irregular[0]
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if re.search("(?:s|x|z|sh|ch)$", noun) else "s")


def is_auxiliary(key: str) -> bool:
    return key in AUXILIARIES or key == "cannot" or (key.endswith("n't") and key != "n't")


def takes_base_verb(key: str) -> bool:
    return key in MODALS or key in (
        "do",
        "does",
        "did",
        "don't",
        "doesn't",
        "didn't",
        "can't",
        "cannot",
        "won't",
        "couldn't",
        "shouldn't",
        "wouldn't",
        "mustn't",
        "needn't",
    )


def base_form(verb: str) -> str | None:
    """From "pays" or "has" the form that goes with a plural, and None for any other word."""
    return next((many for many, one in _VERBS.items() if one == verb), None) or singular(verb)


def third_person(verb: str) -> str | None:
    """From "pay" or "have" the form that goes with a singular, and None for a word that has no such form."""
    if verb in _VERBS:
        return _VERBS[verb]
    other = verb in _FUNCTION_WORDS | PRONOUNS | {"i", "you", "we", "also", "only", "still"}
    return None if other or not re.fullmatch(r"[a-z]+(?<![^e]ed)(?<!ly)(?<!ing)", verb) else plural(verb)


def relative_verbs(keys: Sequence[str]) -> Iterator[tuple[int, int]]:
    """The position of each "that", "which" or "who" with that of each word where one of its verbs may stand."""
    pronoun = None
    for at, key in enumerate(keys):
        if key in RELATIVES and at and keys[at - 1] not in ".?!":
            # In "note that it is open" the clause has a subject of its own, and "is that right" is no clause.
            following = "".join(keys[at + 1 : at + 2])
            pronoun = None if following in _SUBJECTS or following.startswith("{") or keys[at - 1] in BE else at
        elif key in ".?!:;" or key in PRONOUNS | {"the", "you"} and keys[at - 1] in (",", "and", "but"):
            pronoun = None
        elif pronoun is not None and (at == pronoun + 1 or keys[at - 1] in (",", "and", "but")):
            yield pronoun, at


def is_bare_verb(keys: Sequence[str]) -> bool:
    """Whether a predicate such as "doesn't" or "does too" leans on an earlier one for its meaning."""
    return all(is_auxiliary(key) or key in ("not", "too", "either") for key in keys)
