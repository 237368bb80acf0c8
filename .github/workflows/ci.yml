name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    # Debian has Chromium as a plain package; Ubuntu has it only as a snap.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: rustup component add clippy rustfmt
      - run: bash .ci/run
  semver:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
        with:
          # The released commit is the baseline.
          fetch-depth: 0
      - run: git config --global --add safe.directory "$PWD"
      - run: scripts/semver
