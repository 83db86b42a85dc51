"""Prometheus metrics. Every label comes from a fixed list, so no client can add a series or leak a value."""

from __future__ import annotations

from collections.abc import Callable

from prometheus_client import CollectorRegistry, Gauge, Histogram, ProcessCollector

_OUTCOMES = {
    "/nlg": ("generated", "fallback", "template", "silent", "refused", "error"),
    "/generate": ("generated", "fallback", "refused", "error"),
}
_BUCKETS = (0.0005, 0.002, 0.01, 0.05, 0.25, 1, 5)


class Metrics:
    def __init__(self, has_model: Callable[[], bool]) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        Gauge("vdanlg_model_loaded", "1 if a model is in use", registry=self.registry).set_function(has_model)
        seconds = Histogram(
            "vdanlg_request_seconds",
            "Time from a request's headers to its reply",
            ("endpoint", "outcome"),
            buckets=_BUCKETS,
            registry=self.registry,
        )
        self._series = {(path, each): seconds.labels(path, each) for path in _OUTCOMES for each in _OUTCOMES[path]}

    def observe(self, path: str, outcome: str, seconds: float) -> None:
        self._series[path, outcome].observe(seconds)
