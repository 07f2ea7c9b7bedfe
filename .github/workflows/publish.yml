# Puts the game on GitHub Pages at each push, and attaches its files to each release.
# docs/hosting.md says what to turn on first.
name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5.0.0
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6.0.0
        with:
          python-version: "3.14" # Pyodide's own, which compiles the bytecode.
      - uses: actions/setup-node@v6.0.0
        with:
          node-version: 22
      - name: Build the wheel, the zip and the one file
        env:
          PYRAMID_REQUIRE_BYTECODE: 1
        run: |
          python -m pip wheel --no-deps --wheel-dir release .
          python -m pip install release/*.whl
          pyramid-solitaire export release/pyramid-solitaire.zip
          unzip release/pyramid-solitaire.zip pyramid-solitaire.html -d release
      - uses: actions/upload-artifact@v5.0.0
        with:
          name: release
          path: release

  pages:
    if: github.event_name != 'release'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v6.0.0
        with:
          name: release
      - uses: actions/setup-python@v6.0.0
        with:
          python-version: "3.14"
      - id: pages
        uses: actions/configure-pages@v5.0.0
      - name: Write the site for its address
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
        run: |
          python -m pip install ./*.whl
          pyramid-solitaire export _site --url "$ADDRESS"
      - uses: actions/upload-pages-artifact@v4.0.0
      - id: deployment
        uses: actions/deploy-pages@v4.0.5

  attach:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6.0.0
        with:
          name: release
      - name: Attach the files to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
        run: gh release upload "$TAG" ./* --clobber
