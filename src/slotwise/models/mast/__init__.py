"""The network of "Memory Attention Neural Network for Multi-Domain Dialogue State Tracking"."""
