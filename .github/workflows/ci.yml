name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        python: ["3.10", "3.14"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: sudo env "PATH=$PATH" "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" bash .ci/run

  windows-and-macos:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        # GitHub retires macos-15-intel in August 2027. See docs/releasing.md.
        os: [windows-latest, macos-latest, macos-15-intel]
        python: ["3.10", "3.14"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python play.pyw --test -q
      - run: python play.pyw --test -q -m slow
      - run: python play.pyw --test -q -m install

  build:
    if: github.ref_type == 'tag'
    needs: [linux, windows-and-macos]
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle needs a C library at least as new as the one it was built with.
          # A container keeps that old, and does not retire as a runner does.
          - { os: ubuntu-24.04, container: "ubuntu:22.04" }
          - { os: windows-latest }
          - { os: macos-latest }
          - { os: macos-15-intel }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.13"
      - name: Install Python, and the licence notices of libraries in the wheels
        if: runner.os == 'Linux'
        run: |
          source .ci/common.sh
          install_packages python-is-python3 python3-venv python3-dev binutils ca-certificates \
            libasound2 libharfbuzz0b libpcre3 libpulse0 libsndfile1 \
            libglib2.0-0 libglibmm-2.4-1v5 libsigc++-2.0-0v5
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Check that the tag names this version
        run: grep -Fx "__version__ = \"${GITHUB_REF_NAME#v}\"" war/__init__.py
      - run: python play.pyw --bundle --homepage "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - uses: actions/upload-artifact@v6
        with:
          name: installer-${{ matrix.os }}
          path: |
            dist/*-setup.exe
            dist/*.dmg
            dist/*.deb
            dist/*.tar.gz
          if-no-files-found: error

  # On a fresh machine, where nothing that the build left behind can help.
  try:
    needs: build
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, kind: deb, screen: "xvfb-run -s '-screen 0 1600x1000x24'" }
          - { os: windows-latest, kind: exe }
          - { os: macos-latest, kind: dmg }
          - { os: macos-15-intel, kind: dmg }
    env:
      # The runners have no sound card.
      SDL_AUDIODRIVER: dummy
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v7
        with:
          name: installer-${{ matrix.os }}
          path: dist
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes xvfb xauth
      - run: python -m pip install pillow
      - name: Install, play a card and take a screenshot
        run: >-
          ${{ matrix.screen }} python .ci/try_installer.py
          dist/*.${{ matrix.kind }} screenshot-${{ matrix.os }}.png
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: screenshot-${{ matrix.os }}
          path: screenshot-*.png
          if-no-files-found: error

  draft:
    needs: try
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: release
          merge-multiple: true
      - name: Attach the installers and their screenshots to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: >-
          gh release create "$GITHUB_REF_NAME" release/* --draft --verify-tag
          --title "War ${GITHUB_REF_NAME#v}"
          --notes "To choose a file, and to open it the first time, see
          $GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/docs/installing.md"
