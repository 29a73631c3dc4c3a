PYTHON ?= python3

.PHONY: demo test test-programs

demo: .venv-demo/installed
	.venv-demo/bin/slotwise demo

test: test-programs .venv/installed .venv-rasa/installed
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports
	.venv-rasa/bin/pytest -q tests/integrations/test_rasa_action.py
	.venv/bin/pytest -q

.venv-demo/installed: pyproject.toml
	$(PYTHON) -m venv .venv-demo
	.venv-demo/bin/pip install -q -e .
	touch $@

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	.venv/bin/pip install -q -e '.[dev]'
	touch $@

# rasa-sdk pins older versions of several libraries, so it gets an environment of its own.
.venv-rasa/installed: pyproject.toml
	$(PYTHON) -m venv .venv-rasa
	.venv-rasa/bin/pip install -q -e '.[rasa]' pytest hypothesis
	touch $@

# The server's tests start a real Redis and drive a real browser.
test-programs:
	@missing=; \
	command -v redis-server >/dev/null || missing="redis-server"; \
	command -v chromium >/dev/null || command -v chromium-browser >/dev/null || missing="$$missing chromium"; \
	[ -z "$$missing" ] || { \
		echo "Installing from Debian's packages:" $$missing; \
		root=; [ "$$(id -u)" = 0 ] || root=sudo; \
		command -v apt-get >/dev/null && $$root apt-get update -qq && \
		$$root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $$missing >/dev/null; \
	} || { \
		echo "The tests need these on PATH, and apt-get could not install them:" $$missing >&2; \
		echo "Install them with your package manager, then run make test again." >&2; \
		exit 1; \
	}
