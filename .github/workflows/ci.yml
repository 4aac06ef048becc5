# Every step is one of our scripts, so that all of it can be run without GitHub.
name: CI

on: push

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test

  build:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    container: debian:12 # The static programs and the zip take their libraries from Debian's sources.
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/build-release
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: build/downloads

  release:
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: downloads
          path: build/downloads
      - run: scripts/publish-release "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
