PYTHON ?= python3
STACK ?= deucejack
BIN := .venv/bin
TOOLS := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/deucejack
export SAM_CLI_TELEMETRY := 0
export PATH := $(TOOLS)/node/bin:$(PATH):$(TOOLS)/curl/bin:$(TOOLS)/firefox/bin:$(TOOLS)/actionlint/bin

# $(call get,FOLDER,SPECS) fetches a program that this machine lacks into the user's cache.
get = { $(MAKE) --no-print-directory .venv/tools.installed && \
	$(BIN)/python local/tools/get_tool.py "$(TOOLS)/$(1)" $(2); }

.PHONY: run dev help lab check test test-pages tools lint lint-python lint-pages lint-template lint-security
.PHONY: roles stage promote
.PHONY: build deploy publish status logs pause resume destroy
.PHONY: emulate rehearse generate pages odds sums cards bench requirements python313 node curl firefox actionlint

run: .venv/serve.installed ## Serve the site at http://localhost:8080 (the default)
	@exec $(BIN)/deucejack serve

dev: .venv/serve.installed node_modules/.installed ## Serve it on PORT or 8080, and take up each edit
	@exec $(BIN)/python -m tools dev

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' Makefile

lab: .venv/lab.installed ## Install Gymnasium, Numba, pandas and Matplotlib, for experiments and `deucejack plan`
	@echo "The lab is ready. Try: $(BIN)/python examples/learn.py"

QUICK_TESTS := tests/unit layers/engine/deucejack
check: lint-python ## Run ruff, mypy and the quick tests, with Python alone
	$(BIN)/pytest --quiet --numprocesses 2 -m "not slow" $(QUICK_TESTS)

# What these need is installed first, since two installs must not share .venv.
SIDE_BY_SIDE = $(MAKE) --no-print-directory --jobs 3
LINTERS := .venv/test.installed .venv/checkov/installed node_modules/.installed actionlint
LINTS := lint-python lint-pages lint-template lint-security

