"""The HTTP server and its playground: see docs/serving.md."""
