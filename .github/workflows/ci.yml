name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # a test installs from this clone, which pip cannot do from a shallow one
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11" # the oldest that we support; `make test` gets the rest
      - run: .ci/run

  # The tests solve only a sample of the charts again. This solves them all.
  odds:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: make odds && git diff --exit-code
