"""Training for MAST."""
