"""Splitting text into words, in any script, without losing the author's spacing or case."""

from __future__ import annotations

import os.path

import regex

# Scripts written without spaces are split into characters, so that no language needs a word list.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}ー\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
LETTER = rf"[\w--[{_UNSPACED}]]"
_ENDING = r"['’](?i:s|ve|ll|d|re|m)\b"  # a word of its own, so that "it's" shares its subject with "it"
_SPACE = r"\s\x1c-\x1f"  # all that `str.strip` takes
_WORD = regex.compile(rf"(?V1)[{_SPACE}]*(?:{_ENDING}|{LETTER}+(?:(?!{_ENDING})['’-]{LETTER}+)*|(?![{_SPACE}])\X)")
_IN_UNSPACED = regex.compile(f"[{_UNSPACED}]").search
_IN_HIRAGANA = regex.compile(r"\p{Hiragana}").match
STOPS = set(".?!。？！؟…।")
PAUSES = STOPS | set(",;:，、；：،—")


def split(text: str) -> list[str]:
    """Words and punctuation marks, each with the space before it, so that joining them restores the text."""
    return _WORD.findall(text)


def key(word: str) -> str:
    """A word as it is counted and compared."""
    return word.strip().lower()


def is_unspaced(word: str) -> bool:
    return bool(_IN_UNSPACED(word))


def is_hiragana(word: str) -> bool:
    return bool(_IN_HIRAGANA(word))


def is_word(word: str) -> bool:
    """Whether it is more than punctuation."""
    return any(character.isalnum() for character in word)


def respelled(word: str, form: str) -> str:
    """Another form of the word, with its spacing and its capitals: " vCPUs" and "vcpu" give " vCPU"."""
    bare = word.strip()
    kept = len(os.path.commonprefix([bare.lower(), form]))
    return word.replace(bare, form.capitalize() if bare.istitle() else bare[:kept] + form[kept:])
