"""Tracking live conversations, without PyTorch."""
