#!/bin/sh
# Runs the JavaScript tests against the tarballs in release/, on the binary for the platform named in $1.
set -eu

version=$(node --print "require('./package.json').version")
tar -xzf "release/gridplay-$version.tgz" --strip-components=1 package/dist package/wasm-files
npm install --no-save --ignore-scripts "./release/gridplay-$1-$version.tgz"

# The loader falls back on wasm in silence, which would hide a broken binary.
node --eval "require('node:assert').strictEqual(require('gridplay').backend(), 'native')"
npx tsx scripts/test.mts native
