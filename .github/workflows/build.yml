name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  # A Linux build needs its build machine's glibc or newer, so it is made on the oldest supported system.
  linux:
    runs-on: ubuntu-24.04
    container: ubuntu:22.04
    timeout-minutes: 60
    env:
      LANG: C.UTF-8
      # Or setup-python would find the host's cached Python, which needs a newer glibc than the container has.
      AGENT_TOOLSDIRECTORY: /opt/tools
    steps:
      - run: apt-get update -qq && apt-get install -y -qq ca-certificates git libsqlite3-0
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: bash .ci/run
      - uses: actions/upload-artifact@v5
        with:
          name: linux
          path: dist/quantumarcade-*
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    env:
      SIGNS: ${{ startsWith(matrix.system, 'macos') && github.ref_type == 'tag' && secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python packaging/tasks.py test
      - name: Import the signing certificate
        if: env.SIGNS == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain="$RUNNER_TEMP/signing.keychain-db"
          printf '%s' "$CERTIFICATE" | base64 --decode >"$RUNNER_TEMP/signing.p12"
          security create-keychain -p "$PASSWORD" "$keychain"
          security set-keychain-settings -lut 7200 "$keychain"
          security unlock-keychain -p "$PASSWORD" "$keychain"
          security import "$RUNNER_TEMP/signing.p12" -P "$PASSWORD" -T /usr/bin/codesign -k "$keychain"
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" "$keychain"
          security list-keychains -d user -s "$keychain" login.keychain-db
      - run: python packaging/tasks.py build
        env:
          MACOS_SIGNING_IDENTITY: ${{ env.SIGNS == 'true' && secrets.MACOS_SIGNING_IDENTITY || '' }}
          APPLE_ID: ${{ env.SIGNS == 'true' && secrets.APPLE_ID || '' }}
          APPLE_TEAM_ID: ${{ env.SIGNS == 'true' && secrets.APPLE_TEAM_ID || '' }}
          APPLE_APP_PASSWORD: ${{ env.SIGNS == 'true' && secrets.APPLE_APP_PASSWORD || '' }}
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: dist/quantumarcade-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: downloads
          merge-multiple: true
      - name: Attach the downloads to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" downloads/* --clobber
