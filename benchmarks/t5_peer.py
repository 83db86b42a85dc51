"""The peer that we compare with: T5-small, fine-tuned on the same examples and decoded greedily.

    python benchmarks/t5_peer.py fine-tune EXAMPLES MODEL
    python benchmarks/t5_peer.py convert MODEL
    python benchmarks/t5_peer.py generate MODEL ACTS [--precision float32]

Run it in an environment of its own, with this package and benchmarks/requirements.txt installed.
Each command uses one thread and prints JSON Lines, its own timings included.
"""

from __future__ import annotations

import argparse
import json
import random
import re
import time
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path

from rasa_vdanlg.acts import Act, Acts, Bare, as_acts

PRETRAINED = "google-t5/t5-small"
EPOCHS = 20
BATCH = 10
LEARNING_RATE = 5e-4
MAX_TOKENS = 128
MASKED_SLOTS = "masked_slots.json"
# int8 changes many replies, so the peer is timed in int8 and judged in float32.
PRECISIONS = ("int8", "float32")

Examples = Sequence[tuple[Sequence[Act], str]]


def whole(value: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(value)}(?!\w)")


def is_maskable(value: object) -> bool:
    # Numbers stay visible, so that the peer can choose the plural.
    return isinstance(value, str) and not isinstance(value, Bare) and not value.isdigit() and value != "dontcare"


def copied_slots(examples: Examples) -> list[str]:
    """The slots whose values are mostly written out in the text."""
    votes: Counter[str] = Counter()
    for acts, text in examples:
        for slot, value in (pair for act in acts for pair in act.pairs if is_maskable(pair[1])):
            votes[slot] += 1 if whole(str(value)).search(text) else -1
    return sorted(slot for slot, vote in votes.items() if vote > 0)


def prompt(acts: Sequence[Act], masked_slots: Collection[str]) -> tuple[str, dict[str, str]]:
    """The peer's input, and the value behind each mask. Masks spare it from spelling names, which helps it."""
    values: dict[str, str] = {}
    seen: Counter[str] = Counter()
    parts = []
    for act in acts:
        facts = []
        for slot, value in act.pairs:
            shown = ", ".join(map(str, value)) if isinstance(value, tuple) else "?" if value is None else str(value)
            if slot in masked_slots and is_maskable(value):
                seen[slot] += 1
                mask = f"[{slot}]" if seen[slot] == 1 else f"[{slot} {seen[slot]}]"
                values[mask], shown = shown, mask
            facts.append(f"{slot} = {shown}")
        parts.append(f"{act.kind} ( {' ; '.join(facts)} )")
    return " & ".join(parts), values


def fine_tune(examples: Examples, out: Path, *, mask: bool = True, epochs: int = EPOCHS, seed: int = 0) -> None:
    import torch
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    torch.set_num_threads(1)
    torch.manual_seed(seed)
    masked_slots = copied_slots(examples) if mask else []
    pairs = []
    for acts, text in examples:
        source, values = prompt(acts, masked_slots)
        for placeholder, value in sorted(values.items(), key=lambda pair: -len(pair[1])):
            text = placeholder.join(whole(value).split(text, maxsplit=1))
        pairs.append((source, text))

    tokenizer = AutoTokenizer.from_pretrained(PRETRAINED)
    model = AutoModelForSeq2SeqLM.from_pretrained(PRETRAINED).train()
    optimizer = torch.optim.AdamW(model.parameters(), lr=LEARNING_RATE)
    rng = random.Random(seed)
    for _ in range(epochs):
        rng.shuffle(pairs)
        for start in range(0, len(pairs), BATCH):
            sources, texts = zip(*pairs[start : start + BATCH], strict=True)
            batch = tokenizer(list(sources), text_target=list(texts), padding=True, return_tensors="pt")
            batch["labels"][batch["labels"] == tokenizer.pad_token_id] = -100  # no loss on padding
            model(**batch).loss.backward()
            optimizer.step()
            optimizer.zero_grad()
    model.save_pretrained(out)
    tokenizer.save_pretrained(out)
    (out / MASKED_SLOTS).write_text(json.dumps(masked_slots), encoding="utf-8")


def convert(model: Path) -> None:
    from ctranslate2.converters import TransformersConverter

    for precision in PRECISIONS:
        TransformersConverter(str(model)).convert(str(model / precision), quantization=precision, force=True)


class Peer:
    """A fine-tuned and converted model, run on CTranslate2."""

    def __init__(self, model: Path, precision: str = "int8") -> None:
        import ctranslate2
        from tokenizers import Tokenizer

        self.masked_slots = json.loads((model / MASKED_SLOTS).read_text(encoding="utf-8"))
        self.tokenizer = Tokenizer.from_file(str(model / "tokenizer.json"))
        self.translator = ctranslate2.Translator(str(model / precision), compute_type=precision, intra_threads=1)

    def generate(self, acts: Acts, *, as_long_as: str | None = None) -> str:
        """Word the acts. For timing, `as_long_as` makes it decode just as many tokens as that text has."""
        source, values = prompt(as_acts(acts), self.masked_slots)
        length = len(self.tokenizer.encode(as_long_as, add_special_tokens=False)) if as_long_as else None
        (result,) = self.translator.translate_batch(
            [self.tokenizer.encode(source).tokens],
            beam_size=1,
            min_decoding_length=length or 1,
            max_decoding_length=length or MAX_TOKENS,
        )
        text = self.tokenizer.decode([self.tokenizer.token_to_id(token) for token in result.hypotheses[0]])
        return re.sub(r"\[[^\[\]]+\]", lambda found: values.get(found[0], found[0]), text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    tuning = commands.add_parser("fine-tune", help="fine-tune T5-small on an nlg.yml or JSON Lines file")
    tuning.add_argument("examples", type=Path)
    tuning.add_argument("model", type=Path)
    tuning.add_argument("--epochs", type=int, default=EPOCHS)
    tuning.add_argument("--seed", type=int, default=0)
    tuning.add_argument("--no-mask", dest="mask", action="store_false", help="make the peer copy values itself")
    commands.add_parser("convert", help="add copies for CTranslate2").add_argument("model", type=Path)
    generating = commands.add_parser("generate", help="word a file of acts, one a line, with a converted model")
    generating.add_argument("model", type=Path)
    generating.add_argument("acts", type=Path)
    generating.add_argument("--precision", choices=PRECISIONS, default="int8")
    args = parser.parse_args()

    if args.command == "generate":
        peer = Peer(args.model, args.precision)
        for act in filter(str.strip, args.acts.read_text(encoding="utf-8-sig").splitlines()):
            start = time.process_time()
            text = peer.generate(act)
            print(json.dumps({"act": act, "text": text, "cpu_ms": round(1000 * (time.process_time() - start), 1)}))
        return
    if args.command == "convert":
        convert(args.model)
    else:
        from rasa_vdanlg.project import load_project

        examples = [(example.acts, example.text) for example in load_project(examples=args.examples).examples]
        fine_tune(examples, args.model, mask=args.mask, epochs=args.epochs, seed=args.seed)
    print(json.dumps({"cpu_seconds": round(time.process_time(), 1)}))


if __name__ == "__main__":
    main()
