name: Performance gate

on: pull_request

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      # The checkout is the pull request merged into its base, which is therefore its first parent.
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
          persist-credentials: false

      - name: Install the build's dependencies
        run: |
          sudo apt-get update
          sudo apt-get install -y cmake pkg-config libbenchmark-dev libcairo2-dev \
            libglib2.0-dev libinih-dev libjansson-dev

      - name: Compare with the base
        run: scripts/gate HEAD^1 --time 2m --markdown gate.md --junit gate.xml --out gate.json

      - name: Show the summary
        if: ${{ !cancelled() && hashFiles('gate.md') != '' }}
        run: cat gate.md >> "$GITHUB_STEP_SUMMARY"

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: gate
          path: gate.*
