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
        os: [windows-latest, macos-latest]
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
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle needs a C library at least as new as the one it was built with.
          - { os: ubuntu-22.04, program: war }
          - { os: windows-latest, program: war-cli.exe }
          - { os: macos-latest, program: War.app/Contents/MacOS/war }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install the licence notices of libraries in pygame's wheel
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq libasound2 libharfbuzz0b libpcre3 libpulse0 libsndfile1
      - run: python play.pyw --bundle
      - name: Play games with the bundle
        run: |
          cd dist/War-*/
          ./${{ matrix.program }} simulate --games 20000 --jobs 2
      - uses: actions/upload-artifact@v6
        with:
          name: War-${{ runner.os }}
          path: |
            dist/*.zip
            dist/*.tar.gz
          if-no-files-found: error
