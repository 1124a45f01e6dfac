#!/usr/bin/env bash
# Builds the wheel with the notices of the crates in it. The arguments go to maturin.
set -euo pipefail
notices=python/sumlens/THIRD-PARTY.txt
trap 'rm -f "$notices"' EXIT
PYTHONUTF8=1 python3 scripts/notices.py >"$notices"
maturin build --release "$@"
