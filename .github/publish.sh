#!/usr/bin/env bash
# Publishes the tarballs in the folder $1: the binaries, then the package that names them. Further arguments go to npm.
set -euo pipefail
folder=$(cd "$1" && pwd)
shift

field() { tar -xzOf "$1" package/package.json | node --print "JSON.parse(require('fs').readFileSync(0)).$2"; }

for tarball in "$folder"/gridplay-[a-z]*.tgz "$folder"/gridplay-[0-9]*.tgz; do
  name=$(field "$tarball" name)
  version=$(field "$tarball" version)
  # A rerun after a failure goes on where that stopped.
  if [[ $(npm view "$name@$version" version 2> /dev/null) == "$version" ]]; then continue; fi
  if [[ $version == *-* ]]; then channel=next; else channel=latest; fi
  npm publish "$tarball" --access public --tag "$channel" "$@"
done
