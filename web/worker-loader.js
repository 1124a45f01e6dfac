// Runs a worker from its JavaScript, its WebAssembly, and any files that it starts with.
addEventListener(
  "message",
  async ({ data: [script, wasm, files] }) => {
    try {
      const bytes = async (/** @type {Blob | Uint8Array} */ file) =>
        file instanceof Blob ? new Uint8Array(await file.arrayBuffer()) : file;
      Object.assign(globalThis, { sumlensFiles: await Promise.all(files.map(bytes)) });
      const [{ default: init }] = await Promise.all([import(script), import(`./site.js${location.search}`)]);
      await init({ module_or_path: wasm });
    } catch (error) {
      reportError(error);
    }
  },
  { once: true },
);
