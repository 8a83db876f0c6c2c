name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build runs on systems no older than the one that built it.
          - { os: ubuntu-24.04, name: linux }
          - { os: windows-latest, name: windows }
          - { os: macos-latest, name: macos-14-apple-silicon }
          - { os: macos-15-intel, name: macos-14-intel }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      NAME: wordle-helper-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Test, build and self-test (Linux)
        if: runner.os == 'Linux'
        run: |
          .ci/run
          mkdir release
          tar -czf "release/$NAME.tar.gz" -C dist --exclude wordle-helper-folder .
          tar -czf "release/$NAME-folder.tar.gz" -C dist wordle-helper-folder

      - name: Test and build
        if: runner.os != 'Linux'
        run: |
          python -m pip install -c requirements.lock -e '.[dev]'
          python -m pytest
          python -m PyInstaller -y build.spec
          mkdir release
      - name: Self-test (Windows)
        if: runner.os == 'Windows'
        run: |
          dist/wordle-helper.exe --self-test
          cp dist/wordle-helper.exe dist/NOTICES.txt release/
      - name: Self-test (macOS)
        if: runner.os == 'macOS'
        run: |
          "dist/Wordle Helper.app/Contents/MacOS/wordle-helper" --self-test
          ditto -c -k --keepParent "dist/Wordle Helper.app" "release/$NAME.zip"

      - name: Build wheels
        run: |
          python -m pip install cibuildwheel
          python -m cibuildwheel --output-dir release

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: release/

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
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
