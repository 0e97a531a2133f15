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
  PYTHONUTF8: "1"

jobs:
  checks:
    name: Every check
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      # Without git, the checkout would be a plain folder, with no commit to install from.
      - run: apt-get update && apt-get install -y ca-certificates git
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3 # it fetches the Windows Python
        with:
          init-shell: none
      - run: git config --global --add safe.directory '*' && bash .ci/run

  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          # An executable needs the glibc that it was built on, or newer. This has 2.28.
          - { name: linux-x86_64, runner: ubuntu-latest, container: "almalinux:8" }
          - { name: windows-x86_64, runner: windows-latest }
          - { name: macos-arm64, runner: macos-latest }
    steps:
      - name: Install a desktop and a browser
        if: runner.os == 'Linux'
        run: |
          dnf install -y epel-release
          dnf install -y --enablerepo=powertools binutils bzip2 chromium git-core openbox \
            xdotool xorg-x11-server-Xvfb xorg-x11-server-utils xorg-x11-utils xorg-x11-xkb-utils
      - uses: actions/checkout@v5
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: python
          create-args: python=3.13 -c conda-forge
          init-shell: none
          micromamba-root-path: /opt/mamba
      - if: runner.os == 'Linux'
        run: echo UV_PYTHON=/opt/mamba/envs/python/bin/python >> "$GITHUB_ENV"
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: astral-sh/setup-uv@v7

      - name: Test
        run: |
          # Only Debian has every desktop and browser. Without CI set, tests that lack one skip.
          unset CI
          uv run pytest

      - name: Build and smoke-test
        run: |
          uv run --group exe python tools/build_exe.py --dist build/file
          uv run python -m tools.exe.smoke build/file/*
          if [[ $RUNNER_OS == Windows ]]; then
            uv run --group exe python tools/build_exe.py --dist build/folder --onedir
            uv run python -m tools.exe.smoke build/folder/*
          fi

      # In archives, because a bare download loses its permission to run.
      - name: Pack
        env:
          NAME: telly-night-${{ matrix.name }}
        run: |
          mkdir dist
          case $RUNNER_OS in
            Linux)
              cp assets/telly-night.desktop build/file/
              cp assets/art/icon.png build/file/telly-night.png
              tar -czf "dist/$NAME.tar.gz" -C build/file telly-night{,.desktop,.png} ;;
            Windows)
              cp build/file/telly-night.exe "dist/$NAME.exe"
              (cd build/folder && 7z a "../../dist/$NAME-folder.zip" telly-night) ;;
            macOS)
              ditto -c -k --keepParent "build/file/Telly Night.app" "dist/$NAME.zip" ;;
          esac
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: dist/
          if-no-files-found: error

  release:
    name: Release
    if: github.ref_type == 'tag'
    needs: [checks, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Attach the files
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload --clobber "$GITHUB_REF_NAME" dist/*
