"""The network of "Dynamic Schema Graph Fusion Network for Multi-Domain Dialogue State Tracking"."""
