"""The report's two plots, as PNG."""

from __future__ import annotations

import io

import torch
from matplotlib.figure import Figure

from rasa_vdanlg.signature import COPY, Sample
from rasa_vdanlg.training.paper.generators import SCLSTM


def learning_curves(curves: dict[str, dict[float, dict[str, float]]]) -> bytes:
    """`curves` has each line's scores by the share of data."""
    figure = Figure(figsize=(9, 3.4), layout="constrained")
    ticks = sorted({share for curve in curves.values() for share in curve})
    for index, (measure, title) in enumerate([("bleu", "BLEU"), ("err_percent", "Slot error rate (%)")], 1):
        axes = figure.add_subplot(1, 2, index, xscale="log", xlabel="Share of the laptop data", title=title)
        for label, curve in curves.items():
            axes.plot(list(curve), [scores[measure] for scores in curve.values()], marker="o", label=label)
        axes.set_xticks(ticks, [f"{share:.0%}" for share in ticks])
        axes.minorticks_off()
    axes.legend()
    return _png(figure)


@torch.no_grad()
def draining_features(model: SCLSTM, sample: Sample) -> bytes:
    """Each of the act's features, after the model has been fed each word of the sentence."""
    batch = model.eval().inventory.batch([sample])
    features = model.read(batch)[1][0, 1:, batch.facts.feature[0]]
    figure = Figure(figsize=(9, 3.8), layout="constrained")
    axes = figure.add_subplot(title="SC-LSTM's act features, word by word", ylabel="Feature left")
    for (_, slot, value, _), left in zip(sample.signature, features.T.tolist(), strict=True):
        axes.plot(left, marker=".", label=slot if value == COPY else f"{slot}={value}")
    axes.set_xticks(range(len(features)), ["(start)", *map(str, sample.tokens)], rotation=60, ha="right")
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1))
    return _png(figure)


def _png(figure: Figure) -> bytes:
    figure.savefig(image := io.BytesIO(), format="png", dpi=90, metadata={"Software": None})
    return image.getvalue()
