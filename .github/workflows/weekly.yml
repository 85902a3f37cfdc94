# The checks that are too slow, or need too much, for every push.
name: Weekly
on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:
permissions:
  contents: read
jobs:
  verify:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        part: [twin, table, classic]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: "1.26"
      - run: make verify-${{ matrix.part }}
  browsers:
    runs-on: ubuntu-24.04 # it comes with Firefox
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: "1.26"
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb fonts-wqy-microhei
      - run: make browsers
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: screenshots
          path: build/browsers
          if-no-files-found: ignore
