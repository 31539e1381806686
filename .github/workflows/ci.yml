# The checks that need nothing but this repository. docs/testing.md says which have been run.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    # The linters' verdicts depend on their versions, so these are Debian 12's, as in .ci/run.
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    steps:
      - name: Install what the actions need
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git bzip2
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: .ci/run install gcc clang sanitizers coverage fuzz lint differential builds growth

  macos:
    runs-on: macos-15
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: make test example

  msvc:
    runs-on: windows-2022
    timeout-minutes: 30
    steps:
      - name: Keep the line ends that the tests expect
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: cmake -S . -B build
      - run: cmake --build build --config Release --parallel
      - run: ctest --test-dir build -C Release --no-tests=error --output-on-failure
