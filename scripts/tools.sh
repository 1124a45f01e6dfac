# shellcheck shell=bash disable=SC2034
# Finds or installs the tools that ./x needs. They are kept outside the checkout.

cache="${SUMLENS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/sumlens}"
target="${CARGO_TARGET_DIR:-target}"
wasm=wasm32-unknown-unknown
# The modules that the page loads on demand, as the site has them.
modules="$target/site-modules"
export PATH="$cache/tools/bin:$cache/toolchain/bin:$PATH"
# Trunk accepts only true or false here, where the convention is any value.
[ -z "${NO_COLOR:-}" ] || export NO_COLOR=true

step() { printf '\n==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
can_apt() { has apt-get && [ "$(id -u)" = 0 ]; }
sha256() { if has sha256sum; then sha256sum "$@"; else shasum -a 256 "$@"; fi; }
fail() {
  printf '\n./x: %s\n' "$*" >&2
  exit 1
}

need_rust() {
  if has rustc && [ -d "$(rustc --print target-libdir --target "$wasm")" ]; then
    return
  elif has micromamba; then
    step "Installing Rust for WebAssembly, Trunk and wasm-opt in $cache (about a minute)"
    micromamba create -y -p "$cache/toolchain" -c conda-forge \
      rust=1.96.0 "rust-std-$wasm=1.96.0" trunk=0.21 binaryen ||
      fail "micromamba failed. Check the network, or run: rustup target add $wasm"
    hash -r
  elif has rustup; then
    step "Installing Rust's WebAssembly target"
    rustup target add "$wasm" || fail "rustup could not add $wasm. Check the network and try again."
  else
    fail "Rust is missing. Install it from https://rustup.rs, then run this again."
  fi
}

need_site_tools() {
  need_rust
  has cc || fail "Rust needs a C linker. Install build-essential (Debian), or run xcode-select --install (macOS)."
  if ! has trunk; then
    step "Installing Trunk in $cache (several minutes, once)"
    cargo install trunk --version '^0.21' --locked --root "$cache/tools" ||
      fail "Trunk did not build. Install it another way: https://trunkrs.dev"
  fi
  # The command must have the very version of the library.
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen" ]; then
    step "Installing wasm-bindgen $bindgen in $cache (a few minutes, once)"
    CARGO_PROFILE_DEV_DEBUG=false cargo install wasm-bindgen-cli --version "$bindgen" --debug --bin wasm-bindgen --force --root "$cache/tools" ||
      fail "wasm-bindgen did not build. Check the network and try again."
    hash -r
  fi
  # Naming a version makes Trunk fetch it.
  has_wasm_opt || export TRUNK_TOOLS_WASM_OPT=version_123
}

model="${SUMLENS_MODEL:-$cache/model}"

# Prints the checksum and the path of each file that the given model is opened from.
model_sums() {
  awk -F '"' -v wanted="$1" '
    /^  "/ { model = $2 }
    /^    "/ { list = $2 }
    $2 == "path" { path = $4 }
    $2 == "sha256" && model == wanted && list == "files" { print $4 "  " path }' crates/meaning/models.json
}

# Succeeds if the given model's files are there, whole.
has_model() { model_sums "$1" | (cd "$model" && sha256 -c -) >/dev/null 2>&1; }

# Gets the two models that the page uses, with the sumlens command that the arguments start.
need_models() {
  has_model meaning && has_model small && return
  step "Downloading the models from Hugging Face to $model (316 MB, of which 77 MB stay)"
  SUMLENS_MODEL="$model" "$@" model get small
}

# Older versions break what today's Rust emits.
has_wasm_opt() { has wasm-opt && [ "$(wasm-opt --version | awk '{print $3}')" -ge 116 ]; }

need_browser_tools() {
  has npm || fail "The browser tests need Node.js 20 or newer: https://nodejs.org"
  if ! [ node_modules/.package-lock.json -nt package-lock.json ]; then
    step "Installing Playwright and the JavaScript linters"
    npm ci --no-audit --no-fund
  fi
  # The headless shell runs the tests in half the time of the whole browser.
  CHROMIUM="${CHROMIUM:-$(command -v chromium-headless-shell || command -v chromium || command -v chromium-browser || command -v google-chrome || true)}"
  if [ -z "$CHROMIUM" ]; then
    step "Installing Chromium"
    if can_apt; then
      apt-get update -q && apt-get install -qy chromium-headless-shell
      CHROMIUM=$(command -v chromium-headless-shell)
    else
      npx playwright install chromium
    fi || fail "Install Chromium, or set CHROMIUM to the path of Chrome or Chromium."
  fi
  export CHROMIUM
}

need_firefox() {
  local on_macos=/Applications/Firefox.app/Contents/MacOS/firefox
  FIREFOX="${FIREFOX:-$(command -v firefox-esr || command -v firefox || command -v "$on_macos" || true)}"
  if [ -z "$FIREFOX" ]; then
    step "Installing Firefox"
    if can_apt; then
      apt-get update -q && apt-get install -qy firefox-esr && FIREFOX=$(command -v firefox-esr)
    else
      FIREFOX="$cache/firefox/bin/firefox"
      [ -x "$FIREFOX" ] || micromamba create -y -p "$cache/firefox" -c conda-forge firefox
    fi || fail "Install Firefox, or set FIREFOX to its path."
  fi
  export FIREFOX
}

# WebKitGTK is Safari's engine. Its driver exists only for Linux, so elsewhere its tests are reported as skipped.
need_webkit() {
  if ! { has WebKitWebDriver && has Xvfb; } && can_apt; then
    step "Installing WebKitGTK"
    { apt-get update -q && apt-get install -qy --no-install-recommends webkit2gtk-driver xvfb; } ||
      fail "Install webkit2gtk-driver and xvfb."
  fi
  if has WebKitWebDriver && has Xvfb; then return; fi
  step "Warning: the tests in WebKit will be skipped. They need WebKitWebDriver and Xvfb (Debian: webkit2gtk-driver, xvfb)."
  export SUMLENS_SKIP_WEBKIT=true
}

# Makes python3 one that has the given packages.
need_python() {
  if ! [ -x "$cache/python/bin/pip" ]; then
    python3 -m venv "$cache/python" || fail "This needs Python 3.10 or newer with venv (Debian: python3-venv)."
  fi
  export PATH="$cache/python/bin:$PATH"
  step "Making sure of $*"
  python3 -m pip install --quiet "$@"
}
