"""The hybrid network."""
