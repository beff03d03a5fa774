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
    timeout-minutes: 40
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
    timeout-minutes: 40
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
      - run: python play.pyw --test -q -m install

  bundle:
    if: github.ref_type == 'tag'
    needs: [linux, windows-and-macos]
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle needs a C library at least as new as the one it was built with.
          # A container keeps that old, and does not retire as a runner does.
          - { os: ubuntu-24.04, container: "ubuntu:22.04", program: war }
          - { os: windows-latest, program: war-cli.exe }
          - { os: macos-latest, program: War.app/Contents/MacOS/war }
          - { os: macos-15-intel, program: War.app/Contents/MacOS/war }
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
      - run: python play.pyw --bundle
      - name: Play games with the bundle
        run: |
          cd dist/War-*/
          ./${{ matrix.program }} simulate --games 20000 --jobs 2
      - uses: actions/upload-artifact@v6
        with:
          name: War-${{ runner.os }}-${{ runner.arch }}
          path: |
            dist/*.zip
            dist/*.tar.gz
          if-no-files-found: error
