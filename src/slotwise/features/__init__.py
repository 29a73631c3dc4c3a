"""Text to arrays and back, in NumPy, shared by training and serving."""
