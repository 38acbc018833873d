name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  linux:
    name: Debian ${{ matrix.debian }}
    strategy:
      fail-fast: false
      matrix:
        debian: [12, 13]
    runs-on: ubuntu-24.04
    container:
      image: debian:${{ matrix.debian }}
      # The tests wait for orphaned processes to go, and something must reap them.
      options: --init
    timeout-minutes: 90
    steps:
      - name: Install git
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Lint
        if: matrix.debian == 12
        run: |
          packaging/install-dependencies lint
          bash .ci/lint
          packaging/check-windows
      - name: Build and test
        run: tests/run
      - name: Package
        run: packaging/build-deb
      - uses: actions/upload-artifact@v4
        with:
          name: debian-${{ matrix.debian }}
          path: build/stackwright_*.deb
          if-no-files-found: error

  macos:
    name: macOS
    runs-on: macos-15
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Install dependencies
        run: brew bundle --file packaging/macos/Brewfile
      - name: Build
        run: |
          cmake --preset default
          cmake --build build
      - name: Package
        run: cpack --config build/CPackConfig.cmake -B build
      - name: Apply the example with the packaged program
        run: |
          hdiutil attach build/Stackwright-*.dmg -readonly -mountpoint "$RUNNER_TEMP/image"
          "$RUNNER_TEMP/image/Stackwright.app/Contents/MacOS/stackwright" apply resources/examples/web.yaml \
              --cloud sandbox --auto-approve --state-dir "$RUNNER_TEMP/state"
        env:
          STACKWRIGHT_PASSPHRASE: for the example
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/Stackwright-*.dmg
          if-no-files-found: error
      - name: Test
        run: ctest --preset default --parallel 3

  windows:
    name: Windows
    runs-on: windows-2022
    # Until the cache is filled, vcpkg builds Qt.
    timeout-minutes: 300
    defaults:
      run:
        shell: pwsh
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Set up the compiler and vcpkg
        id: tools
        run: |
          $studio = vswhere -latest -property installationPath
          & "$studio/Common7/Tools/Launch-VsDevShell.ps1" -Arch amd64 -HostArch amd64 -SkipAutomaticLocation
          $env:VCPKG_ROOT = $env:VCPKG_INSTALLATION_ROOT
          foreach ($name in 'PATH', 'INCLUDE', 'LIB', 'LIBPATH', 'VCPKG_ROOT') {
              "$name=$([Environment]::GetEnvironmentVariable($name))" >> $env:GITHUB_ENV
          }
          "key=vcpkg-$env:ImageVersion" >> $env:GITHUB_OUTPUT
      - uses: actions/cache/restore@v4
        id: cache
        with:
          path: ~/AppData/Local/vcpkg/archives
          key: ${{ steps.tools.outputs.key }}-${{ hashFiles('packaging/windows/vcpkg.json') }}
          restore-keys: vcpkg-
      - name: Install dependencies and configure
        run: cmake --preset windows
      - uses: actions/cache/save@v4
        if: steps.cache.outputs.cache-hit != 'true'
        with:
          path: ~/AppData/Local/vcpkg/archives
          key: ${{ steps.cache.outputs.cache-primary-key }}
      - name: Build
        run: cmake --build build
      - name: Package
        run: cpack --config build/CPackConfig.cmake -B build
      - name: Apply the example with the packaged program
        run: |
          Expand-Archive (Get-Item build/Stackwright-*.zip) "$env:RUNNER_TEMP/unpacked"
          $program = Get-Item "$env:RUNNER_TEMP/unpacked/*/bin/stackwright.exe"
          & $program apply resources/examples/web.yaml --cloud sandbox --auto-approve --state-dir "$env:RUNNER_TEMP/state"
        env:
          STACKWRIGHT_PASSPHRASE: for the example
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: |
            build/Stackwright-*.exe
            build/Stackwright-*.zip
          if-no-files-found: error
      - name: Test
        run: |
          $libraries = Resolve-Path build/vcpkg_installed/x64-windows-release
          $env:PATH = "$libraries\bin;$env:PATH"
          $env:QT_PLUGIN_PATH = "$libraries\Qt6\plugins"
          $env:QT_QPA_FONTDIR = "$env:WINDIR\Fonts"
          ctest --preset default --parallel 4
