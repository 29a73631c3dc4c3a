"""Readers for outside formats, one a module."""
