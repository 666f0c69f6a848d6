PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
LEXICON_VENV := .venv-lexicon
# A folder that holds spaCy's de_core_news_lg 3.8.0; fetched from conda-forge if it is missing.
VECTORS ?= .cache/vectors

.PHONY: serve test lint lexicon benchmark openapi

serve: $(VENV)/.installed
	$(BIN)/hasteworte serve $(ARGS)

test: $(VENV)/.installed
	$(BIN)/pytest $(ARGS)

lint: $(VENV)/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/hasteworte deck check --strict

benchmark: $(VENV)/.installed
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[benchmark]'
	for name in http_speed new_words rules_speed bounds games capacity; do $(BIN)/python benchmarks/$$name.py; done

openapi: $(VENV)/.installed
	$(BIN)/python .ci/describe.py > docs/openapi.json

lexicon: $(LEXICON_VENV)/.installed | $(VECTORS)
	$(LEXICON_VENV)/bin/python -m hasteworte.compiler $(VECTORS) $(ARGS)

$(VENV)/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

$(LEXICON_VENV)/.installed: pyproject.toml constraints.txt models/sources.txt
	$(PYTHON) -m venv $(LEXICON_VENV)
	$(LEXICON_VENV)/bin/pip install --quiet --constraint constraints.txt --editable .
	$(LEXICON_VENV)/bin/pip install --quiet --no-deps --requirement models/sources.txt
	touch $@

$(VECTORS):
	@command -v micromamba >/dev/null || { \
		echo "Install micromamba, or set VECTORS to a folder that holds de_core_news_lg 3.8.0."; \
		exit 1; }
	micromamba create --yes --no-deps --prefix $(abspath $@) --channel conda-forge \
		spacy-model-de_core_news_lg=3.8.0
