name: gfxconform
on: [push, pull_request]
permissions:
  contents: read
jobs:
  conformance:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      # The wheel is expected in vendor/. Drop the last two options where your package index has it.
      - run: pip install gfxconform==@VERSION@ --no-index --find-links vendor
      # Install your parser here.
      - run: >
          gfxconform run --baseline conformance/baseline.yaml --markdown "$GITHUB_STEP_SUMMARY"
          -- @COMMAND@
