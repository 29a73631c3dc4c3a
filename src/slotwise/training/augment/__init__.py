"""Variations on labelled dialogues and on schemas that keep the labels right."""
