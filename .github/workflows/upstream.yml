name: Lich's main branch

on:
  schedule:
    - cron: "17 6 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  compare:
    runs-on: ubuntu-latest
    env:
      LICH_DIR: ${{ github.workspace }}/lich
    defaults:
      run:
        shell: bash
        working-directory: gem
    steps:
      - uses: actions/checkout@v5
        with:
          path: gem
      - uses: actions/checkout@v5
        with:
          repository: elanthia-online/lich-5
          path: lich
      - uses: ruby/setup-ruby@v1
        with:
          ruby-version: "4.0"
      - run: ruby bin/setup
      - name: The answers are Lich's
        run: bundle exec rake lich:differential MODES=takeover
      - name: Every unit is native
        if: ${{ !cancelled() }}
        run: |
          bundle exec ruby -Ilib exe/creature_core doctor "$LICH_DIR" | tee doctor.txt
          if grep -E "partly native|Lich's" doctor.txt; then exit 1; fi
