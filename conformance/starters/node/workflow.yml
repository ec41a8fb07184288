name: gfxconform
on: [push, pull_request]
permissions:
  contents: read
jobs:
  conformance:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      # package-lock.json pins gfxconform. Build your parser after this step, if it needs that.
      - run: npm ci
      - run: >
          npx --no -- gfxconform run --baseline conformance/baseline.yaml --markdown "$GITHUB_STEP_SUMMARY"
          -- @COMMAND@
