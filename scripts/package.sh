#!/usr/bin/env bash
# Builds the npm package in TARGET/package, where TARGET is Cargo's target folder.
set -euo pipefail
source scripts/tools.sh
out="$1/package"

RUSTFLAGS="-C target-feature=+simd128" cargo build --profile npm --locked -p sumlens-wasm --target "$wasm"
rm -rf "$out"
wasm-bindgen --target web --out-name sumlens --out-dir "$out" "$1/$wasm/npm/sumlens_wasm.wasm"
if has_wasm_opt; then
  wasm-opt -O3 --enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int -o "$out/sumlens_bg.wasm" "$out/sumlens_bg.wasm"
fi
cp target/assets/meaning/model{.js,_bg.wasm} "$out"
cp crates/wasm/package/* LICENSE-MIT LICENSE-APACHE CREDITS.md "$out"
