"""The inputs and outputs of the hybrid architecture."""
