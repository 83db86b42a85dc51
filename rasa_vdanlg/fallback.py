"""What is said when no wording can be generated: the author's sentences one after another, or a plain listing."""

from __future__ import annotations

from collections.abc import Sequence

from rasa_vdanlg import text
from rasa_vdanlg.acts import Act, Bare, Value
from rasa_vdanlg.language import Language
from rasa_vdanlg.ontology import Ontology
from rasa_vdanlg.signature import ASK, Signature
from rasa_vdanlg.word_classes import NEGATION, Tagger
from rasa_vdanlg.wording import GLUE, Word

_ENGLISH = {"true": "yes", "false": "no", "dontcare": "any"}


def authors_sentences(
    signature: Signature, authored: Sequence[tuple[Signature, Sequence[Word]]], ontology: Ontology, tagger: Tagger
) -> list[list[Word]] | None:
    """The shortest examples that together state the act's facts and no others, with facts numbered as in the act."""
    index = {fact: at for at, fact in enumerate(signature)}
    usable = [
        [
            word if word.fact == GLUE else word._replace(fact=index[facts[word.fact]._replace(item=item)])
            for word in words
        ]
        for facts, words in authored
        for item in range(signature[-1].item + 1)
        if not facts[-1].item and all(fact._replace(item=item) in index for fact in facts)
    ]
    chosen: list[list[Word]] = []
    unsaid = set(index.values())
    while unsaid:
        # Items are told in order.
        item = signature[min(unsaid)].item
        gains = [(words, len({at for at in unsaid & _facts(words) if signature[at].item == item})) for words in usable]
        if not any(gain for _, gain in gains):
            return None
        chosen.append(min((len(words) / gain, words) for words, gain in gains if gain)[1])
        unsaid -= _facts(chosen[-1])
    return chosen if _may_be_split(chosen, signature, ontology, tagger) else None


def _facts(words: Sequence[Word]) -> set[int]:
    return {word.fact for word in words} - {GLUE}


def _may_be_split(sentences: list[list[Word]], signature: Signature, ontology: Ontology, tagger: Tagger) -> bool:
    """Facts about a named thing can be told one by one.

    "No flats in Soho with pets" and "3 flats in Soho with pets" cannot: each half would say something else.
    """
    for item in {fact.item for fact in signature}:
        about = [words for words in sentences if signature[min(_facts(words))].item == item]
        stating = [words for words in about if any(signature[at].value != ASK for at in _facts(words))]
        shared = set.intersection(*map(_facts, about))
        types = {ontology.slots[signature[at].slot].type for at in shared if signature[at].slot in ontology.slots}
        framed = [words for words in stating if any(word.fact == GLUE and text.is_word(word.text) for word in words)]
        common = [word for words in stating for word in words if word.fact in (GLUE, *shared)]
        if len(framed) > 1 and "text" not in types:
            return False
        # "I sent Ann £5. I sent Ann £5 for lunch." reads as two payments.
        if len(stating) > 1 and ("number" in types or len(shared) > 1 or NEGATION in tagger.tags(common)):
            return False
    return True


def plain_listing(acts: Sequence[Act], language: str = "en") -> str:
    """Each act's name and facts. It needs no model."""
    speech = Language(language)

    def fact(slot: str, value: Value | None) -> str:
        if value is None:
            return f"{_spoken(slot)}?"
        plain = _ENGLISH.get(value.lower()) if isinstance(value, Bare) and speech.is_english else None
        return f"{_spoken(slot)}: {plain or speech.write(value)}"

    lines = []
    for act in acts:
        facts = "; ".join(", ".join(fact(*pair) for pair in item.items()) for item in act.items)
        line = _spoken(act.kind).capitalize() + (f" – {facts}" if facts else "")
        lines.append(line if line[-1] in text.STOPS else f"{line}.")
    return " ".join(lines)


def _spoken(name: str) -> str:
    return name.replace("_", " ").strip() or name
