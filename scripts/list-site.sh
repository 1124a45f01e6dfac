#!/usr/bin/env bash
# Writes the service worker into a built site, after a list of the site's files.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/tools.sh
site="${1:?Give the folder of a built site.}"

# The models have a cache of their own, which outlasts releases.
names=$(cd "$site" && find . -type f ! -name service-worker.js ! -name '*.onnx' ! -name '*.safetensors' ! -name '*tokenizer.json' | LC_ALL=C sort)
{
  echo "const FILES = {"
  for name in $names; do
    printf '"%s":{sha256:"%s",bytes:%d},\n' "${name#./}" "$(sha256 <"$site/$name" | cut -d ' ' -f 1)" "$(($(wc -c <"$site/$name")))"
  done
  echo "};"
  cat web/offline/service-worker.js
} >"$site/service-worker.js"
