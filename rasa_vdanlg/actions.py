"""Saying an act from a custom action. This module imports neither Rasa nor NumPy."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Protocol

from rasa_vdanlg import wire
from rasa_vdanlg.acts import Acts, as_acts
from rasa_vdanlg.fallback import plain_listing


class Dispatcher(Protocol):
    """What we use of the SDK's `CollectingDispatcher`."""

    def utter_message(self, *args: Any, **kwargs: Any) -> None: ...


def utter_act(
    dispatcher: Dispatcher,
    *acts: Acts,
    buttons: Iterable[Mapping[str, Any]] = (),
    fallback: str | None = None,
    image: str | None = None,
    json_message: Mapping[str, Any] | None = None,
) -> None:
    """Send one message that states these acts.

    `fallback` is sent as it stands when no wording can be generated. Without it, the facts are listed plainly.
    The other options are those of `dispatcher.utter_message`.
    """
    said = as_acts([act for given in acts for act in as_acts(given)])
    # Rasa lets `text=` overwrite the generated text, so the text for stock Rasa needs a name of its own.
    arguments = {wire.ACTS_ARGUMENT: wire.encode(said, fallback), wire.TEXT_ARGUMENT: fallback or plain_listing(said)}
    dispatcher.utter_message(
        response=wire.RESPONSE, buttons=list(buttons), image=image, json_message=json_message, **arguments
    )
