"""Seeing what a bot can say before it ships: the review page, and the export to plain Rasa responses."""
