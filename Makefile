PYTHON ?= python3
STACK ?= deucejack
BIN := .venv/bin
TOOLS := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/deucejack
export SAM_CLI_TELEMETRY := 0
export PATH := $(TOOLS)/node/bin:$(PATH):$(TOOLS)/curl/bin:$(TOOLS)/firefox/bin

# $(call get,FOLDER,SPECS) fetches a program that this machine lacks into the user's cache.
get = { $(MAKE) --no-print-directory .venv/tools.installed && \
	$(BIN)/python local/get_tool.py "$(TOOLS)/$(1)" $(2); }

.PHONY: run test tools lint build deploy publish status resume destroy emulate
.PHONY: generate odds cards bench requirements python313 node curl firefox

run: .venv/serve.installed
	@exec $(BIN)/deucejack serve

test: lint tools
	$(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder $(ARGS)

lint: .venv/test.installed node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=. $(BIN)/lint-imports --no-cache
	node_modules/.bin/eslint .
	node_modules/.bin/prettier --check --log-level warn web/js web/css web/style.css local/*.js tests/browser/*.js *.js
	$(BIN)/sam validate --lint --region us-east-1

build: .venv/deploy.installed python313
	$(BIN)/sam build --parallel

deploy: .venv/deploy.installed python313
	@$(BIN)/python -m deucejack_local.aws deploy "$(STACK)" $(PARAMETERS)

publish status resume: .venv/deploy.installed
	@$(BIN)/python -m deucejack_local.aws $@ "$(STACK)"

emulate: .venv/deploy.installed .venv/ministack/installed python313
	@exec $(BIN)/python -m deucejack_local.aws emulate "$(STACK)" $(PARAMETERS) --port "$(or $(PORT),4566)"

destroy: .venv/deploy.installed
	@$(BIN)/python -m deucejack_local.aws destroy "$(STACK)" --delete-data="$(DELETE_DATA)"

generate: .venv/test.installed
	$(BIN)/python -m deucejack_local.generate

odds: .venv/serve.installed
	$(BIN)/python -m deucejack_local.generate.odds

cards: node_modules/.installed
	node local/export-cards.js

bench: tools build .venv/stock/installed
	for name in $(or $(ONLY),odds solver simulate cold_start warm cost challenge load serve classroom); do \
		$(BIN)/python -m benchmarks.$$name || exit; done

COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
requirements: .venv/test.installed
	for name in test ministack; do \
		$(COMPILE) $(ARGS) requirements/$$name.in -o requirements/$$name.txt || exit; done
	for name in $(addprefix requirements/,serve deploy runtime stock tools) $(addsuffix /requirements,layers/engine layers/numpy); do \
		$(COMPILE) $$name.in -c requirements/test.txt -o $$name.txt || exit; done

# Everything that tests and benchmarks run, so that none of them installs into .venv midway.
tools: $(addprefix .venv/,test.installed deploy.installed ministack/installed runtime/installed) curl firefox
	@$(BIN)/python -m tests.browser.chromium

python313:
	@sh layers/find-python.sh >/dev/null 2>&1 || $(call get,python,python=3.13 pip)

NODE_IS_RECENT := const [a, b] = process.versions.node.split("."); process.exit(+(a * 100 + +b < 2019))
node:
	@{ command -v npm && node -e '$(NODE_IS_RECENT)'; } >/dev/null 2>&1 || $(call get,node,nodejs=22)

curl:
	@command -v curl >/dev/null || $(call get,curl,curl)

# Only one file of tests needs it, and that is skipped without.
firefox:
	-@command -v geckodriver >/dev/null || $(call get,firefox,firefox geckodriver)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Deucejack needs Python 3.11 or later. Name one with PYTHON=." >&2; exit 1; }
	$(PYTHON) -m venv .venv

# Compiling is most of an install's time, so Python is left to compile what it imports.
unexport PYTHONDONTWRITEBYTECODE
.venv/%.installed: requirements/%.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --no-compile --requirement $<
	$(BIN)/pip install --quiet --no-deps --editable .
	@touch $@

# Both run the built functions, whose NumPy needs Lambda's own version of Python.
.venv/ministack/installed .venv/runtime/installed: .venv/%/installed: requirements/%.txt layers/numpy/requirements.txt | $(BIN)/pip python313
	"$$(sh layers/find-python.sh)" -m venv --clear $(@D)
	$(@D)/bin/pip install --quiet --requirement $<
	@touch $@

.venv/stock/installed: requirements/stock.txt | .venv/runtime/installed
	.venv/runtime/bin/pip install --quiet --upgrade --target $(@D) --requirement $<
	@touch $@

node_modules/.installed: package-lock.json | node
	env npm ci --silent
	@touch $@
