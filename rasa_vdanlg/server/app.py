"""The HTTP endpoints, with their token check, limits and metrics."""

from __future__ import annotations

import asyncio
import hmac
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route, Router
from starlette.types import Receive, Scope, Send

from rasa_vdanlg.domain import Domain
from rasa_vdanlg.errors import VdanlgError
from rasa_vdanlg.server import bodies
from rasa_vdanlg.server.bodies import json_response
from rasa_vdanlg.server.metrics import Metrics
from rasa_vdanlg.server.protocol import Answer, Responder
from rasa_vdanlg.speaker import Speaker, cause_of

logger = logging.getLogger(__name__)

_WRONG_TOKEN = "the token is missing or wrong; set `token` under `nlg` in endpoints.yml"


def create_app(speaker: Speaker, domain: Domain, *, token: str | None, max_body: int) -> Router:
    responder = Responder(speaker, domain)
    metrics = Metrics(lambda: speaker.generator is not None)

    async def health(request: Request) -> Response:
        await asyncio.to_thread(speaker.reload)
        if speaker.generator:
            return json_response({"status": "ok"})
        # Without a model every request is still answered, so only a readiness probe should fail.
        state = {"status": "degraded", "reason": "no model is loaded; see the server's log"}
        return json_response(state, 503 if request.scope["path"] == "/ready" else 200)

    async def report(request: Request) -> Response:
        if not _is_allowed(request.scope, token):
            return json_response({"error": _WRONG_TOKEN}, 401)
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    posts = [("/nlg", responder.callback, bodies.CALLBACK), ("/generate", responder.generate, bodies.WHOLE)]
    routes = [Route(post[0], _Endpoint(*post, token, max_body, metrics), methods=["POST"]) for post in posts]
    return Router([*routes, Route("/health", health), Route("/ready", health), Route("/metrics", report)])


@dataclass
class _Endpoint:
    """A POST endpoint. It handles its own errors, since the framework's tracebacks could quote a value."""

    path: str
    answer: Callable[[dict[str, Any]], Awaitable[Answer]]
    decoder: Any
    token: str | None
    max_body: int
    metrics: Metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = time.perf_counter()
        try:
            if not _is_allowed(scope, self.token):
                raise HTTPException(401, _WRONG_TOKEN)
            message, outcome = await self.answer(await bodies.read_object(receive, self.decoder, self.max_body))
            response = json_response(message)
        except Exception as error:
            status, cause = _refusal(error)
            logger.warning("POST %s was answered %d: %s", self.path, status, cause)
            outcome, shown = ("refused", cause) if status < 500 else ("error", "internal error; see the server's log")
            response = json_response({"error": shown}, status)
        self.metrics.observe(self.path, outcome, time.perf_counter() - started)
        await response(scope, receive, send)


def _refusal(error: Exception) -> tuple[int, str]:
    """Never 400, which Rasa reads as a custom action's rejection."""
    if isinstance(error, HTTPException):
        return error.status_code, error.detail
    if isinstance(error, RecursionError):
        return 422, "the body is nested too deeply"
    if isinstance(error, ClientDisconnect):
        return 408, "the client left before sending the whole body"
    return 422 if isinstance(error, VdanlgError) else 500, cause_of(error)


def _is_allowed(scope: Scope, token: str | None) -> bool:
    if not token:
        return True
    offered = _token_in(scope["query_string"]) or dict(scope["headers"]).get(b"authorization", b"").removeprefix(
        b"Bearer "
    )
    return hmac.compare_digest(offered, token.encode())


@lru_cache(maxsize=1)  # every request of a bot has the same query
def _token_in(query: bytes) -> bytes:
    return QueryParams(query).get("token", "").encode()
