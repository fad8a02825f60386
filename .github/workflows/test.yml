name: Test

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian with Node, as root: .ci/run installs the browsers and the other tools itself.
    container: node:22-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - name: Install the prerequisites
        run: |
          apt-get update -q
          apt-get install -y -q cmake libgtest-dev
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: ~/.cache/guohezu
          key: tools-${{ hashFiles('scripts/tools.js') }}
      - run: bash .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
