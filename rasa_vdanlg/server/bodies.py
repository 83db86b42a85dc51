"""JSON in and out. Most of what Rasa sends is the conversation's events, which are skipped and never built."""

from __future__ import annotations

import json
from typing import Any, TypedDict

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.types import Receive


class _Tracker(TypedDict, total=False):
    sender_id: Any
    slots: Any
    stack: Any


class _Callback(TypedDict, total=False):
    response: Any
    template: Any
    arguments: Any
    channel: Any
    tracker: _Tracker


CALLBACK = msgspec.json.Decoder(_Callback)
WHOLE = msgspec.json.Decoder()


async def read_object(receive: Receive, decoder: msgspec.json.Decoder[Any], limit: int) -> dict[str, Any]:
    body, more = bytearray(), True
    while more:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        body += message.get("body", b"")
        more = message.get("more_body", False)
        if len(body) > limit:
            raise HTTPException(413, f"the body is larger than {limit:,} bytes; raise --max-body")
    try:
        content = decoder.decode(body)
    except (msgspec.DecodeError, UnicodeError):
        # Rasa writes with Python's json, so a body may hold NaN or half of an emoji, which strict JSON forbids.
        try:
            content = json.loads(body)
        except ValueError:
            content = None
    if not isinstance(content, dict):
        raise HTTPException(422, "the body must be a JSON object")
    return content


def json_response(content: object, status: int = 200) -> Response:
    try:
        body = msgspec.json.encode(content)
    except (TypeError, UnicodeError):  # half of an emoji again, or a YAML key that is not text
        body = json.dumps(content, default=str).encode()
    return Response(body, status, media_type="application/json")
