name: Checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  system:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian, as .ci/run installs its packages. A folder that is built there also runs on any later Linux.
          - { name: Linux, runner: ubuntu-latest, container: "python:3.11-bookworm" }
          - { name: Windows, runner: windows-latest }
          - { name: macOS, runner: macos-latest }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - uses: astral-sh/setup-uv@v7

      - name: Run every check
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Run the README's test command
        if: runner.os == 'macOS'
        run: python3 -m venv .venv && .venv/bin/pip install -qe ".[test]" && .venv/bin/pytest -n auto
      - name: Run the README's test command in PowerShell 5.1
        if: runner.os == 'Windows'
        shell: powershell
        env:
          PY_PYTHON: "3.11"
        run: |
          py -m venv .venv; if ($?) { .\.venv\Scripts\pip install -qe ".[test]" }; if ($?) { .\.venv\Scripts\pytest -n auto }

      - name: Build the standalone folder
        run: uv run --locked --no-dev --group build python -m tools.standalone
      - name: Start it
        run: dist/regency-whist/whist --version
      - name: Pack it, as an artifact would lose its permissions
        run: tar -czf "regency-whist-$RUNNER_OS.tar.gz" -C dist regency-whist
      - uses: actions/upload-artifact@v6
        with:
          name: regency-whist-${{ matrix.name }}
          path: regency-whist-*.tar.gz

  bounds:
    name: Dependencies, ${{ matrix.resolution }}
    runs-on: ubuntu-latest
    container: python:${{ matrix.python }}-bookworm
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        include:
          - { resolution: lowest-direct, python: "3.11" }
          - { resolution: highest, python: "3.14" }
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
      - name: Run the tests, less the journeys that need a desktop
        run: env -u CI .ci/bounds ${{ matrix.resolution }} ${{ matrix.python }} -n auto
