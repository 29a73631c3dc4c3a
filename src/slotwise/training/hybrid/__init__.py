"""What the trainer needs for the hybrid architecture."""
