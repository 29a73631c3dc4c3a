"""Readers for the public corpora that widen the training mix, each in its makers' layout."""
