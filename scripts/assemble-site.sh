#!/usr/bin/env bash
# Trunk builds the page, and then runs this to add the modules that are loaded on demand.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/tools.sh
site="$TRUNK_STAGING_DIR"

# A release is whole, and works offline.
for_release() {
  step "Building the modules that are loaded on demand (some minutes the first time)"
  scripts/modules.sh
  cp -R "$modules"/* "$site"
  name_release
  scripts/list-site.sh "$site"
}

# Otherwise the page shows at once, and the site links to modules that follow. An empty one is still being built.
for_serving() {
  local last name
  mkdir -p "$modules/meaning"
  for name in sumlens-learn-view sumlens-batch-view sumlens-documents-worker sumlens-language-worker meaning/model; do
    for file in "$modules/$name"{.js,_bg.wasm}; do [ -e "$file" ] || : >"$file"; done
  done
  [ -e "$modules/wordnet.bin" ] || : >"$modules/wordnet.bin"
  name_release
  ln -s "$(cd "$modules" && pwd)"/* "$site"
  # A service worker would hide each edit, so this one only removes any that a release left.
  echo 'oninstall = () => skipWaiting(); onactivate = () => registration.unregister();' >"$site/service-worker.js"
  : >"$site/offline.js"
  last=$(cat "$target/modules.pid" 2>/dev/null || true)
  {
    # One build at a time. After a restart, the last one's number may belong to another program.
    while [[ $(ps -p "$last" -o args= 2>/dev/null) == *assemble-site* ]]; do sleep 1; done
    # Without the empty files, a view says that its module cannot be loaded.
    nice scripts/modules.sh --one-by-one || find "$modules" -name '*.wasm' -empty -delete
  } &
  echo $! >"$target/modules.pid"
}

name_release() {
  local release
  release=$(find "$site" -type f | LC_ALL=C sort | while read -r file; do cat "$file"; done | cksum | cut -d ' ' -f 1)
  sed -i.old "s/?RELEASE/?$release/" "$site/index.html"
  rm "$site/index.html.old"
}

if [ "$TRUNK_PROFILE" = release ]; then for_release; else for_serving; fi
