"""Fitting the editor to rated replies.

python -m rasa_vdanlg.training.ratings training/ratings
"""
