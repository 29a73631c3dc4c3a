"""The papers' experiments, and a resumable way to run them."""
