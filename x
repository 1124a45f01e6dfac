#!/usr/bin/env bash
# Serves, tests, builds and measures Sumlens, first installing whatever that needs.
set -euo pipefail
cd "$(dirname "$0")"
source scripts/tools.sh

build() {
  need_site_tools
  step "Building the site in dist/"
  trunk build --release
  step "Building the command in $target/release/"
  cargo build --release --locked -p sumlens-cli
  step "Building the JavaScript package in $target/npm/"
  scripts/package.sh "$target"
}

lint() {
  step "Checking format, lints and types"
  cargo fmt --all --check
  cargo clippy --locked --workspace --all-targets -- -D warnings
  cargo clippy --locked -p sumlens-web -p sumlens-wasm --all-targets --target "$wasm" -- -D warnings
  npx biome ci .
  npx tsc
}

case "${1:-}" in
  serve)
    need_site_tools
    step "Building the site; its address follows (a few minutes the first time)"
    exec trunk serve --release "${@:2}"
    ;;
  build) build ;;
  test)
    need_site_tools
    need_browser_tools
    lint
    step "Running unit and property tests"
    cargo test --locked --workspace
    build
    step "Running the release site in Chromium"
    npx playwright test "${@:2}"
    ;;
  bench)
    build
    need_browser_tools
    step "Measuring the page"
    node bench/page.js
    ;;
  *)
    cat >&2 <<'USAGE'
Usage: ./x COMMAND
  serve   build the site and serve it on this computer (--port N for another port)
  test    format, lints, unit, property and browser tests
  build   the site, the sumlens command and the JavaScript package
  bench   the benchmarks, each beside its peer
USAGE
    exit 2
    ;;
esac
