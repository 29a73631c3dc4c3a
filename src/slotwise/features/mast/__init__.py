"""Text to arrays and back for MAST."""
