name: CI
on: [push, pull_request, workflow_call]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: "1.26"
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
