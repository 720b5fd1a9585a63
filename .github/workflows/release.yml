name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  PACKAGE: uv run --locked --no-dev --group build --python 3.11 python -m tools.package

jobs:
  linux:
    name: Linux, ${{ matrix.machine }}
    runs-on: ${{ matrix.runner }}
    container: python:3.11-bookworm # what is built on Debian 12 also runs on any later Linux
    timeout-minutes: 30
    strategy:
      matrix:
        include:
          - { machine: amd64, runner: ubuntu-latest }
          - { machine: arm64, runner: ubuntu-24.04-arm } # for the Raspberry Pi
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
      - run: apt-get update && apt-get install -y --no-install-recommends build-essential debhelper lintian
      - run: $PACKAGE deb linux try-lintian --reuse
      - run: apt-get install -y --no-install-recommends ./dist/regency-whist_*.deb && .ci/try-package whist
      - name: Keep one copy of the packages that suit every machine
        if: matrix.machine != 'amd64'
        run: rm dist/*_all.deb
      - uses: actions/upload-artifact@v6
        with:
          name: linux-${{ matrix.machine }}
          path: |
            dist/*.deb
            dist/*.tar.gz

  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
      - run: choco install nsis --no-progress && echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - run: $PACKAGE windows
      - name: Install it
        shell: pwsh
        run: Start-Process -Wait -FilePath (Get-Item dist/*_setup.exe) -ArgumentList /S
      - run: .ci/try-package "$LOCALAPPDATA/Programs/Regency Whist/whist.com"
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: dist/*.exe

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
      - run: $PACKAGE macos
      - run: .ci/try-package "build/standalone/darwin/dist/Regency Whist.app/Contents/MacOS/whist"
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: dist/*.dmg

  draft:
    name: Draft the release
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Check that the tag is the game's version
        run: test -f "regency-whist_${GITHUB_REF_NAME#v}_amd64.deb"
      - run: sha256sum regency-whist* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --title "Regency Whist ${GITHUB_REF_NAME#v}" --notes "See CHANGELOG.md." ./*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
