"""The classes that Rasa loads. Only this package imports Rasa."""
