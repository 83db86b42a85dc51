"""The choice between "a" and "an", which goes by sound."""

from __future__ import annotations

import re
import unicodedata

_VOWEL_SOUND = re.compile(
    r"""
    8 | 1[18](?:,?\d{3})*(?!\d)                          # eight..., eleven, eighteen (thousand)
    | [AEFHILMNORSX](?![a-z])(?![AEIOU][A-Z]{2})         # a letter by its name: an X5, an MRI, but a NATO
    | (?i:
        [aefhilmnorsx](?![a-z']) | [fhlmnrsx][b-df-hj-np-tv-xz]+(?![a-z]) | hd
        | h(?:our|onest|onou?r|eir)
        | (?!eu|ew|onc?e\b|oui|u(?![a-z])|uni(?![mn]|d[e])|u[bcfgklrstv][aeiou]|ukr|us[bd]|u[ks]\b|unanim)[aeiou]
    )
    """,
    re.VERBOSE,
)


def article(following: str) -> str:
    """The article before this text. Signs are skipped, since "€80" is read "eighty euros"."""
    letters = unicodedata.normalize("NFKD", following[:24]).encode("ascii", "ignore").decode()
    return "an" if _VOWEL_SOUND.match(re.sub(r"^[\W_]+", "", letters)) else "a"