test: $(LINTERS) tools ## Run every check and every test
	@$(SIDE_BY_SIDE) $(LINTS) test-pages
	$(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder $(ARGS)

test-pages: node_modules/.installed
	npm run --silent test

lint: $(LINTERS) ## Check the Python, the pages, the template and the workflows
	@$(SIDE_BY_SIDE) $(LINTS)

lint-python: .venv/test.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=. $(BIN)/lint-imports --no-cache --no-logo

lint-pages: node_modules/.installed
	npm run --silent lint

lint-template: .venv/test.installed actionlint
	$(BIN)/sam validate --lint --region us-east-1
	$(BIN)/cfn-lint roles.yaml
	env actionlint .github/workflows/*.yml

lint-security: .venv/test.installed .venv/checkov/installed
	$(BIN)/zizmor --offline --quiet .github/workflows
	CKV_SKIP_PACKAGE_UPDATE_CHECK=true .venv/checkov/bin/checkov --config-file .checkov.yaml

build: .venv/deploy.installed python313 ## Build the functions and their layers
	$(BIN)/sam build --parallel

deploy: .venv/deploy.installed python313 ## Deploy to AWS, and test the deployment
	@$(BIN)/python -m tools deploy "$(STACK)" $(PARAMETERS)

publish: ## Upload the pages to a deployed stack
status: ## Show this month's spending
pause: ## Switch the site off until `make resume`
resume: ## Open a paused site
publish status pause resume: .venv/deploy.installed
	@$(BIN)/python -m tools $@ "$(STACK)"

logs: .venv/deploy.installed ## Tail a stack's logs, or show one request's with REQUEST=id
	@exec $(BIN)/python -m tools logs "$(STACK)" --request="$$REQUEST"

emulate: .venv/deploy.installed .venv/ministack/installed python313 ## Deploy to an emulator on this machine
	@exec $(BIN)/python -m tools emulate "$(STACK)" $(PARAMETERS) --port "$(or $(PORT),4566)"

rehearse: .venv/deploy.installed .venv/test.installed python313 ## Deploy a throwaway stack, test it and destroy it
	@exec $(BIN)/python -m tools rehearse --confirm="$(CONFIRM)" --boundary="$(BOUNDARY)"

roles: .venv/deploy.installed ## Create the roles that let GitHub deploy, for `REPOSITORY=owner/name`
	@$(BIN)/python -m tools roles --repository="$(REPOSITORY)" --only="$(ONLY)"

stage: .venv/deploy.installed .venv/test.installed python313 ## Deploy dev, and run the black-box suite there
	@$(BIN)/python -m tools stage

promote: .venv/deploy.installed ## Deploy to prod the bytes that passed in dev, given `TESTED=digest`
	@$(BIN)/python -m tools promote --tested="$(TESTED)"

destroy: .venv/deploy.installed ## Delete the stack, but keep its table
	@$(BIN)/python -m tools destroy "$(STACK)" --delete-data="$(DELETE_DATA)"

generate: .venv/test.installed ## Rewrite openapi.json and the other generated files
	$(BIN)/python -m tools generate

pages: node_modules/.installed ## Build web/dist from web/src
	npm run --silent build

odds: .venv/serve.installed ## Solve the charts and odds again
	$(BIN)/python -m tools odds

sums: .venv/lab.installed ## Play the planner's usual tables that have no sums yet
	$(BIN)/python -m tools sums

cards: node_modules/.installed ## Export the card images
	node local/tools/export-cards.js

bench: tools build .venv/stock/installed ## Run the benchmarks, or one with ONLY=name
	for name in $(or $(ONLY),solver simulate plan trips environment cold_start cost challenge first_deal forgetting load classroom transfer); do \
		$(BIN)/python -m benchmarks.$$name || exit; done

COMPILE := $(BIN)/uv pip compile --quiet --no-header --no-annotate
ANYWHERE := --universal --python-version 3.11
ON_LAMBDA := --python-platform linux --python-version 3.13
requirements: .venv/test.installed ## Pin the Python packages again
	for name in test ministack checkov; do \
		$(COMPILE) $(ANYWHERE) $(ARGS) requirements/$$name.in -o requirements/$$name.txt || exit; done
	for name in $(addprefix requirements/,serve lab deploy runtime stock tools); do \
		$(COMPILE) $(ANYWHERE) $$name.in -c requirements/test.txt -o $$name.txt || exit; done
	for name in layers/engine/requirements layers/numpy/requirements; do \
		$(COMPILE) $(ON_LAMBDA) $$name.in -c requirements/test.txt -o $$name.txt || exit; done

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

# It checks the workflows' scripts with ShellCheck, if it finds that.
actionlint:
	@command -v actionlint >/dev/null || $(call get,actionlint,actionlint shellcheck)

# Only one file of tests needs it, and that is skipped without.
firefox:
	-@command -v geckodriver >/dev/null || $(call get,firefox,firefox geckodriver)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Deucejack needs Python 3.11 or later. Name one with PYTHON=." >&2; exit 1; }
	$(PYTHON) -m venv .venv

# Building these from source takes compilers and many minutes, and mostly fails.
SLOW_TO_BUILD := granian,llvmlite,numba,numpy,pydantic-core
IF_NO_WHEEL := If a package has no wheel for this Python, delete .venv and add PYTHON=python3.13.

# Compiling is most of an install's time, so Python is left to compile what it imports.
unexport PYTHONDONTWRITEBYTECODE
.venv/%.installed: requirements/%.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --no-compile --only-binary $(SLOW_TO_BUILD) --requirement $< || \
		{ echo "$(IF_NO_WHEEL)" >&2; exit 1; }
	$(BIN)/pip install --quiet --no-deps --editable .
	@touch $@

# Both run the built functions, whose NumPy needs Lambda's own version of Python.
.venv/ministack/installed .venv/runtime/installed: .venv/%/installed: requirements/%.txt layers/numpy/requirements.txt | $(BIN)/pip python313
	"$$(sh layers/find-python.sh)" -m venv --clear $(@D)
	$(@D)/bin/pip install --quiet --requirement $<
	@touch $@

.venv/checkov/installed: requirements/checkov.txt | $(BIN)/pip
	$(BIN)/python -m venv --clear $(@D)
	$(@D)/bin/pip install --quiet --requirement $<
	@touch $@

.venv/stock/installed: requirements/stock.txt | .venv/runtime/installed
	.venv/runtime/bin/pip install --quiet --upgrade --target $(@D) --requirement $<
	@touch $@

node_modules/.installed: package-lock.json | node
	env npm ci --silent
	@touch $@
