# Tests every push on three systems. A tag such as v0.2.0 also publishes the bundles, the wheel, the image and the site.
# Each step is one command, which tests/tools/ runs; keep logic out of this file.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test-linux:
    runs-on: ubuntu-latest
    # Debian, whose browsers .ci/run installs.
    container: python:3.11-bookworm
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 22 }
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: python run.py test

  bundle:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          - { os: windows-latest, name: windows }
          - { os: macos-latest, name: macos-apple }
          - { os: macos-15-intel, name: macos-intel }
          # A bundle runs on the Linux that built it, and on later ones.
          - { os: ubuntu-24.04, name: linux-x64, container: "python:3.12-bullseye" }
          - { os: ubuntu-24.04-arm, name: linux-arm64, container: "python:3.12-bullseye" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6
        with: { python-version: "3.12" }
      - uses: actions/setup-node@v5
        with: { node-version: 22 }
      - run: python tools/release.py bundle ${{ matrix.name }}
      - uses: actions/upload-artifact@v6
        with:
          name: release-${{ matrix.name }}
          path: dist/Zhaniao-*

  wheel-and-site:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: python tools/release.py wheel "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v6
        with:
          name: release-wheel
          path: dist/*.whl
      - run: python run.py site "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  release:
    needs: [test-linux, test, bundle, wheel-and-site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - run: python tools/release.py publish "$GITHUB_REF_NAME"

  pages:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
