name: Newest releases

# GitHub turns off a scheduled workflow after 60 quiet days, so this one stands apart from CI.
on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Try the newest releases in place of the pins
        run: make pins && git diff pins.txt
      - run: bash .ci/run
