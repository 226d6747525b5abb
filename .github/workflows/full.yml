name: Full tests

on:
  schedule:
    - cron: "0 18 * * 6"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  list:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    outputs:
      parts: ${{ steps.list.outputs.parts }}
    steps:
      - uses: actions/checkout@v6
      # The part "workflow" needs actionlint, which Debian 12 has no package of.
      - id: list
        run: |
          parts=$(./build.sh test --full --list | jq -Rnc '[inputs] - ["workflow"]')
          echo "parts=$parts" >>"$GITHUB_OUTPUT"

  part:
    needs: list
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        part: ${{ fromJSON(needs.list.outputs.parts) }}
    steps:
      - uses: actions/checkout@v6
      - run: ./build.sh test --full ${{ matrix.part }}
