"""Errors that a user can mend. Messages name the cause and the remedy, and never quote a slot's value."""


class VdanlgError(Exception):
    """The base of every error that is the input's fault and not a bug."""


class ActError(VdanlgError, ValueError):
    """A dialogue act is malformed or past a limit."""


class FileError(VdanlgError):
    """A user's file cannot be used."""

    def __init__(self, path: object, line: int | None, message: str) -> None:
        super().__init__(f"{path}:{line}: {message}" if line else f"{path}: {message}")


class ModelError(VdanlgError):
    """A model is missing, damaged or from a newer release."""
