# Tests every push on three systems. A tag such as v0.2.0 also publishes the bundles, the wheel, the image and the site.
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
      - name: Put Chrome on the PATH
        run: |
          if [ "$RUNNER_OS" = Windows ]; then
            echo 'C:\Program Files\Google\Chrome\Application' >> "$GITHUB_PATH"
          else
            printf '#!/bin/sh\nexec "%s" "$@"\n' '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome' > "$RUNNER_TEMP/chrome"
            chmod +x "$RUNNER_TEMP/chrome"
            echo "$RUNNER_TEMP" >> "$GITHUB_PATH"
          fi
      # Without CI, the tests that need Debian's WebKit and Firefox are skipped.
      - run: env -u CI python run.py test

  bundle:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          - { os: windows-latest, name: windows }
          - { os: macos-latest, name: macos-apple }
          - { os: macos-15-intel, name: macos-intel }
          # A bundle runs on the Linux that built it, and on later ones.
          - { os: ubuntu-22.04, name: linux-x64 }
          - { os: ubuntu-22.04-arm, name: linux-arm64 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: python run.py bundle
      - name: Play a hand on it, and pack it
        env:
          ARCHIVE: Zhaniao-${{ matrix.name }}
        run: |
          if [ "$RUNNER_OS" = Windows ]; then
            .venv/Scripts/python bundle/check.py dist/Zhaniao
            python -m zipfile --create "$ARCHIVE.zip" dist/Zhaniao
          else
            .venv/bin/python bundle/check.py dist/Zhaniao
            tar -czf "$ARCHIVE.tar.gz" -C dist Zhaniao
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.name }}
          path: Zhaniao-*

  wheel-and-site:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - name: Check that the tag is the version
        run: test "$(python run.py --version)" = "zhaniao ${GITHUB_REF_NAME#v}"
      - run: python -m pip wheel --no-deps --wheel-dir dist .
      - uses: actions/upload-artifact@v4
        with:
          name: release-wheel
          path: dist/*.whl
      - run: python run.py site "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v4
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
      - name: Build the image, see that it serves, and publish it
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}"
          docker build --tag "$image:${GITHUB_REF_NAME#v}" --tag "$image:latest" .
          docker run --detach --publish 127.0.0.1:8000:8000 "$image:latest"
          curl --fail --retry 20 --retry-delay 1 --retry-all-errors http://127.0.0.1:8000/healthz
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$GH_TOKEN"
          docker push --all-tags "$image"
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes-file CHANGELOG.md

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
        uses: actions/deploy-pages@v4
