"""`vdanlg serve`: Rasa's NLG callback protocol, and acts to text for any other client."""

from __future__ import annotations

import ipaddress
import logging
import socket
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from rasa_vdanlg.domain import Domain, find_domain, read_domain
from rasa_vdanlg.errors import VdanlgError
from rasa_vdanlg.server.app import create_app
from rasa_vdanlg.speaker import Speaker

__all__ = ["create_app", "listen", "run", "serve"]

logger = logging.getLogger(__name__)


def serve(
    model: Path, domain: Path | None, *, host: str, port: int, token: str | None, deadline: float, max_body: int
) -> None:
    """Answer until interrupted. Without `domain`, the bot in the current folder is used, if there is one."""
    with listen(host, port, token) as listener:
        domain = domain or find_domain(Path())
        bot = read_domain(domain) if domain else Domain()
        if not domain:
            logger.warning("No domain was given, so only acts are answered; pass --domain for a bot's responses")
        app = create_app(
            Speaker(path=model, deadline=deadline, watch_interval=0.05), bot, token=token, max_body=max_body
        )
        address = f"[{host}]" if ":" in host else host
        logger.info("Serving %d responses at http://%s:%d/nlg", len(bot.responses), address, listener.getsockname()[1])
        run(app, listener)


def listen(host: str, port: int, token: str | None) -> socket.socket:
    """A listening socket. Only a loopback address may go without a token."""
    try:
        family, _, _, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))  # IPv4 first
        if not token and not ipaddress.ip_address(address[0]).is_loopback:
            raise VdanlgError(f"other machines can reach {host}, so it needs a token; set VDANLG_TOKEN or pass --token")
        return socket.create_server(address, family=family, backlog=2048)
    except OSError as error:
        raise VdanlgError(f"cannot listen on {host}:{port}: {error.strerror}; change --host or --port") from None


def run(app: ASGIApp, listener: socket.socket) -> None:
    # Rasa sends its token in the URL, which the access log and the WebSocket handshake would both write out.
    config = uvicorn.Config(
        app,
        access_log=False,
        ws="none",
        log_config=None,
        lifespan="off",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=10,
    )
    uvicorn.Server(config).run([listener])
