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
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        ruby: ["3.1", "3.2", "3.3", "3.4", "4.0"]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: ruby/setup-ruby@v1
        with:
          ruby-version: ${{ matrix.ruby }}
      - run: ruby bin/test

  precompile:
    strategy:
      fail-fast: false
      matrix:
        platform: [x64-mingw-ucrt, x86_64-darwin, arm64-darwin, x86_64-linux-gnu, aarch64-linux-gnu]
    runs-on: ubuntu-latest
    env:
      TOOLS: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: ruby/setup-ruby@v1
        with:
          ruby-version: "4.0"
          bundler-cache: true
      - run: bundle exec rake gem:${{ matrix.platform }}
      - uses: actions/upload-artifact@v4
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
          - { platform: x86_64-darwin, os: macos-15-intel }
          - { platform: arm64-darwin, os: macos-latest }
          - { platform: x86_64-linux-gnu, os: ubuntu-latest }
          - { platform: aarch64-linux-gnu, os: ubuntu-24.04-arm }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: ruby/setup-ruby@v1
        with:
          ruby-version: "4.0"
      - uses: actions/download-artifact@v4
        with:
          name: gem-${{ matrix.platform }}
          path: pkg
      - run: ruby bin/test --tag package --example precompiled
        env:
          PACKAGE: pkg/*.gem
