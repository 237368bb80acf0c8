name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  windows:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: scripts/build-windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: target/upsolve-windows.zip
  unix:
    strategy:
      matrix:
        include:
          # The oldest C library on offer, so that the download runs on the most systems.
          - { name: linux, os: ubuntu-22.04 }
          - { name: macos-arm, os: macos-latest }
          - { name: macos-intel, os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo build --release --locked
      - run: cp target/release/upsolve . && tar -czf upsolve-${{ matrix.name }}.tar.gz upsolve LICENSE README*.md examples/garden
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: upsolve-${{ matrix.name }}.tar.gz
  publish:
    needs: [windows, unix]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
