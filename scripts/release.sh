#!/usr/bin/env bash
# Packs what ./x release built into TARGET/archives, where TARGET is Cargo's target folder.
set -euo pipefail
out="$1/archives"
version=$("$1/release/sumlens" --version | cut -d ' ' -f 2)
site="sumlens-site-$version"
command="sumlens-$version-$(rustc --print host-tuple)"

rm -rf "$out"
mkdir -p "$out/$command"
cp -R dist "$out/$site"
cp -R "$1/package" "$out/package"
cp "$1/release/sumlens" "$out/$command"
cp "$1"/wheels/*.whl "$out"
python3 scripts/notices.py >"$out/THIRD-PARTY.txt"
for folder in "$site" "$command" package; do
  cp LICENSE-MIT LICENSE-APACHE CREDITS.md "$out/THIRD-PARTY.txt" "$out/$folder"
done
cd "$out"
for folder in "$site" "$command"; do tar -czf "$folder.tar.gz" "$folder"; done
npm pack --loglevel=error ./package >/dev/null
rm -r "$site" "$command" package THIRD-PARTY.txt
ls
