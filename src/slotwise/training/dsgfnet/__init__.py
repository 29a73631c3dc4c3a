"""Training DSGFNet."""
