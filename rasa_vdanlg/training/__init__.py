"""Adaptation, pretraining and the papers' experiments. Inference never imports this package."""
