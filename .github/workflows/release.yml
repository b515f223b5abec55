# A tag such as v1.2.3 publishes that version. Started by hand on a branch, this does everything but publish.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: release-${{ github.ref }}

defaults:
  run:
    shell: bash

jobs:
  build:
    name: Build ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        # --use-napi-cross links against glibc 2.17, and --cross-compile against musl with Zig.
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04, flags: --use-napi-cross }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04, flags: --use-napi-cross }
          - { target: x86_64-unknown-linux-musl, runner: ubuntu-24.04, flags: --cross-compile }
          - { target: aarch64-unknown-linux-musl, runner: ubuntu-24.04, flags: --cross-compile }
          - { target: x86_64-apple-darwin, runner: macos-15 }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-pc-windows-msvc, runner: windows-2025 }
          - { target: aarch64-pc-windows-msvc, runner: windows-2025 }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: rustup target add ${{ matrix.target }}
      - name: Install Zig
        if: endsWith(matrix.target, 'musl')
        run: |
          pip install --target "$RUNNER_TEMP/zig" ziglang==0.14.1
          echo "$RUNNER_TEMP/zig/ziglang" >> "$GITHUB_PATH"
      - if: endsWith(matrix.target, 'musl')
        run: cargo install --locked cargo-zigbuild
      - name: Spare users the Visual C++ runtime
        if: endsWith(matrix.target, 'msvc')
        run: echo 'RUSTFLAGS=-C target-feature=+crt-static' >> "$GITHUB_ENV"
      - run: npm ci --ignore-scripts
      - run: npx napi build --release --platform --no-js --output-dir binaries --target ${{ matrix.target }} ${{ matrix.flags }}
      - uses: actions/upload-artifact@v6
        with:
          name: binary-${{ matrix.target }}
          path: binaries/*.node
          if-no-files-found: error

  pack:
    name: Build the wasm and pack
    needs: build
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Check that the tag names the version in package.json
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(jq --raw-output .version package.json)"
      # With CI set, the tests insist on a redis-server.
      - run: env -u CI npm test -- rust wasm
      - uses: actions/download-artifact@v7
        with:
          pattern: binary-*
          path: binaries
          merge-multiple: true
      - run: npx tsx scripts/release.mts binaries release
      - uses: actions/upload-artifact@v6
        with:
          name: release
          path: release/*.tgz
          if-no-files-found: error

  test:
    name: Test ${{ matrix.platform }}
    needs: pack
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux-x64-gnu, runner: ubuntu-24.04 }
          - { platform: linux-arm64-gnu, runner: ubuntu-24.04-arm }
          - { platform: linux-x64-musl, runner: ubuntu-24.04, image: 'node:24-alpine' }
          - { platform: linux-arm64-musl, runner: ubuntu-24.04-arm, image: 'node:24-alpine' }
          - { platform: darwin-x64, runner: macos-15-intel }
          - { platform: darwin-arm64, runner: macos-15 }
          - { platform: win32-x64-msvc, runner: windows-2025 }
          - { platform: win32-arm64-msvc, runner: windows-11-arm }
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/download-artifact@v7
        with:
          name: release
          path: release
      - if: ${{ !matrix.image }}
        run: env -u CI .github/test-release.sh ${{ matrix.platform }}
      - if: matrix.image
        run: docker run --rm --volume "$PWD:/gridplay" --workdir /gridplay ${{ matrix.image }} sh .github/test-release.sh ${{ matrix.platform }}

  publish:
    name: Publish
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    environment: npm
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/download-artifact@v7
        with:
          name: release
          path: release
      # npm knows this job as each package's trusted publisher, so it needs no token.
      - run: .github/publish.sh release --provenance
