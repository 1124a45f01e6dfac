#!/usr/bin/env bash
# Builds the npm package in TARGET/package, where TARGET is Cargo's target folder.
set -euo pipefail
source scripts/tools.sh
out="$1/package"

cargo build --profile npm --locked -p sumlens-wasm --target "$wasm"
rm -rf "$out"
wasm-bindgen --target web --out-name sumlens --out-dir "$out" "$1/$wasm/npm/sumlens_wasm.wasm"
# A Node project lacks the DOM library, in which TypeScript declares WebAssembly and fetch.
types=$(sed -E -e 's/^(export type (Sync)?InitInput =).*/\1 string | object;/' \
  -e 's/: WebAssembly\.(Memory|Table);/: Wasm<"\1">;/' "$out/sumlens.d.ts")
cat >"$out/sumlens.d.ts" <<TYPES
$types

type Wasm<Name extends string> =
  typeof globalThis extends { WebAssembly: Record<Name, { prototype: infer Instance }> } ? Instance : object;
TYPES
if has_wasm_opt; then
  wasm-opt -O3 --enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int -o "$out/sumlens_bg.wasm" "$out/sumlens_bg.wasm"
fi
# scripts/modules.sh compiled these with the site's modules, whose dependencies they share.
for name in model language; do
  wasm-bindgen --target web --no-typescript --remove-name-section --out-name "$name" --out-dir "$out" "$1/$wasm/modules/sumlens-$name-module.wasm"
done
cp "$modules/wordnet.bin" crates/wasm/package/* crates/meaning/models.json LICENSE-MIT LICENSE-APACHE CREDITS.md "$out"
