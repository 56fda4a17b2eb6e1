name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  # The linters' versions are Debian 12's, and so is the oldest C library that the packages need.
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      # Debian 12 has no sdl2-compat, so `make test-compat` installs it with micromamba.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          generate-run-shell: false
      - name: Test, lint, and build the Linux packages and the site
        run: .ci/run
      - name: Cross-build the Windows zip
        run: make dist-windows
      - uses: actions/upload-artifact@v6
        with:
          name: linux-and-cross-built
          path: build/dist/tidestorm*
          if-no-files-found: error
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: build/dist/web
          if-no-files-found: error

  # The zip that is shipped is the cross-built one, which carries only small builds of the libraries.
  windows:
    runs-on: windows-latest
    timeout-minutes: 60
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v5
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
          install: make unzip
      - name: Fetch Inter, which MSYS2 lacks
        run: |
          curl -fsSL -o inter.zip https://github.com/rsms/inter/releases/download/v3.19/Inter-3.19.zip
          mkdir -p ~/.local/share/fonts
          unzip -j inter.zip 'Inter Desktop/*.otf' -d ~/.local/share/fonts
      - name: Build and test
        run: make test
      - name: Verify the corpus
        run: build/tidestorm.exe verify tests/corpus/*.replay tests/corpus/*/*.replay

  # An app runs only on the macOS that built it and later ones, so these are the oldest runners.
  macos:
    strategy:
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - name: Build and test
        run: make test
      - name: Verify the corpus
        run: build/tidestorm verify tests/corpus/*.replay tests/corpus/*/*.replay
      - name: Package
        run: make dist-macos
      - name: Run the bundle
        run: build/dist/Tidestorm.app/Contents/MacOS/tidestorm sim tide --seconds 60
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: build/dist/*.zip
          if-no-files-found: error
