name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian 12 packages LLVM and Chromium, which .ci/run installs.
    container: rust:1.95-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      # The tests install actionlint and mdBook from conda-forge.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v6
        with:
          path: .tools
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/tools/shell/tools.sh') }}
          restore-keys: tools-
      # The container's user does not own the checkout, from which a test installs the crate.
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run
