"""From a request for a response to its message: the part that the Rasa plugin and the HTTP server share."""

from __future__ import annotations

import asyncio
import logging
import threading
import time
import traceback
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from rasa_vdanlg import wire
from rasa_vdanlg.acts import Act, format_acts
from rasa_vdanlg.domain import read_declaration
from rasa_vdanlg.errors import VdanlgError
from rasa_vdanlg.fallback import plain_listing
from rasa_vdanlg.generator import Generator
from rasa_vdanlg.language import Language
from rasa_vdanlg.reply import Reply
from rasa_vdanlg.responses import Variation, fill_text, is_jinja, placeholders
from rasa_vdanlg.store import model_file

logger = logging.getLogger(__name__)

DEADLINE = 2.0  # seconds

_NO_MODEL = "no model is loaded; add rasa_vdanlg.VDANLGTrainer to config.yml and retrain, or name a model's file"
# The SDK sends these with every message, so they must not hide a slot of the same name.
_MESSAGE_KEYS = {"attachment", "buttons", "custom", "domain_responses", "elements", "image", "template", "text"}


def is_generated(variation: Variation | None, arguments: Mapping[str, Any]) -> bool:
    """Whether this response is ours to word: it came from `utter_act`, or has a `metadata.vdanlg` block."""
    metadata = (variation or {}).get("metadata")
    return wire.ACTS_ARGUMENT in arguments or (isinstance(metadata, dict) and "vdanlg" in metadata)


def cause_of(error: BaseException) -> str:
    """An error as it may be logged. Only our own messages are known to hold no slot value."""
    if isinstance(error, VdanlgError):
        return str(error)
    places = [f" at {frame.filename}:{frame.lineno}" for frame in traceback.extract_tb(error.__traceback__)]
    return type(error).__name__ + "".join(places[-1:])


def load_or_warn(path: Path) -> Generator | None:
    """A bot that cannot load its generator must still start, and answer with fallbacks."""
    try:
        return Generator.load(path)
    except Exception as error:
        logger.error("The generator was not loaded: %s", cause_of(error))
        return None


class Speaker:
    """Words acts for an event loop, without blocking it and without raising.

    It uses `generator`, or the model at `path`, which is read again whenever the file changes. If the new file
    cannot be loaded, the model before it stays in use.
    """

    def __init__(
        self,
        generator: Generator | None = None,
        *,
        path: Path | None = None,
        deadline: float = DEADLINE,
        watch_interval: float = 0,
    ) -> None:
        self.generator = generator
        self.path = path
        self.deadline = deadline
        self.watch_interval = watch_interval  # seconds between looks at the file
        self._loaded_stamp: tuple[int, ...] | None = None
        self._unchanged_until = 0.0
        self._loading = threading.Lock()
        # Our own threads, so that slow searches cannot starve the loop's default pool.
        self._threads = ThreadPoolExecutor(max_workers=2, thread_name_prefix="vdanlg")
        self.reload()

    @property
    def language(self) -> str:
        return self.generator.language if self.generator else "en"

    async def speak(
        self,
        response: str,
        message: Variation,
        slots: Mapping[str, Any],
        arguments: Mapping[str, Any],
        *,
        conversation: str | None = None,
    ) -> dict[str, Any]:
        """The message for a response that `is_generated`.

        `message` is the chosen variation, filled in but for its text, which is the template to fall back on.
        """
        values = {**slots, **{name: value for name, value in arguments.items() if name not in _MESSAGE_KEYS}}
        template = "" if is_jinja(message) else str(message.get("text") or "")
        acts: Sequence[Act] = ()
        try:
            if wire.ACTS_ARGUMENT in arguments:
                template = f"{{{wire.TEXT_ARGUMENT}}}"
                acts, fallback = wire.decode(arguments[wire.ACTS_ARGUMENT])
            else:
                declaration = read_declaration(message)
                assert declaration, "the caller checks is_generated"
                acts = declaration.acts(values)
                complete = all(_is_set(values.get(name)) for name in placeholders(template))
                fallback = self._filled(template, values) if complete else None
            reply = await self.reply(acts, name=response, fallback=fallback or None, conversation=conversation)
        except Exception as error:  # without an act, the template is all there is
            reply = _fell_back(response, self._filled(template, values), cause_of(error))
        metadata = {**(message.get("metadata") or {}), "vdanlg": {"act": format_acts(acts), "source": reply.source}}
        return {**message, "text": reply.text, "metadata": metadata}

    async def reply(
        self, acts: Sequence[Act], *, name: str, fallback: str | None = None, conversation: str | None = None
    ) -> Reply:
        """The generator's reply, or a fallback if there is none in time. `name` is for the log."""

        def reload_and_generate() -> Reply | None:
            self.reload()
            generator = self.generator
            return generator.generate(acts, fallback=fallback, conversation=conversation) if generator else None

        try:
            reply, changed, generator = None, self._file_changed(), self.generator
            if generator and not changed:
                reply = generator.generate_if_cached(acts, fallback=fallback, conversation=conversation)
            if not reply and (generator or changed):
                # A search that misses its deadline still finishes, so its signature is cached the next time.
                search = asyncio.get_running_loop().run_in_executor(self._threads, reload_and_generate)
                reply = await asyncio.wait_for(search, self.deadline)
            if reply:
                return reply
            cause = f"the model at {self.path} is not loaded; run `vdanlg adapt`" if self.path else _NO_MODEL
        except asyncio.TimeoutError:
            cause = f"the generator missed its deadline of {self.deadline:g} s; raise `deadline` or free some CPU"
        except Exception as error:
            cause = cause_of(error)
        return _fell_back(name, fallback or plain_listing(acts, self.language), cause)

    def _filled(self, template: str, values: Mapping[str, Any]) -> str:
        """The template filled as Rasa would, but never with None or Python's list notation."""

        def written(value: Any) -> str:
            if isinstance(value, list | tuple):
                return Language(self.language).join([str(entry) for entry in value if _is_set(entry)])
            return "" if value is None else str(value)

        return fill_text(template, {name: written(values.get(name)) for name in placeholders(template)})

    def _stamp(self) -> tuple[int, ...] | None:
        if not self.path:
            return None
        try:
            status = model_file(self.path).stat()
        except OSError:
            return ()
        return status.st_ino, status.st_size, status.st_mtime_ns

    def _file_changed(self) -> bool:
        # Asking the file system costs as much as wording a cached reply.
        if (now := time.monotonic()) < self._unchanged_until:
            return False
        changed = self._stamp() != self._loaded_stamp
        self._unchanged_until = 0 if changed else now + self.watch_interval
        return changed

    def reload(self) -> None:
        """Load the file at `path` if it has changed. This blocks."""
        with self._loading:
            stamp = self._stamp()
            if self.path and stamp != self._loaded_stamp:
                self.generator = load_or_warn(self.path) or self.generator
                self._loaded_stamp = stamp


def _is_set(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return any(map(_is_set, value))
    return value is not None and bool(str(value).strip())


def _fell_back(response: str, text: str, cause: str) -> Reply:
    logger.warning("%r fell back: %s", response, cause)
    return Reply(text, "fallback", cause)
