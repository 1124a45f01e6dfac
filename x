#!/usr/bin/env bash
# Serves, tests, builds and measures Sumlens, first installing whatever that needs.
set -euo pipefail
cd "$(dirname "$0")"
source scripts/tools.sh

# Every package that is compiled to WebAssembly alone.
for_wasm=(-p sumlens-web -p 'sumlens-*-view' -p 'sumlens-*worker' -p sumlens-controls -p sumlens-state -p sumlens-services
  -p 'sumlens*-wasm' -p sumlens-meaning)

build_site() {
  need_site_tools
  step "Building the site in dist/"
  trunk build --release
  step "Building the JavaScript package in $target/package/"
  scripts/package.sh "$target"
}

build() {
  build_site
  step "Building the command in $target/release/"
  cargo build --release --locked -p sumlens-cli
}

build_wheel() {
  need_python "maturin>=1.9.4,<2"
  step "Building the Python package in $target/wheels/"
  rm -rf "$target/wheels"
  scripts/wheel.sh --out "$target/wheels"
}

# Puts the Python package on the path with the module that Cargo built for the tests, which spares a second build.
stage_python() {
  rm -rf "$target/python"
  mkdir -p "$target/python"
  cp -R python/sumlens "$target/python"
  local extension=so
  [ "$(uname)" != Darwin ] || extension=dylib
  cp "$target/debug/libsumlens_native.$extension" "$target/python/sumlens/_native.abi3.so"
  PYTHONPATH=$(cd "$target/python" && pwd)
  export PYTHONPATH
}

lint() {
  step "Checking format, lints and types"
  cargo fmt --all --check
  cargo clippy --locked --workspace --all-targets --all-features -- -D warnings
  cargo clippy --locked "${for_wasm[@]}" --all-targets --all-features --target "$wasm" -- -D warnings
  npx biome ci .
  npx tsc
  npx tsc --project web/offline
  ruff format --check
  ruff check
  mypy
}

case "${1:-}" in
  serve)
    need_site_tools
    step "Building the page; its address follows (a few minutes the first time)"
    exec trunk serve "${@:2}"
    ;;
  build) build ;;
  release)
    build
    build_wheel
    step "Packing the site, the command and the packages in $target/archives/"
    scripts/release.sh "$target"
    ;;
  model)
    need_rust
    step "Building what downloads and converts the models"
    SUMLENS_MODEL="$model" cargo run --locked -p sumlens-cli --no-default-features -- model get "${2:-small}"
    step "The command finds it there, and the next build of the site includes the small one."
    ;;
  test)
    export SUMLENS_MODEL="$model"
    need_site_tools
    need_browser_tools
    need_firefox
    need_webkit
    need_python ruff==0.17.8 mypy==2.5.0 -r python/tests/requirements.txt
    lint
    step "Running unit and property tests"
    cargo build --locked --workspace --lib --tests
    need_models "$target/debug/sumlens"
    cargo test --locked --workspace --no-fail-fast -- --include-ignored
    step "Testing the Python package, and running its notebook"
    stage_python
    pytest -q
    build_site
    step "Running the release site in Chromium, Firefox and WebKit"
    # The command is the one that Cargo just built for its tests.
    SUMLENS="$target/debug/sumlens" npx playwright test "${@:2}"
    ;;
  bench)
    export SUMLENS_MODEL="$model"
    need_rust
    need_models cargo run --release --locked -p sumlens-cli --
    build
    need_browser_tools
    build_wheel
    need_python rouge-score-rs==0.2.1 rouge-score==0.1.2 onnxruntime "tokenizers<0.23"
    python3 -m pip install --quiet --upgrade --target "$target/bench/python" "$target"/wheels/*.whl
    cargo build --release --locked -p sumlens-bench
    step "Measuring the page"
    node bench/page.js
    step "Measuring the pyramid"
    node bench/pyramid.js
    step "Measuring long transcripts"
    node bench/extracts.js
    step "Measuring Check my summary"
    node bench/check.js
    node bench/paraphrases.js
    step "Measuring Batch"
    node bench/batch.js
    node bench/collect.js
    step "Measuring the models"
    npm install --prefix "$cache/peers" --no-audit --no-fund --ignore-scripts onnxruntime-web@1
    cargo build --release --locked -p sumlens-meaning --example time
    node bench/inference.js "$cache/peers"
    node bench/meaning.js
    step "Measuring how each score grows"
    node bench/growth.js
    step "Trying every limit"
    node bench/limits.js
    step "Measuring ROUGE"
    node bench/rouge.js "${@:2}"
    step "Measuring ROUGE from Python"
    PYTHONPATH="$target/bench/python" python3 bench/python_package.py "$target/bench/short.jsonl"
    ;;
  parity)
    need_rust
    need_python rouge-score==0.1.2 rouge-metric==1.0.1 sacrebleu
    perl -MDB_File -MXML::Parser -e '' || fail "ROUGE-1.5.5 needs Perl with XML::Parser (Debian: libxml-parser-perl)."
    cargo build --release --locked -p sumlens-cli
    step "Comparing with rouge-score, ROUGE-1.5.5 and sacreBLEU (several minutes)"
    python3 scripts/parity.py "$target/release/sumlens" "${@:2}"
    ;;
  *)
    cat >&2 <<'USAGE'
Usage: ./x COMMAND
  serve   build the site and serve it on this computer (--port N for another port, --release for offline use)
  test    format, lints, and unit, property, Python and browser tests
  build   the site, the sumlens command and the JavaScript package
  release the same as archives, and the Python wheel, with third-party notices
  model   download the optional models: meaning, small (the default, for the page) or large
  bench   the benchmarks, each beside its peer
  parity  compare ROUGE and BLEU with the reference programs on generated pairs
USAGE
    exit 2
    ;;
esac
