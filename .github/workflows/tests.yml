name: Tests

on: pull_request

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: bash .ci/run

  # What an author's machine runs. The browsers, the linters and installing are left to Linux.
  authors:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: python -m pip install --editable ".[dev]"
      - run: npm ci --ignore-scripts
      - run: >
          python -m pytest --numprocesses 2 --dist loadgroup
          tests/authoring tests/base tests/cli tests/compatibility tests/content tests/core
          tests/hosting tests/judge tests/running tests/site tests/tracing
