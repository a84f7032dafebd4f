name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:
    inputs:
      site:
        description: Publish the site on GitHub Pages
        type: boolean

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # In Debian 12, whose C library is the oldest that the package is to run with.
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 150
    container:
      image: rust:1.95-bookworm
      # The tests use strace, and the package is tried with the checkout mounted over.
      options: --init --privileged
    steps:
      - uses: actions/checkout@v5
        with:
          # For Cargo to install from.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
          cache-dependency-path: ui/package-lock.json
      # A tag reads the caches that main has saved.
      - uses: Swatinem/rust-cache@v2
        with:
          workspaces: |
            . -> target
            . -> target/other-systems
      - run: scripts/test
      - run: scripts/package
      - run: scripts/try-package
      - name: Install from the repository with Cargo
        run: |
          git config --global --add safe.directory "$PWD"
          cargo install --locked --debug --git "file://$PWD" tablehop tablehop-cli
          cd "$(mktemp -d)"
          tablehop-cli new e.tablehop --tables 4
          tablehop-cli print e.tablehop --out kit.pdf
      - uses: actions/upload-artifact@v7
        with:
          name: tablehop-linux
          path: target/release/bundle/deb/*.deb
          if-no-files-found: error
      - run: scripts/package --browser
      - uses: actions/upload-artifact@v7
        with:
          name: tablehop-browser
          path: target/browser/Tablehop.html
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        if: inputs.site
        with:
          path: target/browser/site

  # The tests that drive the real app, read PDFs back or kill a save need Linux. All others run here too.
  others:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows, runner: windows-latest, installer: nsis/*.exe }
          - { name: macos-arm, runner: macos-latest, installer: dmg/*.dmg }
          - { name: macos-intel, runner: macos-15-intel, installer: dmg/*.dmg }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
          cache-dependency-path: ui/package-lock.json
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.name }}
      - run: cargo build --locked --workspace
      - run: cargo test --locked --workspace
      - run: scripts/package
      - name: Check that neither program needs the Visual C++ runtime
        if: matrix.name == 'windows'
        run: test -z "$(grep -il vcruntime140 target/release/tablehop.exe target/release/tablehop-cli.exe)"
      - name: Print a kit with the command line
        run: |
          target/release/tablehop-cli new "$RUNNER_TEMP/a meeting.tablehop" --tables 4
          target/release/tablehop-cli print "$RUNNER_TEMP/a meeting.tablehop" --out "$RUNNER_TEMP/kit.pdf"
      - uses: actions/upload-artifact@v7
        with:
          name: tablehop-${{ matrix.name }}
          path: target/release/bundle/${{ matrix.installer }}
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, others]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: tablehop-*
          merge-multiple: true
      - run: |
          sha256sum -- *.deb *.exe *.dmg Tablehop.html > SHA256SUMS
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber -- *

  site:
    if: inputs.site
    needs: linux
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
