name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  rubies:
    runs-on: ubuntu-latest
    outputs:
      list: ${{ steps.read.outputs.list }}
    steps:
      - uses: actions/checkout@v5
      - id: read
        run: echo "list=$(cat rakelib/cross/rubies.json)" >> "$GITHUB_OUTPUT"

  test:
    needs: rubies
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        ruby: ${{ fromJSON(needs.rubies.outputs.list) }}
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: ruby/setup-ruby@v1
        with:
          ruby-version: ${{ matrix.ruby }}
      - run: ruby bin/test

  # Rubies that players may get before a release has binaries for them, with the extension built from source.
  # They do not hold a release up.
  next:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest]
        ruby: ["4.1", head]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: ruby/setup-ruby@v1
        with:
          ruby-version: ${{ matrix.ruby }}
      - run: ruby bin/test

  precompile:
    strategy:
      fail-fast: false
      matrix:
        platform: [x64-mingw-ucrt, aarch64-mingw-ucrt, x86_64-darwin, arm64-darwin, x86_64-linux-gnu, aarch64-linux-gnu]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ruby/setup-ruby@v1
        with:
          ruby-version: "4.0"
          bundler-cache: true
      - uses: mamba-org/setup-micromamba@v3
      - run: sudo apt-get update && sudo apt-get install -y llvm
      - run: bundle exec rake gem:${{ matrix.platform }}
      - uses: actions/upload-artifact@v6
        with:
          name: gem-${{ matrix.platform }}
          path: pkg/*-${{ matrix.platform }}.gem
          if-no-files-found: error

  install:
    needs: precompile
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: x64-mingw-ucrt, os: windows-latest }
          - { platform: aarch64-mingw-ucrt, os: windows-11-arm }
          - { platform: x86_64-darwin, os: macos-15-intel }
          - { platform: arm64-darwin, os: macos-latest }
          - { platform: x86_64-linux-gnu, os: ubuntu-latest }
          - { platform: aarch64-linux-gnu, os: ubuntu-24.04-arm }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: ruby/setup-ruby@v1
        with:
          ruby-version: "4.0"
      - uses: actions/download-artifact@v7
        with:
          name: gem-${{ matrix.platform }}
          path: pkg
      - run: ruby bin/test --tag package --example precompiled
        env:
          PACKAGE: pkg/*.gem
      - uses: actions/checkout@v5
        with:
          repository: elanthia-online/lich-5
          ref: v5.20.1
          path: tmp/Zoë Lich 5
      - name: The installed gem gives Lich's answers
        shell: bash
        run: |
          gem install --local --no-document pkg/*.gem
          creature_core practice --game gs > tmp/gs.xml
          creature_core practice --game dr > tmp/dr.xml
          creature_core report "tmp/Zoë Lich 5"
          creature_core verify "tmp/Zoë Lich 5" tmp/gs.xml tmp/dr.xml

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, install]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: ruby/setup-ruby@v1
        with:
          ruby-version: "4.0"
      - uses: actions/download-artifact@v7
        with:
          pattern: gem-*
          path: pkg
          merge-multiple: true
      - run: gem build --output "pkg/creature_core-${GITHUB_REF_NAME#v}.gem"
      - run: sha256sum -- *.gem > SHA256SUMS
        working-directory: pkg
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes pkg/*.gem pkg/SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
