"""From a request's JSON to its reply's: Rasa's callback protocol, and our own plain one."""

from __future__ import annotations

import logging
import random
import re
from typing import Any, TypeVar

from rasa_vdanlg.acts import MAX_CHARACTERS, Act, format_acts, parse_acts
from rasa_vdanlg.domain import Declaration, Domain
from rasa_vdanlg.errors import ActError, VdanlgError
from rasa_vdanlg.responses import Variation, eligible, fill, is_jinja
from rasa_vdanlg.server import pro
from rasa_vdanlg.speaker import Speaker, is_generated

logger = logging.getLogger(__name__)

T = TypeVar("T")
# The reply, and how it came about.
Answer = tuple[dict[str, Any], str]

# Rasa asks for these whether or not the bot defines them.
_OPTIONAL_RESPONSES = {"utter_ask_rephrase", "utter_back", "utter_default", "utter_restart"}
# An action may pass any string as a response's name, even one that holds values.
_LOGGABLE_NAME = re.compile(r"utter_[\w/.-]{1,100}")
# Rasa drops the whole turn if a reply gives one of these keys another type, though a domain may.
_REPLY_TYPES = {
    "text": str,
    "id": str,
    "image": str,
    "buttons": list,
    "elements": list,
    "attachment": dict,
    "custom": dict,
}
_JSON_NAMES: dict[type, str] = {str: "string", list: "list", dict: "object"}


class Responder:
    def __init__(self, speaker: Speaker, domain: Domain) -> None:
        self.speaker = speaker
        domain.declared_acts()  # a malformed block stops the start, not a conversation
        self.responses = {
            name: [_sendable(domain, name, variation) for variation in variations]
            for name, variations in domain.responses.items()
        }

    async def callback(self, body: dict[str, Any]) -> Answer:
        """Answer Rasa. `{}` is the one way to say nothing that does not lose the turn's events."""
        name = _field(body, "response", str) or _field(body, "template", str)  # Rasa 2.x has both keys
        if not name:
            raise VdanlgError("the body has no `response`; to send an act, post it to /generate")
        tracker, arguments = _field(body, "tracker", dict), _field(body, "arguments", dict)
        slots, channel = _field(tracker, "slots", dict), _field(_field(body, "channel", dict), "name", str)
        choices = eligible(self.responses.get(name, ()), channel, slots, pro.holds)
        variation = random.choice(choices) if len(choices) > 1 else choices[0] if choices else {}
        generated = is_generated(variation, arguments)
        if not choices and not generated:
            self._log_silence(name)
            return {}, "silent"

        if is_jinja(variation):
            context: Any = next(reversed(_field(tracker, "stack", list)), {})
            message = fill(variation, {"context": context, **slots, **arguments}, pro.render)
            if generated:  # the speaker falls back on a plain template, so Jinja's output becomes one
                message["text"] = message.get("text", "").replace("{", "{{").replace("}", "}}")
                message["metadata"] = {**variation["metadata"], "template": "format"}
        elif generated and variation.keys() <= {"text", "metadata"}:
            message = dict(variation)  # the speaker fills the text, if it needs it
        else:
            message = fill(variation, {**slots, **arguments})
            if generated:
                message["text"] = variation.get("text", "")
        if not generated:
            return message, "template"
        conversation = _conversation(tracker, "sender_id")
        message = await self.speaker.speak(_loggable(name), message, slots, arguments, conversation=conversation)
        return message, message["metadata"]["vdanlg"]["source"]

    async def generate(self, body: dict[str, Any]) -> Answer:
        """Answer any other client."""
        if not body.keys() <= {"act", "slots", "request", "fallback", "conversation"}:
            raise VdanlgError("the body may only have the keys act, slots, request, fallback and conversation")
        fallback, conversation = _field(body, "fallback", str) or None, _conversation(body, "conversation")
        reply = await self.speaker.reply(_acts(body), name="/generate", fallback=fallback, conversation=conversation)
        return {"text": reply.text, "source": reply.source}, reply.source

    def _log_silence(self, name: str) -> None:
        if name in self.responses:
            logger.warning(
                "No variation of %s fits the slots and channel; add one with neither condition nor channel", name
            )
        elif name not in _OPTIONAL_RESPONSES:
            logger.warning("%s is not in the domain; restart with the bot's folder as --domain", _loggable(name))


def _acts(body: dict[str, Any]) -> tuple[Act, ...]:
    if "slots" not in body and "request" not in body:
        return parse_acts(_field(body, "act", str))
    slots = _field(body, "slots", dict)
    kind = _field(body, "act", str) if slots or "act" in body else "request"
    acts = Declaration(kind, tuple(slots), tuple(_field(body, "request", list))).acts(slots)
    if len(format_acts(acts)) > MAX_CHARACTERS:
        raise ActError(f"the act is longer than {MAX_CHARACTERS:,} characters; shorten its values")
    return acts


def _field(parent: dict[str, Any], key: str, kind: type[T]) -> T:
    value = parent.get(key)
    if value is None:
        return kind()
    if not isinstance(value, kind):
        raise VdanlgError(f"`{key}` must be a JSON {_JSON_NAMES[kind]}")
    return value


def _conversation(parent: dict[str, Any], key: str) -> str | None:
    """Some channels number their users. A hash keeps a long id from being held in memory."""
    sender = parent.get(key)
    return None if sender is None else str(hash(str(sender)))


def _loggable(name: str) -> str:
    return name if _LOGGABLE_NAME.fullmatch(name) else "a response that an action named"


def _sendable(domain: Domain, name: str, variation: Variation) -> Variation:
    """The variation as Rasa will accept it over HTTP. Its faults are reported now, before a user meets them."""
    sendable = {key: part for key, part in variation.items() if part is not None}
    faults = []
    for key, kind in _REPLY_TYPES.items():
        if key in sendable and not isinstance(sendable[key], kind):
            if kind is str:
                sendable[key] = str(sendable[key])
            else:
                del sendable[key]
                faults.append(f"its `{key}` is left out, since over HTTP Rasa only takes a JSON {_JSON_NAMES[kind]}")
    try:
        if isinstance(condition := sendable.get("condition"), str):
            pro.predicate(condition)
        if is_jinja(sendable):
            pro.template(sendable.get("text", ""))
    except VdanlgError as error:
        faults.append(str(error))
    for fault in faults:
        logger.warning("%s:%s: %s: %s", *domain.place(name, variation), name, fault)
    return sendable
