// Runs a worker from its JavaScript and either the page's compiled module or the full module's address.
// One that matches by meaning first gets the model, or the reason why it has none.
addEventListener(
  "message",
  async ({ data: [glue, module, meaning, files] }) => {
    try {
      const opened = files && import(meaning).then(({ open }) => open(files));
      Object.assign(globalThis, {
        sumlensModel: await opened?.catch((/** @type {Error} */ it) => it.message),
      });
      await (await import(glue)).default({ module_or_path: module });
    } catch (error) {
      reportError(error);
    }
  },
  { once: true },
);
