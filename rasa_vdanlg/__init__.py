"""Fluent, fact-checked replies for Rasa bots."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from rasa_vdanlg.acts import DONTCARE, NONE, Act, parse_acts
from rasa_vdanlg.errors import VdanlgError

if TYPE_CHECKING:
    from rasa_vdanlg.actions import utter_act
    from rasa_vdanlg.generator import Generator
    from rasa_vdanlg.reply import Reply

# Loaded on first use, so that an action server pays for neither ONNX Runtime nor Rasa.
_LAZY = {
    "utter_act": "actions",
    "Generator": "generator",
    "Reply": "reply",
    "VDANLG": "plugin.nlg",
    "VDANLGTrainer": "plugin.trainer",
}

__all__ = ["DONTCARE", "NONE", "Act", "Generator", "Reply", "VdanlgError", "parse_acts", "utter_act"]


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)
