"""Passes a generator from the model archive to the NLG, which Rasa gives no access to the archive.

Rasa loads the archive's components, and straight afterwards assigns the NLG's responses.
"""

from __future__ import annotations

from rasa_vdanlg.generator import Generator

_waiting: Generator | None = None


def put(generator: Generator | None) -> None:
    global _waiting
    _waiting = generator


def take() -> Generator | None:
    """The generator just loaded. It is given once, so that a later archive without one gets nothing stale."""
    generator = _waiting
    put(None)
    return generator
