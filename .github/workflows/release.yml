# Builds and tries the packages on each system. For a tag, it then attaches them to a release, and publishes them where
# the repository's variable PUBLISH is `true`. PyPI and npm must trust this workflow and its environment;
# docs/packages.md has the steps.
name: release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: &systems [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    env:
      # The binary then needs no Visual C++ Redistributable.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: rustup default 1.95.0
      - run: python scripts/dist dist --only wheel
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: dist

  npm:
    needs: wheel
    runs-on: ubuntu-24.04
    outputs:
      version: ${{ steps.version.outputs.version }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          pattern: wheel-*
          merge-multiple: true
          path: dist
      - run: scripts/dist dist --only npm --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - name: The tag names the crate's version
        id: version
        run: |
          version=$(cargo metadata --no-deps --format-version 1 | jq -r '.packages[0].version')
          [ "$GITHUB_REF_TYPE" != tag ] || [ "$GITHUB_REF_NAME" = "v$version" ]
          echo "version=$version" >> "$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: dist

  try:
    needs: npm
    strategy:
      fail-fast: false
      matrix:
        os: *systems
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - &packages
        uses: actions/download-artifact@v8
        with:
          name: packages
          path: dist
      - name: The action, and through it the wheel
        uses: ./
        with:
          version: ${{ needs.npm.outputs.version }}
          wheels: dist
          command: python -m gfxconform.serve conformance/starters/python/unbundler/adapter.py
      - name: The npm packages
        run: |
          mkdir "$RUNNER_TEMP/project"
          cp dist/gfxconform-[0-9]*.tgz dist/gfxconform-"$(node -p 'process.platform + "-" + process.arch')"-*.tgz \
            "$RUNNER_TEMP/project"
          cd "$RUNNER_TEMP/project"
          npm init --yes
          npm install ./*.tgz
          npx --no -- gfxconform run
          npx --no -- gfxconform init node --profile unbundler
          node --test --test-reporter=dot conformance/conformance.test.mjs

  release:
    if: github.ref_type == 'tag'
    needs: try
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - *packages
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes dist/*
        env:
          GH_TOKEN: ${{ github.token }}

  publish:
    if: vars.PUBLISH == 'true'
    needs: release
    runs-on: ubuntu-24.04
    environment: release
    permissions:
      id-token: write
    steps:
      - *packages
      - uses: actions/setup-node@v7
        with:
          # Trusted publishing needs npm 11.5.1, which Node.js 22 lacks.
          node-version: 24
      - name: npm, with the launcher last, since it depends on the others
        # A version that is there already is passed over: the first was published by hand, or this job is run again.
        run: |
          for package in ./dist/gfxconform-[a-z]*.tgz ./dist/gfxconform-[0-9]*.tgz; do
            name=$(tar -xOf "$package" package/package.json | jq -r '.name + "@" + .version')
            [ -n "$(npm view "$name" version 2>/dev/null)" ] || npm publish "$package"
          done
      - run: rm dist/*.tgz
      - uses: pypa/gh-action-pypi-publish@release/v1
