// Starts the scoring worker. The query carries the page's build stamp past the browser's cache.
importScripts(`worker.js${location.search}`);
wasm_bindgen({ module_or_path: `worker_bg.wasm${location.search}` }).catch(reportError);
