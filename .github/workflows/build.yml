name: Test and build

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

env:
  # The executables hold this Python. Keep it to one that still gets binary releases: the runners
  # have no later fixes for any other.
  FROZEN_PYTHON: "3.14"

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11" # the oldest that the package allows
      - run: .ci/run

  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      # The runner's Python needs the runner's glibc, and manylinux's has no libpython to freeze.
      - uses: mamba-org/setup-micromamba@v3
        id: python
        with:
          environment-name: frozen
          create-args: python=${{ env.FROZEN_PYTHON }}
          init-shell: none
      - name: Build on the oldest glibc
        env:
          PREFIX: ${{ steps.python.outputs.environment-path }}
        run: |
          docker run --rm -v "$PWD:/app" -v "$PREFIX:$PREFIX" almalinux:9 \
              /app/.ci/linux-release "$PREFIX/bin/python"
      - name: Self-test on another distribution, and pack
        run: |
          source .ci/packages.sh
          install_packages xvfb xauth "${QT_LIBRARIES[@]}"
          for program in wordle-helper wordle-helper-folder/wordle-helper; do
              xvfb-run -a "dist/$program" --self-test
          done
          mkdir release
          tar -czf release/wordle-helper-linux.tar.gz -C dist --exclude wordle-helper-folder .
          tar -czf release/wordle-helper-linux-folder.tar.gz -C dist wordle-helper-folder
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: release/

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, name: windows }
          - { os: macos-15, name: macos-14-apple-silicon }
          - { os: macos-15-intel, name: macos-14-intel }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      NAME: wordle-helper-${{ matrix.name }}
    steps:
      # Windows would change the line endings of the data and the fixtures.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.FROZEN_PYTHON }}
          check-latest: true
      - name: Test and build
        run: |
          python -m pip install -c requirements.lock -e '.[dev]'
          python -m pytest
          python -m PyInstaller -y build.spec
          python -m tests.check_bundle dist/wordle-helper-folder
          mkdir release
      - name: Self-test and pack (Windows)
        if: runner.os == 'Windows'
        run: |
          dist/wordle-helper.exe --self-test
          dist/wordle-helper-folder/wordle-helper.exe --self-test
          cp dist/wordle-helper.exe dist/NOTICES.txt release/
          python -m zipfile -c "release/$NAME-folder.zip" dist/wordle-helper-folder
      - name: Self-test and pack (macOS)
        if: runner.os == 'macOS'
        run: |
          "dist/Wordle Helper.app/Contents/MacOS/wordle-helper" --self-test
          ditto -c -k --keepParent "dist/Wordle Helper.app" "release/$NAME.zip"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: release/

  wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.FROZEN_PYTHON }}
      - run: |
          python -m pip install cibuildwheel==4.4.0
          python -m cibuildwheel --output-dir release
      - uses: actions/upload-artifact@v6
        with:
          name: wheels-${{ matrix.os }}
          path: release/

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [checks, linux, desktop, wheels]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
