"""A tracker inside other frameworks. Each module imports only its own. See docs/integrations.md."""
